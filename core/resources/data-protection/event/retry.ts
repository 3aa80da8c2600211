import { groupBy, present } from '#core/base/collections';
import { eventStatus, eventType } from '#core/enums/activity';
import { newestStart } from '#core/engine/jobs/event-status';
import { jobHandle } from '#core/engine/jobs/handle';
import { unnamedResult } from '#core/engine/jobs/job';
import { change, defineAction, mutation, str } from '#core/model';
import type { Event } from '../event';

const retryBackup = mutation(
  'retryBackup',
  { backupObjects: '[BackupObject!]!', backupRunConfig: 'BackupRunConfig' },
  { clusterResp: [{ eventSeriesId: str }] },
);

const startOf = (event: Event) => Date.parse(event.startTime ?? '') || 0;

/** Of several failures of one workload only the last is retried, which this gives for each of the others. */
const supersededBy = new WeakMap<Event, Event>();

export const retry = defineAction<Event>()({
  summary: 'Run failed or canceled backups again',
  examples: ['event retry 76391a2c-5702-457f-aded-43d90a78472c --wait'],
  risk: 'reversible',
  access: { anyOf: ['TAKE_ON_DEMAND_SNAPSHOT'] },
  startsJob: true,

  refuses({ lastActivityType, lastActivityStatus, fid }) {
    if (eventType.find(lastActivityType ?? '') !== 'BACKUP') return 'it is not a backup.';
    if (!['FAILURE', 'CANCELED'].includes(eventStatus.find(lastActivityStatus ?? '') ?? ''))
      return `it has not failed. Its status is ${eventStatus.describe(lastActivityStatus ?? 'unknown').word}.`;
    return fid ? undefined : 'it names no workload.';
  },

  prepare(_session, events) {
    for (const failures of groupBy(events, ({ fid }) => fid).values()) {
      const [last, ...earlier] = failures.sort((a, b) => startOf(b) - startOf(a));
      if (!last) continue;
      supersededBy.delete(last);
      for (const event of earlier)
        if (event.activitySeriesId !== last.activitySeriesId) supersededBy.set(event, last);
    }
  },

  async plan(session, event) {
    const { activitySeriesId = null, fid, objectName } = event;
    const target = { id: activitySeriesId, name: `Backup of ${objectName}` };
    const later = supersededBy.get(event);
    if (later)
      return { target, unchanged: `Left to the retry of its later failure, ${later.activitySeriesId}.` };
    const after = Math.max(startOf(event), await newestStart(session, fid ?? '', 'BACKUP'));
    return change(
      retryBackup,
      {
        backupObjects: [{ eventSeriesId: activitySeriesId, objectFid: fid }],
        backupRunConfig: { runNow: true },
      },
      {
        target,
        summary: `Retry the backup of ${objectName}`,
        facts: { Error: event.causeErrorMessage },
        outcome({ clusterResp }) {
          const [started] = present(clusterResp);
          if (!started) throw unnamedResult('job');
          // A reply that only repeats the failed event says nothing of the new one.
          const isNew = !!started.eventSeriesId && started.eventSeriesId !== activitySeriesId;
          return {
            job: isNew
              ? jobHandle('event', started.eventSeriesId)
              : jobHandle('next-event', 'BACKUP', fid, String(after)),
          };
        },
      },
    );
  },
});

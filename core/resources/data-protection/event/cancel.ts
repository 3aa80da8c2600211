import { eventStatus, eventType } from '#core/enums/activity';
import { ZERO_UUID } from '#core/base/ids';
import { jobHandle } from '#core/engine/jobs/handle';
import { bool, change, defineAction, mutation } from '#core/model';
import type { Event } from '../event';

const cancelSeries = mutation('cancelActivitySeries', { input: 'CancelActivitySeriesInput!' }, bool);

const statusOf = (event: Event) => eventStatus.find(event.lastActivityStatus ?? '');

export const cancel = defineAction<Event>()({
  summary: 'Ask for a queued or running job to be stopped',
  risk: 'disruptive',
  access: { anyOf: ['CANCEL_RUNNING_ACTIVITY'] },
  startsJob: true,

  refuses(event) {
    const status = statusOf(event);
    if (event.isCancelable !== false || status === 'CANCELED' || status === 'CANCELING') return undefined;
    return `it cannot be canceled. Its status is ${eventStatus.describe(event.lastActivityStatus ?? 'unknown').word}.`;
  },

  plan(_session, event) {
    const { activitySeriesId = null, objectName } = event;
    const type = eventType.describe(event.lastActivityType ?? 'job').label;
    const name = objectName ? `${type} of ${objectName}` : type;
    const target = { id: activitySeriesId, name };
    if (statusOf(event) === 'CANCELED') return { target, unchanged: 'It was canceled already.' };
    const isRecovery = /recover|failover/i.test(type);
    // An event of the console itself has the zero id for its cluster.
    const input = { activitySeriesId, clusterUuid: event.clusterUuid || ZERO_UUID };
    return change(
      cancelSeries,
      { input },
      {
        target,
        summary: `Cancel: ${name}`,
        facts: { Progress: event.progress },
        warnings: isRecovery ? ['A recovery that is stopped part-way may leave its target incomplete.'] : [],
        outcome: () => ({
          message: 'Cancellation requested',
          job: jobHandle('cancel', activitySeriesId),
          afterJob: () => Promise.resolve({ message: 'Canceled' }),
        }),
      },
    );
  },
});

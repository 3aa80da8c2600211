import { countOf } from '#core/base/text';
import { MAX_PAGE_SIZE, type Page } from '#core/console/api/paging';
import { defineList, type Session } from '#core/model';
import { linkTo } from '#core/model/links';
import { scopeFilter, STATE_FILTERS, workloadScope } from '#core/workloads/filters';
import { reportedWorkloads } from '#core/workloads/queries';
import { workloadType } from '#core/workloads/registry';
import { withLiveDetails, type Workload } from '#core/workloads/workload';
import { copyState, timeliness, timelinessJudge, type Timeliness } from './timeliness';

export type Judged = Timeliness &
  Pick<Workload, 'id' | 'name' | 'objectType'> & {
    cluster?: string | null;
    sla?: string | null;
    protectedOn?: string | null;
  };

/** Judges every live, protected workload in scope, a page at a time, and keeps little of each. */
export async function surveyTimeliness(session: Session, scope: Parameters<typeof scopeFilter>[0]) {
  const judge = await timelinessJudge(session);
  const pages = session.api.with({ pageSize: MAX_PAGE_SIZE, readAhead: true }).pages(reportedWorkloads, {
    filter: { ...STATE_FILTERS.active, ...scopeFilter(scope), protectionStatus: ['Protected'] },
    sortBy: 'Name',
    sortOrder: 'ASC',
  });
  const judged: Judged[] = [];
  for await (const { rows } of pages)
    for (const workload of await withLiveDetails(session, rows)) {
      const { id, name, objectType, cluster, sla, reported } = workload;
      const verdict = judge(workload);
      const about = { cluster: cluster?.name, sla: sla?.name, protectedOn: reported.protectedOn };
      if (verdict) judged.push({ id, name, objectType, ...about, ...verdict });
    }
  return judged;
}

/** Gives each workload its `lateBySeconds`. To keep only the late ones is to say how many could not be judged. */
export async function* withLateness(
  session: Session,
  pages: AsyncIterable<Page<Workload>>,
  onlyLate: boolean,
): AsyncGenerator<Page<Workload>> {
  const judge = await timelinessJudge(session);
  let unknown = 0;
  for await (const page of pages) {
    for (const workload of page.rows) {
      const { status, lateBySeconds } = judge(workload) ?? {};
      if (status === 'unknown') unknown++;
      workload.lateBySeconds = status === 'on-time' ? 0 : lateBySeconds;
    }
    if (onlyLate && page.last && unknown > 0)
      session.notify({
        level: 'warning',
        message: `${countOf(unknown, 'workload')} could not be judged. See: rsctl workload late --status unknown`,
      });
    yield onlyLate ? { last: page.last, rows: page.rows.filter((row) => row.lateBySeconds) } : page;
  }
}

const needsLook = ({ status, archive, replica }: Judged) =>
  status !== 'on-time' || [archive, replica].some((copies) => copies && copies.state !== 'current');

const rankOf = ({ status }: Judged) => timeliness.keys.indexOf(status);

export const late = defineList<Judged>()({
  summary: 'List what is behind its own SLA: backups, archives and replicas',
  examples: ['workload late', 'workload late --status unknown', 'workload late --sla Gold'],
  access: 'inventory',
  filters: {
    ...workloadScope,
    sla: { type: 'reference', to: 'sla', many: true, help: 'Only under this SLA domain' },
    status: { type: 'choice', of: timeliness, many: true, help: 'Only with backups in this state' },
    awaitingFirst: { type: 'boolean', help: 'Only those that were never backed up' },
  },
  async list(session, { filters }) {
    const all = await surveyTimeliness(session, filters);
    if (all.length === 0) session.notify({ level: 'warning', message: 'No protected workload can be seen.' });
    return all
      .filter((row) => filters.status?.includes(row.status) ?? needsLook(row))
      .filter((row) => !filters.awaitingFirst || row.isAwaitingFirst)
      .sort((a, b) => rankOf(a) - rankOf(b) || (b.lateBySeconds ?? 0) - (a.lateBySeconds ?? 0));
  },
  fields: {
    id: { value: (row) => row.id || null, link: (row) => linkTo('workload', row.id) },
    name: (row) => row.name,
    type: { kind: 'enum', of: workloadType, value: (row) => row.objectType },
    cluster: (row) => row.cluster,
    sla: (row) => row.sla,
    status: { kind: 'enum', of: timeliness, label: 'Backup', value: (row) => row.status },
    lateBySeconds: { kind: 'seconds', value: (row) => (row.status === 'on-time' ? 0 : row.lateBySeconds) },
    dueAt: { kind: 'time', value: (row) => row.dueAt },
    lastBackupAt: { kind: 'time', value: (row) => row.lastBackupAt },
    isAwaitingFirst: { kind: 'boolean', value: (row) => row.isAwaitingFirst },
    archive: { kind: 'enum', of: copyState, value: (row) => row.archive?.state },
    archiveLagSnapshots: { kind: 'number', value: (row) => row.archive?.snapshots },
    archiveLagSeconds: { kind: 'seconds', value: (row) => row.archive?.seconds },
    replica: { kind: 'enum', of: copyState, value: (row) => row.replica?.state },
    replicaLagSnapshots: { kind: 'number', value: (row) => row.replica?.snapshots },
    replicaLagSeconds: { kind: 'seconds', value: (row) => row.replica?.seconds },
    note: (row) => row.note,
  },
  columns: [
    'name',
    'status',
    'lateBySeconds',
    'sla',
    'archive',
    'replica',
    'note',
    'cluster',
    'lastBackupAt',
  ],
});

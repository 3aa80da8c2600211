import { lookup } from '#core/engine/read/lookup';
import { defineResource, table, type Session } from '#core/model';
import { linkTo } from '#core/model/links';
import { loadResource } from '#core/catalog/resources';
import { workloadType } from '#core/workloads/registry';
import { WORKLOAD, type Workload } from '#core/workloads/workload';
import { assess, describePassedOver, reason, verdict, type RecoveryPoint } from './recovery-point/assess';
import { chooseWorkloads, pointChoice } from './recovery-point/choice';
import { recover } from './recovery-point/recover';

function warnOfDoubts({ notify }: Session, points: RecoveryPoint[]) {
  for (const doubt of new Set(points.flatMap(({ unchecked }) => unchecked))) {
    const names = points.filter(({ unchecked }) => unchecked.includes(doubt)).map((p) => p.workload.name);
    notify({ level: 'warning', message: `Not verified (${names.join(', ')}): ${doubt}` });
  }
}

export default defineResource<RecoveryPoint>()({
  name: 'recovery-point',
  room: 'radar',
  summary: "Each workload's newest snapshot with no sign of an attack",
  examples: [
    'recovery-point list --anomalous',
    'recovery-point list fileserver-01 app-01 --before 2d',
    'recovery-point get fileserver-01',
  ],
  access: 'radar',
  route: 'radar/bulk_recovery',

  filters: pointChoice,
  async list(session, { filters }) {
    const points = await assess(session, await chooseWorkloads(session, filters), filters.before);
    warnOfDoubts(session, points);
    return points;
  },
  selector: {
    help: 'The workload: a name, an id or a console URL',
    inputs: { before: pointChoice.before },
    implied: () => undefined,
    async select(session, target, { before }) {
      const { row } = await lookup(session, await loadResource(WORKLOAD), target);
      return (await assess(session, [row as Workload], before as number | undefined))[0];
    },
  },

  fields: {
    id: { label: 'Workload ID', value: ({ workload }) => workload.id },
    name: {
      label: 'Workload',
      value: ({ workload }) => workload.name,
      link: ({ workload }) => linkTo('workload', workload.id),
    },
    type: { kind: 'enum', of: workloadType, value: ({ workload }) => workload.objectType },
    cluster: ({ workload }) => workload.cluster?.name,
    verdict: { kind: 'enum', of: verdict, value: (point) => point.verdict },
    snapshotId: ({ snapshot }) => snapshot?.id,
    takenAt: { kind: 'time', value: ({ snapshot }) => snapshot?.takenAt },
    lossSeconds: { kind: 'seconds', label: 'Time lost', value: (point) => point.lossSeconds },
    passedOverCount: { kind: 'number', label: 'Passed over', value: ({ passedOver }) => passedOver.length },
    why: (point) => describePassedOver(point) || undefined,
    unchecked: { kind: 'list', label: 'Not verified', value: (point) => point.unchecked },
    passedOver: table(
      (point) => point.passedOver,
      {
        takenAt: { kind: 'time', value: (row) => row.takenAt },
        reasons: { kind: 'list', of: reason, value: (row) => row.reasons },
        matchedBy: { kind: 'list', value: (row) => row.matchedBy },
        snapshotId: (row) => row.id,
      },
      'Newer snapshots',
    ),
  },
  columns: ['name', 'verdict', 'lossSeconds', 'why', 'snapshotId'],
  children: [{ title: 'Snapshots', resource: 'snapshot', filters: (row) => ({ workload: row.workload.id }) }],
  actions: { recover },
});

import { defineEnum, defineList, defineSingleton, idsOf } from '#core/model';
import { linkTo } from '#core/model/links';
import { workloadScope } from '#core/workloads/filters';
import { workloadType } from '#core/workloads/registry';
import { candidates, type Candidate } from './drill/candidates';
import { cleanUp } from './drill/leftovers';
import { run } from './drill/run';

const outcome = defineEnum('drill outcome', {
  passed: 'success',
  failed: 'critical',
  unknown: 'warning',
  'not tested': 'muted',
  never: { label: 'Never drilled', tone: 'muted' },
});

const list = defineList<Candidate>()({
  summary: "Each workload's last drill from this machine, the longest untested first",
  examples: ['drill list', 'drill list --sla Gold --outcome never'],
  access: 'inventory',
  filters: {
    ...workloadScope,
    sla: { type: 'reference', to: 'sla', many: true, help: 'Only under this SLA domain' },
    outcome: { type: 'choice', of: outcome, many: true, help: 'Only with this outcome' },
  },
  async list(session, { filters: { sla, cluster, type, outcome: wanted } }) {
    const all = await candidates(session, { sla: idsOf(sla), cluster: idsOf(cluster), type });
    const shown = all.filter(({ canBeDrilled, last }) => canBeDrilled || last);
    return shown.filter(({ last }) => wanted?.some((one) => one === (last?.outcome ?? 'never')) ?? true);
  },
  fields: {
    id: {
      kind: 'id',
      value: ({ workload }) => workload.id,
      link: ({ workload }) => linkTo('workload', workload.id),
    },
    name: ({ workload }) => workload.name,
    type: { kind: 'enum', of: workloadType, value: ({ workload }) => workload.objectType },
    outcome: { kind: 'enum', of: outcome, value: ({ last }) => last?.outcome ?? 'never' },
    drilledAt: { kind: 'time', value: ({ last }) => last?.at },
    passedAt: { kind: 'time', label: 'Last passed', value: ({ last }) => last?.passedAt },
    recoverySeconds: { kind: 'seconds', value: ({ last }) => last?.recoverySeconds },
    snapshotId: ({ last }) => last?.snapshotId,
    message: ({ last }) => last?.message,
    run: ({ last }) => last?.run,
  },
  columns: ['name', 'outcome', 'passedAt', 'recoverySeconds', 'type', 'message'],
});

export default defineSingleton({
  name: 'drill',
  room: 'app-flows',
  title: 'Drills',
  summary: 'Restore drills: proof that backups come back',
  views: { list },
  actions: { run, 'clean-up': cleanUp },
});

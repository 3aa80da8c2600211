import { present, sum } from '#core/base/collections';
import { defineLanding } from '#core/engine/dashboards/define';
import { num, query, type Session } from '#core/model';
import recovery from './recovery';
import { access } from './recovery/shared';

const protectionSummary = query(
  'protectionSummaryV2',
  {},
  {
    numWorkloadsCoveredByRecoveryPlan: num,
    recoveryPlanSummaries: [{ totalRecoveryPlans: num, numRecoveryPlansWithConfigError: num }],
  },
);

const summary = ({ api }: Session) => api.send(protectionSummary, {});

async function total(
  loaded: ReturnType<typeof summary>,
  key: 'totalRecoveryPlans' | 'numRecoveryPlansWithConfigError',
) {
  const byType = (await loaded)?.recoveryPlanSummaries;
  return byType && sum(present(byType).map((one) => one[key]));
}

export default defineLanding({
  room: 'app-flows',
  summary: 'Recoveries under way, and whether the plans are ready',
  access,
  route: 'appflows/vsphere/recoveries',
  figures: {
    running: { opens: { resource: recovery, filters: { status: ['queued', 'running'] } }, tone: 'progress' },
    paused: { opens: { resource: recovery, filters: { status: ['paused'] } }, tone: 'warning' },
    failed: {
      label: 'Failed in 30 days',
      opens: { resource: recovery, filters: { outcome: ['failed', 'partial'], since: '30d' } },
      tone: 'critical',
    },
    plans: { load: (_, once) => total(once(summary), 'totalRecoveryPlans') },
    plansWithErrors: {
      load: (_, once) => total(once(summary), 'numRecoveryPlansWithConfigError'),
      tone: 'critical',
    },
    workloadsInPlans: { load: async (_, once) => (await once(summary))?.numWorkloadsCoveredByRecoveryPlan },
  },
  tables: {
    latestRecoveries: {
      opens: { resource: recovery },
      columns: ['name', 'type', 'status', 'outcome', 'startedAt'],
    },
  },
  note: 'The console lists a plan only once it has run.',
});

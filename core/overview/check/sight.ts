import type { InputOf } from '#core/console/api/operation';
import { JOB_EVENT_TYPES } from '#core/enums/activity';
import { idsOf } from '#core/model/input';
import { events } from '#core/resources/data-protection/event';
import { scopeFilter } from '#core/workloads/filters';
import { reportedWorkloads } from '#core/workloads/queries';
import type { CheckName } from './checks';
import type { Probe } from './probe';
import { inScope } from './workload-checks';

interface Sight {
  what: string;
  isSeen(probe: Probe): Promise<boolean>;
}

const hasWorkload = async ({ session }: Probe, filter: InputOf<'SnappableFilterInput'>) =>
  (await session.api.first(reportedWorkloads, { filter }, 1)).rows.length > 0;

const CLUSTER: Sight = { what: 'cluster', isSeen: async (probe) => (await probe.clusters()).length > 0 };

const JOB: Sight = {
  what: 'job',
  async isSeen({ session, scope }) {
    const filters = { lastActivityType: JOB_EVENT_TYPES, clusterId: idsOf(scope.cluster) };
    return (await session.api.first(events, { filters }, 1)).rows.length > 0;
  },
};

const WORKLOAD: Sight = {
  what: 'workload',
  isSeen: (probe) => hasWorkload(probe, scopeFilter({ cluster: probe.scope.cluster })),
};

/** What each check must see before it may say ok. A role that may see nothing gets empty lists, not a refusal. */
export const MUST_SEE: Record<CheckName, Sight | undefined> = {
  clusters: CLUSTER,
  capacity: CLUSTER,
  runway: CLUSTER,
  compliance: {
    what: 'workload that an SLA judges',
    isSeen: (probe) =>
      hasWorkload(probe, { ...inScope(probe), complianceStatus: ['IN_COMPLIANCE', 'OUT_OF_COMPLIANCE'] }),
  },
  // It reads the healthy workloads too, and so knows by itself.
  'backup-age': undefined,
  'drill-age': undefined,
  late: undefined,
  'first-backup': undefined,
  'archive-lag': undefined,
  'replica-lag': undefined,
  'failed-jobs': JOB,
  'job-duration': JOB,
  anomalies: WORKLOAD,
  'mount-age': WORKLOAD,
};

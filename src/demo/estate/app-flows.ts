import { DAY, HOUR, iso, MINUTE } from '#core/base/clock';
import type { Job } from '../base/job';
import { stableUuid } from '../base/random';
import { defineState } from '../base/state';
import type { Workload } from '../base/model';

export interface SpecMap {
  recoveryType: string;
  recoverySpecType?: string;
  childRecoverySpecs: {
    workloadId: string;
    bootPriority: number;
    snapshotId?: string;
    workloadRecoverySpec?: { spec: Record<string, object> } | null;
  }[];
  pauseBetweenPriorityGroups?: number[];
}

export interface Schedule {
  frequency: string;
  startRunTime?: string;
  recipients?: string[];
  timezone?: string;
}

export interface RecoveryPlan {
  id: string;
  name: string;
  type: string;
  /** The types of recovery that it has settings for. */
  runsAs: string[];
  workloads: Workload[];
  source: string;
  target: string;
  version: number;
  workloadType: string;
  isHydrationEnabled?: boolean;
  /** As they were sent. A seeded plan has none until it is edited. */
  specs?: SpecMap[];
  schedule?: Schedule;
  isArchived?: boolean;
}

export interface Recovery {
  id: string;
  name: string;
  type: string;
  plan?: RecoveryPlan;
  workloads: Workload[];
  startedAt: number;
  /** Without these two, its jobs say how it stands. */
  status?: string;
  outcome?: string;
  endedAt?: number;
  failure?: string;
  jobs: Job[];
  cleanUp?: Job;
  spec?: SpecMap;
  reportIds?: string[];
  transfer: string;
  onFailure: string;
  triggeredFrom: string;
}

export const flows = defineState('app-flows', (world) => {
  const vms = [...world.workloads.values()].filter(
    (one) =>
      one.objectType === 'VmwareVirtualMachine' &&
      one.cluster?.name === 'london-01' &&
      !one.isRelic &&
      !one.primaryId &&
      one.name !== 'fileserver-01' &&
      world.slas.has(one.slaId),
  );
  const plan = (
    name: string,
    type: string,
    runsAs: string[],
    from: number,
    target: string,
  ): RecoveryPlan => ({
    id: stableUuid('recovery-plan', name),
    name,
    type,
    runsAs,
    workloads: vms.slice(from, from + 2),
    source: 'london-01',
    target,
    version: 3,
    workloadType: 'VSPHERE_VIRTUAL_MACHINE',
  });
  const shop = plan('web-shop', 'DISASTER_RECOVERY', ['TEST_FAILOVER', 'FAILOVER'], 0, 'frankfurt-01');
  shop.schedule = {
    frequency: 'QUARTERLY',
    startRunTime: iso(world.anchor + 84 * DAY),
    recipients: ['dr@acme.example'],
    timezone: 'Europe/London',
  };
  const room = plan('clean-room', 'CYBER_RECOVERY', ['CYBER'], 1, 'london-01');
  const rollback = plan('erp-rollback', 'IN_PLACE_RECOVERY', ['INPLACE'], 2, 'london-01');
  const ran = (
    name: string,
    of: RecoveryPlan,
    ago: number,
    status: string,
    outcome: string,
    failure?: string,
  ) => ({
    id: stableUuid('recovery', name),
    name,
    type: of.runsAs[0] ?? '',
    plan: of,
    workloads: of.workloads,
    startedAt: world.anchor - ago,
    endedAt: status === 'PAUSED' ? undefined : world.anchor - ago + 24 * MINUTE,
    status,
    outcome,
    failure,
    jobs: [],
    transfer: of === rollback ? 'INPLACE' : 'LIVEMOUNT',
    onFailure: 'PAUSE',
    triggeredFrom: 'ORCHESTRATED_RECOVERY',
  });
  const recoveries: Recovery[] = [
    ran('incident-triage', room, 3 * HOUR, 'PAUSED', 'UNKNOWN', 'The isolated network has no free address'),
    ran('web-shop-drill', shop, 6 * DAY, 'COMPLETED', 'SUCCEEDED'),
    ran('web-shop-first-drill', shop, 20 * DAY, 'CLEANUP_SUCCEEDED', 'FAILED', 'The datastore is full'),
    ran('erp-patch-undo', rollback, 41 * DAY, 'DONE', 'SUCCEEDED'),
  ];
  return { plans: [shop, room, rollback], recoveries };
});

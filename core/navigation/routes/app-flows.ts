import { sharing, under, type RouteTable } from '../route';

const KINDS = ['disaster-recovery', 'in-place-recovery', 'isolated-recovery'];

function platform(name: string, path: string, moreTabs: string[] = []): RouteTable {
  return under('appflows', {
    [`app-flows-${name}-plans`]: { path: `${path}/recovery_plans`, isInferred: true },
    [`app-flows-${name}-plan`]: {
      path: `${path}/recovery_plans/:recovery_plan_type/:recoveryId{/:tab}`,
      values: {
        recovery_plan_type: KINDS,
        tab: ['overview', 'target_resources', 'events', 'recoveries', ...moreTabs],
      },
    },
    [`app-flows-${name}-recoveries`]: { path: `${path}/recoveries`, isInferred: true },
    [`app-flows-${name}-recovery`]: {
      path: `${path}/recoveries/:recoveryType/:recoveryPlanId/:recoveryId{/:tab}`,
      values: { recoveryType: KINDS, tab: ['details', 'progress', ...moreTabs] },
    },
    [`app-flows-${name}-objects`]: { path: `${path}/objects` },
  });
}

export const APP_FLOWS: RouteTable = sharing(
  { access: 'appFlows' },
  {
    ...platform('vsphere', 'vsphere', ['post_scripts']),
    ...platform('nutanix', 'nutanix'),
    ...platform('azure', 'azure/virtual_machines'),
    ...platform('aws', 'aws/ec2'),
    'app-flows-events': { path: 'appflows/events/list' },
    'app-flows-audit-log': { path: 'appflows/events/auditlogs' },
  },
);

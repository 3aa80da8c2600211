import { part, sharing, under, varying, whole, type RouteTable } from '../route';

const KINDS = ['disaster-recovery', 'in-place-recovery', 'isolated-recovery'];

function platform(name: string, path: string, moreTabs: string[] = []): RouteTable {
  return under('appflows', {
    [`app-flows-${name}-plans`]: {
      path: `${path}/recovery_plans`,
      isInferred: true,
      command: part(
        'recovery-plan list',
        'The API cannot list plans, so these are those of any platform that have run or that rsctl created.',
      ),
    },
    [`app-flows-${name}-plan`]: {
      path: `${path}/recovery_plans/:recovery_plan_type/:recoveryId{/:tab}`,
      ...varying(
        'tab',
        part(
          'recovery-plan get :recoveryId',
          'The API cannot read a plan that has not run, unless rsctl created it.',
        ),
        {
          recoveries: whole('recovery list --plan :recoveryId'),
          events: part('event list --room app-flows', 'rsctl shows the events of all plans.'),
        },
      ),
      values: {
        recovery_plan_type: KINDS,
        tab: ['overview', 'target_resources', 'events', 'recoveries', ...moreTabs],
      },
    },
    [`app-flows-${name}-recoveries`]: {
      path: `${path}/recoveries`,
      isInferred: true,
      command: whole(`recovery list --platform ${name}`),
    },
    [`app-flows-${name}-recovery`]: {
      path: `${path}/recoveries/:recoveryType/:recoveryPlanId/:recoveryId{/:tab}`,
      command: part('recovery get :recoveryId', 'The API cannot cancel a recovery.'),
      within: { 'recovery-plan': 'recoveryPlanId' },
      values: { recoveryType: KINDS, tab: ['details', 'progress', ...moreTabs] },
    },
    [`app-flows-${name}-objects`]: {
      path: `${path}/objects`,
      command: whole(`recovery-plan objects --platform ${name}`),
    },
  });
}

export const APP_FLOWS: RouteTable = sharing(
  { access: 'appFlows' },
  {
    ...platform('vsphere', 'vsphere', ['post_scripts']),
    ...platform('nutanix', 'nutanix'),
    ...platform('azure', 'azure/virtual_machines'),
    ...platform('aws', 'aws/ec2'),
    'app-flows-events': {
      path: 'appflows/events/list',
      command: whole('event list --room app-flows'),
    },
    'app-flows-audit-log': {
      path: 'appflows/events/auditlogs',
      command: whole('audit list --room app-flows'),
    },
  },
);

import { INFERRED, part, under, varying, type Params, type RouteTable } from '../route';

const JIRA = 'jira/site/:siteId';
const SALESFORCE = 'salesforce/org/:orgId';
const DRIVE = 'google-workspace/orgs/:orgId/google-drive';

const monitor = (id: string) => ({
  command: part(
    `saas-org monitor :${id}`,
    'rsctl counts all organizations of the app together, without charts or reports.',
  ),
  about: { 'saas-org': id },
});
const PROTECTS = 'rsctl protects them with `sla assign`.';
const ENVIRONMENT = monitor('environmentId');
const M365_TYPES: Params = { onedrive: 'onedrive', sharepoint: 'sharepoint-site', mailbox: 'mailbox' };
const RECOVERIES = part(
  'saas recoveries',
  'The API cannot start a restore, so this lists the past ones of all apps.',
);
const DRIVES = part(
  'google-drive list',
  'The API has no organizational units, and rsctl lists the drives of all organizations.',
);

const drivesOf = (type: string) =>
  part(`workload list --type ${type}`, 'rsctl lists the drives of all organizations.');

function subscriptionTab({ snappableType = '', tab }: Params) {
  const noun = M365_TYPES[snappableType];
  if (tab === 'monitor')
    return part(`workload list --within :subscriptionId --type ${snappableType}`, 'rsctl draws no charts.');
  const next = tab === 'restore' ? 'The API restores them one by one, with no mass recovery.' : PROTECTS;
  return part(`${noun} list --org :subscriptionId`, next);
}

export const SAAS: RouteTable = {
  'saas-apps': {
    path: 'saas/apps/all',
    title: 'SaaS apps',
    command: part('saas dashboard', 'The API cannot connect any app but Microsoft 365.'),
  },
  'saas-environment': {
    path: 'saas/:app/:environmentId/tabs/:tab',
    ...INFERRED,
    values: { tab: ['monitor', 'restore', 'analyze'] },
    ...ENVIRONMENT,
    commandFor: ({ tab }) =>
      tab === 'monitor' ? ENVIRONMENT.command : tab === 'restore' ? RECOVERIES : undefined,
  },
  ...under('saas', {
    'jira-monitor': { path: `${JIRA}/monitor`, ...monitor('siteId') },
    'jira-restore': { path: `${JIRA}/restore`, query: ['operationId'], command: RECOVERIES },
    'jira-analyze': { path: `${JIRA}/analyze` },
    'salesforce-api-usage': {
      path: `${SALESFORCE}/api_usage`,
      command: part('saas-org api-usage --org :orgId', 'The API cannot change the limits.'),
    },
    'salesforce-monitor': {
      path: `${SALESFORCE}/monitor`,
      ...monitor('orgId'),
      query: ['reportType'],
      values: { reportType: ['permissionsReport'] },
    },
    'salesforce-restore': {
      path: `${SALESFORCE}/restore`,
      command: RECOVERIES,
      query: ['restoreType', 'operationId'],
      values: { restoreType: ['object', 'records'] },
    },
    'salesforce-analyze': { path: `${SALESFORCE}/analyze` },
    'salesforce-seed-templates': { path: `${SALESFORCE}/seed/template_list` },
    'salesforce-seed-intro': { path: `${SALESFORCE}/seed/ftux` },
    'salesforce-seed-template': {
      path: `${SALESFORCE}/seed/:templateType/:templateId`,
      values: { templateType: ['data', 'metadata'] },
    },
    'salesforce-mask-template': { path: `${SALESFORCE}/mask_data/templates/:templateId` },
    'salesforce-mask-intro': { path: `${SALESFORCE}/mask_data/ftux` },
    'm365-recovery': {
      path: 'm365/streamlined_recovery/:tab',
      command: part('saas recoveries', 'The API can plan one, with `m365-org analyze`, but not start it.'),
      ...INFERRED,
      values: { tab: ['inventory', 'onedrive', 'exchange'] },
    },
    'm365-backup-storage-oauth': { path: 'm365/backup_storage/setup_oauth', hasSecrets: true },
    'm365-subscription': {
      path: 'm365/subscriptions/:subscriptionId/snappable_types/:snappableType/tabs/:tab',
      command: part(
        'm365-org get :subscriptionId',
        'rsctl leads each tab to a list of mailboxes, OneDrives or sites, without charts.',
      ),
      commandFor: subscriptionTab,
      values: {
        snappableType: ['onedrive', 'sharepoint', 'mailbox'],
        tab: ['monitor', 'restore', 'manage_protection'],
      },
    },
    'google-drive': { path: DRIVE, command: DRIVES },
    'google-drive-protection': {
      path: `${DRIVE}/manage-protection{/:tab}`,
      ...varying('tab', DRIVES, {
        'user-drives': drivesOf('google-drive'),
        'shared-drives': drivesOf('google-shared-drive'),
        'organizational-units': undefined,
      }),
      values: { tab: ['organizational-units', 'user-drives', 'shared-drives'] },
    },
    'google-drive-unit': { path: `${DRIVE}/manage-protection/organizational-units/:organizationalUnitId` },
    'google-drive-restore': { path: `${DRIVE}/restore`, command: RECOVERIES },
  }),
};

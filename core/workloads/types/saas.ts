import type { Arguments } from '#core/console/api/operation';
import { mutation, asSent, type GeneratedType } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import type { WorkloadType } from '../declaration/workload-type';

type Backup = WorkloadType['backup'];
type InputOf = (id: string, slaId: string) => Record<string, unknown>;

const m365Input: InputOf = (id, retentionSlaId) => ({ workloadUuids: [id], retentionSlaId });

function taskchainBackup(root: string, inputType: GeneratedType, inputOf = m365Input): Backup {
  const start = mutation(root, { input: inputType } as Arguments, [{ taskchainId: str }]);
  return ({ workload, slaId, told }) =>
    change(
      start,
      { input: inputOf(workload.id, slaId) },
      { ...told, outcome: ([job]) => ({ job: jobHandle('taskchain', job?.taskchainId) }) },
    );
}

const backUpSite = mutation(
  'backupO365SharePointSite',
  { input: 'BackupO365SharePointSiteInput!' },
  { taskchainId: str },
);

const siteBackup: Backup = ({ workload, slaId, told }) =>
  change(
    backUpSite,
    { input: { siteFid: workload.id, retentionSlaId: slaId } },
    { ...told, outcome: (job) => ({ job: jobHandle('taskchain', job.taskchainId) }) },
  );

const takeSaasSnapshot = mutation(
  'takeSaasOnDemandSnapshot',
  { input: 'TakeSaasOnDemandSnapshotInput!' },
  { jobIds: [{ rubrikObjectId: str, jobId: str }], errors: [{ rubrikObjectId: str, error: str }] },
);

const m365 = (
  objectType: string,
  word: string,
  label: string,
  backup: Backup,
  ...also: string[]
): WorkloadType => ({
  objectType,
  word,
  label,
  category: 'saas',
  slaType: 'O365_OBJECT_TYPE',
  also,
  backup,
});

const app = (
  objectType: string,
  word: string,
  label: string,
  saasAppType: string,
  slaType: string,
): WorkloadType => ({
  objectType,
  word,
  label,
  category: 'saas',
  slaType: `${slaType}_OBJECT_TYPE`,
  outsideHierarchy: objectType !== 'SALESFORCE_OBJECT',
  backupTakesNoSla: true,
  backup: ({ workload, told }) =>
    change(
      takeSaasSnapshot,
      { input: { saasAppType: asSent(saasAppType), workloadIds: [workload.id] } },
      {
        ...told,
        outcome: ({ jobIds }) => ({
          job: jobHandle('taskchain', jobIds?.find((job) => job.rubrikObjectId === workload.id)?.jobId),
        }),
      },
    ),
});

export const SAAS_WORKLOADS: WorkloadType[] = [
  m365(
    'O365Mailbox',
    'mailbox',
    'M365 mailbox',
    taskchainBackup('backupM365Mailbox', 'BackupM365MailboxInput!'),
  ),
  m365(
    'O365Onedrive',
    'onedrive',
    'OneDrive',
    taskchainBackup('backupM365Onedrive', 'BackupM365OnedriveInput!'),
  ),
  m365('O365Teams', 'teams', 'Teams', taskchainBackup('backupM365Team', 'BackupM365TeamInput!'), 'O365Team'),
  m365('O365Site', 'sharepoint', 'SharePoint site', siteBackup),
  app('SALESFORCE_OBJECT', 'salesforce', 'Salesforce object', 'SALESFORCE', 'SALESFORCE'),
  app('SALESFORCE_FIXED_OBJECT', 'salesforce-metadata', 'Salesforce metadata', 'SALESFORCE', 'SALESFORCE'),
  app('JIRA_PROJECT', 'jira', 'Jira project', 'ATLASSIAN_JIRA', 'ATLASSIAN_JIRA'),
  app('JIRA_FIXED_OBJECT', 'jira-settings', 'Jira settings', 'ATLASSIAN_JIRA', 'ATLASSIAN_JIRA'),
  app('D365_DATAVERSE_TABLE', 'dynamics', 'Dynamics table', 'DYNAMICS_365', 'D365'),
  app('D365_FIXED_OBJECT', 'dynamics-metadata', 'Dynamics metadata', 'DYNAMICS_365', 'D365'),
  app('GOOGLE_WORKSPACE_USER_DRIVE', 'google-drive', 'Google Drive', 'GOOGLE_DRIVE', 'GOOGLE_WORKSPACE'),
  app(
    'GOOGLE_WORKSPACE_SHARED_DRIVE',
    'google-shared-drive',
    'Google shared drive',
    'GOOGLE_DRIVE',
    'GOOGLE_WORKSPACE',
  ),
  app('GOOGLE_WORKSPACE_USER_MAILBOX', 'gmail', 'Gmail mailbox', 'GOOGLE_MAIL', 'GOOGLE_WORKSPACE'),
  { ...app('OKTA_TENANT', 'okta', 'Okta tenant', 'OKTA', 'OKTA'), category: 'identity' },
  {
    objectType: 'AZURE_AD_DIRECTORY',
    word: 'entra-id',
    label: 'Entra ID',
    category: 'identity',
    also: ['azure-ad'],
    slaType: 'AZURE_AD_OBJECT_TYPE',
    backup: taskchainBackup(
      'backupAzureAdDirectory',
      'BackupAzureAdDirectoryInput!',
      (id, snapshotRetentionSlaId) => ({
        workloadFids: [id],
        snapshotRetentionSlaId,
      }),
    ),
  },
];

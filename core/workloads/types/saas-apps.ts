import { mutation, type InputOf } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import type { WorkloadType } from '../declaration/workload-type';

const takeSaasSnapshot = mutation(
  'takeSaasOnDemandSnapshot',
  { input: 'TakeSaasOnDemandSnapshotInput!' },
  { jobIds: [{ rubrikObjectId: str, jobId: str }], errors: [{ rubrikObjectId: str, error: str }] },
);

const app = (
  objectType: string,
  word: string,
  label: string,
  saasAppType: InputOf<'SaasAppType'>,
  slaType: string,
): WorkloadType => ({
  objectType,
  word,
  label,
  category: 'saas',
  slaType: `${slaType}_OBJECT_TYPE`,
  outsideHierarchy: objectType !== 'SALESFORCE_OBJECT',
  backupTakesNoSla: true,
  backup: ({ workload, changeSpec }) =>
    change(
      takeSaasSnapshot,
      { input: { saasAppType, workloadIds: [workload.id] } },
      {
        ...changeSpec,
        outcome: ({ jobIds }) => ({
          job: jobHandle('taskchain', jobIds?.find((job) => job.rubrikObjectId === workload.id)?.jobId),
        }),
      },
    ),
});

export default [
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
  {
    ...app('OKTA_TENANT', 'okta', 'Okta tenant', 'OKTA', 'OKTA'),
    area: ['okta', 'Okta'],
    category: 'identity',
  },
] satisfies WorkloadType[];

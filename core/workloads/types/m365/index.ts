import { mutation } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import type { WorkloadType } from '../../declaration/workload-type';
import { taskchainBackup } from '../../kit/taskchains';

const m365 = { category: 'saas', slaType: 'O365_OBJECT_TYPE' } as const;

const backupInput = (id: string, retentionSlaId: string) => ({ workloadUuids: [id], retentionSlaId });

const backUpSite = mutation(
  'backupO365SharePointSite',
  { input: 'BackupO365SharePointSiteInput!' },
  { taskchainId: str },
);

const siteBackup: WorkloadType['backup'] = ({ workload, slaId, changeSpec }) =>
  change(
    backUpSite,
    { input: { siteFid: workload.id, retentionSlaId: slaId } },
    { ...changeSpec, outcome: (job) => ({ job: jobHandle('taskchain', job.taskchainId) }) },
  );

export default [
  {
    ...m365,
    objectType: 'O365Mailbox',
    word: 'mailbox',
    segment: 'o365exchange',
    label: 'M365 mailbox',
    area: ['m365/exchange', 'Exchange Online'],
    backup: taskchainBackup('backupM365Mailbox', 'BackupM365MailboxInput!', backupInput),
  },
  {
    ...m365,
    objectType: 'O365Onedrive',
    word: 'onedrive',
    segment: 'o365Onedrive',
    label: 'OneDrive',
    area: ['m365/onedrive', 'OneDrive'],
    backup: taskchainBackup('backupM365Onedrive', 'BackupM365OnedriveInput!', backupInput),
  },
  {
    ...m365,
    objectType: 'O365Teams',
    word: 'teams',
    segment: 'o365Teams',
    label: 'Teams',
    area: ['m365/teams', 'Teams'],
    also: ['O365Team'],
    backup: taskchainBackup('backupM365Team', 'BackupM365TeamInput!', backupInput),
  },
  {
    ...m365,
    objectType: 'O365Site',
    word: 'sharepoint',
    segment: 'm365SharepointSiteCollection',
    label: 'SharePoint site',
    also: ['O365_SHAREPOINT_SITE'],
    area: ['m365/sharepoint', 'SharePoint'],
    backup: siteBackup,
  },
] satisfies WorkloadType[];

import { mutation } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import type { WorkloadType } from '../../declaration/workload-type';
import { recoveredBy } from '../../declaration/recovery';
import { destination, item, name } from '../../kit/options';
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

const backUpList = mutation(
  'backupO365SharepointList',
  { input: 'BackupO365SharePointListInput!' },
  { taskchainId: str },
);

const listBackup: WorkloadType['backup'] = ({ workload, changeSpec }) =>
  change(
    backUpList,
    { input: { snappableUuid: workload.id } },
    { ...changeSpec, outcome: (job) => ({ job: jobHandle('taskchain', job.taskchainId) }) },
  );

const to = destination('to', 'The mailbox, OneDrive, site or team to put it in (default: the original)');
const channel = { type: 'text', help: 'The channel: a name or an id' } as const;
const pst = { type: 'boolean', help: 'Make a PST file of the mail; --wait saves it' } as const;
const dir = {
  type: 'text',
  needsWait: true,
  help: 'The folder to save in (default: the current one)',
} as const;

export const OPTIONS = {
  mailbox: { restore: { item }, export: { item, to, pst, dir } },
  onedrive: { restore: { item }, export: { item, to } },
  site: { restore: { item }, export: { item, to, name } },
  team: { restore: { channel, item }, export: { channel, item, to, name } },
};

const load = () => import('./recovery');

export default [
  {
    ...m365,
    objectType: 'O365Mailbox',
    word: 'mailbox',
    segment: 'o365exchange',
    label: 'M365 mailbox',
    recovery: recoveredBy(OPTIONS.mailbox, async () => (await load()).mailbox, [
      'workload export "Priya Nair" --snapshot latest --pst --yes --wait',
    ]),
    area: ['m365/exchange', 'Exchange Online'],
    backup: taskchainBackup('backupM365Mailbox', 'BackupM365MailboxInput!', backupInput),
  },
  {
    ...m365,
    objectType: 'O365Onedrive',
    word: 'onedrive',
    segment: 'o365Onedrive',
    label: 'OneDrive',
    recovery: recoveredBy(OPTIONS.onedrive, async () => (await load()).onedrive, [
      'workload restore "Tom Okafor" --type onedrive --snapshot latest --item /Documents --yes',
    ]),
    area: ['m365/onedrive', 'OneDrive'],
    backup: taskchainBackup('backupM365Onedrive', 'BackupM365OnedriveInput!', backupInput),
  },
  {
    ...m365,
    objectType: 'O365Teams',
    word: 'teams',
    segment: 'o365Teams',
    label: 'Teams',
    recovery: recoveredBy(OPTIONS.team, async () => (await load()).team, [
      'workload export "Operations Team" --snapshot latest --channel General --yes',
    ]),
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
    recovery: recoveredBy(OPTIONS.site, async () => (await load()).site, [
      'workload export "Marketing Site" --snapshot latest --item Campaigns --yes',
    ]),
    also: ['O365_SHAREPOINT_SITE'],
    area: ['m365/sharepoint', 'SharePoint'],
    backup: siteBackup,
  },
  {
    ...m365,
    objectType: 'O365SharePointDrive',
    word: 'sharepoint-library',
    label: 'SharePoint library',
    recoveredThrough: 'Name its site: rsctl workload restore <site> --item <library>',
    area: ['m365/sharepoint', 'SharePoint'],
    segment: 'o365Sharepoint',
    outsideHierarchy: true,
    backupTakesNoSla: true,
    backup: taskchainBackup('backupM365SharepointDrive', 'BackupM365SharepointDriveInput!', (id) => ({
      workloadUuids: [id],
    })),
  },
  {
    ...m365,
    objectType: 'O365SharePointList',
    word: 'sharepoint-list',
    label: 'SharePoint list',
    recoveredThrough: 'Name its site: rsctl workload restore <site> --item <list>',
    area: ['m365/sharepoint', 'SharePoint'],
    segment: 'O365SharepointList',
    backupTakesNoSla: true,
    backup: listBackup,
  },
] satisfies WorkloadType[];

import { DAY, iso } from '#core/base/clock';
import { containersOf } from '../../estate/containers';
import { userFiles } from '../../estate/downloads';
import { CONTACTS, EVENTS } from '../../estate/outlook';
import {
  connection,
  contains,
  definePart,
  found,
  invalid,
  requires,
  snapshotById,
  snapshotsOf,
  snapshotView,
  stableUuid,
  startJob,
  workloadById,
} from '../../kit';
import type { Context, PageArguments, Snapshot } from '../../kit';

const MAIL = [
  ['AAMkAD01', 'Payroll run for approval', 'tom.okafor@acme.example', 3],
  ['AAMkAD02', 'Q4 forecast', 'mei.tanaka@acme.example', 6],
  ['AAMkAD03', 'Re: svc-reporting password', 'helpdesk@acme-support.example', 9],
  ['AAMkAD04', 'Vertrag für München', 'legal@acme.example', 40],
] as const;

/** Id, the folder that holds it, name and size. Folders have no dot in their names. */
const FILES = [
  ['01DOCS', undefined, 'Documents', 2_480_000],
  ['01NOTES', undefined, 'Notes.txt', 4_100],
  ['01BUDGET', '01DOCS', 'Budget.xlsx', 380_000],
  ['01PLAN', '01DOCS', '事業計画.pptx', 2_100_000],
] as const;

/** Name and membership type. Each holds the files above. */
const CHANNELS = [
  ['General', 'STANDARD'],
  ['Incidents', 'PRIVATE'],
] as const;

interface MailFilter {
  searchKeywordFilter?: { searchKeyword: string };
  emailAddresses?: { emailAddressType: string; emailAddress: string }[];
  fromTime?: string;
  untilTime?: string;
}

interface MailItem {
  SnapshotUUID: string;
  EmailID?: string;
}

interface SnappableRestore {
  sourceSnappableUuid: string;
  destinationSnappableUuid: string;
  restoreConfig: {
    MailboxRestoreConfig?: { RestoreConfigs: MailItem[] };
    OneDriveRestoreConfig?: {
      foldersToRestore: { snapshotId: string }[];
      filesToRestore: { fileSnapshotsToRestore: { snapshotId: string }[] }[];
    };
    calendarRestoreConfig?: { eventsToRestore: { eventId: string; snapshotId: string }[] };
    contactsRestoreConfig?: { contactsToRestore: { contactId: string; snapshotId: string }[] };
    sharePointFullRestoreConfig?: { spObjectToRestore: { snapshotId: string } };
  };
}

interface InChannel {
  channelInfo: { TeamID: string; ChannelID: string };
}

interface TeamRestore {
  foldersToRestore: (InChannel & { snapshotId: string })[];
  filesToRestore: (InChannel & { fileSnapshotsToRestore: { snapshotId: string }[] })[];
  destTeamsChannelInfo?: { TeamID: string };
}

export type InOrg = PageArguments & { snappableFid: string; orgId: string };

const numberOf = ({ takenAt }: Snapshot) => Math.floor(takenAt / DAY) % 1000;

export function workloadIn(context: Context, { snappableFid, orgId }: InOrg) {
  requires(context, 'VIEW_INVENTORY');
  found(containersOf(context.world).holders.get(snappableFid)?.id === orgId && orgId, 'Organization', orgId);
  return workloadById(context.world, snappableFid);
}

function snapshotOf({ world }: Context, workloadId: string, id = '') {
  const snapshot = snapshotById(world, id);
  return found(snapshot?.workload.id === workloadId && snapshot, 'Snapshot', id);
}

function snapshotOfMail(items: MailItem[] = []) {
  const unknown = items.find(({ EmailID }) => EmailID && !MAIL.some(([id]) => id === EmailID));
  if (unknown) throw invalid(`the snapshot has no message ${unknown.EmailID}`);
  return items[0]?.SnapshotUUID;
}

function restore(context: Context, sourceId: string, destinationId: string, snapshotId?: string) {
  requires(context, 'RESTORE');
  const { workload, takenAt } = snapshotOf(context, sourceId, snapshotId);
  const into = workloadById(context.world, destinationId).name;
  const what = `restore of ${workload.name} as of ${iso(takenAt)} into ${into}`;
  const job = startJob(context, { type: 'Recovery', workload, what });
  return { jobId: job.number, taskchainId: job.id };
}

/** The address of the file is only in the last message of the job's event. */
function exportPst(context: Context, mailboxId: string, snapshotId?: string) {
  requires(context, 'RESTORE');
  const { workload, takenAt } = snapshotOf(context, mailboxId, snapshotId);
  const id = context.newId();
  const job = startJob(context, {
    type: 'Recovery',
    workload,
    what: `export of ${workload.name}`,
    onSuccess({ world, user, now }) {
      const content = () => `!BDN Demo stand-in for the mail of ${workload.name} at ${iso(takenAt)}\n`;
      userFiles(world).push({
        id,
        name: `${workload.name}.pst`,
        type: 'SNAPSHOT_FILES_DOWNLOAD',
        userId: user.id,
        createdAt: now,
        content,
      });
      const last = job.event.steps.at(-1);
      if (last) last.message += ` Download it from /o365/export/${id}`;
    },
  });
  return { jobId: job.number, taskchainId: job.id };
}

const channelsOf = (teamId: string) =>
  CHANNELS.map(([name, membershipType]) => ({
    id: stableUuid('channel', `${teamId}/${name}`),
    name,
    membershipType,
    naturalId: `19:${name.toLowerCase()}@thread.tacv2`,
    folderId: `01${name.toUpperCase()}`,
    folderName: name,
    isArchived: false,
  }));

function folderView(snapshot: Snapshot, folderId: string | undefined, page: PageArguments) {
  const inFolder = FILES.filter(([, parent]) => parent === folderId);
  return connection(inFolder, page, ([id, , name, size]) => ({
    __typename: name.includes('.') ? 'O365OnedriveFile' : 'O365OnedriveFolder',
    id,
    name,
    size,
    modifiedTime: iso(snapshot.takenAt - DAY),
    snapshotId: snapshot.id,
    snapshotNum: numberOf(snapshot),
    o365QuarantineInfo: { isQuarantined: false, containsQuarantinedFiles: false },
  }));
}

export default definePart({
  queries: {
    polarisSnapshot: ({ snapshotFid }: { snapshotFid: string }, context) => {
      const snapshot = found(snapshotById(context.world, snapshotFid), 'Snapshot', snapshotFid);
      return { ...snapshotView(context, snapshot), sequenceNumber: numberOf(snapshot) };
    },
    snappableEmailSearch(args: InOrg & { searchFilter?: MailFilter }, context) {
      const mailbox = workloadIn(context, args);
      const [newest] = snapshotsOf(context.world, mailbox);
      const { searchKeywordFilter, emailAddresses = [], fromTime, untilTime } = args.searchFilter ?? {};
      const owner = `${mailbox.name.toLowerCase().replaceAll(' ', '.')}@acme.example`;
      const mail = MAIL.map(([id, subject, from, age]) => ({
        __typename: 'O365Email',
        id,
        subject,
        from,
        toRecipients: [owner],
        parentFolderId: 'AQMkInbox',
        receivedDateTime: iso(context.world.anchor - age * DAY),
        snapshotId: newest?.id,
      })).filter(
        ({ subject, from, receivedDateTime: time }) =>
          contains(subject, searchKeywordFilter?.searchKeyword ?? '') &&
          emailAddresses.every((one) =>
            contains(one.emailAddressType === 'FROM' ? from : owner, one.emailAddress),
          ) &&
          time >= (fromTime ?? time) &&
          time <= (untilTime ?? time),
      );
      return connection(mail, args);
    },
    browseFolder(args: InOrg & { snapshotFid: string }, context) {
      snapshotOf(context, workloadIn(context, args).id, args.snapshotFid);
      return connection([{ __typename: 'O365Folder', id: 'AQMkTop' }], args);
    },
    browseOnedrive(args: InOrg & { snapshotFid: string; folderId?: string }, context) {
      const snapshot = snapshotOf(context, workloadIn(context, args).id, args.snapshotFid);
      return folderView(snapshot, args.folderId ?? undefined, args);
    },
    browseTeamsChannels(args: InOrg & { snapshotFid: string; channelMembershipTypeFilter: string }, context) {
      const { workload } = snapshotOf(context, workloadIn(context, args).id, args.snapshotFid);
      const wanted = channelsOf(workload.id).filter(({ membershipType }) =>
        ['ALL', membershipType].includes(args.channelMembershipTypeFilter),
      );
      return connection(wanted, args);
    },
    browseTeamsDrive(args: InOrg & { snapshotFid: string; folderId?: string }, context) {
      const snapshot = snapshotOf(context, workloadIn(context, args).id, args.snapshotFid);
      const isTop = channelsOf(args.snappableFid).some(({ folderId }) => folderId === args.folderId);
      return folderView(snapshot, isTop ? undefined : (args.folderId ?? ''), args);
    },
  },
  mutations: {
    restoreO365MailboxV2: (
      { input }: { input: { mailboxUuid: string; restoreConfigs: MailItem[]; actionType: string } },
      context,
    ) => [
      input.actionType === 'EXPORT_SNAPPABLE'
        ? exportPst(context, input.mailboxUuid, snapshotOfMail(input.restoreConfigs))
        : restore(context, input.mailboxUuid, input.mailboxUuid, snapshotOfMail(input.restoreConfigs)),
    ],
    restoreO365TeamsFiles({ input }: { input: TeamRestore }, context) {
      const [[folder], [file]] = [input.foldersToRestore, input.filesToRestore];
      const channel = (folder ?? file)?.channelInfo;
      if (!channel) throw invalid('there is nothing to restore');
      const { TeamID, ChannelID } = channel;
      found(
        channelsOf(TeamID).find(({ id }) => id === ChannelID),
        'Channel',
        ChannelID,
      );
      const snapshotId = (folder ?? file?.fileSnapshotsToRestore[0])?.snapshotId;
      return restore(context, TeamID, input.destTeamsChannelInfo?.TeamID ?? TeamID, snapshotId);
    },
    restoreO365Snappable({ input }: { input: SnappableRestore }, context) {
      const {
        MailboxRestoreConfig: mail,
        OneDriveRestoreConfig: drive,
        sharePointFullRestoreConfig: site,
        calendarRestoreConfig: { eventsToRestore: events = [] } = {},
        contactsRestoreConfig: { contactsToRestore: contacts = [] } = {},
      } = input.restoreConfig;
      for (const { eventId } of events)
        found(
          EVENTS.find(({ id }) => id === eventId),
          'Event',
          eventId,
        );
      for (const { contactId } of contacts)
        found(
          CONTACTS.find(({ id }) => id === contactId),
          'Contact',
          contactId,
        );
      const item =
        events[0] ??
        contacts[0] ??
        site?.spObjectToRestore ??
        drive?.foldersToRestore[0] ??
        drive?.filesToRestore[0]?.fileSnapshotsToRestore[0];
      const snapshotId = item?.snapshotId ?? snapshotOfMail(mail?.RestoreConfigs);
      return restore(context, input.sourceSnappableUuid, input.destinationSnappableUuid, snapshotId);
    },
  },
});

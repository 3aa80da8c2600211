import { expect } from 'vitest';
import { stableUuid } from '#demo/kit';

const [id, number] = [expect.any(String), expect.any(Number)];
const OVERWRITE = { nameCollisionRule: 'OVERWRITE' };

const modeOf = (verb) =>
  verb === 'restore'
    ? { actionType: 'INPLACE_RESTORE_SNAPPABLE', inplaceRestoreConfig: OVERWRITE }
    : { actionType: 'RESTORE_SNAPPABLE' };

const snappable = (verb, { workload }, snappableType, config, to = workload.id) => ({
  root: 'restoreO365Snappable',
  input: {
    snappableType,
    sourceSnappableUuid: workload.id,
    destinationSnappableUuid: to,
    actionType: modeOf(verb).actionType,
    restoreConfig: {
      ...config,
      destinationOrgUuid: id,
      inplaceRestoreConfig: modeOf(verb).inplaceRestoreConfig,
    },
  },
});

function files({ snapshot }, more = {}) {
  const point = { snapshotId: snapshot.id, snapshotNum: number };
  return {
    foldersToRestore: [
      { folderId: '01DOCS', folderName: 'Documents', folderSize: 2_480_000, ...point, ...more },
    ],
    filesToRestore: [
      {
        fileId: '01NOTES',
        fileName: 'Notes.txt',
        fileSnapshotsToRestore: [{ fileSize: 4100, ...point }],
        ...more,
      },
    ],
  };
}

function mailbox(verb, known) {
  const { workload, snapshot, idOf } = known;
  const snapshotId = snapshot.id;
  const restoreConfigs = [{ FolderID: 'AQMkTop', SnapshotUUID: snapshotId }];
  const eventsToRestore = [{ eventId: 'AAMkEV01', snapshotId }];
  const contactsToRestore = [{ contactId: 'AAMkCT01', snapshotId, snapshotNum: number }];
  const MailboxRestoreConfig = { RestoreConfigs: restoreConfigs, SnapshotUUID: snapshotId };
  return {
    root: 'restoreO365MailboxV2',
    input: {
      ...modeOf(verb),
      mailboxUuid: workload.id,
      orgUuid: id,
      snapshotUuid: snapshotId,
      restoreConfigs,
    },
    flags: {
      '--item message:AAMkAD01': { restoreConfigs: [{ EmailID: 'AAMkAD01', SnapshotUUID: snapshotId }] },
      '--item event:AAMkEV01': {
        instead: snappable(verb, known, 'CALENDAR', {
          calendarRestoreConfig: { eventsToRestore, calendarsToRestore: [], calendarGroupsToRestore: [] },
        }),
      },
      '--item contact:AAMkCT01': {
        instead: snappable(verb, known, 'CONTACTS', {
          contactsRestoreConfig: { contactsToRestore, contactFoldersToRestore: [] },
        }),
      },
      ...(verb === 'export' && {
        '--pst --dir saved --wait': { actionType: 'EXPORT_SNAPPABLE' },
        [`--to ${idOf('Lena Vogt')}`]: {
          instead: snappable(verb, known, 'EXCHANGE', { MailboxRestoreConfig }, idOf('Lena Vogt')),
        },
      }),
    },
  };
}

const onedrive = (verb, known) => ({
  ...snappable(verb, known, 'ONEDRIVE', {
    OneDriveRestoreConfig: { restoreFolderPath: '', ...files(known) },
  }),
  flags: {
    '--item /Documents': { restoreConfig: { OneDriveRestoreConfig: { filesToRestore: [] } } },
    ...(verb === 'export' && {
      [`--to ${known.idOf('Mei Tanaka')}`]: { destinationSnappableUuid: known.idOf('Mei Tanaka') },
    }),
  },
});

function sharepoint(verb, known) {
  const { workload, snapshot } = known;
  const isCopy = verb === 'export';
  const made = (name, newObjectType) =>
    isCopy && { newObjectName: `${name} ${snapshot.takenAt.slice(0, 10)}`, newObjectType };
  const differs = (sharePointFullRestoreConfig) => ({ restoreConfig: { sharePointFullRestoreConfig } });
  const sharePointFullRestoreConfig = {
    shouldCreateNewObject: isCopy,
    ...made(workload.name, 'SHAREPOINT_SITE'),
    targetObjectUuid: workload.id,
    targetObjectType: 'SHAREPOINT_SITE',
    spObjectToRestore: {
      objectName: workload.name,
      objectSharepointId: stableUuid('sharepoint', workload.id),
      objectType: 'SHAREPOINT_SITE',
      snapshotId: snapshot.id,
      snapshotNum: number,
    },
  };
  return {
    ...snappable(verb, known, 'SHAREPOINT_SITE', { sharePointFullRestoreConfig }),
    flags: {
      '--item suppliers': differs({
        ...made('Suppliers', 'SHAREPOINT_LIST'),
        spObjectToRestore: {
          objectId: stableUuid('site part', workload.id, 'Suppliers'),
          objectName: 'Suppliers',
          objectSharepointId: 'sp-suppliers',
          objectType: 'SHAREPOINT_LIST',
        },
      }),
      ...(isCopy && { '--name Old': differs({ newObjectName: 'Old' }), [`--to ${workload.id}`]: {} }),
    },
  };
}

function teams(verb, known) {
  const inTeam = { TeamID: known.workload.id, channelMembershipType: 'STANDARD' };
  const channelInfo = {
    ...inTeam,
    ChannelID: stableUuid('channel', `${known.workload.id}/General`),
    ChannelName: 'General',
    ChannelNaturalId: '19:general@thread.tacv2',
    ChannelFolderName: 'General',
  };
  return {
    root: 'restoreO365TeamsFiles',
    input: {
      ...modeOf(verb),
      ...files(known, { channelInfo }),
      snapshotSequenceNum: number,
      channelRecoveryType: 'STANDARD',
      recoverWithLatestPermissions: true,
      shouldCreateDestChannel: false,
    },
    flags: {
      '--channel general': {},
      '--item /Documents': { filesToRestore: [] },
      ...(verb === 'export' && {
        [`--name Old --to ${known.workload.id}`]: {
          shouldCreateDestChannel: true,
          destTeamsChannelInfo: { ...inTeam, ChannelName: 'Old' },
        },
      }),
    },
  };
}

export default ['restore', 'export'].flatMap((verb) =>
  [
    ['mailbox', '"Priya Nair"', mailbox],
    ['onedrive', '"Tom Okafor"', onedrive],
    ['sharepoint', '"Marketing Site"', sharepoint],
    ['teams', '"Operations Team"', teams, '--channel General'],
  ].map(([word, target, expected, needs]) => ({
    word,
    target,
    verb,
    needs,
    expected: (known) => expected(verb, known),
  })),
);

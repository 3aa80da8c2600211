import { present, uniqueBy } from '../../collections';
import { usageError } from '../../errors';
import { defineAction, defineList, defineResource, noun } from '../../model';
import { LATEST, selectSnapshot, snapshotSelector } from '../../snapshots/select';
import { isFolder, isQuarantined, openDrive, type Entry } from './onedrive/entries';
import { asWorkload, backupWith, itemFields } from './shared/item';
import { address, inM365, type M365Item } from './shared/m365';
import { asRestore, prepareRestore, restoreInputs } from './shared/restore';

const browse = defineList<Entry>()({
  summary: 'List a folder of a OneDrive as it was in a snapshot',
  examples: ['onedrive browse "Tom Okafor"', 'onedrive browse "Tom Okafor" --path /Documents --at 2d'],
  access: asWorkload.access,
  filters: {
    onedrive: {
      type: 'reference',
      to: noun<M365Item>('onedrive'),
      positional: true,
      required: true,
      narrowBy: { org: 'org' },
      help: 'The OneDrive: a name or an id',
    },
    org: { type: 'reference', to: 'm365-org', help: 'Only in this organization' },
    path: { type: 'text', default: '/', help: 'The folder to list' },
    ...snapshotSelector,
  },
  async list(session, { filters }) {
    const snapshot = await selectSnapshot(session, filters.onedrive.row, filters, LATEST);
    const drive = openDrive(session, filters.onedrive.row, snapshot.id);
    const entry = await drive.at(filters.path);
    return entry && !isFolder(entry) ? [entry] : drive.within(entry);
  },
  fields: {
    id: (entry) => entry.id,
    name: (entry) => entry.name,
    path: (entry) => entry.path,
    type: { kind: 'enum', value: (entry) => (isFolder(entry) ? 'folder' : 'file') },
    sizeBytes: { kind: 'bytes', value: (entry) => entry.size },
    modifiedAt: { kind: 'time', value: (entry) => entry.modifiedTime },
    isQuarantined: { kind: 'boolean', value: isQuarantined },
  },
  columns: ['path', 'type', 'sizeBytes', 'modifiedAt', 'isQuarantined'],
});

const restore = defineAction<M365Item>()({
  ...asRestore,
  summary: 'Restore a OneDrive, or chosen files and folders',
  examples: [
    'onedrive restore "Tom Okafor" --snapshot latest --path /Documents/Budget.xlsx --yes --wait',
    'onedrive restore "Tom Okafor" --at 2d --to "Mei Tanaka" --yes',
    'onedrive restore "Tom Okafor" --snapshot latest --overwrite --dry-run',
  ],
  inputs: {
    ...restoreInputs('onedrive'),
    path: { type: 'text', many: true, help: 'Only this file or folder' },
  },
  async plan(given, source, inputs) {
    if (inputs.path?.some((path) => path.trim() === ''))
      throw usageError('A --path is empty.', 'Leave it out to restore everything.');
    const { session, snapshot, snapshotNumber, warnings, request } = await prepareRestore(
      given,
      source,
      inputs,
    );
    const drive = openDrive(session, source, snapshot.id);
    const chosen: (Entry | undefined)[] = [];
    for (const path of inputs.path ?? ['/']) chosen.push(await drive.at(path));
    const isWhole = chosen.includes(undefined);
    const entries = isWhole ? await drive.within() : uniqueBy(present(chosen), (entry) => entry.path);
    if (entries.length === 0)
      throw usageError(`This snapshot of ${source.name} holds nothing.`, 'Choose another.');

    const pathsOf = (some: Entry[]) => some.map((entry) => entry.path).join(', ');
    const quarantined = pathsOf(entries.filter(isQuarantined));
    if (quarantined) {
      const warning = `Quarantined files, which may hold malware, are at: ${quarantined}.`;
      if (!inputs.allowQuarantined)
        throw usageError(warning, 'Choose others with --path, or add --allow-quarantined.');
      warnings.push(warning);
    }

    const point = { snapshotId: snapshot.id, snapshotNum: await snapshotNumber() };
    // A file's version is named by the snapshot that the listing gives for it, which may be an earlier one.
    const versionOf = ({ snapshotId, snapshotNum }: Entry) =>
      snapshotId && snapshotNum != null ? { snapshotId, snapshotNum } : point;
    const OneDriveRestoreConfig = {
      restoreFolderPath: '',
      foldersToRestore: entries
        .filter(isFolder)
        .map(({ id, name, size }) => ({ folderId: id, folderName: name, folderSize: size ?? 0, ...point })),
      filesToRestore: entries
        .filter((entry) => !isFolder(entry))
        .map((file) => ({
          fileId: file.id,
          fileName: file.name,
          fileSnapshotsToRestore: [{ fileSize: file.size ?? 0, ...versionOf(file) }],
        })),
    };
    return request('ONEDRIVE', { OneDriveRestoreConfig }, isWhole ? 'Everything' : pathsOf(entries));
  },
});

export default defineResource<M365Item>()({
  ...inM365('O365Onedrive'),
  name: 'onedrive',
  title: 'OneDrives',
  summary: 'OneDrive accounts',
  examples: ['onedrive list'],
  route: 'inventory_hierarchy/m365/onedrive',
  distinguishBy: ['address', 'org'],
  fields: {
    ...itemFields,
    address,
    usedBytes: { kind: 'bytes', value: ({ own }) => own.usedStorageInBytes },
  },
  columns: ['name', 'address', 'sla', 'lastBackupAt', 'usedBytes', 'org'],
  children: [
    ...asWorkload.children,
    { title: 'Files', resource: 'onedrive', verb: 'browse', filters: ({ id }) => ({ onedrive: id }) },
  ],
  views: { browse },
  actions: { backup: backupWith('onedrive backup "Tom Okafor"'), restore },
});

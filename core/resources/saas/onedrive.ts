import { defineAction, defineList, defineResource, noun } from '#core/model';
import { browsedSnapshot, snapshotSelector } from '#core/workloads/snapshots/select';
import { ENTRY_COLUMNS, entryFields, type Entry } from '#core/workloads/types/m365/drive';
import { driveOf, planDrive } from '#core/workloads/types/m365/onedrive';
import { asWorkload, backupWith, itemFields } from './shared/item';
import type { M365Item } from '#core/workloads/types/m365/objects';
import { address, inM365 } from './shared/m365';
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
    const snapshot = await browsedSnapshot(session, filters.onedrive.row, filters);
    return driveOf(session, filters.onedrive.row, snapshot.id).list(filters.path);
  },
  fields: entryFields,
  columns: ENTRY_COLUMNS,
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
  plan: async (session, source, inputs) =>
    planDrive(await prepareRestore(session, source, inputs), inputs.path),
});

export default defineResource<M365Item>()({
  ...inM365('O365Onedrive'),
  name: 'onedrive',
  title: 'OneDrives',
  summary: 'OneDrive accounts',
  examples: ['onedrive list', 'onedrive get "Mei Tanaka"'],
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

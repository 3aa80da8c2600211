import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { defineResource, type Session } from '#core/model';
import { browsedSnapshot, describeSnapshot } from '#core/workloads/snapshots/select';
import { selectSnapshot, snapshotSelector, type SelectedSnapshot } from '#core/workloads/snapshots/select';
import { workloadArgument } from '#core/workloads/filters';
import { assertIndexed, entriesAt, entriesIn, holdsQuarantined, isFolder, ROOT } from './file/browse';
import type { Entry } from './file/browse';
import { inputsFor } from './file/choice';
import { download } from './file/download';
import { fileFlag, fileKind } from './file/enums';
import { parentOf, parsePath } from '#core/workloads/kit/paths';
import { keys } from './file/keys';
import { restore } from './file/restore';
import { search, snapshotIdOf, type Version } from './file/search';
import { snapshotById } from '#core/workloads/snapshots/queries';
import { verdictFields, verdictFlags } from '#core/workloads/snapshots/verdict';

/** An id is a snapshot's id, a colon and a path. */
const partsOf = (id: string) => ({ snapshotId: id.slice(0, 36), path: id.slice(37) });

const foldersFirst = (a: Entry, b: Entry) =>
  Number(isFolder(b)) - Number(isFolder(a)) || a.name.localeCompare(b.name, 'en', { numeric: true });

async function contentsOf(session: Session, snapshot: SelectedSnapshot, path: string) {
  assertIndexed(session, snapshot);
  const [entry] = parsePath(path).length > 0 ? await entriesAt(session, snapshot, [path]) : [];
  if (entry && !isFolder(entry)) return [entry];
  return (await entriesIn(session, snapshot, entry?.path ?? ROOT)).sort(foldersFirst);
}

const versionFilters = ({ snapshot, path }: Entry) => ({ workload: snapshot.workload.id, text: path });

export default defineResource<Entry>()({
  name: 'file',
  room: 'data-protection',
  summary: 'Files in snapshots: browse, search, restore, download',
  examples: [
    'file list app-01 /etc',
    'file list finance-share D:/Finance --at 2d',
    'file get 4a456f6c-3261-4299-912b-64964a456f6c:/etc/hosts',
  ],
  access: { anyOf: ['VIEW_INVENTORY', 'BROWSE_WORKLOAD_CONTENTS'] },
  route: 'inventory_hierarchy/all',
  rowRoute: ({ snapshot }) => `file_recovery/${snapshot.workload.id}`,

  filters: {
    ...workloadArgument,
    path: { type: 'text', positional: true, help: 'The folder to list (default: the top)' },
    ...snapshotSelector,
  },
  async list(session, { filters }) {
    const snapshot = await browsedSnapshot(session, filters.workload.row, filters);
    if (!isUuid(filters.snapshot ?? ''))
      session.notify({
        level: 'info',
        message: `Snapshot of ${describeSnapshot(snapshot, session.display)}`,
      });
    return contentsOf(session, snapshot, filters.path ?? ROOT);
  },
  isId: (text) => text[36] === ':' && isUuid(partsOf(text).snapshotId),
  async get(session, id) {
    const { snapshotId, path } = partsOf(id);
    const workload = (await snapshotById(session, snapshotId))?.workload;
    if (!workload) return undefined;
    const snapshot = await selectSnapshot(session, workload, { snapshot: snapshotId });
    return (await entriesAt(session, snapshot, [path]))[0];
  },
  find(_, text) {
    throw usageError(
      `"${text}" is not the id of a file, which is <snapshot id>:<path>.`,
      'To go by path, use: rsctl file list <workload> <path>',
    );
  },

  fields: {
    id: ({ snapshot, path }) => `${snapshot.id}:${path}`,
    name: (entry) => entry.name,
    path: (entry) => entry.path,
    kind: { kind: 'enum', of: fileKind, value: (entry) => entry.fileMode },
    sizeBytes: { kind: 'bytes', value: (entry) => entry.size },
    modifiedAt: { kind: 'time', value: (entry) => entry.lastModified },
    isQuarantined: {
      kind: 'boolean',
      value: holdsQuarantined,
      tone: (entry) => (holdsQuarantined(entry) ? 'critical' : undefined),
    },
    workload: ({ snapshot }) => snapshot.workload.name,
    workloadId: ({ snapshot }) => snapshot.workload.id,
    snapshotId: ({ snapshot }) => snapshot.id,
    snapshotTakenAt: { kind: 'time', label: 'Snapshot', value: ({ snapshot }) => snapshot.date },
    ...verdictFields(({ snapshot }: Entry) => snapshot),
  },
  columns: ['name', 'kind', 'sizeBytes', 'modifiedAt', 'isQuarantined', 'path'],
  distinguishBy: ['workload', 'snapshotTakenAt'],
  folders: {
    isFolder,
    inputsFor,
    parentOf,
    sourceOf: ({ snapshot }, display) =>
      [
        snapshot.workload.name,
        ...verdictFlags(snapshot)
          .slice(0, 1)
          .map((flag) => display.t(fileFlag.describe(flag).label, {}, 'value')),
        describeSnapshot(snapshot, display),
      ].join(' · '),
    versions: {
      view: search,
      filters: versionFilters,
      inputsFor(entry, version: Version) {
        const snapshot = snapshotIdOf(version);
        return snapshot && version.path === entry.path ? { ...inputsFor(entry), snapshot } : undefined;
      },
    },
  },
  children: [
    { title: 'Contents', resource: 'file', filters: inputsFor, opensFor: isFolder },
    {
      title: 'Versions',
      resource: 'file',
      verb: 'search',
      filters: versionFilters,
    },
  ],
  views: { keys, search },
  actions: { restore, download },
});

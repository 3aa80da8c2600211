import { present } from '#core/base/collections';
import { bool, defineList, num, pagedQuery, str, type Data, type Session } from '#core/model';
import { workloadArgument } from '#core/workloads/filters';
import { findWorkloadType } from '#core/workloads/registry';
import type { Workload } from '#core/workloads/workload';
import { holdsQuarantined, quarantineInfo } from './browse';
import { fileFlag, fileKind } from './enums';
import { judgeOf, marksOf } from '#core/workloads/snapshots/judging';
import { doubtTeller, verdictFields, verdictFlags, type Judged } from '#core/workloads/snapshots/verdict';

const common = { fileMode: str, lastModified: str, quarantineInfo };
const snapshot = { id: str, date: str, isQuarantined: bool };
const onCluster = {
  ...common,
  size: num,
  snapshotId: str,
  snapshotTime: str,
  snapshot: { ...snapshot, isAnomaly: bool },
};

const clusterVersions = pagedQuery(
  'searchSnappableVersionedFiles',
  { snappableFid: 'UUID!', searchQuery: 'String!' },
  { absolutePath: str, filename: str, fileVersions: [onCluster] },
);

const cloudVersions = pagedQuery(
  'cloudNativeWorkloadVersionedFiles',
  { snappableId: 'UUID!', searchQuery: 'String!' },
  { absolutePath: str, filename: str, fileVersions: [{ ...common, 'size: sizeInBytes': num, snapshot }] },
);

type Found = Data<typeof onCluster>;
export type Version = Found & Judged & { path?: string | null; name?: string | null };
type File = { absolutePath?: string | null; filename?: string | null; fileVersions?: Found[] | null };

const takenAt = (version: Found) => version.snapshot?.date ?? version.snapshotTime;

// The version's own `snapshotId` may be the cluster's id, which no other call takes.
export const snapshotIdOf = (version: Found) => version.snapshot?.id ?? version.snapshotId;

const versionsOf = ({ absolutePath: path, filename: name, fileVersions }: File): Version[] =>
  present(fileVersions)
    .map((version) => ({ ...version, path, name }))
    .sort((a, b) => (takenAt(b) ?? '').localeCompare(takenAt(a) ?? ''));

const flagsOf = (version: Version) => [
  ...new Set(present([holdsQuarantined(version) && 'quarantined', ...verdictFlags(version)])),
];

const pagesOf = ({ api }: Session, { id, objectType }: Workload, searchQuery: string) =>
  findWorkloadType(objectType)?.category === 'cloud'
    ? api.pages(cloudVersions, { snappableId: id, searchQuery })
    : api.pages(clusterVersions, { snappableFid: id, searchQuery });

export const search = defineList<Version>()({
  summary: 'Find a file in all snapshots, with a row for each version',
  examples: ['file search finance-share budget', 'file search api-prod nginx.conf'],
  access: { anyOf: ['VIEW_INVENTORY', 'BROWSE_WORKLOAD_CONTENTS'] },
  filters: {
    ...workloadArgument,
    text: { type: 'text', positional: true, required: true, help: 'A name, or the start of a path' },
  },
  async *list(session, { filters }) {
    const judged = await judgeOf(session, filters.workload.row);
    const tell = doubtTeller(session);
    // The console counts files, not versions, so its total is left out.
    for await (const { rows, last } of pagesOf(session, filters.workload.row, filters.text)) {
      const versions = rows.flatMap(versionsOf);
      const ids = [...new Set(present(versions.map((version) => version.snapshot?.id)))];
      const marks = new Map((await marksOf(session, ids)).map((one) => [one.id, one]));
      const withVerdict = (version: Version) => {
        const known = { date: takenAt(version), ...version.snapshot, ...marks.get(version.snapshot?.id) };
        return tell({ ...version, verdict: judged(known).verdict });
      };
      yield { rows: versions.map(withVerdict), last };
    }
  },
  fields: {
    name: (version) => version.name,
    path: {
      value: (version) => version.path,
      link(version) {
        const snapshotId = snapshotIdOf(version);
        return snapshotId && version.path
          ? { resource: 'file', id: `${snapshotId}:${version.path}` }
          : undefined;
      },
    },
    kind: { kind: 'enum', of: fileKind, value: (version) => version.fileMode },
    sizeBytes: { kind: 'bytes', value: (version) => version.size },
    modifiedAt: { kind: 'time', value: (version) => version.lastModified },
    snapshotId: snapshotIdOf,
    snapshotTakenAt: { kind: 'time', label: 'Snapshot', value: takenAt },
    flags: {
      kind: 'list',
      of: fileFlag,
      value: flagsOf,
      tone: (version) => fileFlag.describe(flagsOf(version)[0] ?? '').tone,
    },
    ...verdictFields((version: Version) => version),
  },
  columns: ['path', 'snapshotTakenAt', 'flags', 'sizeBytes', 'snapshotId', 'modifiedAt'],
});

import { usageError } from '#core/base/errors';
import { formatBytes } from '#core/format/units';
import type { Session } from '#core/model';
import type { RawInputs } from '#core/model/input';
import { assertRecoverable, describeSnapshot, snapshotSelector } from '#core/workloads/snapshots/select';
import type { SelectedSnapshot } from '#core/workloads/snapshots/select';
import { workloadArgument } from '#core/workloads/filters';
import { archiveOf } from '#core/workloads/kit/archives';
import { workloadType } from '#core/workloads/registry';
import type { Workload } from '#core/workloads/workload';
import { entriesAt, holdsQuarantined, isFolder, type Entry } from './browse';
import { describeVerdict } from '#core/workloads/snapshots/verdict';

const { workload, ...scope } = workloadArgument;

/** The inputs that choose files to recover. */
export const fileChoice = {
  workload,
  path: {
    type: 'text',
    positional: true,
    required: true,
    many: true,
    help: 'A file or folder, by its full path in the snapshot',
  },
  ...snapshotSelector,
  ...scope,
} as const;

export const inputsFor = ({ snapshot, path }: Entry): RawInputs & { path: string } => ({
  workload: snapshot.workload.id,
  path,
  snapshot: snapshot.id,
});

export const typeLabelOf = ({ objectType }: Workload) => workloadType.describe(objectType ?? 'unknown').label;

export const countOf = ([first, ...others]: Entry[]) =>
  first && others.length === 0 ? first.path : `${others.length + 1} paths`;

const describeEntry = (entry: Entry) =>
  isFolder(entry)
    ? `${entry.path} (whole folder)`
    : `${entry.path}${entry.size == null ? '' : ` (${formatBytes(entry.size)})`}`;

/** Checks that every path is there and safe to use, and words what the user must see of them. */
export async function chooseFiles(
  session: Session,
  snapshot: SelectedSnapshot,
  { path, allowQuarantined }: { path: string[]; allowQuarantined?: boolean },
) {
  const warnings = assertRecoverable(snapshot, allowQuarantined);
  const entries = await entriesAt(session, snapshot, path);
  for (const entry of entries.filter(holdsQuarantined)) {
    const problem = `${entry.path} ${isFolder(entry) ? 'holds quarantined files' : 'is quarantined'}.`;
    if (!allowQuarantined) throw usageError(problem, 'Choose another snapshot, or add --allow-quarantined.');
    warnings.push(problem);
  }
  const { workload } = snapshot;
  const archive = archiveOf(snapshot);
  const facts = {
    Type: typeLabelOf(workload),
    Cluster: workload.cluster?.name,
    Location: workload.reported.location,
    Snapshot: describeSnapshot(snapshot, session.display),
    Verdict: describeVerdict(snapshot),
    'From archive': archive?.name,
    Files: entries.map(describeEntry).join(', '),
  };
  const order = {
    session,
    workload,
    snapshotId: snapshot.id,
    paths: entries.map((entry) => entry.path),
    archive,
    archiveId:
      snapshot.clusterRetention?.archivalInfos?.find((copy) => copy.isSnapshotPresent)?.locationId ??
      undefined,
  };
  return { entries, order, facts, warnings, target: { id: workload.id, name: workload.name } };
}

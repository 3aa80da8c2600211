import { DAY, iso } from '#core/base/clock';
import { filesOf } from '../../estate/files';
import { DROPPER, ENCRYPTOR, snapshotsHolding } from '../../estate/malware';
import {
  definePart,
  defineState,
  found,
  invalid,
  requires,
  snapshotById,
  snapshotsOf,
  workloadById,
} from '../../kit';
import type { Context, Snapshot, World } from '../../kit';

type Specs = { input: { quarantineSpecs: { snapshotId: string; filesDetails: { fileName: string }[] }[] } };

const editedOf = defineState('quarantine', () => new Map<string, string[]>());

/** Until someone edits it, a quarantine holds what the ransomware left. */
const heldIn = (world: World, snapshot: Snapshot) =>
  editedOf(world).get(snapshot.id) ??
  (snapshot.isQuarantined ? filesOf(snapshot).flatMap((file) => (file.damage ? file.path : [])) : []);

export function hold(world: World, snapshot: Snapshot, path: string) {
  editedOf(world).set(snapshot.id, [...new Set([...heldIn(world, snapshot), path])]);
  snapshot.isQuarantined = true;
}

export const isHeld = (world: World, snapshots: Snapshot[], path: string) =>
  snapshots.every((snapshot) => heldIn(world, snapshot).includes(path));

/** Every matched file has one version. */
export const versionOf = ({ anchor }: World) => iso(anchor - 3 * DAY);

interface Operations {
  operationType: string;
  quarantineSpecs: { workloadId: string; filePath: string; fileVersion?: string }[];
}

function operate({ input }: { input: Operations }, context: Context) {
  requires(context, 'EDIT_QUARANTINE');
  const { world } = context;
  const files = input.quarantineSpecs.flatMap(({ workloadId, filePath, fileVersion }) => {
    const malware = found(
      [DROPPER, ENCRYPTOR].find(({ path }) => path === filePath),
      'File',
      filePath,
    );
    if (fileVersion !== versionOf(world)) throw invalid('The file has no such version');
    const snapshots = snapshotsHolding(world, workloadById(world, workloadId), malware);
    return snapshots.map((snapshot) => ({ snapshot, filePath }));
  });
  for (const { snapshot, filePath } of files) {
    const others = heldIn(world, snapshot).filter((path) => path !== filePath);
    const held = input.operationType === 'QUARANTINE' ? [...others, filePath] : others;
    editedOf(world).set(snapshot.id, held);
    snapshot.isQuarantined = held.length > 0;
  }
  return null;
}

function edit({ input }: Specs, context: Context, apply: (held: string[], named: string[]) => string[]) {
  requires(context, 'EDIT_QUARANTINE');
  for (const { snapshotId, filesDetails } of input.quarantineSpecs) {
    const snapshot = found(snapshotById(context.world, snapshotId), 'Snapshot', snapshotId);
    const named = filesDetails.map(({ fileName }) => fileName);
    const held = apply(heldIn(context.world, snapshot), named);
    editedOf(context.world).set(snapshotId, held);
    snapshot.isQuarantined = held.length > 0;
  }
  return true;
}

export default definePart({
  queries: {
    allQuarantinedDetailsForWorkload: ({ workloadId }: { workloadId: string }, { world }) =>
      snapshotsOf(world, workloadById(world, workloadId))
        .filter((snapshot) => snapshot.isQuarantined)
        .map((snapshot) => ({
          snapshotId: snapshot.id,
          filesDetails: heldIn(world, snapshot).map((fileName) => ({ fileName })),
        })),
  },
  mutations: {
    batchQuarantineOperations: operate,
    batchQuarantineSnapshot: (args: Specs, context) => ({
      isBatchQuarantineSuccessful: edit(args, context, (held, named) => [...new Set([...held, ...named])]),
    }),
    batchReleaseFromQuarantineSnapshot: (args: Specs, context) => ({
      isBatchReleaseFromQuarantineSuccessful: edit(args, context, (held, named) =>
        held.filter((path) => !named.includes(path)),
      ),
    }),
  },
  fields: {
    snapshot: ({ workload }) => !workload.cluster && { isRansomwareInvestigatedSnapshot: true },
  },
});

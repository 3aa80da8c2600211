import { filesOf } from '../../estate/files';
import { definePart, defineState, found, requires, snapshotById, snapshotsOf, workloadById } from '../../kit';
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

import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { bool, change, defineAction, mutation, type Session } from '#core/model';
import { entriesAt } from '#core/resources/data-protection/file/browse';
import type { Snapshot } from '#core/workloads/snapshots/queries';
import { about, snapshotShows, SNAPSHOT } from '#core/resources/data-protection/snapshot/target';
import { quarantinedFiles } from './list';

const quarantineFiles = mutation(
  'batchQuarantineSnapshot',
  { input: 'BatchQuarantineSnapshotInput!' },
  { isBatchQuarantineSuccessful: bool },
);

const releaseFiles = mutation(
  'batchReleaseFromQuarantineSnapshot',
  { input: 'BatchReleaseFromQuarantineSnapshotInput!' },
  { isBatchReleaseFromQuarantineSuccessful: bool },
);

const access = { anyOf: ['EDIT_QUARANTINE'] } as const;

const inputFor = (snapshotId: string, paths: string[]) => ({
  input: { quarantineSpecs: [{ snapshotId, filesDetails: paths.map((fileName) => ({ fileName })) }] },
});

async function stateOf(session: Session, snapshot: Snapshot) {
  const { id, date, workload } = snapshot;
  if (!id || !date || !workload) throw usageError(`The workload of snapshot ${id} cannot be found.`);
  const held = (await quarantinedFiles(session, workload.id)).get(id) ?? [];
  return { held, selected: { ...snapshot, id, date, workload } };
}

export const add = defineAction<Snapshot>()({
  summary: 'Quarantine files in a snapshot, so that it is not recovered by mistake',
  examples: ['quarantine add latest --workload app-01 --path /etc/hosts --yes'],
  on: SNAPSHOT,
  risk: 'disruptive',
  access,
  inputs: { path: { type: 'text', many: true, required: true, help: 'A file, by its full path' } },

  async plan(session, snapshot, { path }) {
    const { id, target, what } = about(snapshot, session);
    const { held, selected } = await stateOf(session, snapshot);
    const entries = await entriesAt(session, selected, path);
    const paths = entries.map((entry) => entry.path).filter((known) => !held.includes(known));
    if (paths.length === 0) return { target, unchanged: 'Already quarantined.' };
    return change(quarantineFiles, inputFor(id, paths), {
      target,
      summary: `Quarantine files in ${what}`,
      facts: { Files: paths.join(', ') },
      warnings: ['Recovering from this snapshot will need a permission of its own.'],
      outcome(reply) {
        if (!reply.isBatchQuarantineSuccessful)
          throw new RsctlError('failed', 'The console did not quarantine the files.');
        return {};
      },
      verify: snapshotShows(id, (now) => now?.isQuarantined === true, {
        done: `Quarantined files in ${what}.`,
        requested: 'Quarantine requested.',
      }),
    });
  },
});

export const release = defineAction<Snapshot>()({
  summary: "Release a snapshot's files from quarantine",
  examples: ['quarantine release latest --workload fileserver-01 --dry-run'],
  risk: 'disruptive',
  access,
  inputs: { path: { type: 'text', many: true, help: 'Only this file, spelled as in the list' } },

  async plan(session, snapshot, { path }) {
    const { id, target, what } = about(snapshot, session);
    const { held } = await stateOf(session, snapshot);
    const stray = path?.find((given) => !held.includes(given));
    if (stray !== undefined)
      throw usageError(`${stray} is not quarantined in ${what}.`, `See what is: rsctl quarantine get ${id}`);
    if (held.length === 0 && snapshot.isQuarantined === false)
      return { target, unchanged: 'It is not quarantined.' };
    if (held.length === 0)
      throw new RsctlError('failed', `The console names no quarantined files in ${what}.`);
    const paths = path ?? held;
    const staysHeld = held.some((file) => !paths.includes(file));
    return change(releaseFiles, inputFor(id, paths), {
      target,
      summary: `Release files in ${what} from quarantine`,
      facts: { Files: paths.join(', ') },
      warnings: present([!staysHeld && 'The snapshot can be recovered again, with any malware in it.']),
      outcome(reply) {
        if (!reply.isBatchReleaseFromQuarantineSuccessful)
          throw new RsctlError('failed', 'The console did not release the files.');
        return { message: 'Released. Other files keep the snapshot in quarantine.' };
      },
      verify: staysHeld
        ? undefined
        : snapshotShows(id, (now) => now?.isQuarantined === false, {
            done: `Released ${what}.`,
            requested: 'Release requested.',
          }),
    });
  },
});

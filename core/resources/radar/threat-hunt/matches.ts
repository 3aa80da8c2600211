import { mapLimited, present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import {
  bool,
  change,
  defineAction,
  idsOf,
  mutation,
  pagedQuery,
  str,
  type Item,
  type Session,
} from '#core/model';
import { huntObjects, workloadOf } from '#core/workloads/snapshots/hunts';
import { pathInput, planVersions, versionShape } from '../shared/file-versions';
import { isLegacy, resultOf, type Hunt } from './shared';

const quarantineMatches = mutation(
  'quarantineThreatHuntMatches',
  { input: 'QuarantineThreatHuntMatchesInput!' },
  { isQuarantineSuccessful: bool },
);

const matchedVersions = pagedQuery(
  'threatHuntingObjectMatchedFiles',
  { huntId: 'String!', objectFid: 'UUID!' },
  { filepath: str, fileVersionMatchDetails: [{ ...versionShape, isPathQuarantined: bool }] },
);

const shared = {
  risk: 'disruptive',
  access: { anyOf: ['EDIT_QUARANTINE'] },
  targets: 'one',
  inputs: {
    workload: { type: 'reference', to: 'workload', many: true, help: 'Only in this workload' },
    ...pathInput,
  },
  refuses: (hunt: Hunt) => (isLegacy(hunt) ? 'it is a legacy hunt. Use the quarantine command.' : undefined),
} as const;

const NO_MATCHES = { unchanged: 'The hunt has matched nothing.' };

const matchedIn = async ({ api }: Session, huntId: string) =>
  (await api.all(huntObjects, { huntId, matchesFoundFilter: 'MATCHES_FOUND' })).map((row) => ({
    ...workloadOf(row),
    isHeld: row.hasQuarantinedMatches,
  }));

/** Empty only where the hunt has no matches. */
async function chooseWorkloads(session: Session, hunt: Hunt, workload?: readonly Item[]) {
  const matched = await matchedIn(session, hunt.huntId ?? '');
  const stray = workload?.find(({ id }) => !matched.some((one) => one.id === id));
  if (stray) throw usageError(`The hunt matched nothing in ${stray.name}.`);
  const chosen = matched.filter(({ id }) => idsOf(workload)?.includes(id ?? '') ?? true);
  const known = chosen.flatMap(({ id, name }) => (id ? { id, name } : []));
  if (known.length < chosen.length || (chosen.length === 0 && resultOf(hunt) === 'MATCHES_FOUND'))
    throw new RsctlError('failed', 'The console does not name every workload that the hunt matched.');
  return known;
}

async function versionsIn({ api }: Session, huntId: string, workloadId: string) {
  const files = await api.all(matchedVersions, { huntId, objectFid: workloadId });
  if (files.length === 0 || files.some((file) => !file.fileVersionMatchDetails?.length))
    throw new RsctlError('failed', 'The console does not list every file that the hunt matched.');
  return files.flatMap(({ filepath: path, fileVersionMatchDetails }) =>
    present(fileVersionMatchDetails).map((one) => ({
      ...one,
      workloadId,
      path,
      isHeld: one.isPathQuarantined,
    })),
  );
}

type Chosen = Awaited<ReturnType<typeof chooseWorkloads>>;

const planFiles = (session: Session, huntId: string, chosen: Chosen, holds: boolean, paths?: string[]) =>
  planVersions(session, {
    holds,
    paths,
    where: chosen.map(({ name }) => name).join(', '),
    metadata: { huntId },
    read: async (now) => (await mapLimited(chosen, 4, ({ id }) => versionsIn(now, huntId, id))).flat(),
    lookWith: `threat-hunt files ${huntId}`,
  });

export const release = defineAction<Hunt>()({
  summary: 'Release the files that a hunt matched from quarantine',
  examples: ['threat-hunt quarantine Dropper --yes && rsctl threat-hunt release Dropper --yes'],
  ...shared,
  async plan(session, hunt, { workload, path }) {
    const chosen = await chooseWorkloads(session, hunt, workload);
    return chosen.length === 0 ? NO_MATCHES : planFiles(session, hunt.huntId ?? '', chosen, false, path);
  },
});

export const quarantine = defineAction<Hunt>()({
  summary: 'Quarantine the files that a hunt matched, in every snapshot',
  examples: ['threat-hunt quarantine Dropper --yes'],
  ...shared,
  async plan(session, hunt, { workload, path }) {
    const huntId = hunt.huntId ?? '';
    const chosen = await chooseWorkloads(session, hunt, workload);
    if (chosen.length === 0) return NO_MATCHES;
    if (path) return planFiles(session, huntId, chosen, true, path);
    const workloadFids = chosen.map(({ id }) => id);
    return change(
      quarantineMatches,
      { input: { threatHuntFid: huntId, workloadFids } },
      {
        summary: `Quarantine the matches of "${hunt.name}" in ${countOf(chosen.length, 'workload')}`,
        facts: { Workloads: chosen.map(({ name }) => name).join(', ') },
        warnings: ['Recovering from those snapshots will need a permission of its own.'],
        outcome(reply) {
          if (!reply.isQuarantineSuccessful)
            throw new RsctlError('failed', 'The console did not quarantine the matches.');
          return {};
        },
        verify: {
          async shows(after) {
            const now = await matchedIn(after, huntId);
            return workloadFids.every((id) => now.some((one) => one.id === id && one.isHeld));
          },
          lookWith: `threat-hunt results ${huntId}`,
        },
      },
    );
  },
});

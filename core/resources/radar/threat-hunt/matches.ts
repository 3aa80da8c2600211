import { RsctlError, usageError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import { bool, change, defineAction, idsOf, mutation, type Session } from '#core/model';
import { huntObjects, workloadOf } from '#core/workloads/snapshots/hunts';
import { isLegacy, resultOf, type Hunt } from './shared';

const quarantineMatches = mutation(
  'quarantineThreatHuntMatches',
  { input: 'QuarantineThreatHuntMatchesInput!' },
  { isQuarantineSuccessful: bool },
);

const refuses = (hunt: Hunt) => (isLegacy(hunt) ? 'it is a legacy hunt.' : undefined);
const matchedIn = async ({ api }: Session, huntId: string) =>
  (await api.all(huntObjects, { huntId, matchesFoundFilter: 'MATCHES_FOUND' })).map((row) => ({
    ...workloadOf(row),
    isHeld: row.hasQuarantinedMatches,
  }));

export const quarantine = defineAction<Hunt>()({
  summary: 'Quarantine the files that a hunt matched, in every snapshot',
  examples: ['threat-hunt quarantine Dropper --yes'],
  risk: 'disruptive',
  access: { anyOf: ['EDIT_QUARANTINE'] },
  targets: 'one',
  inputs: { workload: { type: 'reference', to: 'workload', many: true, help: 'Only in this workload' } },
  refuses,
  async plan(session, hunt, { workload }) {
    const huntId = hunt.huntId ?? '';
    const matched = await matchedIn(session, huntId);
    const stray = workload?.find(({ id }) => !matched.some((one) => one.id === id));
    if (stray) throw usageError(`The hunt matched nothing in ${stray.name}.`);
    const chosen = matched.filter(({ id }) => idsOf(workload)?.includes(id ?? '') ?? true);
    if (chosen.length === 0 && resultOf(hunt) !== 'MATCHES_FOUND')
      return { unchanged: 'The hunt has matched nothing.' };
    const workloadFids = chosen.flatMap(({ id }) => id ?? []);
    if (chosen.length === 0 || workloadFids.length < chosen.length)
      throw new RsctlError('failed', 'The console does not name every workload that the hunt matched.');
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

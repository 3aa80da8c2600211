import { present } from '#core/base/collections';
import { countOf } from '#core/base/text';
import {
  bool,
  change,
  mutation,
  named,
  query,
  trustingEmpty,
  str,
  type Data,
  type ReplyOf,
  type Session,
  type InputOf,
} from '#core/model';
import type { ChangeSpec } from '#core/model/action';
import { gathered, objectReader } from '#core/engine/read/gather';
import { isInHierarchy, workloadsById, type Workload } from '#core/workloads/workload';
import type { Protectable } from './containers';
import type { Inheritance } from './heirs';
import { snapshotSchedule } from './schedule';
import { unconfirmed } from './plans';

const assignment = {
  slaAssignment: str,
  effectiveSlaDomain: { ...named, '... on GlobalSlaReply': { snapshotSchedule, isRetentionLockedSla: bool } },
  '... on CdmHierarchyObject': { pendingSla: named },
};
export type Assignment = Data<typeof assignment>;

const assignmentOf = objectReader(assignment);
const conflicts = trustingEmpty(
  'Most workloads have no conflict, and the reply is a bare list with no count.',
  query('slaConflictObjects', { fids: '[UUID!]!' }, [{ ...named, effectiveSlaDomain: named }]),
);
export const assignSla = mutation('assignSla', { input: 'AssignSlaInput!' }, { success: bool });

const MOST_CONFLICTS_NAMED = 5;

export const readAssignment = async ({ api }: Session, { id, objectType, container }: Protectable) =>
  container || isInHierarchy(objectType) ? assignmentOf(api, id) : undefined;

/** Outside the hierarchy there are only the reports. They lag, so only a change to the wanted SLA proves anything. */
async function newlyReported(
  session: Session,
  { id, sla: old }: Workload,
  slaId: unknown,
): Promise<Assignment | undefined> {
  if (!slaId || old?.id === slaId) return undefined;
  const sla = (await workloadsById(session, [id]))[0]?.sla;
  return sla?.id === slaId ? { slaAssignment: 'Direct', effectiveSlaDomain: sla } : undefined;
}

type Conflicts = NonNullable<ReplyOf<typeof conflicts>>;

/** The reply does not say whose conflict each is, so a list that has some is asked again in halves. */
async function conflictsAmong(api: Session['api'], fids: string[]): Promise<[string, Conflicts][]> {
  const found = present(await api.send(conflicts, { fids })).filter(({ id }) => !fids.includes(id ?? ''));
  if (found.length === 0 || fids.length === 1) return fids.map((id) => [id, found]);
  const half = fids.length >> 1;
  return [
    ...(await conflictsAmong(api, fids.slice(0, half))),
    ...(await conflictsAmong(api, fids.slice(half))),
  ];
}

const conflictsOf = gathered(async (api, fids) => new Map(await conflictsAmong(api, fids)));

const readStanding = (session: Session, target: Protectable) =>
  Promise.all([readAssignment(session, target), conflictWarning(session, target)]);

export const prepareAssignments = (session: Session, targets: Protectable[]) =>
  Promise.all(targets.map((target) => readStanding(session, target)));

export async function conflictWarning({ api }: Session, { id }: Workload) {
  const found = (await conflictsOf(api, id)) ?? [];
  const list = found
    .slice(0, MOST_CONFLICTS_NAMED)
    .map((one) => `${one.name} (${one.effectiveSlaDomain?.name})`);
  const more = found.length > list.length ? ', and more' : '';
  return (
    found.length > 0 &&
    `It conflicts with the assignment of ${countOf(found.length, 'object')}: ${list.join(', ')}${more}.`
  );
}

interface AssignmentChange extends Omit<ChangeSpec<unknown>, 'outcome'> {
  input: Omit<InputOf<'AssignSlaInput'>, 'objectIds'>;
  isInPlace(now: Assignment): boolean;
  /** Whether there is something to send even where it is in place. */
  touchesSnapshots?: boolean;
  done(now: Assignment): string;
  inheritance?: Inheritance;
}

export async function planAssignment(
  session: Session,
  workload: Protectable,
  changeFor: (now?: Assignment) => AssignmentChange,
) {
  const [before, conflict] = await readStanding(session, workload);
  const { input, isInPlace, touchesSnapshots, done, inheritance, ...spec } = changeFor(before);
  const isSettled = (now?: Assignment): now is Assignment => !!now && !now.pendingSla && isInPlace(now);
  if (isSettled(before) && !touchesSnapshots) return { unchanged: 'Already as asked.' };
  const current = workload.sla?.name ?? 'none';
  const isLocked = before?.effectiveSlaDomain?.isRetentionLockedSla === true;
  const warnings = present([
    ...(inheritance?.warnings ?? []),
    ...(spec.warnings ?? []),
    conflict,
    before?.pendingSla && `A change to ${before.pendingSla.name} is still pending.`,
    isLocked && `${current} is retention-locked, so the console may refuse this or hold it for approval.`,
  ]);
  return change(
    assignSla,
    { input: { objectIds: [workload.id], ...input } },
    {
      ...spec,
      risk: spec.risk ?? (warnings.length > 0 ? 'disruptive' : undefined),
      warnings,
      facts: {
        'Current SLA': before?.slaAssignment === 'Derived' ? `${current} (inherited)` : current,
        ...inheritance?.facts,
        ...spec.facts,
      },
      // One that may be refused would take the others with it, and one that shows no change could not be told apart.
      joinsAt:
        before && !isLocked && !workload.container && !isSettled(before) ? 'input.objectIds' : undefined,
      outcome({ success }) {
        if (!success) throw unconfirmed('the assignment');
        return {};
      },
      verify: {
        async shows(after) {
          const now = before
            ? await readAssignment(after, workload)
            : await newlyReported(after, workload, input.slaOptionalId);
          return isSettled(now) && { message: done(now) };
        },
        lookWith: `${workload.container ? 'hierarchy' : 'workload'} get ${workload.id}`,
        tries: 4,
        notYet: 'Requested, but not shown yet.',
      },
    },
  );
}

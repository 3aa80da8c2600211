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
  type Session,
  type InputOf,
} from '#core/model';
import type { ChangeSpec } from '#core/model/action';
import { isInHierarchy, type Workload } from '#core/workloads/workload';
import { snapshotSchedule } from './schedule';
import { unconfirmed } from './plans';

const assignment = {
  slaAssignment: str,
  effectiveSlaDomain: { ...named, '... on GlobalSlaReply': { snapshotSchedule, isRetentionLockedSla: bool } },
  '... on CdmHierarchyObject': { pendingSla: named },
};
export type Assignment = Data<typeof assignment>;

const assignmentOf = query('hierarchyObject', { fid: 'UUID!' }, assignment);
const conflicts = trustingEmpty(
  'Most workloads have no conflict, and the reply is a bare list with no count.',
  query('slaConflictObjects', { fids: '[UUID!]!' }, [{ ...named, effectiveSlaDomain: named }]),
);
export const assignSla = mutation('assignSla', { input: 'AssignSlaInput!' }, { success: bool });

const MOST_CONFLICTS_NAMED = 5;

export const readAssignment = async ({ api }: Session, { id, objectType }: Workload) =>
  isInHierarchy(objectType) ? ((await api.send(assignmentOf, { fid: id })) ?? undefined) : undefined;

export async function conflictWarning({ api }: Session, { id }: Workload) {
  const found = present(await api.send(conflicts, { fids: [id] })).filter((object) => object.id !== id);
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
}

export async function planAssignment(
  session: Session,
  workload: Workload,
  changeFor: (now?: Assignment) => AssignmentChange,
) {
  const [before, conflict] = await Promise.all([
    readAssignment(session, workload),
    conflictWarning(session, workload),
  ]);
  const { input, isInPlace, touchesSnapshots, done, ...spec } = changeFor(before);
  const isSettled = (now?: Assignment): now is Assignment => !!now && !now.pendingSla && isInPlace(now);
  if (isSettled(before) && !touchesSnapshots) return { unchanged: 'Already as asked.' };
  const current = workload.sla?.name ?? 'none';
  const warnings = present([
    ...(spec.warnings ?? []),
    conflict,
    before?.pendingSla && `A change to ${before.pendingSla.name} is still pending.`,
    before?.effectiveSlaDomain?.isRetentionLockedSla === true &&
      `${current} is retention-locked, so the console may refuse this or hold it for approval.`,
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
        ...spec.facts,
      },
      outcome({ success }) {
        if (!success) throw unconfirmed('the assignment');
        return {};
      },
      verify: {
        async shows(after) {
          const now = before && (await readAssignment(after, workload));
          return isSettled(now) && { message: done(now) };
        },
        lookWith: `workload get ${workload.id}`,
        tries: before ? 4 : 1,
        notYet: 'Requested, but not shown yet.',
      },
    },
  );
}

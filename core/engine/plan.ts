import { explainRefusal } from '../access/refusal';
import { mapLimited, uniqueBy } from '../collections';
import { isKind, RsctlError, usageError } from '../errors';
import type { AccessRule } from '../model/access-rule';
import type { Action, AppliedChange, Change, PlannedChange, Risk } from '../model/action';
import { loadResource } from '../model/catalog';
import type { Item, RawInputs } from '../model/input';
import type { Resource } from '../model/resource';
import type { Session } from '../session';
import { resolveInputs } from './inputs';
import { lookup, targetsOf } from './lookup';

export const CONCURRENCY = 6;

export interface Step {
  target: { id: string | null; name: string };
  /** The row that the step was planned for, where the action has targets. */
  row?: unknown;
  change: PlannedChange;
}

/** All that an action would do. Nothing has been sent yet. */
export interface Plan {
  /** The resource that the targets belong to. */
  subject: Resource;
  steps: Step[];
  /** That of the most harmful step. */
  risk: Risk;
  /** What the action needs, to explain a refusal. */
  access?: AccessRule;
}

export interface ActionRequest {
  /** Names, ids or console URLs. */
  targets?: readonly string[];
  /** The action's inputs, and the filters that narrow names. */
  inputs?: RawInputs;
  /** Secrets that were typed into a form, by input key, in place of the files that would hold them. */
  secrets?: Readonly<Record<string, string>>;
}

const RISKS: Risk[] = ['reversible', 'disruptive', 'destructive'];

export const isChange = (change: PlannedChange): change is Change | AppliedChange => !('unchanged' in change);

export const subjectOf = async (resource: Resource, action: Action) =>
  action.on ? loadResource(action.on) : resource;

/** Tries every value, so that one run reports all that is wrong with the targets. */
async function allOrNothing<T, R>(values: readonly T[], work: (value: T) => Promise<R>): Promise<R[]> {
  const problems: RsctlError[] = [];
  const results = await mapLimited(values, CONCURRENCY, (value) =>
    work(value).catch((error: unknown) => {
      if (!isKind(error, 'not-found', 'ambiguous', 'usage')) throw error;
      problems.push(error);
    }),
  );
  const [first] = problems;
  if (!first) return results as R[];
  if (values.length === 1) throw first;
  throw new RsctlError(
    first.kind,
    `Nothing was changed: ${problems.length} of ${values.length} targets cannot be used.`,
    {
      details: problems.map((problem) => problem.message),
      candidates: problems.flatMap((problem) => problem.candidates ?? []),
      hint: first.hint,
    },
  );
}

/** Resolves every target and works out every request, before anything is sent. */
export async function planAction(
  given: Session,
  resource: Resource,
  action: Action,
  { targets: named = [], inputs: raw = {}, secrets = {} }: ActionRequest,
): Promise<Plan> {
  const session = { ...given, api: given.api.with({ planning: true }) };
  const subject = await subjectOf(resource, action);
  const targets = action.targets === 'none' ? named : targetsOf(subject, named, raw);
  if (action.targets === 'one' && targets.length > 1)
    throw usageError(`This takes one ${subject.name} at a time.`);
  const typed = Object.entries(secrets).filter(([key]) => raw[key] === '-');
  for (const [, secret] of typed) session.secrets.add(secret);
  const others = Object.entries(action.inputs).filter(([key]) => !typed.some(([other]) => other === key));
  const inputs = {
    ...(await resolveInputs(session, Object.fromEntries(others), raw)),
    ...Object.fromEntries(typed),
  };

  const stepsFor = async (item?: Item): Promise<Step[]> => {
    const refusal = item && action.refuses?.(item.row);
    if (refusal) throw usageError(`${item.name}: ${refusal}`);
    const fallback = { id: item?.id ?? null, name: item?.name ?? resource.name };
    const changes = [await action.plan(session, item?.row, inputs)].flat();
    return changes.map((change) => ({ target: change.target ?? fallback, row: item?.row, change }));
  };
  const items = await allOrNothing(targets, (target) =>
    lookup(session, subject, target, { scope: raw, forChange: true }).catch(async (error: unknown) => {
      throw await explainRefusal(session, subject.rows?.access, error, subject.rows?.room);
    }),
  );
  const distinct = uniqueBy(items, (item) => item.id || item);
  const steps =
    action.targets === 'none' ? await stepsFor() : (await allOrNothing(distinct, stepsFor)).flat();

  const risks = steps.flatMap(({ change }) => (isChange(change) ? [change.risk ?? action.risk] : []));
  return {
    subject,
    steps,
    risk: RISKS.findLast((risk) => risks.includes(risk)) ?? 'reversible',
    access: action.access,
  };
}

/** What must be typed to confirm a destructive plan: the target's name, or how many there are. */
export function confirmationPhrase({ steps }: Plan): string {
  const targets = uniqueBy(
    steps.filter((step) => isChange(step.change)),
    ({ target }) => target.id ?? target.name,
  );
  return targets.length === 1 && targets[0] ? targets[0].target.name : `${targets.length} targets`;
}

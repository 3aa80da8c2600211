import { setImmediate } from 'node:timers/promises';
import { explainRefusal } from '#core/access/refusal';
import { mapLimited, uniqueBy } from '#core/base/collections';
import { interrupted, isKind, RsctlError, usageError } from '#core/base/errors';
import type { AccessRule } from '#core/access/rule';
import type {
  Action,
  ActionSpec,
  AppliedChange,
  Change,
  EndedRun,
  PlannedChange,
  Risk,
} from '#core/model/action';
import { loadResource } from '#core/catalog/resources';
import type { DataRecord } from '#core/base/json';
import type { Inputs, Item, RawInputs, Values } from '#core/model/input';
import { scopeInputsOf, type Resource } from '#core/model/resource';
import type { Planning } from '#core/console/api/api';
import type { Session } from '#core/console/session';
import { kebabCase } from '#core/base/text';
import { refuseUnknown, resolveInputs } from '../read/inputs';
import type { TargetRow } from '../read/sheets/targets';
import { lookup, targetsOf } from '../read/lookup';
import { prefetch } from '../read/prefetch';
import { givenInputs, settledInputs, type Origin, type Settled } from './origin';
import type { Result, Section } from './result';
import type { Emit, RunOptions } from './run';

export const CONCURRENCY = 6;
/** Plans that need no request would never let a key or a signal be heard. */
const PLANS_A_TURN = 250;

export interface Step {
  target: { id: string | null; name: string };
  /** The row that the step was planned for, where the action has targets. */
  row?: unknown;
  change: PlannedChange;
  /** Keys for its result, however that turns out. */
  resultData?: DataRecord;
  origin?: Origin;
  /** What an earlier run came to. Nothing is sent for it, and a job that it started is followed. */
  earlier?: Result;
  /** It stands for a row of a file, or a target, that cannot be used. */
  isInvalid?: true;
  /** Its risk is higher than its change declared, because a snapshot has a threat match. */
  isRaised?: true;
  /** It joins no other request, since another member may be why it failed before. */
  goesAlone?: boolean;
  /** Where its flow broke off in an earlier run. */
  brokenOff?: Result;
  /** In a runbook: where it stands, and the noun of its row. */
  section?: Section;
  stepNumber?: number;
  subject?: Resource;
}

export interface Pace {
  /** Follow each job to its end. A timeout or a batch size implies it. */
  wait?: boolean;
  /** Milliseconds, for all the waiting together. */
  waitTimeout?: number;
  /** How many jobs may be under way. The next batch starts once these have ended. */
  batch?: number;
  /** How many requests are sent at once. */
  concurrency?: number;
  /** Start no further batch after a failure. Without batches, send nothing more. */
  stopOnFailure?: boolean;
}

/** All that an action would do. Nothing has been sent yet. */
export interface Plan {
  /** The noun and the verb. */
  command: string;
  /** The resource that the targets belong to. */
  subject: Resource;
  steps: Step[];
  /** That of the most harmful step. */
  risk: Risk;
  /** It takes the typed name only because a snapshot has a threat match, and destroys nothing. */
  isRaised?: true;
  /** What the action needs, to explain a refusal. */
  access?: AccessRule;
  plannedAt: number;
  /** The pace that it keeps unless told otherwise. */
  pace?: Pace;
  /** The run in the journal that it goes on with. */
  resumes?: { id: string; path: string; size: number };
  afterRun?(session: Session, run: Omit<EndedRun, 'inputs'>): Promise<void>;
  shownKeys?: readonly string[];
  /** What to type to confirm it, where that is not its target. */
  phrase?: string;
  /** For a runbook: carries it out, in place of sending its steps. */
  conduct?(session: Session, options: RunOptions, emit: Emit): Promise<Result[]>;
  /** Why it cannot run where nobody can be asked on the way. */
  unanswerable?: RsctlError;
  /** What the journal keeps beside its steps. */
  title?: string;
  detail?: unknown;
  /** It is a step of a runbook. Without an id, that is not on record, and so neither is this. */
  partOf?: { id?: string; onUnrecorded(error: unknown): void };
}

/** An action that gives a whole plan of its own, as a resume does. */
interface RunAction extends Action {
  planRun(session: Session, row: unknown, inputs: Record<string, unknown>): Promise<Plan>;
}

type RunActionSpec<Row, I extends Inputs> = Pick<
  ActionSpec<Row, I>,
  'summary' | 'examples' | 'inputs' | 'access' | 'unused'
> & {
  targets?: 'none';
  planRun(session: Session, row: Row, inputs: Values<I>): Promise<Plan>;
};

export const defineRunAction =
  <Row>() =>
  <const I extends Inputs>(spec: RunActionSpec<Row, I>): RunAction => ({
    targets: 'one',
    risk: 'reversible',
    startsJob: true,
    inputs: {},
    ...spec,
    plan: () => [],
  });

export const isRunAction = (action: Action): action is RunAction => 'planRun' in action;

export interface ActionRequest {
  /** Names, ids or console URLs. */
  targets?: readonly string[];
  /** The action's inputs, and the filters that narrow names. */
  inputs?: RawInputs;
  /** Secrets that were typed into a form, by input key, in place of the files that would hold them. */
  secrets?: Readonly<Record<string, string>>;
  /** The rows of a file, in place of `targets`. */
  rows?: readonly TargetRow[];
  /** Rows that cannot be used get a `skipped` result, and the rest go ahead. */
  skipInvalid?: boolean;
  /** Hears how many rows or targets are worked out so far. */
  onProgress?: (count: number) => void;
}

export const RISKS = ['reversible', 'disruptive', 'destructive'] as const;

export const isChange = (change: PlannedChange): change is Change | AppliedChange => !('unchanged' in change);

export function riskOf(steps: Step[], action: Action | undefined, least: Risk = 'reversible'): Risk {
  const risks = steps.flatMap(({ change }) => (isChange(change) ? [change.risk ?? action?.risk] : []));
  return RISKS.findLast((risk) => risk === least || risks.includes(risk)) ?? least;
}

export function raisedOf(steps: Step[], action: Action | undefined): Pick<Plan, 'isRaised'> {
  const declared = steps.filter(({ isRaised }) => !isRaised);
  return declared.length < steps.length && riskOf(declared, action) !== 'destructive'
    ? { isRaised: true }
    : {};
}

export const carriedOver = (earlier: Result, origin?: Origin): Step => ({
  target: earlier.target,
  change: { unchanged: earlier.message ?? earlier.status },
  earlier,
  origin,
});

/** `cwd` is that of the first run, which the paths among its inputs are from. */
export const afterRunOf = (action: Action | undefined, inputs: RawInputs, cwd: string): Plan['afterRun'] =>
  action?.afterRun &&
  (async (session, run) =>
    action.afterRun?.({ ...session, host: { ...session.host, cwd } }, { ...run, inputs }));

export const commandOf = ({ name, actions }: Resource, action: Action) =>
  `${name} ${Object.keys(actions).find((verb) => actions[verb] === action)}`;

export async function subjectOf(resource: Resource, action: Action) {
  const subject = action.on ? await loadResource(action.on) : resource;
  return action.widen?.(subject) ?? subject;
}

export const prepare = (session: Session, action: Action, items: Item[]) =>
  action.prepare?.(
    session,
    items.map(({ row }) => row).filter((row) => !action.refuses?.(row)),
  );

/** The input of an action with no target that takes the rows of a file, such as a hunt's workloads. */
export function rowsInputOf({ targets, inputs }: Action): { key: string; to: string } | undefined {
  const marked = Object.entries(inputs).flatMap(([key, input]) =>
    input.type === 'reference' && input.takesRows ? [{ key, to: input.to }] : [],
  );
  return targets === 'none' ? marked[0] : undefined;
}

/** The noun of the rows that an action can take from a file. */
export async function listedSubjectOf(resource: Resource, action: Action): Promise<Resource | undefined> {
  const input = rowsInputOf(action);
  if (input) return loadResource(input.to);
  return action.targets === 'none' ? undefined : subjectOf(resource, action);
}

/** Tries every value, so that one run reports all that is wrong with the targets, in their order. */
export async function allOrNothing<T, R>(values: readonly T[], work: (value: T) => Promise<R>): Promise<R[]> {
  let isFatal = false;
  const results = await mapLimited(values, CONCURRENCY, async (value) => {
    try {
      return isFatal ? undefined : await work(value);
    } catch (error) {
      if (isKind(error, 'not-found', 'ambiguous', 'usage')) return error;
      isFatal = true;
      throw error;
    }
  });
  const problems = results.flatMap((result) => (result instanceof RsctlError ? [result] : []));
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

/** An action's inputs: as `plan` takes them, and as they can be given again. */
export interface Resolved extends Omit<Origin, 'target'> {
  values: Record<string, unknown>;
}

export function resolvedOf({ inputs }: Action, raw: RawInputs, values: Record<string, unknown>): Resolved {
  const typed = givenInputs(inputs, raw);
  return { values, typed, settled: settledInputs(inputs, values, Object.keys(typed)) };
}

/** Loaded once: an import for each of thousands of steps adds up. */
let checker: Promise<{ checkRequest: (change: Change) => void }> | undefined;

export async function stepsFor(
  session: Session,
  resource: Resource,
  action: Action,
  { values, settled, ...given }: Resolved,
  item?: Item,
): Promise<Step[]> {
  const refusal = item && action.refuses?.(item.row);
  if (refusal) throw usageError(`${item.name}: ${refusal}`);
  const fallback = { id: item?.id ?? null, name: item?.name ?? resource.name };
  const origin = { target: item && (item.id || item.name), ...given, settled: { ...settled } };
  const settle = (chosen: Settled) => {
    if (Object.keys(chosen).every((key) => key in action.inputs)) Object.assign(origin.settled, chosen);
  };
  const raised: { risk?: Risk } = {};
  const askForName = () => void (raised.risk = 'destructive');
  const planned = [await action.plan({ ...session, settle, askForName }, item?.row, values)].flat();
  const changes = planned.map((change) =>
    raised.risk && isChange(change) ? { ...change, ...raised } : change,
  );
  for (const change of changes)
    if ('operation' in change) (await (checker ??= import('./check-request'))).checkRequest(change);
  return changes.map((change, at) => {
    const target = change.target ?? fallback;
    const declared = planned[at];
    if (raised.risk && declared && isChange(declared) && (declared.risk ?? action.risk) !== raised.risk)
      return { target, row: item?.row, change, origin, isRaised: true };
    if (isChange(change) || !change.isSkipped) return { target, row: item?.row, change, origin };
    const error = new RsctlError('partial', change.unchanged);
    return { ...carriedOver({ target, status: 'skipped', message: error.message, error }), isInvalid: true };
  });
}

export async function stepsForTargets(
  session: Session,
  resource: Resource,
  action: Action,
  { targets: named = [], inputs: raw = {}, secrets = {}, onProgress }: ActionRequest,
): Promise<Step[]> {
  const subject = await subjectOf(resource, action);
  const targets = action.targets === 'none' ? named : targetsOf(subject, named, raw);
  if (action.targets === 'none' && named.length > 0) throw usageError('This takes no targets.');
  if (action.targets === 'one' && targets.length > 1)
    throw usageError(`This takes one ${subject.name} at a time.`);
  const typed = Object.entries(secrets).filter(([key]) => raw[key] === '-');
  for (const [, secret] of typed) session.secrets.add(secret);
  const others = Object.entries(action.inputs).filter(([key]) => !typed.some(([other]) => other === key));
  const inputs = resolvedOf(action, raw, {
    ...(await resolveInputs(session, Object.fromEntries(others), raw)),
    ...Object.fromEntries(typed),
  });

  let count = 0;
  let pause: Promise<void> | undefined;
  const plan = async (item?: Item) => {
    if (session.signal.aborted) throw interrupted();
    try {
      return await stepsFor(session, resource, action, inputs, item);
    } finally {
      count++;
      onProgress?.(count);
      if (count % PLANS_A_TURN === 0) await (pause = setImmediate());
      else await pause;
    }
  };
  // A flag that the action itself declares is the action's.
  const scope = Object.fromEntries(Object.entries(raw).filter(([key]) => !(key in action.inputs)));
  const explain = async (error: unknown) => {
    throw await explainRefusal(session, subject.rows?.access, error, subject.rows?.room);
  };
  const filters = targets.length > 0 ? await resolveInputs(session, scopeInputsOf(subject), scope) : {};
  const known = await prefetch(session, subject, targets).catch(explain);
  const items = await allOrNothing(targets, (target) =>
    lookup(session, subject, target, { filters, known, forChange: true }).catch(explain),
  );
  const distinct = uniqueBy(items, (item) => item.id || item);
  await prepare(session, action, distinct);
  return action.targets === 'none' ? plan() : (await allOrNothing(distinct, plan)).flat();
}

/** Gives `work` a session that only reads, reads whole, and ends with it. */
export async function whilePlanning<T>(
  given: Session,
  work: (session: Session) => T | Promise<T>,
): Promise<T> {
  const planning: Planning = { hasEnded: false };
  try {
    const planned = await work({ ...given, api: given.api.with({ planning }) });
    if (planning.failure) throw planning.failure;
    return planned;
  } finally {
    planning.hasEnded = true;
  }
}

/** Resolves every target and works out every request, before anything is sent. */
export async function planAction(
  given: Session,
  resource: Resource,
  action: Action,
  request: ActionRequest,
): Promise<Plan> {
  const subject = await subjectOf(resource, action);
  const scope = action.targets === 'none' ? {} : scopeInputsOf(subject);
  refuseUnknown('input', request.inputs, { ...scope, ...action.inputs });
  if (isRunAction(action)) {
    const { targets = [] } = request;
    const [target, another] = action.targets === 'none' ? [] : targetsOf(subject, targets, {});
    if (another) throw usageError(`This takes one ${subject.name} at a time.`);
    const values = await resolveInputs(given, action.inputs, request.inputs ?? {});
    return action.planRun(
      given,
      target === undefined ? undefined : (await lookup(given, subject, target)).row,
      values,
    );
  }
  // One moment for the whole plan, which a resume can repeat. It is taken when first needed, once the clock is checked.
  let plannedAt: number | undefined;
  const now = () => (plannedAt ??= given.clock.now());
  const stepsOf = request.rows ? (await import('./plan-rows')).stepsForRows : stepsForTargets;
  const planned = await whilePlanning({ ...given, clock: { ...given.clock, now } }, async (session) => {
    const isNamed = request.rows !== undefined || Boolean(request.targets?.length);
    const targets = (await action.select?.(session, request.inputs ?? {}, isNamed)) ?? request.targets;
    return stepsOf(session, resource, action, { ...request, targets });
  });
  if (planned.length === 0 && action.ifNoTargets) throw new RsctlError('not-found', action.ifNoTargets);
  const steps =
    planned.length > 1
      ? await (await import('./disconnected')).warnOfDisconnected(given, subject, planned)
      : planned;
  return {
    command: commandOf(resource, action),
    subject,
    steps,
    risk: riskOf(steps, action),
    ...raisedOf(steps, action),
    access: action.access,
    plannedAt: now(),
    shownKeys: action.shownKeys,
    pace: { wait: action.alwaysWaits },
    afterRun: afterRunOf(action, givenInputs(action.inputs, request.inputs ?? {}), given.host.cwd),
  };
}

/** An input that is only used once the job has ended would be passed over in silence. */
export function refuseInputsThatNeedWait(action: Action, given: RawInputs = {}): void {
  const key = Object.keys(action.inputs).find((one) => action.inputs[one]?.needsWait && given[one]);
  if (key && action.startsJob)
    throw usageError(`--${kebabCase(key)} does nothing without --wait. Nothing was started.`, 'Add --wait.');
}

import { usageError } from '#core/base/errors';
import { loadResource } from '#core/catalog/resources';
import type { Session } from '#core/console/session';
import { questionFor, type Question } from '#core/engine/change/confirm';
import { dryRun } from '#core/engine/change/dry-run';
import { planAction, refuseInputsThatNeedWait, subjectOf, type Plan } from '#core/engine/change/plan';
import { runPlan, waits, type RunEvent } from '#core/engine/change/run';
import { refuseUnknown } from '#core/engine/read/inputs';
import type { Action } from '#core/model/action';
import type { RawInputs } from '#core/model/input';
import { scopeInputsOf } from '#core/model/resource';
import type { ChangePlan, PlanOptions, RunOptions } from './types';
import { targetsOf, typedAs } from './values';
import { rewordedResult } from './wording';

/** The plans that have not been run. Each belongs to the connection that made it. */
const unspent = new WeakMap<
  ChangePlan,
  { plan: Plan; action: Action; inputs: RawInputs; transport: unknown }
>();

export async function planChange(
  given: Session,
  noun: string,
  verb: string,
  options: PlanOptions,
): Promise<ChangePlan> {
  const resource = await loadResource(noun);
  const action = Object.hasOwn(resource.actions, verb) ? resource.actions[verb] : undefined;
  if (!action) throw usageError(`${noun} has no action "${verb}".`);
  const scope = action.targets === 'none' ? {} : scopeInputsOf(await subjectOf(resource, action));
  const { secrets = {} } = options;
  refuseUnknown(
    'secret',
    secrets,
    Object.fromEntries(
      Object.entries(action.inputs).filter(([, { type }]) => type === 'secret' || type === 'file'),
    ),
  );
  const { raw, session } = typedAs(given, 'input', { ...scope, ...action.inputs }, options.inputs);
  const inputs = { ...Object.fromEntries(Object.keys(secrets).map((key) => [key, '-'])), ...raw };
  const plan = await planAction(session, resource, action, {
    targets: targetsOf(options.targets),
    inputs,
    secrets,
  });
  const shown = {
    command: plan.command,
    risk: plan.risk,
    question: questionFor(plan),
    steps: dryRun(session, plan),
  };
  unspent.set(shown, { plan, action, inputs, transport: given.api.transport });
  return shown;
}

export async function* runChange(
  session: Session,
  shown: ChangePlan,
  options: RunOptions,
): AsyncGenerator<RunEvent, void> {
  const kept = unspent.get(shown);
  const spent = usageError(
    'This plan has been run, or is not of this client.',
    'Make a new one with plan().',
  );
  if (kept?.transport !== session.api.transport) throw spent;
  const { plan, action, inputs } = kept;
  if (!waits(options)) refuseInputsThatNeedWait(action, inputs);
  const confirm = (question: Question) => {
    if (options.yes) return { inAdvance: true };
    if (!options.confirm) throw usageError(`This change is ${plan.risk}.`, 'Pass yes: true.');
    return options.confirm(question);
  };
  for await (const event of runPlan(session, plan, { ...options, confirm })) {
    // Nothing is sent until this event has been taken.
    if (event.type === 'confirmed' && !unspent.delete(shown)) throw spent;
    yield event.type === 'finished' ? { ...event, results: event.results.map(rewordedResult) } : event;
  }
}

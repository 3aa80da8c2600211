import { pinClock } from '#core/base/clock';
import { asRsctlError, usageError, type RsctlError } from '#core/base/errors';
import { loadResource } from '#core/catalog/resources';
import type { Session } from '#core/console/session';
import type { Action } from '#core/model/action';
import type { Resource } from '#core/model/resource';
import { inputsOf } from '../origin';
import { isChange, planAction, type Plan, type Step } from '../plan';
import { fingerprintOf, type RecordedRun, type RecordedStep } from './format';

export interface Declared {
  resource: Resource;
  action: Action;
}

/** Undefined for a run that no action made, such as a raw mutation. */
export async function actionOf({ command }: RecordedRun): Promise<Declared | undefined> {
  const [noun = '', verb = ''] = command.split(' ');
  const resource = await loadResource(noun).catch(() => undefined);
  const action = resource?.actions[verb];
  return resource && action && { resource, action };
}

/** The session as the first run had it, as far as its inputs go by the time and the folder. */
export const asFirstRun = (session: Session, { plannedAt, cwd }: RecordedRun): Session => ({
  ...session,
  clock: pinClock(session.clock, plannedAt),
  host: { ...session.host, cwd },
});

/** Plans recorded steps again. Each gives the very request of the first run, no change at all, or an error. */
export function replanner(session: Session, run: RecordedRun, declared: Declared | undefined) {
  const plans = new Map<string, Promise<Plan>>();
  async function replan({ origin, request, target }: RecordedStep, isInMidFlow: boolean): Promise<Step> {
    if (!declared || !origin) throw usageError('rsctl cannot work out its request again.');
    const key = JSON.stringify([origin, isInMidFlow]);
    const planning =
      plans.get(key) ??
      planAction(
        { ...asFirstRun(session, run), isInMidFlow, isResumed: true },
        declared.resource,
        declared.action,
        {
          targets: origin.target === undefined ? [] : [origin.target],
          inputs: inputsOf(origin),
        },
      );
    plans.set(key, planning);
    const { steps } = await planning;
    const own = steps.filter((step) => (step.target.id ?? step.target.name) === (target.id ?? target.name));
    const same = isInMidFlow
      ? own.find(({ change }) => isChange(change) && change.flow)
      : steps.find(({ change }) => isChange(change) && fingerprintOf(session, change) === request);
    const [needless] =
      [own, steps].find((some) => some.length > 0 && !some.some(({ change }) => isChange(change))) ?? [];
    if (!same && needless?.earlier?.error) throw needless.earlier.error;
    const step = same ?? (isInMidFlow ? undefined : needless);
    if (!step)
      throw usageError("Its request would not be the first run's, since the console or a file has changed.");
    return { ...step, target, origin };
  }
  return (step: RecordedStep, isInMidFlow = false): Promise<Step | RsctlError> =>
    replan(step, isInMidFlow).catch(asRsctlError);
}

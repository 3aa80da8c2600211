import { expect, vi } from 'vitest';
import { loadAllResources } from '#core/catalog/resources';
import * as planning from '#core/engine/change/plan';
import { writeExampleFiles } from '#tests/support/examples';
import { runScript } from '#tests/support/script';

/** Every example of every action. */
export const ACTION_EXAMPLES = (await loadAllResources()).flatMap((resource) =>
  Object.entries(resource.actions).flatMap(([verb, action]) =>
    (action.examples ?? []).map((example) => ({ example, noun: resource.name, verb, action })),
  ),
);

/**
 * Runs an example's line, of which the action may be only one command. `around` takes the place of the planning of
 * that action: it gets the request, the real planning (which can take another session) and the session.
 */
export async function runExample(demo, { example, action }, around) {
  writeExampleFiles(demo);
  const { planAction } = planning;
  let isReached = false;
  const spy = vi.spyOn(planning, 'planAction').mockImplementation((...given) => {
    const plan = (session = given[0]) => planAction(session, ...given.slice(1));
    if (isReached || given[2] !== action) return plan();
    isReached = true;
    return around(given[3], plan, given[0]);
  });
  const ran = await runScript(demo, `rsctl ${example}`).finally(() => spy.mockRestore());
  expect(isReached, ran.stderr).toBe(true);
  return ran;
}

/** Runs the line up to the action, and gives what the action was asked for. */
export async function prepareExample(demo, example) {
  let asked;
  await runExample(demo, example, (request) => {
    asked = request;
    return Promise.reject(new Error('Stopped before the action'));
  });
  return asked;
}

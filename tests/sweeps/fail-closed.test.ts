import { expect, test } from 'vitest';
import { RsctlError } from '#core/base/errors';
import { isChange } from '#core/engine/change/plan';
import { openConsole } from '#tests/support/console';
import { ACTION_EXAMPLES, runExample } from './action-examples';
import { replaying, spoilingsOf } from './spoiled-reads';

const RISKS = ['reversible', 'disruptive', 'destructive'];

async function planWith({ plan, session: given }, reads, spoiled) {
  const { session, warnings } = replaying(given, reads, spoiled);
  const { steps, risk } = await plan(session);
  const changes = steps.filter(({ change }) => isChange(change));
  return {
    risk,
    skipped: steps.filter(({ isInvalid }) => isInvalid).map(({ target }) => target.id),
    requests: changes.map(({ target, change }) =>
      JSON.stringify([target.id, change.operation?.root ?? change.summary, change.variables]),
    ),
    warnings: [...warnings, ...changes.flatMap(({ change }) => change.warnings ?? [])],
  };
}

const differences = (what, before, after) => [
  ...before.filter((one) => !after.includes(one)).map((one) => `loses the ${what} ${one}`),
  ...after.filter((one) => !before.includes(one)).map((one) => `gains the ${what} ${one}`),
];

/** What is wrong with how a plan took one spoiled read. */
function judge(sound, outcome, { isEmpty }) {
  if (outcome instanceof Error) return outcome instanceof RsctlError ? [] : [`crashes: ${outcome.stack}`];
  // After a failure, "nothing to do" would be a false "done".
  if (outcome.requests.length === 0 && isEmpty) return [];
  // A skipped target is reported, and its run does not exit 0.
  const due = sound.requests.filter((one) => !outcome.skipped.includes(JSON.parse(one)[0]));
  if (outcome.skipped.length > 0 && due.length + outcome.requests.length === 0) return [];
  // A change goes on where threats or connections cannot be read, and says so. It may still lose no warning and no risk.
  const warnings = outcome.warnings.filter(
    (one) => sound.warnings.includes(one) || !one.includes('Not checked for'),
  );
  return [
    ...differences('request', due, outcome.requests),
    ...differences('warning', sound.warnings, warnings),
    ...(RISKS.indexOf(outcome.risk) < RISKS.indexOf(sound.risk) ? [`is only ${outcome.risk}`] : []),
  ];
}

async function sweep(planner) {
  const reads = new Map();
  const sound = await planWith(planner, reads);
  const problems = [];
  for (const read of [...reads.values()]) {
    for (const spoiled of await spoilingsOf(read)) {
      const outcome = await planWith(planner, reads, spoiled).catch((error) => error);
      problems.push(...judge(sound, outcome, spoiled).map((text) => `When ${spoiled.how}, the plan ${text}`));
    }
  }
  return problems;
}

test.for(ACTION_EXAMPLES)('$example fails closed', async (example) => {
  let swept;
  await runExample(await openConsole(), example, async (_request, plan, session) => {
    await (swept = sweep({ plan, session }));
    throw new Error('Stopped before the action');
  });
  const problems = await swept;
  expect(problems.length, `\n${problems.join('\n')}\n`).toBe(0);
});

import { expect, test } from 'vitest';
import { SECOND } from '#core/base/clock';
import { byRequest, joined } from '#core/engine/change/join';
import { openConsole } from '#tests/support/console';
import { dyingAt } from '#tests/support/death';
import { ACTION_EXAMPLES, runExample } from './action-examples';

const NAMES = ['app-01', 'crm-01', 'SalesDB', 'billing-01', 'fileserver-01'];

const requestsOf = (operations) =>
  operations.map(({ root, operation, variables }) => JSON.stringify([root ?? operation.root, variables]));

async function resume(demo) {
  const { code, stdout, stderr } = await demo.rsctl('journal resume last --yes -o json');
  expect(stdout, stderr).not.toBe('');
  return { code, results: JSON.parse(stdout) };
}

test.for(['before', 'within', 'after'])('a bulk run that dies %s each write of its journal', async (when) => {
  let fatal = 0;
  for (; ; fatal++) {
    const demo = await openConsole();
    const line = `workload backup ${NAMES.join(' ')} --batch 2`;
    const isFatal = (_, count) => count === fatal;
    if (!(await dyingAt(demo, { isFatal, when }, () => demo.rsctl(line)))) break;

    const { code, results } = await resume(demo);
    const sent = requestsOf(demo.mutations());
    const unknown = results.filter(({ status }) => status === 'unknown');
    expect(new Set(sent).size, `sent twice, after write ${fatal}`).toBe(sent.length);
    expect(results.map(({ name }) => name)).toEqual(NAMES);
    // Only one whose intent was written, and whose request then never left, can stay in doubt.
    expect(unknown.length, `after write ${fatal}`).toBe(NAMES.length - sent.length);
    expect(results.filter(({ status }) => status === 'succeeded')).toHaveLength(sent.length);
    expect(code === 0).toBe(unknown.length === 0);
  }
  expect(fatal).toBe(NAMES.length * 3);
});

const recorded = ACTION_EXAMPLES.filter(({ action }) => !action.isLocal && !('planRun' in action));

test.for(recorded)('$example is resumed with the same requests, each once', async (example) => {
  const demo = await openConsole();
  let plan;
  let before;
  const confirmed = { ...example, example: example.example.replace(/ --dry-run\b/, ' --yes') };
  const first = () =>
    runExample(demo, confirmed, async (_, planned) => {
      before = demo.mutations().length;
      return (plan = await planned());
    });
  const unsent = { isFatal: (kind, _, running) => running === plan && kind === 'intent', when: 'before' };
  if (!(await dyingAt(demo, unsent, first))) return expect(demo.mutations()).toHaveLength(before);
  expect(demo.mutations()).toHaveLength(before);

  // Time passes, so that a request that goes by the clock would differ.
  demo.clock.advance(2 * SECOND);
  let hasIntended = false;
  const isFatal = (kind) => (hasIntended ||= kind === 'intent') && kind === 'result';
  const unanswered = { isFatal, when: 'before' };
  let said;
  const second = async () => (said = await demo.rsctl('journal resume last --yes --concurrency 1'));
  await dyingAt(demo, unanswered, second);
  expect(demo.mutations().length, said.stdout + said.stderr).toBeGreaterThan(before);
  const { results } = await resume(demo);

  const changes = byRequest(plan.steps).map((members) => members.map(([, step]) => step.change));
  const planned = requestsOf(
    changes.flatMap(([one, ...others]) =>
      others.length > 0 ? joined(one, others) : one.variables ? one : [],
    ),
  );
  const sent = requestsOf(demo.mutations().slice(before));
  expect(sent.filter((request) => planned.includes(request)).sort()).toEqual(planned.sort());
  expect(results).toHaveLength(plan.steps.length);
  expect(results.filter(({ status }) => ['failed', 'skipped'].includes(status))).toEqual([]);
});

import { expect, onTestFinished, test } from 'vitest';
import { RsctlError } from '#core/base/errors';
import { loadResource } from '#core/catalog/resources';
import { defineUntargetedAction, flow } from '#core/model';
import { openConsole } from '#tests/support/console';
import { dyingAt } from '#tests/support/death';

/** Adds `webhook trial`, a flow of stages that only note what they did. */
async function trial(specs) {
  const made = [];
  const stages = specs.map(({ name, run, ...more }) => ({
    summary: name,
    ...more,
    plan: (_, carry, hasFailed) =>
      made.includes(name) && !more.ifCutOff
        ? { unchanged: 'It is there.', carry: { [name]: 1 } }
        : {
            summary: name,
            risk: more.risk,
            async apply() {
              await run?.({ carry, hasFailed });
              made.push(name);
              return { carry: { [name]: 1 } };
            },
          },
  }));
  const { actions } = await loadResource('webhook');
  const plan = (session) => flow(session, { summary: 'Try' }, stages);
  actions.trial = defineUntargetedAction({ summary: 'Try', risk: 'reversible', plan });
  onTestFinished(() => delete actions.trial);
  return { made, demo: await openConsole() };
}

const failOnce = () => {
  let tries = 0;
  return () => tries++ === 0 && Promise.reject(new RsctlError('failed', 'Busy'));
};

test('a flow that breaks off says what exists, and goes on from there with what was carried', async () => {
  let carried;
  const { demo, made } = await trial([
    { name: 'a' },
    { name: 'b', run: failOnce() },
    { name: 'c', run: ({ carry }) => (carried = carry) },
  ]);
  const first = await demo.rsctl('webhook trial');
  expect([first.code, first.stderr]).toEqual([
    7,
    expect.stringMatching(/Done so far: a\. b: Busy[^]*--retry-failed/),
  ]);
  expect((await demo.rsctl('journal resume last')).code).toBe(7);
  expect((await demo.rsctl('journal resume last --retry-failed')).code).toBe(0);
  expect([made, carried]).toEqual([['a', 'b', 'c'], { a: 1, b: 1 }]);
});

test('a stage that turns out worse than was confirmed is not sent', async () => {
  const { demo, made } = await trial([{ name: 'a' }, { name: 'b', risk: 'destructive' }]);
  expect([(await demo.rsctl('webhook trial')).code, made]).toEqual([7, ['a']]);
});

test('what closes a flow runs after a failure and after a signal', async () => {
  const interruption = new AbortController();
  const seen = [];
  const { demo, made } = await trial([
    { name: 'open' },
    { name: 'work', run: () => interruption.abort() },
    { name: 'more' },
    { name: 'close', always: true, run: ({ hasFailed }) => seen.push(hasFailed) },
  ]);
  const { code } = await demo.rsctl('webhook trial', { signal: interruption.signal });
  expect([code, made, seen]).toEqual([130, ['open', 'work', 'close'], [true]]);
});

test.for(['before', 'after'])('a flow that dies %s each write has no stage run twice', async (when) => {
  const outcomes = [];
  for (let fatal = 0; ; fatal++) {
    const stages = [{ name: 'open' }, { name: 'work', ifCutOff: 'fail' }, { name: 'close', always: true }];
    const { demo, made } = await trial(stages);
    const isFatal = (_, count) => count === fatal;
    if (!(await dyingAt(demo, { isFatal, when }, () => demo.rsctl('webhook trial')))) break;
    const { code } = await demo.rsctl('journal resume last');
    outcomes.push(`${code} ${made.join()}`);
  }
  const whole = '0 open,work,close';
  expect(outcomes).toEqual(
    when === 'before'
      ? [whole, whole, whole, whole, '1 open,work,close', whole, whole]
      : [whole, '6 ', whole, '1 open,close', whole, '6 open,work', whole],
  );
});

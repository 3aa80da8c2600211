import { expect, test } from 'vitest';
import { loadAllResources } from '#core/catalog/resources';
import { PERSONAS } from '#demo/auth/personas';
import { openConsole, reply } from '#tests/support/console';
import { hollowReply } from '#tests/support/hollow-reply';
import { hasSchema, realSchema } from '#tests/support/schema';

const resources = await loadAllResources();

const needsNothing = (view) => Object.values(view.filters).every((input) => !input.required);

const listed = resources.filter(({ views }) => views.list && needsNothing(views.list));
const landings = resources.filter(({ views }) => views.dashboard?.panels);
const commands = [
  ...listed.map(({ name }) => `${name} list --limit 3`),
  ...landings.map(({ name }) => `${name} dashboard`),
];

/** To pass over an anomaly that names no workload would leave that workload out of a recovery. */
const ON_PURPOSE = /^recovery-point list .*exit 1: .*without its workload/;

/** The commands that did not end with one of `codes`, each with what it said. */
async function failuresOf(run, codes) {
  const failures = [];
  for (const command of commands) {
    const { code, stderr } = await run(command);
    if (!codes.includes(code)) failures.push(`${command}: exit ${code}: ${stderr.trim()}`);
  }
  return failures;
}

test('at least 45 nouns, over nine rooms, have a list that needs no argument', () => {
  expect(listed.length).toBeGreaterThanOrEqual(45);
  expect(new Set(listed.map(({ room }) => room)).size).toBeGreaterThanOrEqual(9);
});

test('every list and landing works for the owner', async () => {
  const { rsctl } = await openConsole({ workloads: 0 });
  expect(await failuresOf((command) => rsctl(`${command} -o json`), [0])).toEqual([]);
});

test.for(Object.keys(PERSONAS).filter((name) => name !== 'owner'))(
  'every list and landing works or is refused for the %s',
  async (name) => {
    const { rsctl } = await openConsole({ workloads: 0, persona: PERSONAS[name], schema: undefined });
    expect(await failuresOf((command) => rsctl(command, { tty: true }), [0, 5])).toEqual([]);
  },
);

test.runIf(hasSchema).for([
  ['empty lists', { length: 0 }, '-o table'],
  ['rows of nulls', { length: 1 }, '-o table'],
  ['rows of nulls, as JSON', { length: 1 }, '-o json'],
  ['blank values and unknown enum values', { length: 1, fills: true }, '-o json'],
])('every list and landing takes %s', async ([, shape, format]) => {
  const schema = await realSchema();
  const { rsctl, answer } = await openConsole({ workloads: 0 });
  answer('/api/graphql', (response, { body }) =>
    reply(hollowReply(schema, JSON.parse(body).query, shape))(response),
  );
  const failures = await failuresOf((command) => rsctl(`${command} ${format}`), [0]);
  expect(failures.filter((failure) => !ON_PURPOSE.test(failure))).toEqual([]);
});

import { expect, test, vi } from 'vitest';
import { loadResource } from '#core/catalog/resources';
import * as running from '#core/engine/change/run';
import { lookup } from '#core/engine/read/lookup';
import { openConsole } from '#tests/support/console';
import { openClient } from '#tests/support/library';
import { openSettledUi } from '#tests/tui/settled-ui';
import { ACTION_EXAMPLES, prepareExample, runExample } from './action-examples';

const requestsOf = (demo, from) =>
  demo
    .mutations()
    .slice(from)
    .map(({ document, variables }) => JSON.stringify({ document, variables }))
    .sort();

/** Each front end has a console and a folder of its own, and what one makes there has an id of its own. */
const comparable = (demo, value) =>
  JSON.parse(JSON.stringify(value).replaceAll(demo.folder, '.').replaceAll(demo.origin, 'console'));

const endOf = ({ target, status, message }) => ({ name: target.name, status, message });

const givenInputs = ({ inputs }) =>
  Object.fromEntries(Object.entries(inputs).filter(([, value]) => [value ?? []].flat().length > 0));

/** The example as it stands, except that its jobs are followed, as the terminal UI follows all. */
async function throughCommandLine(example) {
  const demo = await openConsole();
  const { runPlan } = running;
  const seen = {};
  const spy = vi.spyOn(running, 'runPlan').mockImplementation(async function* (session, plan, options) {
    if (plan !== seen.plan) return yield* runPlan(session, plan, options);
    const before = demo.mutations().length;
    for await (const event of runPlan(session, plan, { ...options, wait: true })) {
      if (event.type === 'finished')
        seen.end = comparable(demo, {
          requests: requestsOf(demo, before),
          results: event.results.map(endOf),
        });
      yield event;
    }
  });
  const confirmed = example.example.replace(/ --dry-run\b/, ' --yes');
  const { stderr } = await runExample(
    demo,
    { ...example, example: confirmed },
    async (_, plan) => (seen.plan = await plan()),
  ).finally(() => spy.mockRestore());
  expect(seen.end, stderr).toBeDefined();
  return seen;
}

/** What a file's rows stand for, where the example takes its targets from one. */
function withoutFile({ action }, { rows, targets, ...request }) {
  const inputs = givenInputs(request);
  if (!rows) return { targets, inputs };
  const named = rows.map((row) => row.id ?? row.name);
  const [key] = Object.entries(action.inputs).find(([, input]) => input.takesRows) ?? [];
  return key ? { targets: [], inputs: { ...inputs, [key]: named } } : { targets: named, inputs };
}

async function throughLibrary(example) {
  const demo = await openConsole();
  const request = withoutFile(example, await prepareExample(demo, example));
  const before = demo.mutations().length;
  const client = await openClient(demo);
  const results = await client.act(example.noun, example.verb, { ...request, yes: true, wait: true });
  return comparable(demo, { requests: requestsOf(demo, before), results: results.map(endOf) });
}

async function throughTerminalUi(example, plan, resultCount) {
  const demo = await openConsole();
  const { inputs, targets = [] } = withoutFile(example, await prepareExample(demo, example));
  const before = demo.mutations().length;
  const { noun: owner, verb, action } = example;
  // A local action or a resume needs what the command line stored before it.
  const isResume = plan.resumes !== undefined;
  const stored = (action.isLocal || isResume) && {
    label: null,
    env: { RSCTL_CONFIG_DIR: `${demo.folder}/config` },
  };
  const ui = await openSettledUi({ server: demo, columns: 120, rows: 40, ...stored });
  const subject = isResume ? await loadResource(owner) : plan.subject;
  const rows = isResume
    ? [(await lookup(ui.app.session, subject, targets[0])).row]
    : [...new Set(plan.steps.flatMap((step) => step.row ?? []))];
  let frame = await ui.go({ screen: 'action', resource: subject.name, rows, owner, verb, inputs });
  for (let presses = 0; !/Enter (Cancel|Do nothing)/.test(frame); presses++) {
    expect(presses, frame).toBeLessThan(40);
    frame = await ui.press(/Enter Continue|Choose: Snapshot/.test(frame) ? '<enter>' : '<up>');
  }
  const [, phrase = ''] = /To go on, type: (.*\S)/.exec(frame) ?? [];
  for (const text of phrase) ui.app.keys.press({ name: text, text });
  await ui.frame();
  await ui.press('<tab><enter>');
  const results = () => ui.app.tray.entries.get().map((entry) => entry.result);
  await vi.waitFor(
    () => {
      expect(results(), frame).toHaveLength(resultCount);
      expect(results().filter((result) => !result || result.status === 'started')).toEqual([]);
    },
    { timeout: 20_000, interval: 5 },
  );
  return comparable(demo, { requests: requestsOf(demo, before), results: results().map(endOf) });
}

test.for(ACTION_EXAMPLES)('$example sends and says the same in all three front ends', async (example) => {
  const { plan, end } = await throughCommandLine(example);
  expect(end.results.map(({ status }) => status).join()).toMatch(/done|succeeded|pending/);
  expect(await throughLibrary(example)).toEqual(end);
  expect(await throughTerminalUi(example, plan, end.results.length)).toEqual(end);
});

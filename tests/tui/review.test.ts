import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadAllResources } from '#core/catalog/resources';
import { allRows } from '#core/console/api/paging';
import { lookup } from '#core/engine/read/lookup';
import { pagesOf } from '#core/engine/read/listing';
import { adviceInForm } from '#tui/form/problems';
import { KEY, openTerminalUi, openUi } from './harness';
import { openSettledUi } from './settled-ui';

const resourceOf = (ui, name) => ui.app.resources.find((one) => one.name === name);

async function act(ui, command, names = [], { on, inputs, rows } = {}) {
  const [owner, verb] = command.split(' ');
  const resource = resourceOf(ui, on ?? owner);
  rows ??= await Promise.all(names.map(async (name) => (await lookup(ui.session, resource, name)).row));
  ui.app.navigator.push({ screen: 'action', resource: resource.name, owner, verb, rows, inputs });
  return ui.frame();
}

const workloadsOn = async (ui, cluster) =>
  allRows(
    pagesOf(ui.session, resourceOf(ui, 'workload').views.list, {
      filters: { cluster: [cluster] },
      wants: () => true,
    }),
  );

const see = (ui, text) => vi.waitFor(async () => expect(await ui.frame()).toMatch(text), { timeout: 20_000 });

test('cancelling says that nothing was sent and keeps the answers, and y confirms', async () => {
  const ui = await openSettledUi();
  await act(ui, 'role duplicate', ['Backup operator']);
  expect(await ui.press('Night<up><enter>')).toContain('as Night');
  expect(await ui.press('<enter>')).toContain('Nothing was sent');
  expect(ui.server.mutations()).toEqual([]);
  expect(await act(ui, 'role duplicate', ['Backup operator'])).toMatch(/Name \* +Night/);
  await ui.press('<enter>y');
  await see(ui, /Done +Duplicate: Night/);
});

test('a notice does not follow the user to another screen', async () => {
  const ui = await openSettledUi();
  ui.app.say('An anomaly was detected in this snapshot.');
  expect(await ui.frame()).toContain('An anomaly was detected');
  expect(await act(ui, 'workload restore', ['app-01'])).not.toContain('An anomaly was detected');
});

test('a wizard skips the step that is answered, and Esc still reaches it', async () => {
  const ui = await openSettledUi();
  const inputs = { snapshot: 'latest' };
  expect(await act(ui, 'workload restore', ['app-01'], { inputs })).toContain('[Options]');
  expect(await ui.press('<esc>')).toContain('[Recovery point]');
});

test('an edit shows the present values and sends only what was changed', async () => {
  const ui = await openSettledUi();
  expect(await act(ui, 'sla edit', ['Bronze'])).toMatch(/Name +Bronze/);
  expect(ui.app.pending.get().inputs).toEqual({});
  expect(await ui.press('2<up><enter>')).toMatch(/Daily +1d:\d+d/);
  expect(ui.app.pending.get().inputs).toEqual({ name: 'Bronze2' });
});

test('no help in a form speaks of a flag', async () => {
  const { session } = await openSettledUi();
  for (const { actions } of await loadAllResources())
    for (const { inputs } of Object.values(actions))
      for (const { help } of Object.values(inputs))
        expect(adviceInForm(help, inputs, session).split('rsctl ')[0], help).not.toMatch(/--[a-z]|\[EVERY/);
});

test('a bulk review is a table that warns of a disconnected cluster, and too many marks are refused', async () => {
  const ui = await openSettledUi();
  const [down] = await ui.server.json('cluster list --status disconnected');
  const workload = resourceOf(ui, 'workload');
  const others = await Promise.all(['app-01', 'crm-01'].map((name) => lookup(ui.session, workload, name)));
  const rows = [...others.map(({ row }) => row), ...(await workloadsOn(ui, down))];
  await act(ui, 'sla assign', [], { on: 'workload', rows, inputs: { sla: 'Gold' } });
  let frame = await ui.frame();
  for (let presses = 0; presses < 6 && !frame.includes('Enter Cancel'); presses++)
    frame = await ui.press(/Enter Continue/.test(frame) ? '<enter>' : '<up>');
  expect(frame).toMatch(new RegExp(`${down.name}\\s+is\\s+disconnected[^]*NAME[^]*\\n ! `));
  const ids = rows.map(({ id }) => id).join(' ');
  expect((await ui.server.rsctl(`sla assign Gold ${ids} --dry-run`)).stdout).toContain('is disconnected');

  const many = Array.from({ length: 10_001 }, () => rows[0]);
  expect(await act(ui, 'workload backup', [], { rows: many })).toContain('at most 10,000');
});

test('a resume says what it will wait for, and can be confirmed with nothing to send', async () => {
  const ui = await openSettledUi();
  const { planAction } = await import('#core/engine/change/plan');
  const { resultsOf, runPlan } = await import('#core/engine/change/run');
  const workload = resourceOf(ui, 'workload');
  const plan = await planAction(ui.session, workload, workload.actions.backup, {
    targets: ['app-01', 'crm-01'],
  });
  await resultsOf(runPlan(ui.session, plan, { confirm: () => ({ agreed: true }) }));
  await act(ui, 'journal resume', ['last']);
  expect(await ui.press('<enter>')).toMatch(/app-01 +Wait for its job[^]*To send: 0. To wait for: 2/);
  await ui.press('y');
  await see(ui, /Succeeded +Resume: app-01/);
});

test.for([
  ['y', /Stage 2: rest +1 Done/],
  ['n', /Stage 2: rest +1 Skipped/],
])('the approval of a runbook is asked under its stages: %s', async ([key, end]) => {
  const ui = await openSettledUi();
  const file = join(mkdtempSync(join(tmpdir(), 'runbook-')), 'book.yaml');
  const stages = [
    { name: 'gate', steps: [{ approval: 'Is the network ready?' }] },
    { name: 'rest', steps: [{ wait: '1s' }] },
  ];
  writeFileSync(file, JSON.stringify({ name: 'Drill', stages }));
  await act(ui, 'runbook run', [], { inputs: { file } });
  await ui.press('<enter>y');
  await see(ui, /Is the network ready\?[^]*waits for your answer[^]*Stage 2: rest +1 Waiting/);
  // The question may have come after the last settling, and takes no key until it has been seen.
  await ui.frame();
  await ui.press(key);
  await see(ui, end);
});

test('an SLA is edited as YAML, and the text is kept after an error', async () => {
  const ui = await openSettledUi();
  let file;
  const edits = [
    (text) => `${text}colour: red\n`,
    (text) => text.replace('colour: red', '').replace('Bronze', 'Tin'),
  ];
  const seen = [];
  ui.app.editFile = async (path) => {
    seen.push(readFileSync((file = path), 'utf8'));
    writeFileSync(path, edits.shift()(seen.at(-1)));
  };
  expect(await act(ui, 'sla edit-yaml', ['Bronze'])).toMatch(/colour[^]*Your text is kept/);
  expect(await ui.press('<enter>')).toContain('Tin');
  expect(seen[1]).toContain('colour: red');
  await ui.press('y');
  await see(ui, /Done +Edit/);
  await vi.waitFor(() => expect(existsSync(file)).toBe(false));
});

/** Leaves the UI planning hundreds of backups, with its first reads unanswered. */
async function stuckInPlanning(open) {
  const ui = await open({ start: 'workloads', workloads: 600 });
  await ui.see(' 1 of ');
  ui.press('*');
  await ui.see(/\d marked/);
  ui.press('ab');
  await ui.see('leaves out');
  ui.press(KEY.enter);
  await ui.see('Review');
  const reads = { begun: 0, dropped: 0 };
  ui.server.answer('snappableConnection', (response) => {
    reads.begun++;
    response.on('close', () => reads.dropped++);
  });
  ui.press(KEY.enter);
  await ui.see(/Working out what would change… 0 of \d{3}/);
  await vi.waitFor(() => expect(reads.begun).toBeGreaterThan(0), { timeout: 20_000 });
  return { ...ui, reads };
}

test('a bulk review shows its progress while the console is silent, and Esc ends its reads', async () => {
  const ui = await stuckInPlanning(openUi);
  ui.press(KEY.esc);
  await ui.see('Review');
  await vi.waitFor(() => expect(ui.reads.dropped).toBeGreaterThan(0), { timeout: 20_000 });
  expect(ui.server.mutations()).toEqual([]);
});

test('Ctrl-C quits while a bulk review is worked out, and gives the terminal back', async () => {
  const ui = await stuckInPlanning(openTerminalUi);
  ui.press('\x03');
  await ui.ended;
  expect(ui.stdin.isRaw).toBe(false);
  expect(ui.server.mutations()).toEqual([]);
});

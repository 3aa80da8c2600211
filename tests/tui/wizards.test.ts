import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { allRows } from '#core/console/api/paging';
import { readList } from '#core/engine/read/listing';
import { lookup } from '#core/engine/read/lookup';
import { formPages } from '#core/engine/read/form-pages';
import { RsctlError } from '#core/base/errors';
import { defineAction, defineResource, defineUntargetedAction } from '#core/model';
import { listOf } from '#core/model/resource';
import { loadAllResources } from '#core/catalog/resources';
import { snapshotsOf, workloadNamed } from '#demo/kit';
import { inputLabel } from '#tui/app/input-values';
import { KEY, openUi } from './harness';

const { enter, esc, tab, up, down } = KEY;
const SMALL = { columns: 80, rows: 24 };

async function act(ui, command, { on, names = [], scope, inputs } = {}) {
  const [owner, verb] = command.split(' ');
  const resource = ui.app.resources.find(({ name }) => name === (on ?? owner));
  const items = await Promise.all(names.map((name) => lookup(ui.session, resource, name, { scope })));
  const rows = items.map(({ row }) => row);
  ui.app.navigator.push({ screen: 'action', resource: resource.name, owner, verb, rows, inputs });
  await ui.see('Actions');
  return items;
}

const disks = (actions) =>
  defineResource()({
    name: 'disk',
    room: 'gps',
    summary: 'Disks',
    list: async () => ['one', 'two', 'three', 'four'],
    fields: { name: (name) => name },
    columns: ['name'],
    actions,
  });

async function choose(ui, text) {
  ui.press(`/${text}\r`);
  await ui.see(new RegExp(`› ${text}`, 'i'));
  ui.press(enter);
}

test('every declared action opens its form, with each field of its first page', async () => {
  const resources = await loadAllResources();
  const declared = resources.flatMap(({ name, actions }) =>
    Object.entries(actions).map(([verb, action]) => [`${name}-${verb}`, action]),
  );
  // The rows are stand-ins, so what depends on a real one is left to the tests of each action.
  const actions = Object.fromEntries(
    declared.map(([verb, { inputs, steps, risk }]) => [
      verb,
      defineAction()({ summary: verb, inputs, steps, risk, plan: () => ({ unchanged: `Planned ${verb}.` }) }),
    ]),
  );
  const ui = await openUi({ ...SMALL, resources: [disks({})] });
  const disk = ui.app.resources.at(-1);
  for (const [verb, action] of Object.entries(actions)) {
    disk.actions = { [verb]: action };
    ui.app.navigator.replace({ screen: 'action', resource: 'disk', verb, row: 'one' });
    const [page] = formPages(action, {});
    if (!page) {
      await ui.see(`Planned ${verb}.`);
      continue;
    }
    await vi.waitFor(() => expect(ui.app.pending.get()?.verb).toBe(verb), { interval: 1, timeout: 20_000 });
    if (ui.screen().includes('Choose: ')) ui.press(esc);
    await ui.see(/\[. (Review|Next) \]/);
    const labels = Object.keys(page.inputs).map(inputLabel);
    const hidden = labels.filter((label) => !ui.screen().includes(label));
    if (hidden.length > 0) expect(ui.screen(), verb).toMatch(/\d+ more/);
    expect(hidden.length, verb).toBeLessThan(labels.length);
  }
  expect(declared.length).toBeGreaterThan(100);
}, 60_000);

test('steps name only inputs that exist, each once', async () => {
  for (const { name, actions } of await loadAllResources()) {
    for (const [verb, { steps = [], inputs }] of Object.entries(actions)) {
      const named = steps.flatMap((step) => step.inputs);
      expect(Object.keys(inputs), `${name} ${verb}`).toEqual(expect.arrayContaining(named));
      // Steps for different answers to one question never show together, so they may share an input.
      const exclude = (a, b) =>
        Object.entries(a.when ?? {}).some(
          ([key, value]) =>
            typeof value === 'string' && typeof b.when?.[key] === 'string' && b.when[key] !== value,
        );
      const twice = steps.flatMap((step, at) =>
        step.inputs.filter(
          (key, place) =>
            step.inputs.indexOf(key) < place ||
            steps.slice(0, at).some((other) => other.inputs.includes(key) && !exclude(step, other)),
        ),
      );
      expect(twice, `${name} ${verb}`).toEqual([]);
    }
  }
});

test('a recovery picks its snapshot and destination, and another host drops the datastore', async () => {
  const ui = await openUi(SMALL);
  await act(ui, 'workload export', { names: ['app-01'] });
  await ui.see(/Step 1 of 4 +\[Recovery point\]/);
  ui.press(enter);
  await ui.see(/Choose: Snapshot[^]*1 of /);
  ui.press(down, enter);
  await ui.see(/Snapshot +.*\d\d:\d\d/);
  const { snapshot } = ui.app.pending.get().inputs;
  ui.press(enter, enter);
  await ui.see(/Choose: Host[^]*esx-lon-02/);
  expect(ui.screen()).not.toContain('lon-ssd-01');
  await choose(ui, 'esx-lon-02');
  await ui.see('› Datastore');
  expect(ui.screen()).not.toContain('Instance');
  ui.press(enter);
  await choose(ui, 'lon-ssd-01');
  await ui.see(/Datastore +lon-ssd-01/);
  ui.press(enter, enter);
  await ui.see(/Export a copy of app-01[^]*Recovery point[^]*esx-lon-02[^]*lon-ssd-01/);
  expect(ui.screen().replace(/\s/g, '')).toContain(snapshot);

  ui.press(esc, esc, enter);
  await choose(ui, 'esx-lon-01');
  await ui.see(/Host +esx-lon-01/);
  expect(ui.app.pending.get().inputs).not.toHaveProperty('datastore');
  ui.press(esc, esc);
  await ui.seeNo('Step');
  expect(ui.app.pending.get()).toBeUndefined();
  expect(ui.server.mutations()).toEqual([]);
});

test('a wrong value is refused at its field, and a refused plan returns to the step at fault', async () => {
  const ui = await openUi(SMALL);
  await act(ui, 'workload restore', { names: ['app-01'] });
  await ui.see('Choose: Snapshot');
  ui.press(KEY.esc);
  ui.press(down, 'soon', down, down, enter);
  await ui.see(/› At +soon *\n +Error: .*soon/);
  ui.press('\x15', down, down, enter);
  await ui.see(/\[Options\][^]*Warning: All that was written/);
  ui.press(enter);
  await ui.see(/\[Recovery point\][^]*Choose a snapshot with "Snapshot"/);
});

test('a risk policy is built from picked conditions, joined by OR', async () => {
  const ui = await openUi(SMALL);
  await act(ui, 'risk-policy create', { inputs: { category: 'overexposed', severity: 'high' } });
  ui.press('Open data', up, enter, enter);
  await choose(ui, 'sensitivity');
  await choose(ui, 'is');
  await choose(ui, 'High');
  await ui.see(/When +sensitivity is High/i);
  ui.press('sensitivity is medium', down, enter);
  await choose(ui, 'Any');
  ui.press(enter, up, enter);
  await ui.see(/Create the policy Open data[^]*sensitivity is High OR sensitivity is Medium/i);
  ui.press(tab, enter);
  await ui.see(/Done +Create: Open data/);
});

test('a step that no longer applies takes its answers with it', async () => {
  const ui = await openUi(SMALL);
  const inputs = {
    source: 'tokyo-01',
    target: 'frankfurt-01',
    network: 'nat',
    sourceGateway: '203.0.113.7:7785',
  };
  await act(ui, 'replication-pair create', { inputs });
  await ui.see('Network > [Gateways] > Review');
  ui.press(esc, enter);
  await choose(ui, 'Private');
  await ui.see('[Network] > Interfaces > Review');
  ui.press(enter, up, enter);
  await ui.see(/tokyo-01.*frankfurt-01[^]*Confirm/);
  expect(ui.app.pending.get().inputs).not.toHaveProperty('sourceGateway');
});

test('a snapshot download offers the places that hold a copy', async () => {
  const ui = await openUi(SMALL);
  await act(ui, 'snapshot download', { names: ['latest'], scope: { workload: 'app-01', at: '15d' } });
  ui.press(enter);
  await choose(ui, 's3-archive-eu');
  ui.press(enter);
  await ui.see('Warning: With no SLA domain, the copy is kept forever.');
  ui.press(up, enter);
  await ui.see(/s3-archive-eu[^]*Confirm/);
});

test('marked rows fill in a bulk recovery by name', async () => {
  const ui = await openUi(SMALL);
  await act(ui, 'recovery-point recover', { names: ['fileserver-01', 'finance-share'] });
  await ui.see('[Recovery point]');
  ui.press(esc);
  await ui.see(/Workload +fileserver-01, finance-share/);
  ui.press(up, enter, up, enter, up, enter);
  await ui.see(/Recovery point[^]*Changes: 2\.[^]*type: 2 targets/);
});

test('a typed secret reaches the action and is never shown; a file is found by browsing', async () => {
  const plan = vi.fn(() => ({ unchanged: 'Planned.' }));
  const inputs = {
    key: { type: 'secret', required: true, help: 'Its key' },
    notes: { type: 'file', help: 'Notes' },
  };
  const lock = defineUntargetedAction({ summary: 'Lock', risk: 'reversible', inputs, plan });
  const ui = await openUi({ ...SMALL, resources: [disks({ lock })] });
  writeFileSync(join(ui.server.folder, 'notes.txt'), 'from the file');
  await act(ui, 'disk lock');
  ui.press('hunter2', down, enter);
  await choose(ui, 'notes.txt');
  await ui.see(/Key \* +\*{7}\n/);
  expect(ui.app.pending.get().inputs).toEqual({ key: '-', notes: 'notes.txt' });
  ui.press(enter);
  await ui.see('Planned.');
  expect(plan.mock.calls[0][1]).toEqual({ key: 'hunter2', notes: 'from the file' });
  expect(ui.session.secrets.maskText('hunter2')).toBe('[masked]');
});

test('keys typed ahead do not answer a review, even one that is planned at once', async () => {
  const apply = vi.fn(async () => ({}));
  const spin = defineAction()({
    summary: 'Spin',
    risk: 'disruptive',
    plan: () => ({ summary: 'Spin it', apply }),
  });
  const ui = await openUi({ resources: [disks({ spin })] });
  ui.press(':disks\r');
  await ui.see('1 of 4');
  ui.press('a', enter, `${tab}${enter}`.repeat(30));
  await ui.see('Spin it');
  await ui.app.keys.idle();
  await ui.see(/Spin it[^]*\[› Cancel/);
  expect(apply).not.toHaveBeenCalled();
});

test('a bulk action reports how each target went', async () => {
  const outcomes = {
    one: async () => ({}),
    two: () => Promise.reject(new RsctlError('failed', 'It is locked.')),
    three: async () => ({ pending: true, message: 'Held for approval.' }),
    four: () => Promise.reject(new RsctlError('outcome-unknown', 'No answer came.')),
  };
  const plan = (_, name) => ({ summary: `Spin ${name}`, apply: outcomes[name] });
  const spin = defineAction()({ summary: 'Spin', risk: 'disruptive', plan });
  const ui = await openUi({ ...SMALL, resources: [disks({ spin })] });
  await act(ui, 'disk spin', { names: Object.keys(outcomes) });
  await ui.see('Changes: 4.');
  ui.press(tab, enter);
  await ui.see(/1 Done · 1 Failed · 1 Pending · 1 Unknown/);
  ui.press('J');
  await ui.see(
    /Unknown +Spin: four.*\n.*Pending +Spin: three +Held for approval.*\n.*Failed +Spin: two +It is locked.*\n.*Done +Spin: one/,
  );
});

test('a job that was lost sight of is unknown until it is followed again', async () => {
  const ui = await openUi();
  await act(ui, 'workload backup', { names: ['app-01'] });
  ui.press(enter);
  await ui.see('Back up app-01');
  const { api } = ui.app.session;
  const send = Object.getPrototypeOf(api).send;
  const refusing = vi.spyOn(Object.getPrototypeOf(api), 'send').mockImplementation(function (
    operation,
    ...rest
  ) {
    if (operation.kind === 'mutation') return send.call(this, operation, ...rest);
    return Promise.reject(new RsctlError('forbidden', 'Not now.'));
  });
  ui.press(tab, enter);
  await ui.see(/Unknown +Backup: app-01/).finally(() => refusing.mockRestore());
  ui.press('J', 'r');
  await ui.see(/Succeeded +Backup: app-01/);
  expect(ui.server.mutations()).toHaveLength(1);
});

test('an action that takes one target says so when several are marked', async () => {
  const ui = await openUi();
  await act(ui, 'workload restore', { names: ['app-01', 'fileserver-01'] });
  await ui.see('This takes one at a time, and 2 are marked.');
  expect(ui.app.pending.get()).toBeUndefined();
});

test('a marked replica is left out, after asking, and the others go on', async () => {
  const ui = await openUi(SMALL);
  const view = listOf(ui.app.resources.find(({ name }) => name === 'workload'));
  const [replica] = await allRows(readList(ui.session, view, { filters: { state: 'replica' } }));
  const [, live] = await act(ui, 'sla clear', { on: 'workload', names: [replica.id, 'scratch-01'] });
  await ui.see(/leaves out 1 of 2[^]*a replica follows its primary[^]*Go on with the other 1 +scratch-01/);
  expect(ui.app.pending.get()).toBeUndefined();
  ui.press(enter);
  await ui.see(/clear: scratch-01/i);
  expect(ui.app.pending.get().targets).toEqual([live.id]);
});

test("a snapshot's menu is headed by its time and workload, not by its id", async () => {
  const ui = await openUi(SMALL);
  const [{ id }] = await act(ui, 'snapshot', { names: ['latest'], scope: { workload: 'app-01' } });
  await ui.see(/Snapshot .*\d\d:\d\d.*app-01/);
  expect(ui.screen()).not.toContain(id);
});

test("a Cassandra table's picker offers its own snapshots", async () => {
  const ui = await openUi(SMALL);
  await act(ui, 'workload restore', { names: ['clickstream'], inputs: { path: '/stage' } });
  await ui.see(/Choose: Snapshot[^]*Not checked[^]*1 of /);
  ui.press(down, enter);
  await ui.see(/Snapshot +.*\d\d:\d\d/);
  const { world } = ui.server;
  expect(ui.app.pending.get().inputs.snapshot).toBe(
    snapshotsOf(world, workloadNamed(world, 'clickstream'))[1].id,
  );
});

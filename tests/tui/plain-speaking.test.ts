import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { openSettledUi } from './settled-ui';

const see = (ui, text) => vi.waitFor(async () => expect(await ui.frame()).toMatch(text), { timeout: 20_000 });
const hintsOf = (frame) => frame.trimEnd().split('\n').at(-1);

async function confirm(ui, text) {
  await vi.waitFor(async () => expect(await ui.press('y')).not.toContain('Confirm'), { timeout: 20_000 });
  await see(ui, text);
}

test('a picker hints at no key that would be typed into its filter', async () => {
  const ui = await openSettledUi({ columns: 160 });
  expect(hintsOf(await ui.press('w'))).toMatch(/q Quit.*: Go to/);
  const hints = hintsOf(await ui.press('as'));
  expect(hints).toMatch(/Enter Choose.*! Command.*\? Help/);
  expect(hints).not.toMatch(/Quit|Rooms|Go to/);
});

test('Enter goes past a step of switches, and turns none on', async () => {
  const ui = await openSettledUi();
  expect(await ui.press(':app-01<enter>asBro<enter><enter><enter>')).toContain('[Existing snapshots]');
  expect(await ui.press('<enter>')).toMatch(/Existing snapshots +keep their retention/);
});

test('the review of a cancellation has no button called Cancel, and its row leaves without its id', async () => {
  const ui = await openSettledUi();
  const review = await ui.press('rac');
  expect(review).toMatch(/› Do nothing[^]*Enter Do nothing/);
  expect(await ui.press('<enter>')).toContain('Nothing was sent');
  await ui.press('ac');
  await confirm(ui, 'The row has left the list');
});

test('a review that is called off keeps no answers where none were given', async () => {
  const ui = await openSettledUi();
  await ui.press(':app-01<enter>5<enter><enter>r');
  expect(await ui.press('<enter>')).toMatch(/Nothing was sent\.$/m);
  expect(await ui.press('r')).toContain('To go on, type: app-01');
});

test('the clean points of marked anomalies are not said to be of ids, and their review says where they go', async () => {
  const ui = await openSettledUi();
  expect(await ui.press(':anomalies<enter>*aP')).toContain('Workload: 2 chosen');
  expect(await ui.press('*r')).toMatch(/Restore fileserver-01[^]*Cluster +london-01/);
});

test.each([
  ['threat-hunt start', /Workload \*/, '<down><space>'],
  ['recovery start', /Workload \*/, '<down>plan.yaml'],
  ['runbook new', /Workloads \*/, '<down><space>'],
])(
  ':%s opens its form, which marks what it needs until another field does instead',
  async (words, marked, keys) => {
    const ui = await openSettledUi();
    expect(await ui.press(`:${words}<enter><esc>`)).toMatch(marked);
    expect(await ui.press(keys)).not.toContain('*');
  },
);

test('a hunt of a workload asks what to look for', async () => {
  const ui = await openSettledUi();
  expect(await ui.press(':app-01<enter>ah')).toMatch(/\[Indicators\][^]*Hash \*/);
});

test("the tray gives a result's keys in words, and what waits for approval hides no running job", async () => {
  const ui = await openSettledUi();
  await ui.press(':quorum-requests<enter>aa<enter>');
  await confirm(ui, /Pending +Approve/);
  expect(await ui.press('J')).toContain('Request status: Pending');
  await ui.go({ screen: 'dashboard' });
  ui.server.answer('vsphereOnDemandSnapshot', () => {});
  await ui.press(':app-01<enter>b');
  await confirm(ui, /Sending +Backup: app-01 *\n Pending +Approve/);
});

test("a drill's result gives no time as the API spells it", async () => {
  const ui = await openSettledUi({ rows: 40 });
  await ui.press(':app-01<enter>ai<enter>');
  await confirm(ui, /Succeeded +Drill/);
  const frame = await ui.press('J');
  expect(frame).toMatch(/Snapshot: [\d-]{10} [\d:]{8} UTC/);
  expect(frame).not.toMatch(/\d-\d\dT\d/);
});

test('a review gives permissions and times in words', async () => {
  const ui = await openSettledUi({ columns: 120, rows: 40 });
  async function reviewOf(resource, verb, inputs) {
    let frame = await ui.go({ screen: 'action', resource, verb, inputs });
    for (let presses = 0; presses < 40 && !frame.includes('Confirm'); presses++)
      frame = await ui.press(frame.includes('Enter Continue') ? '<enter>' : '<up>');
    return frame;
  }
  expect(await reviewOf('role', 'create', { name: 'Readers', grant: ['VIEW_SLA'] })).toMatch(
    /Grants +View SLA/,
  );
  await ui.go({ screen: 'dashboard' });
  const hunt = { workload: ['app-01'], pattern: ['*.exe'], since: '7d' };
  expect(await reviewOf('threat-hunt', 'start', hunt)).toMatch(/from [\d-]{10} [\d:]{8} UTC/);
});

test('a step of a runbook names the target that it found on the way', async () => {
  const ui = await openSettledUi({ columns: 120, rows: 40 });
  const file = fileURLToPath(new URL('../../docs/examples/ransomware.yaml', import.meta.url));
  expect(await ui.press(`:runbook run<enter>${file}<up><enter>`)).toContain('To go on, type: Payments');
  await ui.press('Payments<enter>');
  await see(ui, /finally +2 Succeeded/);
  expect(await ui.frame()).toMatch(/finally: live-mount unmount: app-01/);
  expect(await ui.frame()).not.toContain('sh: sh');
});

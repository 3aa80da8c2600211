import { expect, test, vi } from 'vitest';
import { RsctlError } from '#core/base/errors';
import { defineAction, defineResource } from '#core/model';
import { KEY, openUi } from './harness';

async function reviewBackup(ui) {
  ui.press(':workloads\r/app-01\r');
  await ui.see(/› app-01/);
  ui.press('a', KEY.enter, KEY.enter);
  await ui.see('Back up app-01 with SLA');
}

test('a backup is followed to its end from another screen', async () => {
  const ui = await openUi();
  await reviewBackup(ui);
  ui.press(KEY.tab, KEY.enter, ':clusters\r');
  await ui.see(/Clusters[^]*Succeeded +Backup: app-01/);
  ui.press('x');
  await ui.seeNo('Backup: app-01');
});

test('a job that starts and then fails is reported as failed', async () => {
  const ui = await openUi();
  ui.press(':workloads\r/legacy-erp\r');
  await ui.see(/› legacy-erp/);
  ui.press('a', KEY.enter, KEY.enter);
  await ui.see('Back up legacy-erp');
  ui.press(KEY.tab, KEY.enter);
  await ui.see(/Failed +Backup: legacy-erp +The job failed/);
});

test('Enter alone cancels a review', async () => {
  const ui = await openUi();
  await reviewBackup(ui);
  ui.press(KEY.enter);
  await ui.see(/› app-01/);
  expect(ui.server.mutations()).toEqual([]);
});

test('a workload with no SLA leads to choosing one', async () => {
  const ui = await openUi();
  ui.press('n');
  await ui.see('1 of ');
  ui.press('a', KEY.enter, KEY.enter);
  await ui.see(/would never expire[^]*Choose: SLA/);
  ui.press('/Gold\r');
  await ui.see(/› Gold/);
  ui.press(KEY.enter, KEY.enter);
  await ui.see(/Back up .* with SLA Gold/);
});

test('a read-only session says so and offers nothing', async () => {
  const ui = await openUi({ start: 'workloads', readOnly: true });
  await ui.see(/READ-ONLY[^]*1 of /);
  ui.press('a');
  await ui.see('This session is read-only');
  expect(ui.screen()).not.toContain('Enter Choose');
});

test('a destructive action wants the name typed out, and its failure is reported', async () => {
  const operation = { kind: 'mutation', arguments: {} };
  const wipe = defineAction()({
    summary: 'Wipe it',
    risk: 'destructive',
    plan: (_, name) => ({ summary: `Wipe ${name}`, operation, variables: {} }),
  });
  const disk = defineResource()({
    name: 'disk',
    room: 'gps',
    summary: 'Disks',
    list: async () => ['jq-1'],
    fields: { name: (name) => name },
    columns: ['name'],
    actions: { wipe },
  });
  const ui = await openUi({ resources: [disk] });
  ui.press(':disks\r');
  await ui.see('› jq-1');
  const send = vi
    .spyOn(ui.app.session.api.transport, 'send')
    .mockRejectedValue(new RsctlError('failed', 'It is locked.'));
  const wipes = () => send.mock.calls.filter(([sent]) => sent.kind === 'mutation').length;

  ui.press('a', KEY.enter);
  await ui.see('type: jq-1');
  ui.press('y', KEY.enter);
  await ui.see('That does not match');
  expect(wipes()).toBe(0);

  ui.press('\x15jq-1', KEY.enter);
  await ui.see(/Failed +Wipe: jq-1 +It is locked./);
  expect(wipes()).toBe(1);
});

test('a failed job is retried from the list of jobs', async () => {
  const ui = await openUi();
  ui.press(':jobs\r');
  await ui.see('1 of ');
  ui.press('4');
  await ui.see(/Failed[^]*Could not/);
  ui.press('/billing-01\r');
  await ui.see(/› billing-01/);
  ui.press('r');
  await ui.see('Retry the backup of billing-01');
});

test('a cause in triage retries the last failure of each workload, which the review names first', async () => {
  const ui = await openUi();
  ui.press(':triage\r/quiesced\r');
  await ui.see(/› Could not take a quiesced/);
  ui.press('r');
  await ui.see(/2 targets: Backup of \S+, Backup of/);
  ui.press('y');
  await vi.waitFor(() =>
    expect(ui.server.mutations().map(({ root }) => root)).toEqual(['retryBackup', 'retryBackup']),
  );
});

test('a row of the trend backs up its workload', async () => {
  const ui = await openUi();
  ui.press(':trend\r/legacy-erp\r');
  await ui.see(/› legacy-erp/);
  ui.press('b');
  await ui.see('Back up legacy-erp');
});

test("the form of a report's schedule shows its times and recipients", async () => {
  const ui = await openUi();
  ui.press(':report-schedules\r');
  await ui.see(/› Morning compliance/);
  ui.press('ae');
  await ui.see(/Daily +07:00[^]*Europe\/Berlin[^]*backup-team@acme.example/);
});

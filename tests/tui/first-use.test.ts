import { expect, test, vi } from 'vitest';
import { openSettledUi } from './settled-ui';

const see = (ui, text) => vi.waitFor(async () => expect(await ui.frame()).toMatch(text), { timeout: 20_000 });

async function confirm(ui, keys, text) {
  await vi.waitFor(async () => expect(await ui.press(keys)).not.toContain('Confirm'), { timeout: 20_000 });
  await see(ui, text);
}

test('a name typed into a picker filters it, so Enter does not take the first row', async () => {
  const ui = await openSettledUi();
  await ui.press(':app-01<enter>as');
  expect(await ui.press('Bro<enter><enter>')).toMatch(/SLA \* +Bronze/);
  await ui.go({ screen: 'dashboard' });
  expect(await ui.press(':sources<enter>aanutanix<enter><enter>')).toMatch(/Kind \* +Nutanix/);
});

test('a long menu says that there is more, and n creates what the list is of', async () => {
  const ui = await openSettledUi();
  expect(await ui.press('wa')).toMatch(/↓ \d+ more/);
  await ui.go({ screen: 'dashboard' });
  expect(await ui.press(':roles<enter>a')).not.toContain('No · No');
  expect(await ui.press('n')).toContain('Create a role');
});

test('a cluster has no key that restores', async () => {
  const ui = await openSettledUi();
  expect(await ui.press(':london-01<enter>r')).toMatch(/Dashboard › london-01 ─/);
});

test('namesakes are told apart at 80 columns', async () => {
  const ui = await openSettledUi();
  const twins = (await ui.server.json('workload list --name web-01')).filter(({ name }) => name === 'web-01');
  expect(twins.length).toBeGreaterThan(1);
  const frame = await ui.press(':workloads web-01<enter>');
  for (const { location } of twins) expect(frame).toContain(`web-01 · ${location.slice(0, 12)}`);
});

test('a dashboard card gives ages', async () => {
  expect(await (await openSettledUi()).frame()).toMatch(/hr-files +Backup +\d+h ago/);
});

test('an edit starts at its top, with the several values that it would replace', async () => {
  const ui = await openSettledUi();
  expect(await ui.press(':webhooks<enter>ae')).toMatch(/Name +siem[^]*Severity +.*Critical/);
  expect(ui.app.pending.get().inputs).toEqual({});
  await ui.press('<down><down><down><down><backspace>');
  expect(ui.app.pending.get().inputs.severity).toHaveLength(1);
});

test('values that an edit only adds to are shown, and cannot seem to be taken out', async () => {
  const ui = await openSettledUi();
  expect(await ui.press(':Bronze<enter>ae<down><down><backspace>')).toMatch(/Object type +stays \w/);
  expect(ui.app.pending.get().inputs).toEqual({});
});

test('a field is marked as required until another stands in for it', async () => {
  const ui = await openSettledUi();
  expect(await ui.press(':recovery-plans<enter>an')).toMatch(/Name \*[^]*Workload \*/);
  expect(await ui.press('<down><down><down><down>plan.yaml')).not.toContain('*');
  await ui.go({ screen: 'dashboard' });
  await ui.press(':archival-locations<enter>anx<tab><enter><enter><enter>');
  expect(await ui.press('<esc>')).toMatch(/Password file \*/);
});

test('a folder of the hierarchy takes an SLA, and no verb that is only for workloads', async () => {
  const ui = await openSettledUi();
  const folder = await ui.server.json('hierarchy get vms-london');
  await ui.go({ screen: 'detail', resource: 'hierarchy', id: folder.id });
  const menu = await ui.press('a');
  expect(menu).toMatch(/SLA assign[^]*SLA clear/);
  expect(menu).not.toContain('Backup');
  expect(await ui.press('sj<enter><enter><enter>')).toContain('Assign Bronze to vms-london');
  await confirm(ui, 'y', /Done +SLA assign/);
  expect((await ui.server.json('hierarchy get vms-london')).sla).toBe('Bronze');
});

test("a role's permissions name types and roots in words", async () => {
  const ui = await openSettledUi();
  const objectsForHierarchyTypes = [{ objectIds: ['VSPHERE_ROOT'], snappableType: 'VmwareVirtualMachine' }];
  const role = {
    ...{ id: 'r', name: 'VM admin' },
    explicitlyAssignedPermissions: [{ operation: 'VIEW_INVENTORY', objectsForHierarchyTypes }],
  };
  ui.server.answer('getRolesByIds', (response) => {
    const [{ id }] = roles;
    response.writeHead(200, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ data: { getRolesByIds: [{ ...role, id }] } }));
  });
  const roles = await ui.server.json('role list');
  expect(await ui.press(':roles<enter><enter>')).toMatch(/All of vSphere \(vSphere VM\)/i);
});

test('the QR code of a new MFA secret is drawn whole, or the screen asks for room', async () => {
  const ui = await openSettledUi();
  await ui.press(':mfa<enter>as<enter>');
  await confirm(ui, 'y', /secret: \w+[^]*Make the window larger/);
  ui.app.size.set({ columns: 100, rows: 45 });
  await see(ui, /secret: \w+[^]*█{30}/);
  expect(await ui.press('<esc>')).not.toMatch(/secret: \w+/);
});

test('a drill is run from the list of drills', async () => {
  const ui = await openSettledUi();
  expect(await ui.press(':drills<enter>ja')).toMatch(/app-01[^]*› i +Drill run/);
  expect(await ui.press('i')).toContain('Drill run: app-01');
  expect(ui.app.pending.get()).toMatchObject({ resource: 'drill', verb: 'run' });
});

test('a title names a row that has no name, and says what its numbers count', async () => {
  const ui = await openSettledUi();
  expect(await ui.press(':quorum-requests<enter>aa')).toContain('Approve: Quorum request Stop enforcing MFA');
  await ui.go({ screen: 'dashboard' });
  expect(await ui.press(':triage<enter><enter>')).toMatch(/Hit: \d+ · Days: \d+/);
});

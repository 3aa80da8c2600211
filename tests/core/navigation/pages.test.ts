import { expect, test } from 'vitest';
import { commandLineOf, invocationOf } from '#core/navigation/equivalent';
import { resolveRoute } from '#core/navigation/resolve';
import { openConsole } from '#tests/support/console';

const lineOf = (path) => commandLineOf(invocationOf(resolveRoute(path))).replace('rsctl ', '');
const sentTo = (demo, root) => demo.requests.findLast((request) => request.root === root).variables;

test.each([
  ['datacenter/e1000', 'E1000'],
  ['datacenter/thirdPartyhardware/license', 'THIRDPARTY_HARDWARE'],
  ['datacenter/r6000Appliance', 'RUBRIK_APPLIANCE'],
  ['virtual/rvc', 'RVC'],
  ['virtual/edge', 'EDGE'],
  ['cloud/cloud', 'CLOUD'],
])('the license page %s asks for its product', async (page, product) => {
  const demo = await openConsole();
  await demo.json(lineOf(`/settings/licenses/${page}`));
  expect(sentTo(demo, 'licensesForClusterProductSummary').input).toEqual({ product });
});

test("a license's usage tab shows only its product", async () => {
  const demo = await openConsole();
  expect(await demo.json(lineOf('/settings/licenses/virtual/edge/usage'))).toEqual([]);
  expect(await demo.json(lineOf('/settings/licenses/datacenter/r6000Appliance/usage'))).toHaveLength(1);
});

test('each tab of a Microsoft 365 subscription lists its own type', async () => {
  const demo = await openConsole();
  const [{ id }] = await demo.json('m365-org list');
  const names = { mailbox: 'Lena Vogt', onedrive: 'Mei Tanaka', sharepoint: 'Marketing Site' };
  for (const [type, name] of Object.entries(names))
    for (const tab of ['monitor', 'restore', 'manage_protection']) {
      const line = lineOf(`/saas/m365/subscriptions/${id}/snappable_types/${type}/tabs/${tab}`);
      const listed = (await demo.json(line)).map((row) => row.name);
      expect(line).toContain(id);
      expect(
        Object.values(names).filter((one) => listed.includes(one)),
        line,
      ).toEqual([name]);
    }
});

test("an organization's monitor counts its own app, and a tab with no command has none", async () => {
  const demo = await openConsole();
  const { id } = await demo.json('saas-org get "Acme Field Service"');
  expect(await demo.json(lineOf(`/saas/dynamics/${id}/tabs/monitor`))).toMatchObject({
    countedOrgs: ['Acme Field Service'],
    workloads: 2,
    compliancePercent: 100,
  });
  expect(sentTo(demo, 'snappableConnection').filter.objectType).toEqual([
    'D365_DATAVERSE_TABLE',
    'D365_FIXED_OBJECT',
  ]);
  expect(invocationOf(resolveRoute(`/saas/dynamics/${id}/tabs/analyze`))).toBeUndefined();
});

test('an analysis of a mass recovery is for the days that were asked', async () => {
  const demo = await openConsole();
  const [{ groupIds }] = await demo.json('m365-org profiles acme.example');
  await demo.json(`m365-org analyze acme.example --group ${groupIds[0]} --days 14 --app exchange --wait`);
  expect(sentTo(demo, 'analyzeO365Mvb').input.workloads).toEqual(['O365_EXCHANGE']);
  expect(await demo.json(`m365-org analysis acme.example --group ${groupIds[0]}`)).toMatchObject({
    days: 14,
  });
});

test("the regions page asks for its account's, and refuses what is no AWS account", async () => {
  const demo = await openConsole();
  const { id } = await demo.json('hierarchy get acme-aws-prod');
  await demo.json(lineOf(`/inventory_hierarchy/aws/accounts/${id}/regions`));
  expect(sentTo(demo, 'awsNativeAccount').awsNativeAccountRubrikId).toBe(id);
  expect((await demo.rsctl('hierarchy regions vcenter-fra.acme.example')).code).toBe(2);
});

test.each([
  ['inventory_hierarchy/vsphere/folders', 'hierarchy list vsphere'],
  ['inventory_hierarchy/vsphere/folders/f/overview', 'hierarchy list f'],
  ['inventory_hierarchy/o365?subscriptionId=s', 'hierarchy list s'],
  ['live_mounts/oracle', 'live-mount list --type oracle'],
  ['settings/security/certificates/c', 'certificate get c'],
  ['settings/replication_pairings/c', 'replication-pair list --cluster c'],
  ['radar/investigations/redirect/vsphere/w/s', 'anomaly get s'],
])('/%s is `%s`', (path, line) => expect(lineOf(path)).toBe(line));

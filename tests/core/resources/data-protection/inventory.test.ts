import { describe, expect, test } from 'vitest';
import { AREAS, findArea, inventoryTab } from '#core/workloads/areas';
import { WORKLOAD_TYPES } from '#core/workloads/registry';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const names = (rows) => rows.map((row) => row.name);
const data = (root, value) => reply({ data: { [root]: value } });

describe('categories', () => {
  test('every workload type is in exactly one area, which its id finds', () => {
    expect(AREAS.flatMap((area) => area.objectTypes).sort()).toEqual(
      WORKLOAD_TYPES.map((type) => type.objectType).sort(),
    );
    expect(AREAS.filter((area) => findArea(area.id) !== area || inventoryTab.find(area.id))).toEqual([]);
  });

  test('counts are those of the lists that they lead to', async () => {
    const { json } = await openConsole();
    const cards = await json('category list');
    const count = async (flags) => (await json(`workload list --state active --fields id ${flags}`)).length;
    expect(names(cards.slice(0, 6))).toEqual(['All', 'Pinned', 'SaaS', 'Data center', 'Cloud', 'Identity']);
    expect(cards[0].workloads).toBe(await count('--category all'));
    expect(cards[4].workloads).toBe(await count('--category cloud'));
    expect(cards.find(({ id }) => id === 'vsphere')).toMatchObject({
      protected: await count('--area vsphere --protection protected'),
      unprotected: await count('--area vsphere --protection no-sla,do-not-protect'),
      outOfCompliance: await count('--area vsphere --compliance out'),
    });
  });

  test("pins last, keep the console's own, and are not made by a dry run or when read-only", async () => {
    const { json, rsctl, mutations } = await openConsole();
    expect(await json('workload list --category pinned')).toEqual([]);
    expect(await json('category pin db2 --dry-run')).toMatchObject([{ status: 'planned' }]);
    expect((await rsctl('category pin db2 --read-only')).code).not.toBe(0);
    expect((await rsctl('category pin cloud')).code).toBe(2);
    expect(mutations()).toEqual([]);

    await rsctl('config set pins SOME_CARD');
    await json('category pin db2 postgres informix');
    await json('category unpin informix');
    expect(await json('category pin db2')).toMatchObject([{ status: 'unchanged' }]);
    expect(JSON.parse(mutations().at(-1).variables.value)).toEqual(['SOME_CARD', 'db2', 'postgresql']);
    expect(names(await json('workload list --category pinned'))).toEqual(['DB2CLAIMS', 'pg-orders']);
  });
});

describe('the hierarchy', () => {
  test('leads from a root down to a workload', async () => {
    const { json } = await openConsole();
    expect(await json('hierarchy list')).toContainEqual(expect.objectContaining({ id: 'vsphere' }));
    const vcenter = (await json('hierarchy list vsphere')).find(({ name }) => name.startsWith('vcenter-fra'));
    const datacenters = await json(`hierarchy list ${vcenter.id}`);
    expect(datacenters).toHaveLength(1);
    const [folder] = await json(`hierarchy list ${datacenters[0].id}`);
    const vms = await json(`hierarchy list ${folder.id}`);
    expect(vms).toContainEqual(expect.objectContaining({ name: 'web-01', cluster: 'frankfurt-01' }));
    expect(names(await json(`workload list --within ${vcenter.id}`))).toEqual(names(vms));
    expect(await json(`hierarchy list ${vms[0].id}`)).toEqual([]);
  });

  test.for(['cloud-director', 'hyper-v', 'nas', 'oracle', 'gcp', 'windows-hosts'])(
    '%s can be walked to its workloads',
    async (root) => {
      const { json } = await openConsole();
      const walk = async (id) => {
        const rows = await json(`hierarchy list ${id}`);
        return (await Promise.all(rows.map((row) => (row.isWorkload ? row.id : walk(row.id))))).flat();
      };
      const ids = (await json(`workload list --within ${root}`)).map(({ id }) => id);
      expect(ids).not.toEqual([]);
      expect((await walk(root)).sort()).toEqual(ids.sort());
    },
  );

  test('a root holds its workloads, and an empty one does not list them all', async () => {
    const { json, rsctl } = await openConsole();
    expect(names(await json('workload list --within db2'))).toEqual(['DB2CLAIMS']);
    expect(await json('workload list --within cassandra')).toEqual([]);
    expect((await rsctl('hierarchy list web-01')).code).toBe(3);
  });

  test('search needs no verb, lists each object once, and finds types outside the hierarchy', async () => {
    const { json, rsctl } = await openConsole();
    expect(names(await json('search web-01'))).toEqual(['web-01', 'web-01', 'web-01']);
    expect(await json('search --cluster frankfurt-01 web-01')).toHaveLength(1);
    expect(names(await json('search pve-lab'))).toEqual(['pve-lab-01']);
    expect(await json('search old-intranet')).toMatchObject([{ isRelic: true }]);
    expect(await json('search vcenter-fra')).toMatchObject([{ isWorkload: false }]);
    expect((await rsctl('search')).code).toBe(2);
  });
});

describe('hosts', () => {
  test('a host is registered once, with the cluster that was named', async () => {
    const { json, rsctl, mutations } = await openConsole();
    const line = 'host register new-01 --cluster tokyo-01 --os windows';
    expect((await rsctl('host register https://new-01 --cluster tokyo-01')).code).toBe(2);
    await json(line);
    expect(await json(line)).toMatchObject([{ status: 'unchanged' }]);
    expect(mutations()).toHaveLength(1);
    expect(await json('host get new-01')).toMatchObject({ cluster: 'tokyo-01', osType: 'WINDOWS' });
  });

  test('a refresh fails where the agent is down', async () => {
    const { json, rsctl, mutations } = await openConsole();
    const down = (await json('host list --status disconnected')).find(({ name }) => name.startsWith('print'));
    expect((await rsctl(`host refresh ${down.id}`)).code).toBe(1);
    expect(mutations()[0].variables).toEqual({ input: { id: down.id } });
    expect((await rsctl(`host refresh ${down.id} linux-02.acme.example`)).code).toBe(7);
  });

  test('a reply that does not name the host is not success', async () => {
    const { rsctl, answer } = await openConsole();
    answer('bulkRegisterHostAsync', data('bulkRegisterHostAsync', { output: { items: [] } }));
    answer('refreshHost', data('refreshHost', { output: { hostSummary: { id: 'other' } } }));
    expect((await rsctl('host register new-01 --cluster tokyo-01')).code).toBe(8);
    expect((await rsctl('host refresh linux-02.acme.example')).stderr).toContain('outcome is unknown');
  });
});

describe('pauses', () => {
  test.for(['crm-01', 'pve-lab-01'])('%s is paused once confirmed, and resumed', async (name) => {
    const { json, rsctl, mutations } = await openConsole();
    const { id } = await json(`workload get ${name}`);
    expect((await rsctl(`workload pause ${name}`)).code).toBe(2);
    await json(`workload pause ${name} --note Move --yes`);
    expect(mutations().map((sent) => sent.variables.ToggleObjectPause)).toEqual([
      { isPause: true, note: 'Move', togglePauseInfo: [{ objectId: [id] }] },
    ]);
    expect(await json(`workload paused --name ${name}`)).toMatchObject([{ id, note: 'Move' }]);
    expect(await json(`workload pause ${name}`)).toMatchObject([{ status: 'unchanged' }]);
    expect(await json(`workload resume ${name}`)).toMatchObject([{ status: 'done' }]);
    expect(await json(`workload paused --name ${name}`)).toEqual([]);
  });

  test('refused is a failure, and accepted but not seen is pending', async () => {
    const { rsctl, answer } = await openConsole();
    answer('bulkObjectPause', data('bulkObjectPause', { success: false }), { times: 1 });
    answer('bulkObjectPause', data('bulkObjectPause', { success: true }), { times: 1 });
    expect((await rsctl('workload pause app-01 --yes')).code).toBe(1);
    expect((await rsctl('workload pause app-01 --yes')).code).toBe(8);
    answer('hierarchyObject', graphqlError(403, 'No'), { skip: 1 });
    expect((await rsctl('workload pause app-01 --yes')).code).toBe(8);
  });

  test('a pause from above cannot be lifted on the workload', async () => {
    const { rsctl, answer, mutations } = await openConsole();
    const objectPauseStatus = { isDirectlyPaused: false, isEffectivelyPaused: true };
    answer('hierarchyObject', data('hierarchyObject', { objectPauseStatus }));
    expect((await rsctl('workload resume app-01')).stderr).toContain('no pause of its own');
    expect(mutations()).toEqual([]);
  });
});

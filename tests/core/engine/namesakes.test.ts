import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stableUuid, workloadNamed } from '#demo/kit';
import { openConsole } from '#tests/support/console';

const named = (things, name) => [...things.values()].find((one) => one.name === name);
const AMBIGUOUS = { code: 3, stderr: expect.stringContaining('fits 2 objects') };

test('of workloads that differ only in letter case, the exact one wins, and a third spelling is refused', async () => {
  const demo = await openConsole();
  const [lower, upper] = ['app-01', 'crm-01'].map((name) => workloadNamed(demo.world, name));
  upper.name = 'APP-01';
  for (const others of ['', ' billing-01 fileserver-01 SalesDB']) {
    for (const { id, name } of [lower, upper])
      expect((await demo.json(`workload backup ${name}${others} --dry-run`))[0].id).toBe(id);
    expect(await demo.rsctl(`workload backup App-01${others}`)).toMatchObject(AMBIGUOUS);
  }
  expect(demo.mutations()).toEqual([]);
});

test("a relic's name does not lead to a live workload in another letter case", async () => {
  const demo = await openConsole();
  Object.assign(workloadNamed(demo.world, 'crm-01'), { name: 'APP-01', isRelic: true });
  expect((await demo.rsctl('workload backup APP-01')).stderr).toMatch(/relic|replica/);
  expect(demo.mutations()).toEqual([]);
  expect((await demo.rsctl('workload backup app-01')).code).toBe(0);
});

test.for([
  ['with an invisible character', (name) => name.replace('o', 'o\u200b')],
  ['with a Cyrillic letter', (name) => name.replace('o', '\u043e')],
])('an SLA domain or a cluster with a namesake %s is refused', async ([, disguised]) => {
  const { world, rsctl } = await openConsole();
  named(world.slas, 'Bronze').name = disguised('Gold');
  const id = stableUuid('twin');
  world.clusters.set(id, { ...named(world.clusters, 'london-01'), id, name: disguised('london-01') });
  for (const line of ['sla assign Gold app-01 --yes', 'sla export Gold', 'workload list --cluster london-01'])
    expect(await rsctl(line)).toMatchObject(AMBIGUOUS);
});

test.for(['Gold', 'GOLD'])(
  'exported SLA domains called Gold and %s read back each to its own',
  async (name) => {
    const demo = await openConsole();
    const [gold, twin, silver] = ['Gold', 'Bronze', 'Silver'].map((one) => named(demo.world.slas, one));
    twin.name = name;
    const { slas } = await demo.json('sla export');
    expect(slas.flatMap(({ id }) => id ?? []).sort()).toEqual([gold.id, twin.id].sort());
    const run = (line, entries) => {
      writeFileSync(join(demo.folder, 'slas.json'), JSON.stringify({ slas: entries }));
      return demo.rsctl(`sla ${line} slas.json`);
    };
    expect((await run('diff', slas.toReversed())).code).toBe(0);
    const entry = { ...slas.find(({ id }) => id === twin.id), description: 'The twin' };
    expect(await run('apply', [{ ...entry, name: 'gold', id: undefined }])).toMatchObject(AMBIGUOUS);
    expect((await run('apply', [{ ...entry, id: silver.id }])).stderr).toContain('is that of Silver');
    expect((await run(`edit-yaml ${gold.id} --yes --file`, [entry])).stderr).toContain('another SLA domain');
    const planned = JSON.parse((await run('apply --dry-run -o json', [entry])).stdout);
    expect(planned.map(({ variables }) => variables.input.id)).toEqual([twin.id]);
  },
);

test('a whole list of bare names warns of a replica, which only its repeated name shows', async () => {
  const { world, rsctl } = await openConsole();
  for (const workload of world.workloads.values()) workload.isRelic = false;
  expect((await rsctl('workload list --fields name')).stderr).toContain('Some rows share a name');
});

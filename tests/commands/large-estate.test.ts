import { describe, expect, test } from 'vitest';
import { graphqlError, openConsole, reply } from '#tests/support/console';

describe('many targets', () => {
  async function fifty() {
    const demo = await openConsole({ workloads: 400 });
    const all = await demo.json('workload list --type vsphere --state active --protection protected');
    const vms = all.filter(({ name }) => /-\d{3}$/.test(name)).slice(0, 50);
    async function plan(words) {
      const before = demo.requests.length;
      const { code, stdout, stderr } = await demo.rsctl([
        'workload',
        'backup',
        ...words,
        '--dry-run',
        '-o',
        'json',
      ]);
      return {
        code,
        stderr,
        ids: JSON.parse(stdout || '[]').map(({ id }) => id),
        requests: demo.requests.length - before,
      };
    }
    return { demo, vms, plan, names: vms.map(({ name }) => name), ids: vms.map(({ id }) => id) };
  }

  test('50 names, or 50 ids with --type, take at most 10 requests', async () => {
    const { plan, names, ids } = await fifty();
    for (const words of [names, [...ids, '--type', 'vsphere'], [...names, '--type', 'vsphere']]) {
      const planned = await plan(words);
      expect(planned.ids).toEqual(ids);
      expect(planned.requests).toBeLessThanOrEqual(10);
    }
    expect((await plan([...ids, '--type', 'mssql'])).code).toBe(3);
  });

  test('every name comes to what it does alone', async () => {
    const { demo, plan, names } = await fifty();
    // A namesake that only the reports have.
    const outsider = [...demo.world.workloads.values()].find(
      ({ objectType }) => objectType === 'OKTA_TENANT',
    );
    outsider.name = names[9];
    demo.world.cache.clear();
    for (const words of [
      ['web-01'],
      ['crm-01'],
      ['old-intranet'],
      ['APP-01'],
      ['nope'],
      [names[9]],
      ['web-01', '--cluster', 'frankfurt-01'],
    ]) {
      const others =
        words.length > 1 ? names.filter((name) => name.startsWith('fra-')).slice(0, 5) : names.slice(0, 5);
      const [alone, among] = [await plan(words), await plan([...others, ...words])];
      expect([among.code, among.ids.at(-1)], words[0]).toEqual([alone.code, alone.ids[0]]);
    }
  });
});

describe('a long list', () => {
  const idsOf = async (demo, more = '') => {
    const { code, stdout, stderr } = await demo.rsctl(`workload list --fields id --no-header ${more}`);
    expect(code, stderr).toBe(0);
    return stdout.trim().split('\n');
  };
  const partsOf = (demo) =>
    new Set(
      demo.sent
        .filter(({ root }) => root === 'snappableConnection')
        .map(({ variables }) => JSON.stringify(variables.filter)),
    ).size;

  test.for(['', '--sort -name', '--type vsphere,mssql,hyperv'])(
    'is read in parts with "%s", and comes in the order of the whole',
    async (flags) => {
      const demo = await openConsole({ workloads: 7500, schema: undefined });
      const whole = await idsOf(demo, `${flags} --limit 99999`);
      expect(partsOf(demo)).toBe(1);
      const nameOf = (id) => demo.world.workloads.get(id).name;
      const inParts = await idsOf(demo, flags);
      expect(partsOf(demo)).toBeGreaterThan(3);
      expect(inParts.map(nameOf)).toEqual(whole.map(nameOf));
      expect(inParts.toSorted()).toEqual(whole.toSorted());
    },
  );

  test('exits 7 where a part breaks off while it reads ahead', async () => {
    const demo = await openConsole({ workloads: 20_000, schema: undefined });
    const asked = new Map();
    demo.answer('snappableConnection', (response, { variables: { filter } }) => {
      const key = JSON.stringify(filter);
      asked.set(key, (asked.get(key) ?? 0) + 1);
      return filter.objectType && asked.get(key) > 2 ? graphqlError(400, 'Broken')(response) : false;
    });
    const { code, stderr } = await demo.rsctl('workload list --fields id');
    expect([code, stderr]).toEqual([7, expect.stringContaining('Broken')]);
  });

  const onlyTwoTypes = ['VmwareVirtualMachine', 'Mssql'].map((enumValue) => ({
    groupByInfo: { enumValue },
    snappableConnection: { count: 5 },
  }));
  test.for([
    ['cannot be counted', graphqlError(403, 'Denied')],
    ['do not add up', reply({ data: { snappableGroupByConnection: { nodes: onlyTwoTypes, pageInfo: {} } } })],
  ])('is read as one where its parts %s', async ([, answer]) => {
    const demo = await openConsole({ workloads: 4500, schema: undefined });
    demo.answer('snappableGroupByConnection', answer);
    expect(new Set(await idsOf(demo)).size).toBe(4500);
  });
});

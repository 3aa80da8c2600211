import { describe, expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

describe('event retry', () => {
  const failuresOf = async (json, name) =>
    (await json(`event list --workload ${name} --status failure --type backup --since 7d`)).map(
      ({ id }) => id,
    );

  test('takes one backup for each workload, and each ends as its own job does', async () => {
    const { json, rsctl, mutations } = await openConsole();
    const [last, earlier] = await failuresOf(json, 'billing-01');
    const [doomed] = await failuresOf(json, 'legacy-erp');
    const { code, stdout } = await rsctl(`event retry ${earlier} ${last} ${doomed} --wait -o json`);
    expect([code, JSON.parse(stdout).map(({ status }) => status)]).toEqual([
      7,
      ['unchanged', 'succeeded', 'failed'],
    ]);
    expect(mutations()).toHaveLength(2);
  });

  test('refuses what has not failed, and takes no old event for the new job', async () => {
    const { json, rsctl, answer } = await openConsole();
    const [fine] = await json('event list --status success --type backup --limit 1');
    expect(await rsctl(`event retry ${fine.id}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('has not failed'),
    });
    const [id] = await failuresOf(json, 'billing-01');
    answer('retryBackup', reply({ data: { retryBackup: { clusterResp: [{ eventSeriesId: id }] } } }));
    expect((await rsctl(`event retry ${id} --wait-timeout 20s`)).code).toBe(8);
  });
});

test.for([
  ['vsphere', 'vss'],
  ['nutanix', 'app'],
  ['hyperv', undefined],
  ['ec2', 'app'],
  ['azure-vm', 'app'],
  ['gce', undefined],
])('a VM of the type %s shows and takes its settings', async ([type, level]) => {
  const { json, rsctl } = await openConsole();
  const [{ id }] = await json(`workload list --type ${type} --state active`);
  const excluded = async () =>
    (await json(`workload disks ${id}`)).filter((disk) => disk.isExcluded).map((disk) => disk.id);
  const disks = (await json(`workload disks ${id}`)).map((disk) => disk.id);
  for (const disk of disks) await json(`workload exclude-disk ${id} --disk ${disk} --yes`);
  expect(await excluded()).toEqual(disks);
  await json(`workload include-disk ${id} --disk ${disks[0]}`);
  expect(await excluded()).toEqual(disks.slice(1));
  expect((await rsctl(`workload exclude-disk ${id} --disk nothing --yes`)).code).toBe(3);
  expect((await rsctl(`workload set-consistency ${id} --level ${level ?? 'app'} --yes`)).code).toBe(
    level ? 0 : 2,
  );
  if (level)
    expect((await json(`workload consistency ${id}`)).consistency).toBe(`${level.toUpperCase()}_CONSISTENT`);
});

describe('unmanaged objects', () => {
  test('are kept under an SLA, and a deletion says how many snapshots go', async () => {
    const { json, rsctl } = await openConsole();
    await json('relic keep old-intranet --sla Gold --yes');
    expect(await json('relic get old-intranet')).toMatchObject({ sla: 'Gold', status: 'RELIC' });
    const { length } = await json('relic snapshots old-intranet');
    expect(await json('relic delete old-intranet --dry-run')).toMatchObject([
      { risk: 'destructive', message: `Delete ${length} snapshots of old-intranet` },
    ]);
    expect((await rsctl('relic delete old-intranet')).code).toBe(2);
    await json('relic delete old-intranet --yes');
    expect(await json('relic list --name old-intranet')).toEqual([]);
  });

  test('are not deleted while a snapshot is held, nor is a protected workload', async () => {
    const { json, rsctl, world, mutations } = await openConsole();
    const { id } = await json('relic get old-intranet');
    world.workloads.get(id).snapshots[0].legalHold = { placedAt: 0, note: '' };
    expect(await rsctl('relic delete old-intranet --yes')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('keeps 1 snapshot'),
    });
    expect([(await rsctl('relic delete app-01 --yes')).code === 0, mutations()]).toEqual([false, []]);
  });
});

test('a local SLA domain becomes a global one', async () => {
  const { json } = await openConsole();
  expect(await json('sla local')).toMatchObject([{ name: 'Frankfurt-Local', isUpgradable: true }]);
  expect(await json('sla upgrade Frankfurt-Local Gold --yes --wait')).toMatchObject([
    { status: 'succeeded' },
    { status: 'unchanged' },
  ]);
  expect(await json('sla local')).toEqual([]);
});

test('an edit of a tag rule keeps what it was not told to change', async () => {
  const { json } = await openConsole();
  const before = await json('tag-rule get dev-machines');
  await json('tag-rule edit dev-machines --name developers --yes');
  expect(await json('tag-rule get developers')).toEqual({ ...before, name: 'developers' });
  await json('tag-rule edit developers --sla Gold --all-accounts --yes');
  expect(await json('tag-rule get developers')).toMatchObject({ sla: 'Gold', isForAllAccounts: true });
});

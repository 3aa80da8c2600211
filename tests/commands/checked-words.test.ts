import { expect, test } from 'vitest';
import { openConsole } from '#tests/support/console';

test('a grant is on real objects, by name or id', async () => {
  const { json, rsctl, mutations } = await openConsole();
  const create = 'role create Narrow --grant viewInventory';
  for (const text of ['nonsense', '11111111-1111-4111-8111-111111111111']) {
    expect((await rsctl(`${create} --object ${text}`)).code).toBe(3);
    expect((await rsctl(`role edit "Report reader" --grant view-sla --object ${text} --yes`)).code).toBe(3);
    expect((await rsctl(`org create a --grant view-sla --object ${text} --yes`)).code).toBe(3);
  }
  expect(mutations()).toEqual([]);
  const ids = [];
  for (const line of ['workload get app-01', 'sla get Gold', 'cluster get tokyo-01'])
    ids.push((await json(line)).id);
  await json(
    `${create} --object app-01 --object gold --object ${ids[2]} --object vsphere --object cluster-root`,
  );
  expect((await json('role get Narrow')).permissions).toEqual([
    { operation: 'VIEW_INVENTORY', objects: [...ids, 'VSPHERE_ROOT', 'CLUSTER_ROOT'] },
  ]);
});

test('an organization that is granted everything says so, and asks', async () => {
  const { rsctl, mutations } = await openConsole();
  const { stdout, stderr } = await rsctl('org create a --grant view-sla --dry-run', { tty: true });
  expect(stdout + stderr).toContain('Without --object, this grants');
  expect((await rsctl('org create a --grant view-sla')).code).toBe(2);
  expect((await rsctl('org create a --object vsphere --yes')).stderr).toContain('goes with --grant');
  expect(mutations()).toEqual([]);
});

test.for([
  ['workload list', '--type'],
  ['event list', '--object-type'],
  ['anomaly list', '--type'],
  ['live-mount list', '--type'],
  ['usage list --by type', '--type'],
  ['tag-rule list', '--type'],
])('%s takes back the workloadKind that it prints', async ([line, flag]) => {
  const { json } = await openConsole();
  const all = await json(line);
  const { workloadKind } = all.find((row) => row.workloadKind);
  const kinds = (rows) => rows.map((row) => row.workloadKind);
  expect(kinds(await json(`${line} ${flag} ${workloadKind}`))).toEqual(
    kinds(all).filter((kind) => kind === workloadKind),
  );
});

test.for(['violation', 'identity-violation'])('the subject of a %s is one that exists', async (noun) => {
  const { json, rsctl } = await openConsole();
  const [{ id, subject, subjectId }] = await json(`${noun} list`);
  for (const text of [subjectId, subject])
    expect((await json(`${noun} list --subject-id "${text}"`)).map((row) => row.id)).toContain(id);
  expect((await rsctl(`${noun} list --subject-id nonsense`)).code).toBe(3);
});

test.for(['sign-in-log', 'identity-activity'])('%s refuses what is not an address', async (noun) => {
  const { code, stderr } = await (await openConsole()).rsctl(`${noun} list --ip 10.0.0`);
  expect([code, stderr]).toEqual([2, expect.stringContaining('not an IP address')]);
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assertIsFile } from '#core/workloads/downloads/verify';
import { graphqlError, openConsole, reply } from '#tests/support/console';

test('after a command that sent nothing, "last" is not an earlier run that went well', async () => {
  const { rsctl } = await openConsole();
  await rsctl('workload backup billing-01 --wait');
  expect((await rsctl('workload backup app-01 nope --wait')).code).toBe(3);
  const { code, stderr } = await rsctl('journal resume last --retry-failed');
  expect([code, stderr]).toEqual([3, expect.stringContaining('workload backup, sent nothing')]);
  expect((await rsctl(/rsctl (journal resume \S+)/.exec(stderr)[1])).code).toBe(0);
  await rsctl('workload backup app-01');
  await rsctl('workload backup nope --dry-run');
  expect(await rsctl('journal resume last')).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/Resuming.*app-01/),
  });
});

test('what went through for one command does not count for another', async () => {
  const demo = await openConsole();
  demo.answer('assignSla', graphqlError(400, 'No'));
  const { stdout: stdin } = await demo.rsctl('sla assign Gold app-01 legacy-erp --yes -o csv');
  expect(stdin).toMatch(/unchanged[^]*failed/);
  const retry = (more) => demo.rsctl('workload backup --from - --only-failed --wait', more);
  expect(await retry({ stdin })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('results of sla assign'),
  });
  expect((await retry({ stdin: 'id,name,status,job\n,app-01,done,\n' })).stderr).toContain('Nothing is sent');
});

test('a list with fewer rows than its own count says so', async () => {
  const { rsctl, answer } = await openConsole();
  const nodes = [{ id: 'a', name: 'one' }];
  answer(
    'clusterConnection',
    reply({ data: { clusterConnection: { nodes, count: 4, pageInfo: { hasNextPage: false } } } }),
  );
  expect((await rsctl('cluster list')).stderr).toContain('counts 4 rows of clusterConnection, but sent 1');
});

test("a gateway's bare words are not the file, and the same words in a file are", () => {
  const received = (text) => () => {
    const start = Buffer.from(text);
    assertIsFile({
      name: 'hosts',
      headers: { 'content-length': '1' },
      size: start.length,
      start,
      end: start,
    });
  };
  for (const text of ['Internal Server Error', '502 Bad Gateway\n', 'Error: Forbidden.'])
    expect(received(text), text).toThrow('An error came instead');
  expect(received('# Not Found is what it used to say\n127.0.0.1 localhost')).not.toThrow();
});

test('a volume is not opened for a program that is missing, and one that may be open is named', async () => {
  const { rsctl, answer, mutations } = await openConsole();
  expect([(await rsctl('managed-volume run pg-dumps -- ./nope.sh')).code, mutations()]).toEqual([2, []]);
  answer('beginManagedVolumeSnapshot', (response) => void response.destroy());
  for (const line of ['managed-volume run pg-dumps -- hostname', 'journal resume last --yes'])
    expect(await rsctl(line)).toMatchObject({
      code: 6,
      stdout: expect.stringContaining('rsctl managed-volume end'),
    });
});

test('the review does not call the unmount of an instant recovery harmless', async () => {
  const { json } = await openConsole();
  await json('workload restore app-01 --snapshot latest --instant --yes --wait');
  const warningsOf = async (name) => String((await json(`live-mount unmount ${name} --dry-run`))[0].warnings);
  expect(await warningsOf('app-01')).toContain('deletes the VM that is in use');
  expect(await warningsOf('billing-01-audit')).toContain('stay as they are');
});

test('a column that names a recovery point is not passed over with the rest', async () => {
  const { rsctl, folder } = await openConsole();
  writeFileSync(join(folder, 'a.csv'), 'name,Recovery Point\napp-01,2026-03-01\n');
  const { stderr } = await rsctl('workload restore --from a.csv --snapshot latest --dry-run');
  expect(stderr).toContain('"Recovery Point" is not used. To set at');
});

test('a change that is answered with nothing is unknown', async () => {
  const { rsctl, answer } = await openConsole();
  answer('assignSla', reply({ data: { assignSla: null } }));
  expect(await rsctl('sla assign Gold legacy-erp --yes')).toMatchObject({
    code: 6,
    stdout: expect.stringContaining('answered with nothing'),
  });
});

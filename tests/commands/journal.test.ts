import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '#core/base/clock';
import { graphqlError, openConsole } from '#tests/support/console';
import { dyingAt } from '#tests/support/death';
import { openClient } from '#tests/support/library';

const BACKUP = 'vsphereOnDemandSnapshot';
const folderOf = (demo) => join(demo.folder, 'config', 'journal');
const filesOf = (demo) => readdirSync(folderOf(demo)).map((name) => join(folderOf(demo), name));
const statuses = ({ stdout }) => JSON.parse(stdout).map(({ name, status }) => `${name} ${status}`);
const dieAt = (demo, write, line, when = 'before') =>
  dyingAt(demo, { isFatal: (_, count) => count === write, when }, () => demo.rsctl(line));

describe('the record', () => {
  test('has the intent before the request leaves, and is private', async () => {
    const demo = await openConsole();
    let atRequest;
    demo.answer(BACKUP, () => {
      atRequest = readFileSync(
        filesOf(demo).find((path) => path.endsWith('.ndjson')),
        'utf8',
      );
      return false;
    });
    await demo.json('workload backup app-01 --wait');
    expect(atRequest).toMatch(/^\{"version":1,.*app-01.*\n\{"step":0,"sentAt":\d+\}\n$/);
    expect(statSync(filesOf(demo)[0]).mode & 0o777).toBe(0o600);
    expect(await demo.json('journal get last')).toMatchObject({
      command: 'workload backup',
      state: 'done',
      results: [{ name: 'app-01', status: 'succeeded', job: expect.stringContaining(':') }],
    });
  });

  test('leads with the targets that did not go through, and says why', async () => {
    const demo = await openConsole();
    demo.answer(BACKUP, graphqlError(400, 'The VM is busy'), { times: 1 });
    await demo.rsctl('workload backup app-01 billing-01 --wait --yes');
    const { stdout } = await demo.rsctl('journal get last -o table');
    const [lead] = stdout.split('\n\n');
    expect(lead).toMatch(/^Did not go through\n.*\n +\S+-01 +Failed +.*The VM is busy/);
    expect(lead.match(/^ +\S+-01 /gm)).toHaveLength(1);
  });

  test('holds the library and raw mutations, but no dry run and no secret', async () => {
    const demo = await openConsole();
    await (await openClient(demo)).act('workload', 'backup', { targets: ['app-01'] });
    await demo.rsctl(['api', 'graphql', 'mutation { deleteWebhookV2(input: { id: 1 }) }']);
    await demo.json('workload backup crm-01 --dry-run');
    await demo.json('service-account create robot --role "Backup operator" --file robot.json --yes');
    const runs = await demo.json('journal list');
    expect(runs.map(({ command, state }) => `${command} ${state}`)).toEqual([
      'service-account create done',
      'api graphql done',
      'workload backup started',
    ]);
    const { client_secret: secret } = JSON.parse(readFileSync(join(demo.folder, 'robot.json'), 'utf8'));
    expect(
      filesOf(demo)
        .map((path) => readFileSync(path, 'utf8'))
        .join(),
    ).not.toContain(secret);
  });

  test('is pruned by age', async () => {
    const demo = await openConsole();
    await demo.json('workload backup app-01');
    const longAgo = new Date(Date.now() - 31 * DAY);
    utimesSync(filesOf(demo)[0], longAgo, longAgo);
    await demo.json('workload backup crm-01');
    expect(await demo.json('journal list')).toMatchObject([{ targets: 'crm-01' }]);
  });

  test('only warns where it cannot be written', async () => {
    const demo = await openConsole();
    mkdirSync(join(demo.folder, 'config'));
    writeFileSync(folderOf(demo), '');
    const { code, stderr } = await demo.rsctl('workload backup app-01 --wait');
    expect([code, stderr]).toEqual([0, expect.stringContaining('not recorded')]);
  });
});

describe('a resume', () => {
  test('keeps the recovery point, and confirms as the first run did', async () => {
    const demo = await openConsole();
    const line = 'workload restore crm-01 --snapshot latest';
    const [{ variables }] = await demo.json(`${line} --dry-run`);
    await dieAt(demo, 0, `${line} --yes`);
    const [{ id }] = await demo.json('journal list');
    demo.clock.advance(HOUR);
    await demo.json('workload backup crm-01 --wait');
    expect((await demo.json(`${line} --dry-run`))[0].variables).not.toEqual(variables);

    expect((await demo.rsctl(`journal resume ${id}`)).code).toBe(2);
    const { code } = await demo.rsctl(`journal resume ${id}`, {
      tty: true,
      answers: [[/Type "crm-01"/, 'crm-01']],
    });
    expect([code, demo.mutations().at(-1).variables]).toEqual([0, variables]);
  });

  test('sends no request but that of the first run', async () => {
    const demo = await openConsole();
    await dieAt(demo, 0, 'workload backup app-01');
    const [{ id }] = await demo.json('journal list');
    await demo.json('sla assign Bronze app-01 --yes');
    const resumed = await demo.rsctl(`journal resume ${id} -o json`);
    expect([resumed.code, statuses(resumed), demo.mutations().length]).toEqual([2, ['app-01 skipped'], 1]);
  });

  test('is offered as a line that reaches the same console', async () => {
    const demo = await openConsole();
    const { stderr } = await demo.rsctl('--demo workload backup app-01 api-stopped');
    const [, line] = /with: rsctl (.*)/.exec(stderr);
    expect(line).toMatch(/^--demo journal resume \S+ --retry-failed$/);
    expect(statuses(await demo.rsctl(`${line} -o json`))).toContain('api-stopped failed');
  });

  test('sends again what failed only when told to', async () => {
    const demo = await openConsole();
    demo.answer(BACKUP, graphqlError(400, 'Busy'), { times: 1 });
    const first = await demo.rsctl('workload backup app-01 SalesDB');
    expect(first.stderr).toMatch(/rsctl journal resume \S+ --retry-failed/);
    const plain = await demo.rsctl('journal resume last -o json');
    expect([plain.code, statuses(plain)]).toEqual([7, ['app-01 failed', 'SalesDB succeeded']]);
    const retried = await demo.rsctl('journal resume last --retry-failed -o json');
    expect([retried.code, statuses(retried)]).toEqual([0, ['app-01 succeeded', 'SalesDB succeeded']]);
    expect(demo.mutations()).toHaveLength(2);
  });

  test.for([
    ['workload backup app-01', 'app-01 succeeded'],
    ['webhook delete siem --yes', 'siem done'],
    ['workload pause app-01 --yes', 'app-01 done'],
  ])('finds on the console what `%s` did unanswered', async ([line, found]) => {
    const demo = await openConsole();
    await dieAt(demo, 1, line);
    expect(statuses(await demo.rsctl('journal resume last -o json'))).toEqual([found]);
    expect(demo.mutations()).toHaveLength(1);
  });

  test.for(['workload backup app-01', 'webhook delete siem --yes'])(
    'never sends `%s` in doubt',
    async (line) => {
      const demo = await openConsole();
      await dieAt(demo, 0, line, 'after');
      expect((await demo.rsctl('journal resume last --retry-failed --yes')).code).toBe(6);
      expect(demo.mutations()).toEqual([]);
    },
  );

  test('sends nothing of a run whose record has gaps or is damaged', async () => {
    const demo = await openConsole();
    await dieAt(demo, 0, 'workload backup app-01');
    const [path] = filesOf(demo);
    const gaps = path.replace('.ndjson', '.gaps.ndjson');
    renameSync(path, gaps);
    expect((await demo.rsctl('journal resume last')).code).toBe(6);
    renameSync(gaps, path);
    appendFileSync(path, 'nonsense\n{"endedAt":1}\n');
    expect(await demo.rsctl('journal resume last')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('damaged'),
    });
    expect(demo.mutations()).toEqual([]);
  });

  test('is refused on another account', async () => {
    const [demo, other] = [await openConsole(), await openConsole()];
    await dieAt(demo, 0, 'workload backup app-01');
    const [{ id }] = await demo.json('journal list');
    expect((await demo.rsctl(`journal resume ${id}`, { env: other.env })).code).toBe(2);
    expect((await demo.rsctl('journal resume last', { env: other.env })).code).toBe(3);
    expect(other.mutations()).toEqual([]);
  });

  test('twice at once sends each target once', async () => {
    const demo = await openConsole();
    await dieAt(demo, 0, 'workload backup app-01 crm-01');
    await Promise.all([1, 2].map(() => demo.rsctl('journal resume last')));
    expect(demo.mutations()).toHaveLength(2);
  });

  test('stops a first run that wakes up after it', async () => {
    const demo = await openConsole();
    demo.answer(BACKUP, () => {
      appendFileSync(
        filesOf(demo).find((path) => path.endsWith('.ndjson')),
        '{"resumedAt":1}\n',
      );
      return false;
    });
    const first = await demo.rsctl('workload backup app-01 crm-01 --concurrency 1 -o json');
    expect(statuses(first)).toEqual(['app-01 started', 'crm-01 skipped']);
  });
});

test('--stop-on-failure keeps a failed batch from starting the next, which a resume sends', async () => {
  const demo = await openConsole();
  const first = await demo.rsctl(
    'workload backup legacy-erp app-01 crm-01 --batch 2 --stop-on-failure -o json',
  );
  expect([first.code, statuses(first)]).toEqual([
    7,
    ['legacy-erp failed', 'app-01 succeeded', 'crm-01 skipped'],
  ]);
  expect(first.stderr).toContain('rsctl journal resume');
  expect(statuses(await demo.rsctl('journal resume last -o json')).at(-1)).toBe('crm-01 succeeded');
});

test('a big run writes a summary to a log', async () => {
  const demo = await openConsole({ workloads: 400 });
  const { stdout } = await demo.rsctl(
    'workload list --type vsphere --protection protected --state active --limit 40',
  );
  const { stderr } = await demo.rsctl('workload restore --from - --at 1h --allow-quarantined --yes --wait', {
    stdin: stdout,
  });
  expect(stderr).toMatch(/workload restore: 40 changes, destructive[^]*Of 40 targets: /);
  expect(stderr.split('\n').length).toBeLessThan(20);
});

describe('a retry from results', () => {
  const retry = (demo, line, stdin) => demo.rsctl(`${line} --from - --only-failed -o json`, { stdin });

  test.for(['csv', 'tsv', 'json'])('in %s accounts for the jobs that were still open', async (format) => {
    const demo = await openConsole();
    const { stdout } = await demo.rsctl(`workload backup app-01 legacy-erp --wait-timeout 1s -o ${format}`);
    expect((await retry(demo, 'workload backup', stdout)).code).toBe(8);
    const waited = await retry(demo, 'workload backup --wait', stdout);
    expect([waited.code, statuses(waited)]).toEqual([7, ['app-01 succeeded', 'legacy-erp failed']]);
    expect(demo.mutations()).toHaveLength(2);
  });

  test.for([
    ['unknown', 6],
    ['pending', 8],
    ['planned', 2],
    ['', 2],
  ])('does not pass on a row that is "%s"', async ([status, code]) => {
    const demo = await openConsole();
    expect((await retry(demo, 'workload backup --wait', `name,status\napp-01,${status}`)).code).toBe(code);
    expect(demo.mutations()).toEqual([]);
  });

  test.for([
    ['csv', ''],
    ['tsv', '--at 2d'],
    ['json', ''],
  ])("in %s repeats the first run's inputs and recovery point, given %j", async ([format, flags]) => {
    const demo = await openConsole();
    const line = 'workload restore crm-01 --at 2d --no-power-on --yes';
    const [{ operation, variables }] = await demo.json(`${line} --dry-run`);
    demo.answer(operation, graphqlError(400, 'Busy'), { times: 1 });
    const { stdout } = await demo.rsctl(`${line} -o ${format}`);
    demo.clock.advance(DAY);
    expect(statuses(await retry(demo, `workload restore --yes ${flags}`, stdout))).toEqual([
      'crm-01 started',
    ]);
    expect(demo.mutations().map((sent) => sent.variables)).toEqual([variables]);
  });
});

test.for([
  ['name,cluster\n', '', 2],
  ['id,name\n', '', 0],
  ['[]', '', 0],
  ['id,name\n', '--fail-if-empty', 2],
])('the empty sheet %j with "%s" exits %i', async ([text, flags, code]) => {
  const demo = await openConsole();
  writeFileSync(join(demo.folder, 'night.csv'), text);
  expect((await demo.rsctl(`workload backup --from night.csv --wait ${flags}`)).code).toBe(code);
});

import { parse as parseCsv } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { widthOf } from '#core/format/width';
import { openConsole, reply } from '#tests/support/console';

const clustersNamed = (...names) =>
  reply({
    data: {
      clusterConnection: {
        nodes: names.map((name, id) => ({ id: `c${id}`, name })),
        pageInfo: { hasNextPage: false },
      },
    },
  });

describe('formats', () => {
  test('all hold the same records', async () => {
    const { rsctl, json } = await openConsole();
    const records = await json('cluster list');
    const output = async (format) => (await rsctl(`cluster list -o ${format}`)).stdout;
    expect(records.map((record) => record.name)).toContain('london-01');
    expect(
      (await output('ndjson'))
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual(records);
    expect(parseYaml(await output('yaml'))).toEqual(records);
    expect(parseCsv(await output('csv'), { columns: true }).map((row) => row.id)).toEqual(
      records.map((record) => record.id),
    );
  });

  test('a pipe gets TSV, and flags work on either side of the noun', async () => {
    const { rsctl } = await openConsole();
    const before = await rsctl('--fields name,status --no-header cluster list --name london-01');
    expect(before).toMatchObject({ code: 0, stdout: 'london-01\tConnected\n', stderr: '' });
    expect((await rsctl('clusters ls --name london-01 --fields name')).stdout).toBe('name\nlondon-01\n');
  });

  test('an empty list is a success', async () => {
    const { rsctl } = await openConsole();
    expect(await rsctl('workload list --name zzz -o json')).toMatchObject({ code: 0, stdout: '[]\n' });
    expect((await rsctl('workload list --name zzz --fields id,name')).stdout).toBe('id\tname\n');
  });

  test('hostile names stay text', async () => {
    const { rsctl, answer, json } = await openConsole();
    const names = ['=cmd()', 'a\tb\nc\\d', '\u001b]52;c;eA==\u0007\u001b[31mred\u009b'];
    answer('clusterConnection', clustersNamed(...names));
    const output = async (flags) => (await rsctl(`cluster list --fields name --no-header ${flags}`)).stdout;
    expect((await output('-o tsv')).split('\n').slice(0, 2)).toEqual(["'=cmd()", 'a\\tb\\nc\\\\d']);
    expect(parseCsv(await output('-o csv')).slice(0, 2)).toEqual([["'=cmd()"], ['a\tb\nc\\d']]);
    expect((await json('cluster list')).map((record) => record.name)).toEqual(names);
    expect(parseYaml(await output('-o yaml')).map((record) => record.name)).toEqual(names);
    for (const format of ['table', 'tsv', 'csv', 'json', 'ndjson', 'yaml']) {
      const text = await output(`-o ${format}`);
      expect(
        ['\u001b', '\u0007', '\u009b'].filter((control) => text.includes(control)),
        format,
      ).toEqual([]);
    }
  });
});

describe('the terminal table', () => {
  test('fits the width, stops at 50 rows and says so', async () => {
    const { rsctl, json } = await openConsole();
    const total = (await json('workload list')).length;
    const { stdout, stderr } = await rsctl('workload list', { tty: true });
    expect(stdout.trimEnd().split('\n')).toHaveLength(51);
    expect(stderr).toContain(`50 of ${total}; --all`);
    const all = (await rsctl('workload list --all', { tty: true })).stdout.trimEnd().split('\n');
    expect(all).toHaveLength(total + 1);
    expect(Math.max(...all.map(widthOf))).toBeLessThanOrEqual(80);
    expect(all.join('\n')).toContain('crm-01 (replica)');
  });

  test('keeps ids whole', async () => {
    const { rsctl, json } = await openConsole();
    const [{ id }] = await json('event list --limit 1');
    expect((await rsctl('event list --limit 1', { tty: true })).stdout).toContain(id);
  });

  test('is coloured unless NO_COLOR is set', async () => {
    const { rsctl } = await openConsole();
    expect((await rsctl('cluster list', { tty: true, env: { NO_COLOR: '' } })).stdout).toContain(
      '\u001b[31mDisconnected',
    );
    expect((await rsctl('cluster list', { tty: true })).stdout).not.toContain('\u001b');
  });
});

describe('lists', () => {
  test('follow cursors to the end, in large pages', async () => {
    const { json, sent } = await openConsole({ workloads: 2300 });
    const ids = (await json('workload list --fields id')).map((record) => record.id);
    expect(new Set(ids).size).toBe(2300);
    expect(sent.map(({ root }) => root)).toEqual(Array(3).fill('snappableConnection'));
  });

  test('--limit asks for no more than it needs', async () => {
    const { rsctl, sent } = await openConsole();
    const { stdout, stderr } = await rsctl('event list --limit 3 --no-header');
    expect(stdout.trimEnd().split('\n')).toHaveLength(3);
    expect(stderr).toMatch(/^3 of \d+/);
    expect(sent.map(({ variables }) => variables.first)).toEqual([3]);
  });

  test('sort on the server where it can, and here where it cannot', async () => {
    const { json, sent } = await openConsole();
    await json('event list --sort -object');
    expect(sent.at(-1).variables).toMatchObject({ sortBy: 'OBJECT_NAME', sortOrder: 'DESC' });
    const clusters = await json('cluster list --sort usedPercent:desc');
    expect([clusters[0].name, clusters.at(-1).usedPercent]).toEqual(['frankfurt-01', null]);
  });
});

describe('bad usage exits 2 and names the cause', () => {
  test.for([
    ['worklod list', /Unknown command 'worklod'.*Did you mean.*workload/s],
    ['syslog --help', /Unknown command 'syslog'.*Did you mean syslog-rule\?/s],
    ['help sso', /Did you mean identity-provider or sso-group\?/],
    ['vcenter add', /Did you mean source\?/],
    ['syslog-rule create --help', /Unknown command 'create' for syslog-rule.*Did you mean add\?/s],
    ['ldap delete corp', /Did you mean remove\?/],
    ['workload list --nope', /Unknown option '--nope'/],
    ['workload list -o xml', /"xml" is not an output format/],
    ['workload list --fields nme', /no field "nme".*name/s],
    ['workload list --compliance maybe', /--compliance.*Use one of: in, out/s],
    ['workload list --name ""', /--name is empty/],
    ['workload list --name a --name b', /--name takes one value/],
    ['workload list --limit 0', /--limit/],
    ['workload list --timeout soon', /--timeout: "soon" is not a duration/],
    ['event list --since 1h --until 2h', /ends before it starts/],
    ['workload backup app-01 -o xml', /not an output format/],
    ['workload backup', /Missing required argument|Name a workload/],
    ['workload', /Usage: rsctl workload/],
    ['ui', /needs a terminal/],
  ])('%s', async ([line, message]) => {
    const { rsctl, sent } = await openConsole();
    const { code, stdout, stderr } = await rsctl(line);
    expect({ code, stdout, sent }).toEqual({ code: 2, stdout: '', sent: [] });
    expect(stderr).toMatch(message);
  });
});

test('under -o json an error is one JSON object, with the notices inside it', async () => {
  const { rsctl } = await openConsole();
  const { code, stderr } = await rsctl('--demo workload get web-01 -o json');
  const { error } = JSON.parse(stderr);
  expect(code).toBe(3);
  expect(error).toMatchObject({ kind: 'ambiguous', exitCode: 3, notices: [expect.stringContaining('DEMO')] });
  expect(error.candidates).toHaveLength(3);
});

test('help goes to stdout and needs no console', async () => {
  const { rsctl, requests } = await openConsole();
  expect((await rsctl('help data-protection')).stdout).toMatch(/Data protection:.*\n {2}workload/s);
  const verb = await rsctl('help workload backup');
  expect(verb.stdout).toMatch(/--wait.*Examples:/s);
  expect([verb.code, requests]).toEqual([0, []]);
});

test('resources lists each noun with its room and verbs', async () => {
  const { json } = await openConsole();
  expect(await json('resources')).toContainEqual(
    expect.objectContaining({
      name: 'job',
      room: 'data-protection',
      verbs: expect.arrayContaining(['get', 'wait']),
    }),
  );
});

test('what is added can be removed, whatever its verb', async () => {
  const { json } = await openConsole();
  expect(await json('source remove vc-lab.acme.example --dry-run')).toEqual(
    await json('source delete vc-lab.acme.example --dry-run'),
  );
});

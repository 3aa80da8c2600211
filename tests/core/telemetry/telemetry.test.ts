import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { reportOf } from '#core/telemetry/reports';
import { accountOf, categoryOf, isValidKey, traceRateOf, truncated } from '#core/telemetry/rules';
import { Telemetry } from '#core/telemetry/telemetry';
import { graphqlError, openConsole, reply } from '#tests/support/console';
import { KEY, openUi } from '#tests/tui/harness';

const ON = {
  RSCTL_ANALYTICS_FILE: 'pages',
  RSCTL_ERROR_FILE: 'errors',
  RSCTL_FEDRAMP: '0',
  RSCTL_TRACE_RATE: '0',
};
const HASH = expect.stringMatching(/^[0-9a-f]{64}$/);
const sha = (text) => createHash('sha256').update(text).digest('hex');

function recordsIn({ folder }, name) {
  const path = join(folder, name);
  return existsSync(path)
    ? readFileSync(path, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];
}

describe('analytics', () => {
  it('records a command with hashed identifiers, in a file that only its owner can read', async () => {
    const server = await openConsole();
    writeFileSync(join(server.folder, 'pages'), '', { mode: 0o644 });
    await server.json('clusters list', { env: ON });
    const [page, ...rest] = recordsIn(server, 'pages');
    expect(rest).toEqual([]);
    expect(page.properties).toEqual({
      userId: HASH,
      account: sha('127'),
      category: 'clusters',
      name: 'cluster list',
      room: 'data-protection',
      guids: [],
    });
    expect(page.user).toEqual({ id: HASH, email: HASH, isAccountOwner: true });
    expect(Object.keys(page.org)).toEqual(['orgId', 'orgName']);
    expect(statSync(join(server.folder, 'pages')).mode & 0o777).toBe(0o600);
  });

  it.each([
    ['no file is named', { RSCTL_ANALYTICS_FILE: '', RSCTL_ERROR_FILE: '' }, /^$/],
    ['FedRAMP is not ruled out', { RSCTL_FEDRAMP: undefined }, /RSCTL_FEDRAMP=0/],
    ['the console is FedRAMP', { RSCTL_FEDRAMP: '1' }, /^$/],
    ['the user agent marks a test', { RSCTL_USER_AGENT_SUFFIX: 'rsctl-e2e' }, /^$/],
    ['the account is a probe', { RSCTL_PROBE_ACCOUNTS: 'other, 127' }, /^$/],
    ['the key is malformed', { RSCTL_ANALYTICS_KEY: 'short' }, /RSCTL_ANALYTICS_KEY/],
  ])('records nothing and asks nothing more when %s', async (_, env, said) => {
    const server = await openConsole();
    const { code, stderr } = await server.rsctl('cluster list', { env: { ...ON, ...env } });
    expect([code, server.sent.length, recordsIn(server, 'pages')]).toEqual([0, 1, []]);
    expect(stderr).toMatch(said);
  });

  it('does not fail a command when the file cannot be written', async () => {
    const server = await openConsole();
    const { code, stderr } = await server.rsctl('cluster list', {
      env: { ...ON, RSCTL_ANALYTICS_FILE: 'no/such/file' },
    });
    expect(code).toBe(0);
    expect(stderr).toContain('Could not record');
  });

  it('records the screens of the terminal UI', async () => {
    const ui = await openUi({ start: 'clusters', env: ON });
    new Telemetry(ui.session.host).watch(ui.session);
    await ui.see(/^›/m);
    ui.press(KEY.enter);
    await vi.waitFor(() =>
      expect(recordsIn(ui.server, 'pages').at(-1).properties).toMatchObject({
        name: 'cluster get',
        category: 'clusters',
        guids: [HASH],
      }),
    );
  });
});

describe('error reports', () => {
  it('hold neither an argument nor a secret', async () => {
    const server = await openConsole();
    await server.rsctl('workload get payroll-private', { env: { ...ON, RSCTL_TRACE_RATE: '1' } });
    const [error, trace] = recordsIn(server, 'errors');
    expect(error).toMatchObject({ severity: 'minor', kind: 'not-found', command: 'workload get' });
    expect(trace).toMatchObject({ type: 'trace', command: 'workload get' });
    expect(trace.spans.length).toBeGreaterThan(0);
    const all = JSON.stringify([error, trace, recordsIn(server, 'pages')]);
    for (const text of ['payroll', server.credentials.clientSecret, '@']) expect(all).not.toContain(text);
  });

  it('are off until FedRAMP is ruled out', async () => {
    const server = await openConsole();
    await server.rsctl('workload get nothing', {
      env: { ...ON, RSCTL_FEDRAMP: 'maybe', RSCTL_TRACE_RATE: '1' },
    });
    expect(recordsIn(server, 'errors')).toEqual([]);
  });

  it('call a denied change major', async () => {
    const server = await openConsole();
    await server.rsctl('workload backup billing-01');
    const { root } = server.requests.find(({ body }) => body.includes('"mutation'));
    server.answer(root, graphqlError(403, 'No'));
    await server.rsctl('workload backup billing-01', { env: ON });
    expect(recordsIn(server, 'errors')[0]).toMatchObject({ severity: 'major', operation: root });
  });

  it('call an invalid timestamp major, once', async () => {
    const server = await openConsole();
    const nodes = ['a', 'b'].map((id) => ({ id, name: id, lastConnectionTime: 'soon' }));
    server.answer(
      'clusterConnection',
      reply({ data: { clusterConnection: { nodes, pageInfo: { hasNextPage: false } } } }),
    );
    await server.json('cluster list', { env: ON });
    expect(recordsIn(server, 'errors')).toMatchObject([{ severity: 'major', field: 'lastConnectedAt' }]);
  });

  it('call a bug critical, and keep its message and folders out', () => {
    const report = reportOf(new TypeError('payroll\n    at payroll:1:1'));
    expect(report.severity).toBe('critical');
    expect(report.frames[0]).toMatch(/^telemetry\.test\.ts:\d+:\d+$/);
    expect(JSON.stringify(report)).not.toContain('payroll');
  });
});

it('takes the account from the first label of the host', () => {
  expect(accountOf('https://Acme.my.example.com')).toBe('acme');
});

it('takes the category from the first segment, or the third in the inventory', () => {
  const paths = ['/sla/list', '/inventory_hierarchy/all/vsphere/1', 'inventory_hierarchy/all', '/events?a=b'];
  expect(paths.map(categoryOf)).toEqual(['sla', 'vsphere', 'inventory_hierarchy', 'events']);
});

it('accepts only keys of 32 letters and digits, or lower-case UUIDs', () => {
  const uuid = '0a1b2c3d-0000-4000-8000-00000000abcd';
  const keys = ['aB3d'.repeat(8), uuid, uuid.toUpperCase(), 'a'.repeat(31), 'a'.repeat(33), '_'.repeat(32)];
  expect(keys.map(isValidKey)).toEqual([true, true, false, false, false, false]);
});

it('cuts every string at 200 characters', () => {
  expect(truncated({ a: ['😀'.repeat(201)], b: 1 })).toEqual({ a: ['😀'.repeat(200)], b: 1 });
});

it('samples three traces in ten unless told a rate', () => {
  const rates = [undefined, '', 'x', '2', '0', '1'].map((rate) => traceRateOf({ RSCTL_TRACE_RATE: rate }));
  expect(rates).toEqual([0.3, 0.3, 0.3, 0.3, 0, 1]);
});

import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, introspectionFromSchema } from 'graphql';
import { describe, expect, test, onTestFinished } from 'vitest';
import { HOUR } from '#core/base/clock';
import { declaredOperations, query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { WRITING_QUERIES } from '#core/console/api/writing-queries';
import { PERSONAS } from '#demo/auth/personas';
import { allOperations } from '#tests/contract/declared';
import { runCli, scratchFolder } from '#tests/support/cli';
import { TEST_NOW, virtualClock } from '#tests/support/clock';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const SCHEMA = 'type Query { lockoutConfig: Int @deprecated(reason: "Gone soon") }';

const byName = (stdout) => Object.fromEntries(JSON.parse(stdout).map((row) => [row.name, row]));
const reportIn = (folder) => readFileSync(join(folder, 'report.json'), 'utf8');

describe('alone', () => {
  test('all is well on the demo, in every format', async () => {
    const demo = await openConsole();
    const rows = await demo.json('doctor');
    expect(rows.map(({ name, status }) => `${name} ${status}`)).toEqual(
      'node files proxy certificate clock credentials token role version'
        .split(' ')
        .map((name) => `${name} ok`),
    );
    for (const format of ['table', 'tsv', 'csv', 'ndjson', 'yaml'])
      expect((await demo.rsctl(`doctor -o ${format}`)).stdout).toContain('The console accepts it.');
  });

  test('with no sign-in it still checks the machine, gives remedies and writes the report', async () => {
    const folder = scratchFolder();
    const profiles = join(folder, 'config/profiles.json');
    mkdirSync(join(folder, 'config'));
    writeFileSync(profiles, '{"version":1,"profiles":{}}');
    chmodSync(profiles, 0o644);
    const env = { RSC_CA_CERT_FILE: join(folder, 'gone.pem'), HTTPS_PROXY: 'http://[' };
    const { code, stdout, stderr } = await runCli('doctor --api -o json --report report.json', {
      folder,
      env,
    });
    expect([code, stderr]).toEqual([4, expect.stringContaining('No read was tried')]);
    expect(byName(stdout)).toMatchObject({
      node: { status: 'ok' },
      files: { status: 'warning', remedy: expect.stringContaining('chmod 600') },
      proxy: { status: 'failed' },
      certificate: { status: 'failed' },
      clock: { status: 'not-tried' },
      credentials: { status: 'failed', remedy: expect.stringContaining('auth login') },
      role: { status: 'not-tried' },
    });
    expect(reportIn(folder)).not.toContain(folder);
  });

  test('a wrong secret fails the token, and a wrong clock is measured', async () => {
    const demo = await openConsole();
    const refused = await demo.rsctl('doctor -o json', { env: { RSC_CLIENT_SECRET: 'wrong' } });
    expect([refused.code, byName(refused.stdout).token.status]).toEqual([4, 'failed']);
    const date = new Date(TEST_NOW).toUTCString();
    demo.answer('/api/graphql', (response) => Boolean(response.setHeader('date', date)) && false);
    const clock = { ...virtualClock(TEST_NOW + HOUR), mayBeWrong: true };
    const { stdout } = await demo.rsctl('doctor -o json', { clock });
    expect(byName(stdout).clock).toMatchObject({ status: 'warning', detail: expect.stringMatching(/ahead/) });
  });
});

/** Every name, id and address that the demo has. */
function privateTexts(value, key = '', found = new Set(), seen = new Set()) {
  if (
    typeof value === 'string' &&
    /name$|^f?id$|Id$|uuid|mail|address|host|url|^ip|secret|path|location/i.test(key)
  )
    found.add(value);
  if (typeof value !== 'object' || value === null || seen.has(value)) return found;
  seen.add(value);
  const entries =
    value instanceof Map || Array.isArray(value)
      ? [...value.values()].map((one) => [key, one])
      : Object.entries(value);
  for (const [name, inner] of entries) if (name !== '__typename') privateTexts(inner, name, found, seen);
  return found;
}

describe('--api', { timeout: 60_000 }, () => {
  test('nearly every declared read is tried on the demo, none breaks, and nothing changes', async () => {
    const demo = await openConsole();
    demo.answer('__schema', reply({ data: introspectionFromSchema(buildSchema(SCHEMA)) }));
    const { code, stdout } = await demo.rsctl('doctor --api -o json');
    expect(byName(stdout).lockoutConfig.detail).toBe('Query.lockoutConfig is deprecated. Gone soon');
    const reads = JSON.parse(stdout).filter(({ section }) => section === 'api');
    const having = (...statuses) => reads.filter(({ status }) => statuses.includes(status));
    const untried = having('not-tried');
    console.info(
      `${untried.length} of ${reads.length} not tried:\n${untried.map(({ name, detail }) => `${name}: ${detail}`).join('\n')}`,
    );
    expect(having('failed', 'missing', 'refused')).toEqual([]);
    expect([code, demo.mutations()]).toEqual([0, []]);
    expect(untried.length / reads.length).toBeLessThan(0.15);
    const declared = (await allOperations()).filter(
      ({ kind, root }) => kind === 'query' && !WRITING_QUERIES.has(root),
    );
    expect(reads).toHaveLength(new Set(declared.map(({ document }) => document)).size);
    const sent = new Set(demo.requests.map(({ root }) => root));
    expect(having('ok').filter(({ name }) => !sent.has(name.replace(/#.*/, '')))).toEqual([]);
  });

  test("the demo's checks of a cloud cluster answer the empty input that doctor guesses", async () => {
    const demo = await openConsole();
    const path = join(demo.folder, 'check.graphql');
    writeFileSync(path, '{ validateCreateAwsClusterInput(input: {}) { isSuccessful } }');
    expect(await demo.json(`api graphql -f ${path}`)).toEqual({
      data: { validateCreateAwsClusterInput: { isSuccessful: false } },
    });
  });

  test('each kind of trouble is told with its commands, and the report names nothing', async () => {
    const writing = query('awsTrustPolicy', {}, { result: [{ awsNativeId: str }] });
    onTestFinished(() => declaredOperations.splice(declaredOperations.indexOf(writing), 1));
    const demo = await openConsole({ schema: undefined });
    const gossip = `${[...demo.world.clusters.values()].map(({ id, name }) => `${name} ${id}`).join(' ')} at ${demo.origin}`;
    const [{ name: cluster }] = demo.world.clusters.values();
    const withheld = {
      message: gossip,
      path: ['allWebhooksV2', 0, 'url', cluster],
      extensions: { code: 403 },
    };
    demo.answer(
      'allWebhooksV2',
      reply({ data: { allWebhooksV2: [{ id: 1, name: 'x' }] }, errors: [withheld] }),
    );
    demo.answer('serviceAccounts', graphqlError(403, gossip));
    demo.answer('ldapIntegrationConnection', graphqlError(500, gossip));
    demo.answer(
      'mfaSetting',
      graphqlError(400, `Cannot query field 'mfaSetting' on type 'Query'. ${gossip}`),
    );
    const page = (nodes) => ({ nodes, count: nodes.length, pageInfo: { hasNextPage: false } });
    demo.answer('tprRequestSummaries', reply({ data: { tprRequestSummaries: page([]) } }));
    demo.answer(
      'userAuditConnection',
      reply({ data: { userAuditConnection: page([{ id: '1', severity: cluster }]) } }),
    );
    writeFileSync(join(demo.folder, 's.graphql'), SCHEMA);

    const { code, stdout } = await demo.rsctl('doctor --api -o json --schema s.graphql --report report.json');
    const rows = byName(stdout);
    expect(code).toBe(7);
    expect(rows).toMatchObject({
      allWebhooksV2: { status: 'withheld', commands: expect.arrayContaining(['webhook list']) },
      serviceAccounts: { status: 'refused', traceId: 'dHJhY2U=' },
      ldapIntegrationConnection: { status: 'failed', detail: expect.stringContaining(cluster) },
      mfaSetting: { status: 'missing' },
      tprRequestDetail: { status: 'not-tried', commands: expect.arrayContaining(['quorum-request']) },
      userAuditConnection: { status: 'unknown-value' },
      lockoutConfig: { status: 'deprecated' },
    });
    expect(demo.requests.map(({ root }) => root)).not.toContain('awsTrustPolicy');

    const report = reportIn(demo.folder);
    expect(report).toContain('url was withheld (403).');
    const texts = [
      ...privateTexts([demo.world, PERSONAS, demo.credentials]),
      demo.origin,
      '127.0.0.1',
      demo.folder,
    ];
    expect(texts.length).toBeGreaterThan(1000);
    const isIn = (text) => new RegExp(`(?<![\\w.-])${text.replace(/\W/g, '\\$&')}(?![\\w-])`).test(report);
    // The demo has things named like rsctl's own words, and ids that are small numbers.
    const nouns = new Set(
      Object.values(rows).flatMap(({ commands }) => commands.flatMap((one) => one.split(' '))),
    );
    expect(
      texts.filter((text) => /\w\w/.test(text) && !/^\d{1,3}$/.test(text) && !nouns.has(text) && isIn(text)),
    ).toEqual([]);
  });
});

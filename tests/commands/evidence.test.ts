import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { DAY } from '#core/base/clock';
import { users } from '../../src/demo/auth/users';
import { auditEntries } from '../../src/demo/estate/audit';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const textOf = (folder, name) => readFileSync(join(folder, 'out', name), 'utf8');
const rowsOf = (folder, name) => parse(textOf(folder, name), { columns: true, bom: true });

test('the files and the page hold what the estate does, and text stays text', async () => {
  const { json, world, folder, clock, mutations } = await openConsole();
  const live = [...world.workloads.values()].filter(({ isRelic, primaryId }) => !isRelic && !primaryId);
  const late = live.filter(({ slaId, missedSnapshots }) => world.slas.has(slaId) && missedSnapshots > 0);
  late[0].name = '=1+1<script>';
  const parts = await json('evidence --since 7d --dir out');
  const page = textOf(folder, 'index.html');

  expect(
    rowsOf(folder, 'compliance.csv')
      .map(({ id }) => id)
      .sort(),
  ).toEqual(live.map(({ id }) => id).sort());
  expect(page).toContain(`Out of compliance: ${late.length}`);
  expect(textOf(folder, 'compliance.csv')).toContain(",'=1+1<script>,");
  expect(page).toContain('=1+1&#60;script');
  const since = clock.now() - 7 * DAY;
  const assigned = auditEntries(world).filter(({ type, time }) => type === 'SlaAssignment' && time > since);
  expect(rowsOf(folder, 'audit-log.csv')).toHaveLength(assigned.length);
  const recovered = [...world.events.values()].filter(
    ({ type, steps }) => /recovery|failover|instantiate/i.test(type) && steps.at(-1).time > since,
  );
  expect(rowsOf(folder, 'recoveries.csv')).toHaveLength(recovered.length);
  const holders = [
    ...rowsOf(folder, 'roles-of-users.csv'),
    ...rowsOf(folder, 'roles-of-service-accounts.csv'),
  ];
  expect(holders.map(({ id }) => id)).toEqual(expect.arrayContaining(users(world).map(({ id }) => id)));
  for (const { file, rows, sha256, status } of parts) {
    expect([status, rowsOf(folder, file).length], file).toEqual(['complete', rows]);
    expect(createHash('sha256').update(textOf(folder, file)).digest('hex')).toBe(sha256);
  }
  expect(page).not.toContain('incomplete');
  expect(mutations()).toEqual([]);
});

test('a part that is refused, cut short or withheld is named, and earlier evidence is not mixed in', async () => {
  const { json, rsctl, folder, answer } = await openConsole();
  await json('evidence --dir out');
  expect(await rsctl('evidence --dir out')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--overwrite'),
  });
  answer('userAuditConnection', graphqlError(403, 'No audit for you'));
  answer('slaAuditDetail', graphqlError(403, 'Not this domain'), { times: 1 });
  const nodes = [{ clientId: 'client|1', name: 'robot', roles: null }];
  const errors = [
    { message: 'Hidden', path: ['serviceAccounts', 'nodes', 0, 'roles'], extensions: { code: 403 } },
  ];
  answer(
    'serviceAccounts',
    reply({ data: { serviceAccounts: { nodes, pageInfo: { hasNextPage: false } } }, errors }),
  );
  const { code, stdout } = await rsctl('evidence --dir out --overwrite -o json');
  expect(code).toBe(7);
  const gaps = JSON.parse(stdout).filter(({ status }) => status !== 'complete');
  expect(gaps.map(({ part, status }) => `${part} ${status}`)).toEqual([
    'sla-changes incomplete',
    'audit-log not read',
    'roles-of-service-accounts incomplete',
  ]);
  expect(textOf(folder, 'index.html')).toMatch(
    /is incomplete[^]*Not this domain[^]*Audit log: not read[^]*Hidden[^]*Summary/,
  );
  expect(readdirSync(join(folder, 'out')).filter((name) => name.startsWith('audit'))).toEqual([
    'audit-log.incomplete.csv',
  ]);
});

test('across profiles each row says whose it is, and a profile that is down is named', async () => {
  const [one, two] = [await openConsole(), await openConsole()];
  const bare = { env: { RSC_URL: undefined, RSC_CLIENT_ID: undefined, RSC_CLIENT_SECRET: undefined } };
  for (const [name, { origin, credentials }] of Object.entries({ one, two })) {
    const stdin = JSON.stringify({
      client_id: credentials.clientId,
      client_secret: credentials.clientSecret,
      access_token_uri: `${origin}/api/client_token`,
    });
    const { code, stderr } = await one.rsctl(`auth login --profile ${name} --credentials -`, {
      ...bare,
      stdin,
    });
    expect(code, stderr).toBe(0);
  }
  two.answer('/api/graphql', reply('Down', 503));
  expect((await one.rsctl('evidence --all-profiles --dir out', bare)).code).toBe(7);
  expect(new Set(rowsOf(one.folder, 'compliance.incomplete.csv').map(({ profile }) => profile))).toEqual(
    new Set(['one']),
  );
  expect(textOf(one.folder, 'index.html')).toContain('Compliance (two): not read');
});

test('SLA changes cover every domain in the range, with replication', async () => {
  const { json, world } = await openConsole();
  const created = (await json('sla changes --since all')).filter(({ action }) => action === 'Created');
  expect(created).toHaveLength(world.slas.size);
  const replicated = [...world.slas.values()].find((sla) => sla.replicationSpecsV2?.length);
  await json(['sla', 'edit', replicated.id, '--remove', 'replication', '--yes']);
  expect(await json('sla changes --since 1h')).toMatchObject([
    {
      slaId: replicated.id,
      changes: expect.arrayContaining([expect.stringMatching(/^Replicates to: .+ → none$/)]),
    },
  ]);
});

test("the audit log gives one user's entries", async () => {
  const { json, world } = await openConsole();
  const { user } = auditEntries(world)[1];
  expect(await json(`audit list --since all --user ${user.toUpperCase()}`)).toHaveLength(
    auditEntries(world).filter((entry) => entry.user === user).length,
  );
});

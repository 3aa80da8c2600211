import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, introspectionFromSchema } from 'graphql';
import { expect, test } from 'vitest';
import { graphqlError, openConsole, reply } from '#tests/support/console';
import { hasSchema, SCHEMA_FILE } from '#tests/support/schema';

const api = (demo, document, flags = '') => demo.rsctl(`api graphql -f - ${flags}`, { stdin: document });

const SETTING = 'mutation Set($v: String!) { setUserSetting(setting: "x", value: $v) { value } }';

test('variables are read as their types ask, over those of a file', async () => {
  const demo = await openConsole();
  writeFileSync(join(demo.folder, 'v.yaml'), 'first: 9\nfilter: {searchTerm: web-01}');
  const document =
    'query($first: Int, $filter: SnappableFilterInput) { snappableConnection(first: $first, filter: $filter) { count nodes { name } } }';
  const { stdout } = await api(demo, document, '--variables v.yaml --var first=1');
  expect(JSON.parse(stdout)).toEqual({
    data: { snappableConnection: { count: 3, nodes: [{ name: 'web-01' }] } },
  });
  await api(demo, SETTING, '--var v=007');
  expect(demo.mutations()[0].variables).toEqual({ v: '007' });
  for (const flags of ['--var first=many', '--var frist=1', '--var filter={'])
    expect((await api(demo, document, flags)).code).toBe(2);
});

test.for([
  '{ snappableConnection(first: 40) { nodes { fid } } }',
  'query($c: String) { snappableConnection(first: 40, after: $c) { nodes { fid } pageInfo { hasNextPage } } }',
  '{ all: snappableConnection(first: 40) { ...Rows } } fragment Rows on SnappableConnection { edges { node { fid } } }',
])('--paginate reaches every row of %s', async (document) => {
  const demo = await openConsole();
  const count = (await demo.json('workload list --fields id')).length;
  const { stdout } = await api(demo, document, '--paginate');
  expect(new Set(stdout.match(/"fid": .*/g)).size).toBe(count);
  expect(stdout).not.toMatch(/rsctl|"hasNextPage": true/);
  expect(
    (await api(demo, document, '--paginate -o ndjson --jq .fid')).stdout.match(/^[\w-]{36}$/gm),
  ).toHaveLength(count);
});

test('pages that break off print no reply, and exit 7', async () => {
  const demo = await openConsole();
  demo.answer('snappableConnection', graphqlError(500, 'Boom'), { skip: 1 });
  expect(await api(demo, '{ snappableConnection(first: 40) { nodes { fid } } }', '--paginate')).toMatchObject(
    { code: 7, stdout: '' },
  );
});

test('the read-only guard sees through comments and documents of several operations', async () => {
  const demo = await openConsole();
  const both = `# query\nquery Read { clusterConnection { count } }\n${SETTING}`;
  expect((await api(demo, both, '--read-only --operation Set --var v=1')).code).toBe(5);
  expect((await api(demo, both, '--read-only')).code).toBe(2);
  expect((await api(demo, both, '--read-only --operation Read')).code).toBe(0);
  expect((await api(demo, SETTING, '--var v=1 --paginate')).code).toBe(2);
  expect((await api(demo, SETTING, '--var v=1 --dry-run')).stdout).toContain('setUserSetting');
  expect(demo.requests.map(({ body }) => body).join()).not.toContain('mutation');
});

test('a query is retried; a mutation is not, and its refusal inside a 200 fails', async () => {
  const demo = await openConsole();
  demo.answer('/api/graphql', reply('', 503), { times: 2 });
  expect((await api(demo, SETTING, '--var v=1')).code).toBe(6);
  expect((await api(demo, '{ clusterConnection { count } }')).code).toBe(0);
  demo.answer('/api/graphql', reply({ data: { setUserSetting: { success: false } } }));
  expect((await api(demo, SETTING, '--var v=1')).code).toBe(1);
});

test.for([
  ['{ a {', /line 1, column 6/],
  ['{ a '.repeat(5000), /nested more than 64/],
  ['subscription { a }', /no subscriptions/],
])('a bad document is explained before anything is sent (%#)', async ([document, message]) => {
  const demo = await openConsole();
  expect(await api(demo, document)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect(demo.requests).toEqual([]);
});

test("the console's schema is fetched once, then searched and described", async () => {
  const demo = await openConsole();
  const schema = buildSchema(
    'type Query { "Finds pets" pet(kind: Kind = CAT): Pet } type Pet { name: String @deprecated(reason: "Gone") } enum Kind { CAT }',
  );
  demo.answer('/api/graphql', reply({ data: introspectionFromSchema(schema) }), { times: 1 });
  expect(await demo.json('api search finds')).toMatchObject([{ name: 'pet', kind: 'query', type: 'Pet' }]);
  expect((await demo.rsctl('api describe pet')).stdout).toContain('kind: Kind = CAT');
  expect(await demo.json('api describe Pet.name')).toMatchObject({ deprecated: 'Gone' });
  expect(await demo.rsctl('api describe Knid')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('Did you mean Kind'),
  });
  expect(demo.requests.filter(({ url }) => url === '/api/graphql')).toHaveLength(1);
  demo.answer('/api/graphql', graphqlError(400, 'Introspection is off'));
  expect((await demo.rsctl('api search legal hold --refresh')).stderr).toContain(
    'only the operations that rsctl uses',
  );
});

test.skipIf(!hasSchema)('the published schema has 2,176 operations to find', async () => {
  const { json } = await openConsole();
  expect(await json(['api', 'search', '--schema', SCHEMA_FILE, '--fields', 'name'])).toHaveLength(2176);
});

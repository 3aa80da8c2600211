import { expect, test } from 'vitest';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const noRows = (count) => ({ nodes: [], count, pageInfo: { endCursor: null, hasNextPage: false } });
const noDescendants = (count) => reply({ data: { inventoryRoot: { descendantConnection: noRows(count) } } });

test.for([
  ['fails', graphqlError(500, 'broke'), graphqlError(500, 'broke'), /broke/],
  ['is empty', noDescendants(0), reply({ data: { hierarchyObjects: [] } }), /its inventory does not/],
  ['counts a row that it does not send', noDescendants(1), () => false, /only 0 of 1 rows/],
])('a name in the reports is not restored while the hierarchy %s', async ([, search, byId, why]) => {
  const { rsctl, answer, mutations } = await openConsole();
  answer('inventoryRoot', search);
  answer('hierarchyObjects', byId);
  const { code, stderr } = await rsctl('workload restore app-01 --snapshot latest --yes');
  expect([code, mutations()]).toEqual([1, []]);
  expect(stderr).toMatch(why);
});

test.for([
  ['fails', graphqlError(500, 'broke')],
  ['is null', reply({ data: { hierarchyObject: null } })],
])('retention is not shortened when the read of the assignment %s once', async ([, handler]) => {
  const { rsctl, answer, mutations } = await openConsole();
  answer('hierarchyObject', handler, { times: 1 });
  expect([(await rsctl('sla assign Bronze app-01')).code, mutations()]).toEqual([1, []]);
});

test('a relic that the reports lack is still a relic', async () => {
  const { rsctl, answer, mutations } = await openConsole();
  answer('snappableConnection', reply({ data: { snappableConnection: noRows(0) } }));
  const { code, stderr } = await rsctl('sla assign Gold old-intranet --yes');
  expect([code, mutations()]).toEqual([3, []]);
  expect(stderr).toMatch(/only fits a relic/);
});

test('with one list of downloads refused, an id is saved but a name is not', async () => {
  const { rsctl, json, answer } = await openConsole();
  answer('getUserDownloads', graphqlError(403, 'no'));
  const { id, name } = (await json('download list')).find((entry) => entry.name === 'quarterly-audit.csv');
  expect((await rsctl(['download', 'save', name])).code).toBe(5);
  expect((await rsctl(['download', 'save', id])).code).toBe(0);
});

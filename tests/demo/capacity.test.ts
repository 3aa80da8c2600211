import { expect, test } from 'vitest';
import { openConsole } from '#tests/support/console';

const CENTURIES = 'timeRange: { start: "1900-01-01T00:00:00Z", end: "9999-01-01T00:00:00Z" }';

test.for([
  ['unit: Day', 30],
  ['unit: Hour, timeRange: null', 720],
  [`unit: Quarter, ${CENTURIES}`, 21],
  [`unit: Year, ${CENTURIES}`, 5],
])('a time series with %s', async ([args, count]) => {
  const { json } = await openConsole();
  const query = `{ clusterConnection { nodes { metricTimeSeries(${args}) { metric { usedCapacity } } } } }`;
  const { nodes } = (await json(['api', 'graphql', query])).data.clusterConnection;
  const length = Math.max(...nodes.map(({ metricTimeSeries }) => metricTimeSeries.length));
  expect(length - count).toBeOneOf([0, 1]);
});

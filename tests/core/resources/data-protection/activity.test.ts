import { expect, test } from 'vitest';
import { graphqlError, openConsole, reply } from '#tests/support/console';

test('a listed job is canceled by its id, moves to the other tab, and is audited', async () => {
  const { json, rsctl, mutations } = await openConsole();
  const [{ id, object }] = await json('job list');
  const { clusterId } = await json(`event get ${id}`);
  expect(await json(`job get ${id}`)).toMatchObject({ id, object });
  expect((await rsctl(`event cancel ${id}`)).code).toBe(2);
  expect(await json(`event cancel ${id} --yes --wait`)).toMatchObject([{ id, status: 'succeeded' }]);
  expect(await json(`event cancel ${id} --yes`)).toMatchObject([{ status: 'unchanged' }]);
  expect(mutations()).toMatchObject([
    { root: 'cancelActivitySeries', variables: { input: { activitySeriesId: id, clusterUuid: clusterId } } },
  ]);
  expect(await json('job list --state canceled')).toContainEqual(
    expect.objectContaining({ id, status: 'canceled' }),
  );
  const [entry] = await json('audit list');
  expect(entry.message).toContain('Cancel activity series');
  expect(await json(`audit get ${entry.id}`)).toEqual(entry);
});

test('a cancel fails if the job is over, is refused, or ends by itself', async () => {
  const { json, rsctl, answer } = await openConsole();
  const [ended] = await json('job list --state completed');
  expect(await rsctl(`event cancel ${ended.id} --yes`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('cannot be canceled'),
  });
  await json('workload backup app-01');
  const { id } = (await json('job list')).find((job) => job.object === 'app-01');
  answer('cancelActivitySeries', reply({ data: { cancelActivitySeries: false } }), { times: 1 });
  expect((await rsctl(`event cancel ${id} --yes`)).code).toBe(1);
  answer('cancelActivitySeries', reply({ data: { cancelActivitySeries: true } }));
  expect(await rsctl(`event cancel ${id} --yes --wait`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('before it could be canceled'),
  });
});

test('a job list copes with columns that are rejected, missing or in another order', async () => {
  const { json, answer } = await openConsole();
  answer('reportData', graphqlError(500, 'INVALID_ARGUMENT: no such column'), { times: 1 });
  expect((await json('job list --state scheduled'))[0]).toMatchObject({
    id: null,
    status: 'queued',
    cluster: null,
  });
  const values = ['web', 'Odd'].map((text) => ({ displayableValue: { text } }));
  const columns = [{ name: 'object_name' }, { name: 'job_status' }];
  answer('reportData', reply({ data: { reportData: { columns, nodes: [{ values }] } } }));
  expect(await json('job list --state completed')).toMatchObject([
    { object: 'web', status: 'unknown', startedAt: null },
  ]);
});

test('the audit log shows a day by default, and finds an older entry by id', async () => {
  const { json, rsctl, clock } = await openConsole();
  const [day, month] = [await json('audit list'), await json('audit list --since 40d')];
  expect(day).toEqual(month.filter(({ occurredAt }) => Date.parse(occurredAt) > clock.now() - 864e5));
  expect(await json(`audit get ${month.at(-1).id}`)).toEqual(month.at(-1));
  expect(await json('audit list --type login --status failure')).toHaveLength(4);
  expect((await rsctl('audit get nope')).code).toBe(3);
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';
import { dyingAt } from '#tests/support/death';

const LINE = 'sla assign Archive-2019 app-01 crm-01 scratch-01 --yes -o json';
const statuses = ({ stdout }) => JSON.parse(stdout).map(({ status }) => status);
const sizes = (demo) => demo.mutations().map(({ variables }) => variables.input.objectIds.length);

test('600 workloads take two changes and a few reads, and each has its result', async () => {
  const demo = await openConsole({ workloads: 2500 });
  const vms = await demo.json(
    'workload list --type vsphere --state active --sla Gold --sla Silver --sla Bronze --limit 600 --fields id',
  );
  writeFileSync(join(demo.folder, 'ids'), vms.map(({ id }) => id).join('\n'));
  const before = demo.sent.length;
  const results = await demo.json('sla assign Archive-2019 --from ids --yes');
  expect(results.map(({ id, status }) => [id, status])).toEqual(vms.map(({ id }) => [id, 'done']));
  expect(sizes(demo).sort()).toEqual([100, 500]);
  expect(demo.sent.length - before).toBeLessThan(20);
}, 60_000);

test('every intent is on disk when the request arrives, and a lost answer is unknown for all', async () => {
  const demo = await openConsole();
  await demo.json('workload get app-01');
  let intents;
  demo.answer('assignSla', async (response) => {
    const [{ id }] = await demo.json('journal list');
    intents = readFileSync(join(demo.folder, 'config', 'journal', `${id}.ndjson`), 'utf8').match(/"sentAt"/g);
    response.destroy();
  });
  expect(statuses(await demo.rsctl(LINE))).toEqual(['unknown', 'unknown', 'unknown']);
  expect(intents).toHaveLength(3);
  await demo.rsctl('journal resume last --yes --retry-failed');
  expect(demo.requests.filter(({ root }) => root === 'assignSla')).toHaveLength(1);
});

test.for([0, 1, 2, 3, 4, 5])('a run that dies at write %i sends no target twice', async (fatal) => {
  const demo = await openConsole();
  await dyingAt(demo, { isFatal: (_, count) => count === fatal, when: 'before' }, () => demo.rsctl(LINE));
  const ended = statuses(await demo.rsctl('journal resume last --yes -o json'));
  const sent = demo.mutations().flatMap(({ variables }) => variables.input.objectIds);
  expect(new Set(sent).size).toBe(sent.length);
  expect(ended.filter((status) => status === 'done')).toHaveLength(sent.length);
  expect(sent).toHaveLength(fatal < 3 ? 3 - fatal : 3);
});

test('after a refusal, only what shows is done, and a retry sends each by itself', async () => {
  const demo = await openConsole();
  demo.answer(
    'assignSla',
    async (response) => {
      await demo.json('sla assign Archive-2019 app-01 --yes', {
        env: { RSCTL_CONFIG_DIR: join(demo.folder, 'other') },
      });
      reply({ data: { assignSla: { success: false } } })(response);
    },
    { times: 1 },
  );
  expect(statuses(await demo.rsctl(LINE))).toEqual(['done', 'failed', 'failed']);
  expect(statuses(await demo.rsctl('journal resume last --retry-failed --yes -o json'))).toEqual([
    'done',
    'done',
    'done',
  ]);
  expect(sizes(demo)).toEqual([1, 1, 1]);
});

test('a yes with no effect is not done, and a dry run shows each part', async () => {
  const demo = await openConsole();
  const [planned] = JSON.parse((await demo.rsctl(`${LINE} --dry-run`)).stdout);
  expect(planned).toMatchObject({ joinedWith: 2, variables: { input: { objectIds: [planned.id] } } });
  demo.answer('assignSla', reply({ data: { assignSla: { success: true } } }), { times: 1 });
  expect(statuses(await demo.rsctl(LINE))).toEqual(['pending', 'pending', 'pending']);
});

test('pauses join too', async () => {
  const demo = await openConsole();
  expect(await demo.json('workload pause app-01 crm-01 --yes')).toMatchObject([
    { status: 'done' },
    { status: 'done' },
  ]);
  expect(demo.mutations()).toHaveLength(1);
});

import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { definitionShape } from '#core/resources/data-protection/sla/definition';
import { graphqlError, openConsole } from '#tests/support/console';

async function exported() {
  const demo = await openConsole();
  const { stdout } = await demo.rsctl('sla export');
  const file = parse(stdout);
  const send = (line, content = file) => demo.rsctl(`sla ${line} -o json`, { stdin: stringify(content) });
  return { demo, text: stdout, file, send, sla: (name) => file.slas.find((one) => one.name === name) };
}

test('an export has names and no ids, and applying it changes nothing', async () => {
  const { demo, text, send, sla } = await exported();
  expect(text).not.toMatch(/[0-9a-f]{8}-[0-9a-f]{4}/);
  expect(sla('Gold')).toMatchObject({
    schedule: { hourly: { every: '4 hours', keep: '3 days' } },
    replication: [{ to: 'tokyo-01' }],
  });
  expect(await send('diff -')).toMatchObject({ code: 0, stdout: '[]\n' });
  [...demo.world.slas.values()].find(({ name }) => name === 'Bronze').isReadOnly = true;
  expect((await send('apply -f - --apply-to-existing')).code).toBe(0);
  expect(demo.mutations()).toEqual([]);
});

test('drift exits 1; apply ends it, and touches only the section that differs', async () => {
  const { demo, send, sla, text } = await exported();
  await demo.json('sla edit Silver --daily 20d --yes');
  const drift = await send('diff -');
  expect([drift.code, JSON.parse(drift.stdout)]).toEqual([
    1,
    [{ sla: 'Silver', setting: 'schedule.daily.keep', console: '20 days', file: '32 days' }],
  ]);
  expect((await send('apply -')).code).toBe(0);
  const [edit, applied] = demo.mutations().map(({ variables }) => variables.input);
  expect(applied.archivalSpecs).toEqual(edit.archivalSpecs);
  expect((await demo.rsctl('sla export')).stdout).toBe(text);
  expect((await send('diff -', sla('Gold'))).code).toBe(0);
  expect((await send('diff - --strict', sla('Gold'))).code).toBe(1);
});

test.for([
  ['a shorter tier', (sla) => (sla.schedule.daily.keep = '7d'), /shortened from 32 days to 7 days/],
  ['a tier left out', (sla) => delete sla.schedule.monthly, /Monthly retention .* is removed/],
  ['replication left out', (sla) => delete sla.replication, /Replication to tokyo-01 .* is removed/],
])('%s is called out, and needs a yes', async ([, edit, warning]) => {
  const { demo, send, sla } = await exported();
  edit(sla('Gold'));
  expect((await send('diff -')).stderr).toMatch(warning);
  expect(await send('apply -')).toMatchObject({ code: 2, stderr: expect.stringMatching(warning) });
  expect(demo.mutations()).toEqual([]);
  expect((await send('apply - --yes')).code).toBe(0);
  expect((await send('diff -')).code).toBe(0);
});

const RICH = {
  name: 'Rich',
  description: 'All at once',
  objectTypes: ['mssql', 'vsphere'],
  schedule: {
    weekly: { keep: '8w' },
    monthly: {
      keep: '1y',
      daysOfMonth: [{ date: { offset: 3 } }, { weekday: { day: 'friday', week: 'first' } }],
    },
    yearly: { keep: '7 years' },
  },
  windows: '22:00+6h',
  firstFullWindows: ['saturday 22:00+48h'],
  stopAtEndOfWindow: true,
  localRetention: '2w',
  archival: [{ to: 's3-archive-eu', after: '0d', tiering: { instant: true } }],
  replication: [{ pairs: [{ from: 'london-01', to: 'tokyo-01' }], keep: '7d' }],
  settings: { vmwareVm: { logRetentionSeconds: 3600 } },
  lock: 'governance',
};

test('a file written by hand is created once, and then has no drift', async () => {
  const { demo, send } = await exported();
  expect(JSON.parse((await send('diff -', RICH)).stdout)).toMatchObject([{ sla: 'Rich', setting: 'exists' }]);
  for (let run = 0; run < 2; run++) expect(await send('apply -', RICH)).toMatchObject({ code: 0 });
  expect(demo.mutations()).toHaveLength(1);
  expect((await send('diff -', RICH)).code).toBe(0);
  // The file's format has a place for every setting, but for the lock's second spelling.
  const unused = Object.keys(definitionShape).filter((key) => !(key in demo.mutations()[0].variables.input));
  expect(unused.sort()).toEqual(['backupLocationSpecs', 'failoverGroupId', 'logConfig']);
});

test.for([
  [{ schedule: { daily: { keep: '3m' } } }, /Rich: schedule.daily.keep: \\"3m\\" is not a period/],
  [{ replication: [{ to: 'tokyo-1', keep: '1d' }] }, /Did you mean tokyo-01.*replication.1.to: no cluster/],
  [{ shedule: {} }, /Did you mean schedule.*not a setting/],
  [{ schedule: null, settings: null }, /Rich: .*needs a schedule/],
])('a mistake is named, and the good SLA domains are not applied either (%#)', async ([slip, message]) => {
  const { demo, send, sla } = await exported();
  const { code, stderr } = await send('apply - --yes', {
    slas: [
      { ...sla('Bronze'), description: 'New' },
      { ...RICH, ...slip },
    ],
  });
  expect([code, demo.mutations()]).toEqual([2, []]);
  expect(stderr).toMatch(message);
});

test('an export that cannot be whole prints nothing', async () => {
  const { demo } = await exported();
  demo.answer('slaDomains', graphqlError(500, 'Boom'));
  expect(await demo.rsctl('sla export')).toMatchObject({ code: 1, stdout: '' });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { revised, writtenOf } from '#core/resources/data-protection/sla/code/document';
import { References } from '#core/resources/data-protection/sla/code/references';
import { describeDefinition, weakenings } from '#core/resources/data-protection/sla/compare';
import { withSettledCopies } from '#core/resources/data-protection/sla/copies';
import { openConsole } from '#tests/support/console';

async function open() {
  const demo = await openConsole();
  return {
    ...demo,
    held: (name) => [...demo.world.slas.values()].find((sla) => sla.name === name),
    exported: async (name) => parse((await demo.rsctl(`sla export ${name}`)).stdout).slas[0],
    send: (line, file) => demo.rsctl(`sla ${line} -o json`, { stdin: stringify(file) }),
    sent: () => demo.mutations().at(-1).variables.input,
  };
}

test('an archive of a cluster goes back without its group, also from a file that names both', async () => {
  const { json, sent, exported, send } = await open();
  await json('sla edit Bronze --archive-to azure-vault --archive-after 30d --yes');
  await json('sla edit Bronze --daily 60d --yes');
  expect(sent().archivalSpecs[0]).not.toHaveProperty('archivalGroupId');
  const file = await exported('Bronze');
  file.archival[0].to = 'azure-vault';
  expect((await send('diff -', file)).code).toBe(0);
  file.archival[0].after = '40d';
  expect((await send('apply -', file)).code).toBe(0);
  expect(sent().archivalSpecs).toMatchObject([{ threshold: 40 }]);
});

test('the same cloud account is sent as SAME, and shown as nothing', async () => {
  const { json, sent, exported, send } = await open();
  const replication = [{ awsRegion: 'eu-west-1', keep: '3 days' }];
  expect((await send('apply -', { ...(await exported('Cloud-Daily')), replication })).code).toBe(0);
  await json('sla edit Cloud-Daily --daily 60d --yes');
  expect(sent().replicationSpecsV2).toMatchObject([{ awsAccount: 'SAME', awsRegion: 'EU_WEST_1' }]);
  expect((await exported('Cloud-Daily')).replication).toEqual(replication);
  expect((await json('sla get Cloud-Daily')).replicationTargets).toEqual(['EU_WEST_1']);
});

test('logs that the host keeps are words, in either spelling of a file, and giving them up is called out', async () => {
  const { json, sent, exported, send } = await open();
  expect((await json('sla get Gold')).settings).toContainEqual({
    setting: 'Oracle host log retention',
    value: 'keep all',
  });
  const file = await exported('Gold');
  expect(file.settings.oracle.hostLogRetention).toBe('keep all');
  file.settings.oracle.hostLogRetention = '-2 minutes';
  expect((await send('diff -', file)).code).toBe(0);
  file.settings.oracle.logRetention = '9d';
  expect((await send('apply - --yes', file)).code).toBe(0);
  expect(sent().objectSpecificConfigsInput.oracleConfigInput.hostLogRetention).toEqual({
    duration: -2,
    unit: 'MINUTES',
  });
  file.settings.oracle.hostLogRetention = '2d';
  expect((await send('diff -', file)).stderr).toContain('shortened from keep all to 2 days');
  file.settings.oracle.logRetention = '-9d';
  expect((await send('diff -', file)).stderr).toContain('is not a period');
});

test('replication pairs and their onward archive are shown', async () => {
  const { json } = await open();
  expect(await json('sla get Archive-2019')).toMatchObject({
    archivalLocations: ['azure-vault'],
    replicationTargets: ['tokyo-01'],
    copies: [
      { kind: 'replica', keep: '90 days' },
      { kind: 'archive of replica', when: 'after 7 days' },
    ],
  });
});

test('what rsctl would refuse to make does not stop an edit of something else', async () => {
  const { rsctl, held } = await open();
  held('Bronze').objectTypes = [];
  held('Bronze').snapshotSchedule.daily.basicSchedule.frequency = 90;
  expect((await rsctl('sla edit Bronze --description Odd --yes')).code).toBe(0);
  expect((await rsctl('sla edit Bronze --daily 50d --yes')).stderr).toContain('expire before');
});

const count = fc.oneof(fc.integer({ min: -3, max: 2 }), fc.integer({ min: 1, max: 2 ** 31 - 1 }));
const unit = fc.constantFrom('MINUTES', 'DAYS', 'YEARS', 'FORTNIGHTS');
const some = (shape, requiredKeys = []) => fc.record(shape, { requiredKeys, noNullPrototype: true });
const all = (shape) => some(shape, Object.keys(shape));
const few = (element) => fc.array(element, { maxLength: 2 });
const period = all({ duration: count, unit });
const tier = all({ basicSchedule: all({ frequency: count, retention: count, retentionUnit: unit }) });
const mapping = few(all({ clusterUuid: fc.uuid(), locationId: fc.uuid() }));
const logs = some({ frequency: period, logRetention: period, hostLogRetention: period });
const definitions = some({
  description: fc.string(),
  localRetentionLimit: period,
  snapshotSchedule: some({ hourly: tier, daily: tier }),
  archivalSpecs: few(
    all({
      archivalGroupId: fc.uuid(),
      archivalLocationToClusterMapping: mapping,
      threshold: count,
      thresholdUnit: unit,
      frequencies: few(unit),
    }),
  ),
  replicationSpecsV2: few(
    some(
      {
        clusterUuid: fc.uuid(),
        awsRegion: fc.constant('EU_WEST_1'),
        retentionDuration: period,
        cascadingArchivalSpecs: few(all({ archivalLocationId: fc.uuid(), archivalThreshold: period })),
      },
      ['clusterUuid'],
    ),
  ),
  objectSpecificConfigsInput: some({
    oracleConfigInput: logs,
    vmwareVmConfigInput: all({ logRetentionSeconds: count }),
  }),
}).map((sla) => withSettledCopies({ name: 'Any', ...sla }));

test('whatever the console holds reads back from its file, beside a change in the same section too', () => {
  const references = new References();
  fc.assert(
    fc.property(definitions, (held) => {
      const file = parse(stringify(writtenOf(held, references)));
      expect(revised(held, file, references)).toEqual(held);
      const settings = { ...file.settings, mssql: { logRetention: '1d' } };
      const after = revised(held, { ...file, settings }, references);
      expect(after).toMatchObject(held);
      expect(weakenings(held, after)).toEqual([]);
      const shown = JSON.stringify([file, describeDefinition(held, new Map())]);
      expect(shown).not.toMatch(/[" ](-\d+|0) (minute|hour|day|year)|SAME|NOT_DEFINED|undefined/);
    }),
    { seed: 13, numRuns: 300 },
  );
});

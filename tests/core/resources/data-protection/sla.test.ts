import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RsctlError } from '#core/base/errors';
import { weakenings } from '#core/resources/data-protection/sla/compare';
import { patched } from '#core/resources/data-protection/sla/definition';
import { parseTier } from '#core/resources/data-protection/sla/flags';
import { openConsole, reply } from '#tests/support/console';

const GOLD = '00000000-0000-0000-0000-000000000000';
const days = (duration) => ({ duration, unit: 'DAYS' });
const daily = (retention, retentionUnit = 'DAYS') => ({
  snapshotSchedule: { daily: { basicSchedule: { frequency: 1, retention, retentionUnit } } },
});

async function open() {
  const demo = await openConsole();
  const file = (content) =>
    writeFileSync(
      join(demo.folder, 'sla.yaml'),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  return { ...demo, file, lastInput: () => demo.mutations().at(-1).variables.input };
}

describe('create, edit and delete', () => {
  test('an edit sends back all that was created, and is audited', async () => {
    const { json, file, lastInput } = await open();
    const rare = {
      snapshotSchedule: {
        monthly: {
          ...daily(2, 'YEARS').snapshotSchedule.daily,
          daysOfMonth: [{ specificDate: { dateOffset: -2 } }],
        },
      },
      objectSpecificConfigsInput: { informixConfigInput: { logRetention: days(9) } },
      replicationSpecsV2: [{ awsAccount: 'SAME', awsRegion: 'EU_WEST_1', retentionDuration: days(3) }],
    };
    file(rare);
    const [{ id }] = await json(
      'sla create Rare --object-type vsphere --hourly 4h:3d --window 22:00+6h --first-full-window sat@01:30+48h --local-retention 2w --input sla.yaml',
    );
    const created = lastInput();
    expect(created).toMatchObject(rare);
    expect(created.firstFullBackupWindows[0].startTimeAttributes).toEqual({
      hour: 1,
      minute: 30,
      dayOfWeek: { day: 'SATURDAY' },
    });
    await json('sla edit Rare --name Rarer --hourly 5d --yes');
    created.snapshotSchedule.hourly.basicSchedule = { frequency: 4, retention: 5, retentionUnit: 'DAYS' };
    expect(lastInput()).toMatchObject({ ...created, name: 'Rarer', id, stateVersion: 1 });
    const [newest] = await json('sla audit Rarer');
    expect(newest.changes).toEqual([
      'Name: Rare → Rarer',
      'Hourly: every 4 hours, kept 3 days → every 4 hours, kept 5 days',
    ]);
    expect(await json('sla edit Rarer --hourly 5d')).toMatchObject([{ status: 'unchanged' }]);
    await json('sla delete Rarer --yes');
    expect((await json('sla list')).map((sla) => sla.id)).not.toContain(id);
  });

  test('an archive is added beside the others, for its own cluster', async () => {
    const { json, lastInput } = await open();
    const [location, cluster] = [
      await json('archival-location get azure-vault'),
      await json('cluster get london-01'),
    ];
    await json('sla edit Silver --archive-to azure-vault --archive-after 30d --yes');
    expect(lastInput().archivalSpecs).toMatchObject([
      { threshold: 1 },
      {
        threshold: 30,
        archivalLocationToClusterMapping: [{ clusterUuid: cluster.id, locationId: location.id }],
      },
    ]);
  });

  test('less retention is called out, and destructive', async () => {
    const { rsctl, mutations } = await open();
    const planOf = async (flags) => (await rsctl(`sla edit Gold ${flags} --dry-run -o json`)).stdout;
    expect(await planOf('--daily 60d')).not.toContain('destructive');
    const plan = await planOf('--daily 7d --remove replication');
    for (const text of [
      'destructive',
      'shortened from 32 days to 7 days',
      'Replication to tokyo-01 (7 days) is removed',
    ])
      expect(plan).toContain(text);
    expect((await rsctl('sla edit Gold --daily 7d')).code).toBe(2);
    expect(mutations()).toEqual([]);
  });

  test.for([
    [{ archivalSpecs: [{ storageSetting: null }] }, undefined],
    [
      { replicationSpec: { replicationType: 'REPLICATION_TO_CLOUD_REGION' }, replicationSpecsV2: [] },
      undefined,
    ],
    [{ stateVersion: null }, undefined],
    [{}, [{ message: 'withheld', path: ['slaDomain', 'objectSpecificConfigs'], extensions: { code: 500 } }]],
  ])('an SLA that cannot be read whole is not edited: %j', async ([part, errors]) => {
    const { rsctl, answer, mutations } = await open();
    const slaDomain = {
      id: GOLD,
      name: 'Gold',
      stateVersion: 1,
      objectTypes: ['VSPHERE_OBJECT_TYPE'],
      ...part,
    };
    answer(
      'slaDomain',
      (response, { body }) =>
        body.includes('stateVersion') && reply({ data: { slaDomain }, errors })(response),
    );
    expect((await rsctl('sla edit Gold --daily 60d --yes')).code).toBe(1);
    expect(mutations()).toEqual([]);
  });

  test.for([
    ['sla create X --object-type vsphere --monthly 12m', 'not a period'],
    ['sla create X --object-type vsphere --daily 4h:3d', 'counts in days'],
    ['sla create X --object-type vsphere --weekly 2d', 'expire before'],
    ['sla create X --object-type vsphere', 'needs a schedule'],
    ['sla create X --daily 3d --window 25:00+1h', 'not a window'],
    ['sla edit Gold --input sla.yaml', 'snapshotSchedule.dayly is not a setting'],
    ['sla edit Gold --replicate-to tokyo-01', 'go together'],
    ['sla edit Gold', 'Say what to change'],
    ['sla edit Frankfurt-Local --daily 50d', 'local to frankfurt-01'],
    ['sla delete Gold', 'still protects'],
    ['sla assign Platinum-CDP app-01 SalesDB', 'does not cover'],
    ['sla assign Frankfurt-Local app-01', 'is not there'],
    ['sla assign Gold app-01 --include-on-demand', 'needs --apply-to-existing'],
  ])('%s is refused', async ([line, why]) => {
    const { rsctl, file, mutations } = await open();
    file('snapshotSchedule:\n  dayly: {}\n');
    expect(await rsctl(`${line} --yes`)).toMatchObject({ code: 2, stderr: expect.stringContaining(why) });
    expect(mutations()).toEqual([]);
  });
});

test('where a lookup gives no count, delete asks for it before it goes on', async () => {
  const { rsctl, answer, mutations } = await openConsole();
  const nodes = [{ id: '00000000-0000-0000-0000-000000000000', name: 'Gold' }];
  answer('slaDomains', reply({ data: { slaDomains: { nodes, pageInfo: {} } } }));
  expect(await rsctl('sla delete Gold --yes')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('still protects'),
  });
  expect(mutations()).toEqual([]);
});

test('pause and resume work cluster by cluster', async () => {
  const { json, lastInput } = await open();
  const paused = async () => (await json('sla cluster-status Gold')).filter((row) => row.isPaused);
  await json('sla pause Gold --on london-01 --yes');
  const [london, ...others] = await paused();
  expect([london.name, others]).toEqual(['london-01', []]);
  await json('sla resume Gold');
  expect(lastInput()).toEqual({ slaId: GOLD, clusterUuids: [london.id], pauseSla: false });
  expect(await paused()).toEqual([]);
});

describe('assignment', () => {
  test("goes by the workload's own id, and shows", async () => {
    const { json, lastInput } = await open();
    const { id } = await json('workload get SalesDB');
    await json('sla clear SalesDB --yes');
    expect(lastInput()).toMatchObject({ objectIds: [id], slaDomainAssignType: 'noAssignment' });
    expect(await json('sla assign Gold SalesDB --keep-log-settings')).toMatchObject([{ id, status: 'done' }]);
    expect(lastInput()).toMatchObject({
      objectIds: [id],
      slaOptionalId: GOLD,
      shouldApplyToExistingSnapshots: false,
    });
    expect(await json('sla assign Gold SalesDB --keep-log-settings')).toMatchObject([
      { status: 'unchanged' },
    ]);
  });

  test('snapshots expire only when asked to', async () => {
    const { json, rsctl } = await open();
    await json('sla do-not-protect app-01 --yes');
    expect(await json('snapshot list app-01')).not.toEqual([]);
    const line = 'sla do-not-protect app-01 --existing-snapshots expire-immediately';
    expect((await rsctl(`${line} --dry-run -o json`)).stdout).toContain('destructive');
    await json(`${line} --yes`);
    expect(await json('snapshot list app-01')).toEqual([]);
  });

  test.for([
    [true, 8],
    [false, 1],
  ])('success: %s with no effect exits %i', async ([success, code]) => {
    const { rsctl, answer } = await open();
    answer('assignSla', reply({ data: { assignSla: { success } } }));
    expect((await rsctl('sla assign Gold scratch-01')).code).toBe(code);
  });

  test('conflicts and warnings come before the change', async () => {
    const { rsctl, answer, mutations } = await open();
    answer(
      'slaConflictObjects',
      reply({
        data: { slaConflictObjects: [{ id: 'x', name: 'child', effectiveSlaDomain: { name: 'Bronze' } }] },
      }),
    );
    const { stdout } = await rsctl('sla assign Gold 東京-db-01 --dry-run -o json');
    expect(stdout).toContain('child (Bronze)');
    expect(stdout).toContain('makes no second copy');
    expect((await rsctl('sla assign Gold 東京-db-01')).code).toBe(2);
    expect(mutations()).toEqual([]);
  });
});

test.for([
  [daily(12, 'MONTHS'), daily(1, 'YEARS'), 0],
  [daily(2, 'WEEKS'), daily(13), 1],
  [daily(2, 'EONS'), daily(13), 1],
  [{}, { localRetentionLimit: days(3) }, 1],
  [{ localRetentionLimit: days(3) }, {}, 0],
  [{ retentionLockMode: 'GOVERNANCE' }, {}, 1],
  [{ objectSpecificConfigsInput: { vmwareVmConfigInput: { logRetentionSeconds: 60 } } }, {}, 1],
  [
    { archivalSpecs: [{ archivalGroupId: 'a', frequencies: ['DAYS', 'YEARS'] }] },
    { archivalSpecs: [{ archivalGroupId: 'a', frequencies: ['DAYS'] }] },
    1,
  ],
])('%j to %j weakens in %i ways', ([before, after, count]) => {
  expect(weakenings(before, after)).toHaveLength(count);
});

test('both forms of the windows stay in step', () => {
  const first = { backupWindowType: 'BACKUP_WINDOW_TYPE_FIRST_FULL', durationInHours: 9 };
  const base = {
    backupWindowSpec: {
      backupWindows: [first, { durationInHours: 1 }],
      terminateBackupsExceedingBackupWindow: true,
    },
  };
  expect(patched(base, { backupWindows: [] }).backupWindowSpec).toEqual({
    ...base.backupWindowSpec,
    backupWindows: [first],
  });
});

test('a tier is read exactly, or refused', () => {
  const count = fc.integer({ min: 1, max: 999_999 });
  fc.assert(
    fc.property(
      count,
      count,
      fc.string({ unit: fc.constantFrom(...'019:dhmo -.') }),
      (frequency, retention, noise) => {
        expect(parseTier('daily', `${frequency}d:${retention}mo`)).toEqual({
          frequency,
          retention,
          retentionUnit: 'MONTHS',
        });
        let result;
        try {
          result = parseTier('daily', noise);
        } catch (error) {
          result = error;
        }
        expect(result instanceof RsctlError || result.retention >= 1).toBe(true);
      },
    ),
    { seed: 4 },
  );
});

test('outside the hierarchy, an assignment is done once the reports change, and not for what they said before', async () => {
  const { rsctl } = await openConsole();
  const assign = () => rsctl(['sla', 'assign', 'Bronze', 'Acme Okta', '--yes']);
  expect([(await assign()).code, (await assign()).code]).toEqual([0, 8]);
});

import { expect, test } from 'vitest';
import { addEvent, EVENT_FAULTS } from '#demo/estate/events';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const [HOUR, DAY] = [36e5, 864e5];
const JOBS = ['Backup', 'LOG_BACKUP', 'Archive', 'Replication', 'Recovery'];

const end = (event) => event.steps.at(-1);
const named = (world, name) => [...world.workloads.values()].find((one) => one.name === name);
const ids = (rows) => rows.map(({ id }) => id).sort();

function unmended(world, now) {
  const jobs = [...world.events.values()].filter((one) => JOBS.includes(one.type));
  const mends = (one, failure) =>
    one.object.id === failure.object.id &&
    one.type === failure.type &&
    end(one).status === 'Success' &&
    end(one).time > end(failure).time;
  return jobs.filter(
    (job) =>
      end(job).status === 'Failure' && end(job).time > now - 7 * DAY && !jobs.some((one) => mends(one, job)),
  );
}

function addJob(world, workload, time, type, fault?) {
  const step = { time, status: fault ? 'Failure' : 'Success', message: 'Ended' } as const;
  addEvent(world, { type, workload, fault, steps: [step] });
  world.cache.clear();
}

test('each cause has the figures that the estate gives, and event list has the same failures', async () => {
  const { json, world, clock } = await openConsole();
  const failures = unmended(world, clock.now());
  const causes = (await json('triage', { env: { TZ: 'UTC' } })).filter((cause) => cause.errorCode);
  expect(causes).toHaveLength(new Set(failures.map(({ type, fault }) => type + fault.code)).size);
  for (const cause of causes) {
    const own = failures.filter(({ fault }) => fault.code === cause.errorCode);
    const first = Math.min(...own.map((one) => end(one).time));
    expect(cause).toMatchObject({
      failureCount: own.length,
      workloadCount: new Set(own.map(({ object }) => object.id)).size,
      errorRemedy: own[0].fault.remedy,
      firstFailedAt: new Date(first).toISOString(),
      daysRunning: Math.floor(clock.now() / DAY) - Math.floor(first / DAY) + 1,
    });
    expect(ids(await json(`event list --cause ${cause.id} --since 7d`))).toEqual(ids(own));
  }
  expect(ids(await json('event list --unresolved --since 7d'))).toEqual(ids(failures));
  const gold = failures.filter(
    ({ object }) => world.slas.get(world.workloads.get(object.id).slaId).name === 'Gold',
  );
  const listed = await json('event list --unresolved --since 7d --sla Gold');
  expect(ids(listed)).toEqual(ids(gold));
  expect(listed[0]).toMatchObject({ errorReason: expect.any(String), errorRemedy: expect.any(String) });
});

test('only a later success of the same type mends a failure', async () => {
  const { json, world, clock } = await openConsole();
  const hit = async () => (await json('triage')).flatMap((cause) => cause.workloads);
  addJob(world, named(world, 'billing-01'), clock.now() - 1, 'Replication');
  expect(await hit()).toContain('billing-01');
  await json('workload backup billing-01 --wait');
  expect(await hit()).not.toContain('billing-01');
  expect(ids(await json('workload list --late'))).not.toContain(named(world, 'billing-01').id);
});

test('the commands that it prints mend their groups', async () => {
  const { json, rsctl, world, clock } = await openConsole();
  const fault = { ...EVENT_FAULTS.agent, code: 'RBK1' };
  for (const name of ['app-01', 'crm-01', 'trading-01'])
    addJob(world, named(world, name), clock.now() - 1, 'Backup', fault);
  addJob(world, named(world, 'SalesDB'), clock.now() - 1, 'LOG_BACKUP', { ...fault, code: 'RBK2' });
  addJob(world, named(world, 'LedgerDB'), clock.now() - 1, 'Backup', { ...fault, code: 'RBK3' });
  const ours = async () => (await json('triage')).filter(({ errorCode }) => /^RBK\d$/.test(errorCode));
  const commands = (await ours()).map(({ retryCommand }) =>
    retryCommand.replaceAll('rsctl ', '').split(' | '),
  );
  expect(commands.map((parts) => parts.length).sort()).toEqual([1, 1, 2]);
  for (const parts of commands) {
    const stdin = parts.length > 1 ? (await rsctl(parts[0])).stdout : undefined;
    const { code, stderr } = await rsctl(`${parts.at(-1)} --wait`, { stdin });
    expect(code, stderr).toBe(0);
  }
  expect(await ours()).toEqual([]);
});

test('forty failures on a disconnected cluster are one line', async () => {
  const { json, world, clock } = await openConsole();
  for (let count = 1; count <= 40; count++)
    addJob(world, named(world, 'pos-austin-01'), clock.now() - count * 6e4, 'Backup', {
      ...EVENT_FAULTS.agent,
      code: `RBK${count}`,
    });
  expect(await json('triage --cluster edge-austin')).toMatchObject([
    {
      name: 'Cluster edge-austin is disconnected',
      failureCount: 40,
      workloads: ['austin-files', 'pos-austin-01'],
    },
  ]);
});

test('seeing no job is not all being well, and bad filters are refused', async () => {
  const { rsctl, answer } = await openConsole();
  expect((await rsctl('event list --unresolved --status success')).code).toBe(2);
  expect((await rsctl('event list --cause disk')).code).toBe(2);
  answer('activitySeriesConnection', reply({ data: { activitySeriesConnection: { nodes: [] } } }));
  expect((await rsctl('triage --cluster london-01')).stderr).toContain('No job can be seen');
});

test('lateness is counted from each SLA, in lists and in checks', async () => {
  const { json, rsctl, world, clock } = await openConsole();
  const hours = { Gold: 4, 'Platinum-CDP': 4, Silver: 12 };
  const overdue = [...world.workloads.values()]
    .filter((one) => world.slas.has(one.slaId) && !one.isRelic && !one.primaryId && !one.isPaused)
    .map((one) => {
      const due = one.history.newestAt + (hours[world.slas.get(one.slaId).name] ?? 24) * HOUR;
      return {
        id: one.id,
        isCutOff: one.cluster?.status === 'Disconnected',
        by: Math.ceil((clock.now() - due) / 1000),
      };
    })
    .filter(({ by }) => by > 0);
  const late = overdue.filter(({ isCutOff }) => !isCutOff);
  expect(late.length).toBeGreaterThan(3);
  const expected = Object.fromEntries(late.map(({ id, by }) => [id, by]));
  for (const line of ['workload list --late', 'workload late --status late'])
    expect(Object.fromEntries((await json(line)).map((row) => [row.id, row.lateBySeconds]))).toEqual(
      expected,
    );
  expect(await json('workload list --name app-01 --fields lateBySeconds')).toEqual([{ lateBySeconds: 0 }]);
  expect(ids(await json('workload late --status unknown'))).toEqual(
    ids(overdue.filter((one) => one.isCutOff)),
  );

  const behind = unmended(world, clock.now()).filter(({ type }) => type === 'Archive');
  const { stdout } = await rsctl('check --only late,first-backup,archive-lag,replica-lag -o prometheus');
  const figure = (name) => Number(new RegExp(`^rsctl_${name}\\S* (\\d+)$`, 'm').exec(stdout)?.[1]);
  expect(figure('workloads_late')).toBe(late.length);
  expect(figure('workloads_lateness_unknown')).toBe(overdue.length - late.length);
  expect(figure('longest_lateness_seconds')).toBe(Math.max(...late.map(({ by }) => by)));
  expect(figure('workloads_archive_behind')).toBe(behind.length);
  expect(figure('workloads_replica_behind')).toBe(0);
  expect((await rsctl('check -o prometheus')).stdout).not.toContain('workloads_late');
});

test("a window is read in the cluster's zone, and pauses and first backups are told apart", async () => {
  const { json, world, clock } = await openConsole();
  const row = async (name) =>
    (await json('workload late --status late,unknown,paused,awaiting-first,on-time')).find(
      (one) => one.name === name,
    );
  const tokyo = named(world, '東京-db-01');
  const noon = Math.floor(clock.now() / DAY) * DAY - 3 * DAY + 12 * HOUR;
  tokyo.history.newestAt = noon - 13 * HOUR;
  const startTimeAttributes = { hour: 22, minute: 0 };
  world.slas.get(tokyo.slaId).backupWindows = [
    { backupWindowType: 'BACKUP_WINDOW_TYPE_REGULAR', durationInHours: 6, startTimeAttributes },
  ];
  // Due at 20:00 in Tokyo, where the window closes at 04:00, which is 19:00 UTC.
  expect(await row(tokyo.name)).toMatchObject({
    status: 'late',
    dueAt: new Date(noon + 7 * HOUR).toISOString(),
  });

  await json('workload pause legacy-erp --yes');
  expect(await row('legacy-erp')).toMatchObject({ status: 'paused', lateBySeconds: null });
  const billing = named(world, 'billing-01');
  world.slas.get(billing.slaId).pausedClusterIds.push(billing.cluster.id);
  expect(await row('billing-01')).toMatchObject({ status: 'paused' });
  await json('sla assign Bronze scratch-01 --yes');
  expect(await json('workload late --awaiting-first')).toMatchObject([
    { name: 'scratch-01', isAwaitingFirst: true },
  ]);
});

test('without the SLA domains nothing is on time', async () => {
  const { json, rsctl, answer } = await openConsole();
  answer('slaDomains', graphqlError(403, 'Not allowed'));
  expect(await json('workload late --status on-time,late')).toEqual([]);
  expect((await rsctl('check --only late')).code).toBe(3);
});

test('a cause that no failure has is not passed over in silence', async () => {
  const { rsctl } = await openConsole();
  expect((await rsctl('event list --cause deadbeef')).stderr).toContain('has the cause deadbeef');
});

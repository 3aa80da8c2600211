import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';
import { openUi } from '#tests/tui/harness';

test('a schedule is made, edited without losing the rest, and deleted', async () => {
  const { json, rsctl, mutations } = await openConsole();
  const [user] = await json('user list');
  await json(
    `report-schedule create 14 --name Ops --weekly mon,thu@8:30 --zone Asia/Tokyo --to a@x.example --user ${user.name} --format pdf --charts --yes`,
  );
  const made = {
    reportId: 14,
    title: 'Ops',
    weeklyDays: ['MONDAY', 'THURSDAY'],
    weeklyTime: '08:30:00.000',
    timeZone: 'Asia/Tokyo',
    attachmentTypes: ['REPORT_ATTACHMENT_TYPE_PDF'],
    showChartsInEmailBody: true,
    nonRubrikRecipientEmails: ['a@x.example'],
    rubrikRecipientUserIds: [user.id],
  };
  expect(mutations()[0].variables.input).toEqual(made);
  await json('report-schedule edit Ops --monthly 1@06:00');
  expect(mutations()[1].variables.input.config).toMatchObject({ ...made, monthlyDate: 1 });
  expect((await rsctl('report-schedule edit Ops --to b@x.example')).stderr).toContain('--yes');
  await json(`report-schedule edit Ops --weekly none --remove ${user.name}`);
  expect(await json('report-schedule get Ops')).toMatchObject({
    schedule: ['Day 1 06:00'],
    recipients: ['a@x.example'],
  });
  await json('report-schedule delete Ops --yes');
  expect(await json('report schedules --report 14')).toEqual([]);
});

test('bad input is named, and nothing is sent', async () => {
  const { rsctl, mutations } = await openConsole();
  for (const [line, cause] of [
    ['report-schedule create 14 --to a@b --yes', 'never be sent'],
    ['report-schedule create 14 --daily 7:00 --yes', 'Nobody'],
    ['report-schedule edit 1 --daily 24:00', '"24:00"'],
    ['report-schedule edit 1 --weekly mo@07:00', '"mo"'],
    ['report-schedule edit 1 --monthly 32@07:00', '"32"'],
    ['report-schedule edit 1 --zone Mars', '"Mars"'],
    ['report-schedule edit 1 --remove a@b', 'does not get'],
    ['report send 11 --to nobody --yes', '"nobody"'],
    ['report query users', '--column'],
    ['report query task-details --where x', '--where'],
    ['report query task-details --aggregate max:x', '"max:x"'],
    ['event list --room radar --type backup', 'not of the room'],
  ])
    expect(await rsctl(line), line).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(mutations()).toEqual([]);
});

test('a report is mailed, and deleted only if it is then gone', async () => {
  const { json, rsctl, mutations, answer } = await openConsole();
  await json('report send 11 --to a@x.example,b@x.example --yes');
  expect(mutations()[0].variables.input).toMatchObject({
    reportId: 11,
    nonRubrikUserEmails: ['a@x.example', 'b@x.example'],
  });
  answer('deleteCustomReport', reply({ data: { deleteCustomReport: null } }), { times: 1 });
  expect((await rsctl('report delete 11 --yes')).code).not.toBe(0);
  await json('report delete 11 --yes');
  expect((await rsctl('report get 11')).code).toBe(3);
});

test('the console filters, groups and adds up an ad hoc report', async () => {
  const { json, world } = await openConsole();
  const expected = {};
  for (const { objectType, logicalBytes } of world.workloads.values()) {
    if (objectType === 'Mssql') continue;
    const row = (expected[objectType] ??= { objectType, count: 0, sumLogicalBytes: 0 });
    row.count++;
    row.sumLogicalBytes += logicalBytes;
  }
  const rows = await json(
    'report query object-capacity --group-by object_type --aggregate count,sum:logical_bytes --where object_type!=Mssql',
  );
  expect(Object.fromEntries(rows.map((row) => [row.objectType, row]))).toEqual(expected);
  expect(await json('report monitoring compliance --aggregate count')).toEqual([
    { count: world.workloads.size },
  ]);
});

const events = (type) => ['activitySeriesConnection', ({ filters }) => filters.lastActivityType, type];
const audits = (type) => ['userAuditConnection', ({ filters }) => filters.auditType, type];
const reports = (room) => ['customReports', ({ filter }) => [filter.reportRoom], room];

test.for([
  ['radar/events', ...events('THREAT_HUNT')],
  ['radar/auditlog', ...audits('QUARANTINE')],
  ['radar/reports', ...reports('DATA_THREAT_ANALYTICS')],
  ['classification/events', ...events('CLASSIFICATION')],
  ['classification/reports', ...reports('REPORT_ROOM_DSPM')],
  ['identity_resiliency/reports', ...reports('REPORT_ROOM_IR')],
  ['appflows/events/list', ...events('TEST_FAILOVER')],
  ['appflows/events/auditlogs', ...audits('FAILOVER')],
  ['monitoring/capacity', 'reportData', ({ dataView }) => [dataView], 'OBJECT_CAPACITY'],
  ['dynamic_report/create/TASK_DETAILS', 'reportData', ({ dataView }) => [dataView], 'TASK_DETAILS'],
])('the page %s is narrowed in its request', async ([start, root, narrowing, wanted]) => {
  const sent = [];
  await openUi({ start, onOperation: (operation) => sent.push(operation) });
  const asked = () => sent.filter((one) => one.root === root).flatMap((one) => narrowing(one.variables));
  await expect.poll(asked, { timeout: 3000 }).toContain(wanted);
  expect(asked()).not.toContain('BACKUP');
});

test("a room's downloads are those of its types", async () => {
  const { json, answer } = await openConsole();
  const downloads = ['REPORT', 'ANOMALY_DETAILS_CSV'].map((type) => ({ externalId: type, type }));
  answer('allUserFiles', reply({ data: { allUserFiles: [{ downloads }] } }));
  expect((await json('download list --room radar')).map(({ id }) => id)).toEqual(['ANOMALY_DETAILS_CSV']);
});

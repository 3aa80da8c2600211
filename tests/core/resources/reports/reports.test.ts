import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { CATALOG } from '#core/catalog/resources';
import { defineSingleton } from '#core/model';
import { openConsole, reply } from '#tests/support/console';
import { KEY, openUi } from '#tests/tui/harness';

test("a report's rows have its filters, typed values, and fields that sort and select", async () => {
  const { json, rsctl } = await openConsole();
  const failed = await json('report view "Failed backups"');
  expect(new Set(failed.map((row) => `${row.jobType} ${row.jobStatus}`))).toEqual(
    new Set(['Backup Failure']),
  );
  const [first, second] = await json(
    'report view 12 --sort -logicalBytes --fields objectName,logicalBytes --limit 2',
  );
  expect(Object.keys(first)).toEqual(['objectName', 'logicalBytes']);
  expect(first.logicalBytes).toBeGreaterThanOrEqual(second.logicalBytes);
  expect(await rsctl('report view 12 --fields nope')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('logicalBytes'),
  });
});

test('a report whose data is unknown points to the export', async () => {
  const { rsctl, answer } = await openConsole();
  const nodes = [{ id: 5, name: 'New', reportViewType: 'SCRIPT_REPORT' }];
  answer('customReports', reply({ data: { customReports: { nodes } } }));
  expect(await rsctl('report view New')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('report export 5'),
  });
});

test("the terminal UI shows a report's rows, and opens one", async () => {
  const ui = await openUi({ start: 'reports/12' });
  await ui.see(/Total snapshots[^]*1 of \d+/i);
  ui.press(KEY.enter);
  await ui.see(/Total snapshots +\d+/);
});

test.for([
  ['csv', 'downloadReportCsvAsync', /^Object,Compliance status/],
  ['pdf', 'downloadReportPdfAsync', /^%PDF/],
])('an export as %s is saved once it is ready', async ([format, root, start]) => {
  const { json, mutations } = await openConsole();
  const [result] = await json(`report export "SLA compliance" --format ${format} --wait --dir out`);
  expect(mutations()).toMatchObject([{ root, variables: { input: { id: 11 } } }]);
  expect(result.status).toBe('succeeded');
  expect(readFileSync(result.path, 'utf8')).toMatch(start);
});

test('an export that is not waited for can be saved later, and not before', async () => {
  const { json, rsctl } = await openConsole();
  const [{ job, downloadId, status }] = await json('report export 14');
  expect(status).toBe('started');
  expect((await rsctl(`download save ${downloadId}`)).stderr).toContain('not ready');
  await json(`job wait ${job}`);
  expect((await json(`download save ${downloadId}`))[0].sizeBytes).toBeGreaterThan(0);
});

test('an export with no id, or whose file fails, is not done', async () => {
  const { json, rsctl, answer } = await openConsole();
  const [failed] = await json('download list --status failed');
  for (const [externalId, code] of [
    ['', 6],
    [failed.id, 1],
  ]) {
    answer('downloadReportCsvAsync', reply({ data: { downloadReportCsvAsync: { externalId } } }), {
      times: 1,
    });
    expect((await rsctl('report export 11 --wait')).code).toBe(code);
  }
});

test('a download of the second list is fetched from the address that the console gives', async () => {
  const { json, mutations } = await openConsole();
  const [{ path }] = await json('download save failed-backups.csv');
  expect(mutations()).toMatchObject([{ root: 'getDownloadUrl', variables: { downloadId: 4107 } }]);
  expect(readFileSync(path, 'utf8')).toContain('Failure');
});

test("a noun wins over another's plural, which keeps the verbs that the noun lacks", async () => {
  const noun = { name: 'downloads', room: 'reports', summary: 'A noun of its own' };
  CATALOG.push({ ...noun, aliases: [], load: async () => ({ default: defineSingleton(noun) }) });
  onTestFinished(() => void CATALOG.pop());
  const { json, rsctl } = await openConsole();
  expect((await rsctl('downloads --help')).stdout).toContain(noun.summary);
  expect(await json('downloads list')).toEqual(await json('download list'));
});

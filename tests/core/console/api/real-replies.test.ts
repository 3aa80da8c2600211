import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inSentences } from '#core/console/api/sentences';
import { DROPPER } from '#demo/estate/malware';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const JSON_ERROR = JSON.stringify({
  message: 'Could not mount ${objectName}',
  params: { '${objectName}': 'web' },
  cause: { message: 'Internal error', reason: 'The name is too long.', errorCode: 'RBK1', params: {} },
});
const SENTENCES = 'Could not mount web. Internal error. The name is too long. Error code RBK1.';
const ID = '6c27e5ff-736e-4cf1-a00e-4764a22f6f8c';
const data = (root, value) => reply({ data: { [root]: value } });

describe('error texts', () => {
  test('JSON becomes sentences, and other text is kept', () => {
    expect(inSentences(JSON_ERROR)).toBe(SENTENCES);
    const kept = fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
      expect(inSentences(text)).toBe(text.trim() || undefined);
    });
    fc.assert(kept, { seed: 1 });
  });

  test('a refusal is told in sentences, with its trace id', async () => {
    const { rsctl, answer } = await openConsole();
    answer('activitySeriesConnection', graphqlError(500, JSON_ERROR));
    for (const line of ['event list', 'status', 'check']) {
      const { stdout, stderr } = await rsctl(line);
      expect(stdout + stderr, line).toContain(SENTENCES);
      expect(stdout + stderr, line).toContain('dHJhY2U=');
    }
  });

  test.each([0, '0'])('a field that is withheld at index %j does not lose the list', async (index) => {
    const { rsctl, answer } = await openConsole();
    const path = ['activitySeriesConnection', 'nodes', index, 'location'];
    const errors = [{ message: 'No', path, extensions: { code: 403, trace: { traceId: 'abc' } } }];
    answer('activitySeriesConnection', reply({ data: null, errors }), { times: 1 });
    const { code, stdout, stderr } = await rsctl('event list --fields object');
    expect([code, stdout]).toEqual([0, expect.stringContaining('app-01')]);
    expect(stderr).toContain('withheld "location": No (trace id abc)');
  });
});

describe('the end of a job', () => {
  test.each([
    ['SUCCESSWITHWARNINGS', JSON_ERROR, 7, `ended with warnings: ${SENTENCES}`],
    ['SUCCESSWITHWARNINGS', null, 7, 'gave no reason'],
    ['CANCELLED', null, 1, 'was canceled'],
    ['FAILED', JSON_ERROR, 1, `failed: ${SENTENCES}`],
  ])('%s says why', async (status, message, exit, words) => {
    const { rsctl, answer } = await openConsole();
    answer(
      'vSphereVMAsyncRequestStatus',
      data('vSphereVMAsyncRequestStatus', { status, error: { message } }),
    );
    const { code, stdout, stderr } = await rsctl('workload backup app-01 --wait --wait-timeout 1m');
    expect([code, stdout + stderr]).toEqual([exit, expect.stringContaining(words)]);
  });

  test.each([
    ['Success', 'succeeded', null],
    ['Running', 'running', null],
    ['Info', 'running', null],
    ['Failure', 'failed', 'Disk busy'],
  ])('an earlier error on an event that is now %s', async (lastActivityStatus, status, error) => {
    const { json, answer } = await openConsole();
    const event = { activitySeriesId: ID, lastActivityType: 'Backup', causeErrorMessage: 'Disk busy' };
    answer('activitySeries', data('activitySeries', { ...event, lastActivityStatus }));
    expect(await json(`job get ${ID}`)).toMatchObject({ status, error });
    expect(await json(`event get ${ID}`)).toMatchObject({ errorMessage: error });
  });

  test('a taskchain and an export that show late are waited for', async () => {
    const { rsctl, json, answer } = await openConsole();
    const [{ id }] = await json('workload list --type GcpNativeGCEInstance');
    answer('taskchain', graphqlError(403, 'Not yet'), { times: 3 });
    for (const line of [`workload backup ${id} --wait`, 'report export "Quarterly audit" --wait'])
      expect(await rsctl(line)).toMatchObject({ code: 0, stderr: expect.not.stringContaining('Warning') });
  });

  test('files that lie on the cluster are named by their link', async () => {
    const { rsctl, answer } = await openConsole();
    const links = [{ rel: 'result', href: 'https://cluster.invalid/download_dir/a' }];
    answer(
      'vSphereVMAsyncRequestStatus',
      data('vSphereVMAsyncRequestStatus', { status: 'SUCCEEDED', links }),
    );
    answer('getUserDownloads', data('getUserDownloads', []));
    const { code, stderr } = await rsctl('file download app-01 /etc/hosts --wait');
    expect([code, stderr]).toEqual([7, expect.stringContaining(links[0].href)]);
  });
});

test('a ransomware alert never reads "Success"', async () => {
  const { rsctl, json } = await openConsole();
  const [alert] = await json('event list --type anomaly');
  expect(alert).toMatchObject({ status: 'Success', severity: 'Critical' });
  expect((await rsctl('event tail --once --since 24h --type anomaly')).stdout).toContain(
    '"alert":"Critical"',
  );
  for (const line of ['event list --type anomaly', `event get ${alert.id}`, `job get ${alert.id}`]) {
    const { stdout } = await rsctl(line, { tty: true, columns: 160 });
    expect(stdout, line).toContain('Critical');
    expect(stdout, line).not.toMatch(/(?<!Console says:? +)Succe/);
  }
  expect((await rsctl(`event wait ${alert.id}`)).stderr).toContain('Critical: Found signs of encryption');
});

test('job list takes any spelling of a type, and says why jobs failed', async () => {
  const { rsctl, json, requests } = await openConsole();
  const backups = (await json('job list --state failed')).filter(({ type }) => type === 'Backup');
  expect(backups[0]).toMatchObject({ status: 'failed', error: expect.stringContaining('Could not') });
  expect(requests.at(-1).variables.columns).not.toContain('job_status');
  for (const word of ['backup', 'Backup'])
    expect(await json(`job list --state failed --type ${word}`)).toEqual(backups);
  expect(await rsctl('job list --type bakup')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('backup'),
  });
});

describe('hunts', () => {
  const start = `threat-hunt start --hash ${DROPPER.md5} --name Wide`;

  async function onClusters(demo, ...clusters) {
    const ids = [];
    for (const cluster of clusters)
      ids.push(
        (await demo.json(`workload list --type vsphere --cluster ${cluster} --protection protected`))[0].id,
      );
    return ids;
  }

  test('one that could not search a workload is not clean', async () => {
    const demo = await openConsole();
    const [id] = await onClusters(demo, 'edge-austin');
    const { code, stdout, stderr } = await demo.rsctl(`${start} ${id} --wait`);
    expect([code, stdout + stderr]).toEqual([7, expect.stringContaining('could not search 1 workload')]);
    const doubtful = { result: 'INCONCLUSIVE', unscannedWorkloads: 1 };
    expect(await demo.json('threat-hunt get Wide')).toMatchObject(doubtful);
    expect((await demo.json('threat-hunt list'))[0]).toMatchObject(doubtful);
  });

  test('on several clusters all are followed, and one that did not start is named', async () => {
    const demo = await openConsole();
    const ids = await onClusters(demo, 'london-01', 'frankfurt-01');
    const [result] = await demo.json(`${start} ${ids.join(' ')} --wait`);
    expect([result.status, result.huntIds.length]).toEqual(['succeeded', 2]);
    const hunts = [
      { huntId: ID, status: 'HUNT_TRIGGER_SUCCEEDED', config: { objectFids: [ids[0]] } },
      { status: 'HUNT_TRIGGER_FAILED' },
    ];
    demo.answer('startBulkThreatHunt', data('startBulkThreatHunt', { hunts }));
    const { code, stdout, stderr } = await demo.rsctl(`${start} ${ids.join(' ')}`);
    const { name } = await demo.json(`workload get ${ids[1]}`);
    expect([code, stdout + stderr]).toEqual([7, expect.stringContaining(`${name} will not be searched`)]);
  });
});

describe('a query that writes', () => {
  test.each([
    '{ awsTrustPolicy }',
    '{ harmless: recoverDb2DatabaseToPointInTime }',
    '{ ... on Query { ...A } } fragment A on Query { ...A ...B } fragment B on Query { x: recoverDb2DatabaseToEndOfBackup }',
  ])('is refused in read-only mode: %s', async (document) => {
    const { rsctl, requests } = await openConsole();
    expect((await rsctl(['api', 'graphql', document, '--read-only'])).code).toBe(5);
    expect(requests.filter(({ url }) => url === '/api/graphql')).toEqual([]);
  });

  test('is sent once, and is on record', async () => {
    const { rsctl, json, answer, requests } = await openConsole();
    answer('awsTrustPolicy', reply('', 503));
    expect((await rsctl(['api', 'graphql', '{ awsTrustPolicy }'])).stderr).toContain('outcome is unknown');
    expect(requests.filter(({ root }) => root === 'awsTrustPolicy')).toHaveLength(1);
    expect(JSON.stringify(await json('journal get last'))).toContain('awsTrustPolicy');
  });
});

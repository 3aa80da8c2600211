import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

const inputsOf = (mutations) => mutations().map(({ variables }) => variables.input);

test.each([
  ['threat-match', 'fileserver-01', '', () => ({ isThreatMonitoring: true })],
  ['threat-hunt', 'Dropper', ' --workload fileserver-01', (huntId) => ({ huntId })],
])('%s holds and releases one version of one file', async (noun, name, where, metadataOf) => {
  const { json, mutations } = await openConsole();
  const { id } = await json(`${noun} get ${name}`);
  const workload = await json('workload get fileserver-01');
  const [{ path }] = await json(`${noun} files ${name}${where}`);
  for (const verb of ['quarantine', 'quarantine', 'release'])
    await json(`${noun} ${verb} ${name}${where} --path '${path}' --yes`);
  const quarantineSpecs = [
    {
      workloadId: workload.id,
      filePath: path,
      fileVersion: expect.stringMatching(/Z$/),
      metadata: metadataOf(id),
    },
  ];
  expect(inputsOf(mutations)).toEqual([
    { operationType: 'QUARANTINE', quarantineSpecs },
    { operationType: 'RELEASE_FROM_QUARANTINE', quarantineSpecs },
  ]);
});

test('a path that was not matched is refused, and a quarantine that does not show is not done', async () => {
  const { rsctl, answer, mutations } = await openConsole();
  expect((await rsctl('threat-match quarantine fileserver-01 --path /etc/hosts --yes')).code).toBe(2);
  expect(mutations()).toEqual([]);
  answer('batchQuarantineOperations', reply({ data: { batchQuarantineOperations: null } }));
  expect((await rsctl('threat-match quarantine fileserver-01 --yes')).code).toBe(8);
});

test('a legacy hunt has parameters, results and files', async () => {
  const { json, answer } = await openConsole();
  expect((await json('threat-hunt get "Old miner sweep"')).indicators).toMatchObject([
    { value: '**/xmrig*' },
  ]);
  expect(await json('threat-hunt results "Old miner sweep"')).toMatchObject([
    { workload: 'app-01', result: 'NO_MATCHES' },
  ]);
  const scan = (day, status, ...paths) => ({
    snapshotDate: `2026-01-0${day}T00:00:00.000Z`,
    status: `MALWARE_SCAN_IN_SNAPSHOT_STATUS_${status}`,
    matches: [{ indicatorIndex: 1, paths: paths.map((path) => ({ path })) }],
  });
  const threatHuntResult = {
    config: { indicatorsOfCompromise: [{ iocKind: 'IOC_HASH' }, { iocKind: 'IOC_YARA' }] },
    results: [
      { object: { id: 'a', name: 'failed' }, snapshotResults: [scan(1, 'FINISHED'), scan(2, 'ERROR')] },
      {
        object: { id: 'b', name: 'hit' },
        snapshotResults: [scan(3, 'FINISHED', '/x'), scan(2, 'FINISHED', '/x'), scan(1, 'FINISHED')],
      },
    ],
  };
  answer('threatHuntResult', reply({ data: { threatHuntResult } }));
  const first = { matchedSnapshots: 2, firstMatchedAt: expect.stringContaining('01-02') };
  expect(await json('threat-hunt results "Old miner sweep"')).toMatchObject([
    { workload: 'hit', result: 'MATCHES_FOUND', ...first, lastUnmatchedAt: expect.stringContaining('01-01') },
    { workload: 'failed', result: 'INCONCLUSIVE' },
  ]);
  expect(await json('threat-hunt files "Old miner sweep"')).toMatchObject([
    { workload: 'hit', path: '/x', matchTypes: ['IOC_YARA'], ...first },
  ]);
});

test('an export names its own file, never an earlier one', async () => {
  const { json, rsctl, answer } = await openConsole();
  const { stdout, stderr } = await rsctl('threat-hunt export Dropper');
  expect(stdout + stderr).toContain((await json('download get Dropper-results.csv')).id);
  const root = 'downloadThreatHuntV2ResultsCsv';
  answer(root, reply({ data: { [root]: { isSuccessful: true } } }));
  expect((await rsctl('threat-hunt export Dropper')).code).toBe(8);
});

test('a hunt sends its limit of matches, and is found by its quarantine', async () => {
  const { json, mutations } = await openConsole();
  await json('threat-hunt start app-01 --pattern "**/*.hta" --name Few --max-matches 1');
  expect(inputsOf(mutations)[0].baseConfig.maxMatchesPerSnapshot).toBe(1);
  expect((await json('threat-hunt get Few')).maxMatches).toBe(1);
  await json('threat-hunt quarantine Dropper --yes');
  expect(await json('threat-hunt list --quarantined')).toMatchObject([{ name: 'Dropper' }]);
});

test("a feed's YARA rules are switched without its hashes", async () => {
  const { json, mutations } = await openConsole();
  const { id, activeHashes } = await json('intel-feed get "Rubrik Threat Intelligence"');
  await json(`intel-feed disable-yara ${id} --yes`);
  expect(inputsOf(mutations)).toEqual([
    [{ operation: 'DISABLE', iocProviderWithThreatFeedType: { providerId: id, type: 'YARA' } }],
  ]);
  expect(await json(`intel-feed get ${id}`)).toMatchObject({ activeHashes, activeYaraRules: 0 });
});

test('a bulk mount takes the clean snapshot, stays off the network and overwrites nothing', async () => {
  const { json, rsctl, mutations } = await openConsole();
  expect((await rsctl('recovery-point recover fileserver-01 finance-share --method mount --yes')).code).toBe(
    2,
  );
  expect(mutations()).toEqual([]);
  const { snapshotId } = await json('recovery-point get fileserver-01');
  await json('recovery-point recover fileserver-01 --method mount --yes');
  const [mount, ...others] = mutations();
  expect(others).toEqual([]);
  expect(mount.document).toContain('LiveMount');
  expect(JSON.stringify(mount.variables)).toContain(snapshotId);
  expect(JSON.stringify(mount.variables)).toContain('"disableNetwork":true');
});

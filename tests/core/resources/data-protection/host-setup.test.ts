import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';
import { dyingAt } from '#tests/support/death';

const PROTECT = 'host protect --from hosts.csv --yes -o json';
const ONE = 'host protect new.example --cluster london-01 --os linux --template system-files --yes';
const VOLUME = 'managed-volume create v --cluster london-01 --size 1GiB';

const json = async (demo, line) => JSON.parse((await demo.rsctl(`${line} -o json`)).stdout);
const lastInput = (demo) => demo.mutations().at(-1).variables.input;

async function withSheet(count) {
  const demo = await openConsole();
  const rows = Array.from({ length: count }, (_, at) =>
    [
      `srv-${at}.example`,
      at % 2 ? 'london-01' : 'frankfurt-01',
      ['Linux', 'Windows', 'AIX'][at % 3],
      'system-files',
      'Gold',
    ].join(),
  );
  writeFileSync(join(demo.folder, 'hosts.csv'), ['Server Name,Cluster,OS,Template,SLA', ...rows].join('\n'));
  return demo;
}

async function expectProtectedOnce(demo, count) {
  const sent = demo.mutations().map(({ variables }) => JSON.stringify(variables));
  expect([sent.length, new Set(sent).size]).toEqual([3 * count, 3 * count]);
  const filesets = (await json(demo, 'fileset list')).filter(({ host }) => host.startsWith('srv-'));
  expect(filesets.map(({ sla }) => sla)).toEqual(Array(count).fill('Gold'));
  expect(new Set(filesets.map(({ host }) => host)).size).toBe(count);
}

/** A request whose intent was written may never have left. A resume leaves it in doubt, and the sheet is run again. */
async function finish(demo) {
  const resumed = await demo.rsctl('journal resume last --yes -o json');
  const open = JSON.parse(resumed.stdout).filter(({ status }) => status !== 'done');
  expect(open.filter(({ status }) => status !== 'unknown')).toEqual([]);
  if (open.length > 0) expect((await demo.rsctl(PROTECT)).code).toBe(0);
}

test(
  'a sheet of 200 hosts is protected although the run is killed in the middle',
  { timeout: 120_000 },
  async () => {
    const demo = await withSheet(200);
    let intents = 0;
    const isFatal = (kind) => kind === 'intent' && ++intents === 300;
    expect(await dyingAt(demo, { isFatal, when: 'before' }, () => demo.rsctl(PROTECT))).toBe(true);
    expect(demo.mutations().length).toBeLessThan(300);
    const { code, stderr } = await demo.rsctl('journal resume last --yes');
    expect(code, stderr).toBe(0);
    await expectProtectedOnce(demo, 200);
  },
);

test.for(['before', 'after'])('a host is protected once, when the run dies %s any write', async (when) => {
  let fatal = 0;
  for (; ; fatal++) {
    const demo = await withSheet(1);
    if (!(await dyingAt(demo, { isFatal: (_, count) => count === fatal, when }, () => demo.rsctl(PROTECT))))
      break;
    await finish(demo);
    await expectProtectedOnce(demo, 1);
  }
  expect(fatal).toBeGreaterThan(6);
});

test('what is done already is left out, and another SLA domain is not replaced', async () => {
  const demo = await openConsole();
  await demo.rsctl('host register new.example --cluster london-01');
  expect((await demo.rsctl(`${ONE} --sla Gold`)).code).toBe(0);
  expect(await json(demo, `${ONE} --sla Gold`)).toMatchObject([{ status: 'unchanged' }]);
  expect((await demo.rsctl(`${ONE} --sla Bronze`)).stderr).toContain('already has the SLA domain Gold');
  expect(demo.mutations().map(({ root }) => root)).toEqual([
    'bulkRegisterHostAsync',
    'bulkCreateFilesets',
    'assignSla',
  ]);
});

test('a host whose agent does not connect is pending, and gets no fileset', async () => {
  const demo = await openConsole();
  const line =
    'host protect print-01.acme.example --cluster london-01 --os windows --template system-files --sla Gold --yes';
  expect((await demo.rsctl(line)).code).toBe(8);
  expect(demo.mutations()).toEqual([]);
});

test.for([
  [`${ONE} --sla Frankfurt-Local`, 'is local to'],
  ['fileset create print-01.acme.example --template web-roots', 'is for Unix'],
  ['fileset create win-02.acme.example --template web-roots', 'is on london-01'],
  ['fileset-template create web-roots --cluster london-01 --os linux --include /x', 'another template'],
  ['host edit linux-01.acme.example', 'Nothing to change'],
  [`${VOLUME} --kind always-mounted --client a --script x`, '--script is only for'],
  [`${VOLUME} --kind sla-based`, 'needs --host'],
  ['managed-volume resize pg-dumps --size 1GiB --yes', 'can only grow'],
  ['managed-volume resize pg-dumps --size 500 --yes', 'is not a size'],
  ['fileset-template edit web-roots --vss', 'only for a Windows template'],
  ['managed-volume edit rman-dumps --host linux-02.acme.example --yes', 'with --client'],
  ['nas-share add video --system nas-01.acme.example --protocol nfs', 'begins with a slash'],
  ['nas-share add /v --system vcenter.acme.example --protocol nfs', 'not a source of the kind nas'],
  ['nas-share remove /export/design --yes', 'would come back'],
  ['managed-volume delete etl-dumps --yes', 'it is open'],
  ['agent set-deployment london-01 --automatic --yes', 'needs --credential'],
])('%s is refused', async ([line, why]) => {
  const demo = await openConsole();
  const { code, stderr } = await demo.rsctl(line);
  expect([code, stderr, demo.mutations()]).toEqual([2, expect.stringContaining(why), []]);
});

test.for(['fileset delete home-dirs', 'fileset-template delete web-roots', 'managed-volume delete pg-dumps'])(
  '%s keeps snapshots unless told',
  async (line) => {
    for (const flag of ['', ' --delete-snapshots']) {
      const demo = await openConsole();
      expect((await demo.rsctl(`${line} --yes${flag}`)).code).toBe(0);
      expect(lastInput(demo).preserveSnapshots).toBe(!flag);
    }
  },
);

test('an edit keeps what it was not asked to change', async () => {
  const demo = await openConsole();
  await demo.rsctl('host edit linux-01.acme.example --oracle-query-user q --oracle-sysdba-user s');
  await demo.rsctl('host edit linux-01.acme.example --oracle-query-user r');
  expect(lastInput(demo).hostUpdateProperties[0].updateProperties).toEqual({
    oracleQueryUser: 'r',
    oracleSysDbaUser: 's',
  });
  await demo.rsctl(
    `${VOLUME} --kind sla-based --host linux-02.acme.example --mount-path /m --username u --script /a --protocol smb --smb-domain d --smb-user w --wait`,
  );
  expect((await demo.rsctl('managed-volume edit v --script /b --smb-user x --yes')).code).toBe(0);
  expect(lastInput(demo).update).toMatchObject({
    config: { hostPatterns: ['linux-02.acme.example'], smbDomainName: 'd', smbValidUsers: ['x'] },
    slaClientConfig: { username: 'u', backupScriptCommand: '/b', shouldDisablePreBackupScript: false },
  });
});

test("a template's options and a volume's scripts survive an edit of another", async () => {
  const demo = await openConsole();
  await json(demo, 'fileset-template edit web-roots --network-mounts --on-script-error abort --yes');
  await json(demo, 'fileset-template edit web-roots --no-hidden-folders --yes');
  expect(await json(demo, 'fileset-template get web-roots')).toMatchObject({
    networkMounts: true,
    hiddenFolders: false,
    onScriptError: 'abort',
  });
  await json(demo, 'managed-volume edit rman-dumps --pre-script /pre --post-script /post');
  const moved = await json(
    demo,
    'managed-volume edit rman-dumps --post-script none --nfs-version 4 --subnet 10.2.0.0/24 --host linux-02.acme.example --client linux-02.acme.example --yes',
  );
  expect(moved).toMatchObject([{ status: 'done' }]);
  expect(lastInput(demo).update).toMatchObject({
    subnet: '10.2.0.0/24',
    config: { nfsSettings: { version: 'MANAGED_VOLUME_NFS_VERSION_NF_SV4' } },
    slaClientConfig: {
      preBackupScriptCommand: '/pre',
      shouldDisablePreBackupScript: false,
      shouldDisablePostBackupScriptOnBackupSuccess: true,
    },
  });
});

test('a NAS goes from nothing to protected, and a second run changes nothing', async () => {
  const demo = await openConsole();
  const lines = [
    'nas-share add /video --system nas-09.example --protocol nfs',
    'nas-share protect /video --sla Gold --yes',
  ];
  await json(
    demo,
    'source add nas nas-09.example --cluster london-01 --vendor generic --protocol nfs --wait',
  );
  for (const status of ['done', 'unchanged'])
    for (const line of lines) expect(await json(demo, line)).toMatchObject([{ status }]);
  expect(await json(demo, 'nas-share list --system nas-09.example')).toMatchObject([
    { sla: 'Gold', include: ['**'] },
  ]);
  expect((await demo.rsctl(`${lines[1]} --include /a`)).stderr).toContain('other paths');
  expect((await demo.rsctl(lines[1].replace('Gold', 'Bronze'))).stderr).toContain(
    'already has the SLA domain Gold',
  );
  expect(demo.mutations()).toHaveLength(4);
});

test('host test fails for a host that is not connected, and for a check that failed', async () => {
  const { rsctl, answer } = await openConsole();
  const saying = (status) =>
    answer(
      'hostDiagnosis',
      reply({ data: { hostDiagnosis: { connectivity: [{ action: 'Ping', status }] } } }),
      { times: 1 },
    );
  saying('Success');
  expect(await rsctl('host test print-01.acme.example')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Agent: disconnected. Ping: Success.'),
  });
  saying('Timed out');
  expect((await rsctl('host test linux-01.acme.example')).code).toBe(1);
  expect((await rsctl('host test linux-01.acme.example')).code).toBe(0);
});

test('an installation that fails inside a good reply has failed', async () => {
  const demo = await openConsole();
  writeFileSync(join(demo.folder, 'pw'), 'wrong');
  const { code, stdout, stderr } = await demo.rsctl(
    'agent install a.example --cluster london-01 --os linux --username u --password-file pw --yes',
  );
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('Authentication failed')]);
});

test.for(['managed-volume', 'workload', 'hierarchy'])(
  "%s links to a volume's page by its kind",
  async (noun) => {
    const demo = await openConsole();
    for (const [name, kind] of [
      ['pg-dumps', 'LEGACY'],
      ['rman-dumps', 'SLA_BASED'],
    ]) {
      const { stdout, stderr } = await demo.rsctl(`${noun} get ${name} --web`);
      expect(stdout + stderr).toContain(`managedVolumes/${kind}/`);
    }
  },
);

test('a host that is on two rows with different SLAs is refused before anything is sent', async () => {
  const { rsctl, folder, mutations } = await openConsole();
  const row = 'web-11.acme.example,london-01,Linux,system-files';
  writeFileSync(
    join(folder, 'twice.csv'),
    `Server Name,Cluster,OS,Template,SLA\n${row},Gold\n${row},Silver\n`,
  );
  const { code, stderr } = await rsctl('host protect --from twice.csv --yes');
  expect([code, stderr, mutations()]).toEqual([2, expect.stringMatching(/line 2[^]*line 3/), []]);
});

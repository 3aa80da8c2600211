import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parentOf, parsePath, segmentsOf } from '#core/workloads/kit/paths';
import { openConsole, reply } from '#tests/support/console';

const namesOf = (rows) => rows.map((row) => row.name);

test('a folder lists its folders first, however its path is written', async () => {
  const { json } = await openConsole();
  const rows = await json('file list finance-share d:/finance/ --at 2d');
  expect(namesOf(rows)).toEqual(['Invoices', 'Payroll', 'budget.xlsx', 'forecast.xlsx']);
  expect(await json(['file', 'list', 'finance-share', 'D:\\Finance', '--at', '2d'])).toEqual(rows);
  expect(await json(['file', 'get', rows[2].id])).toEqual(rows[2]);
});

test('the newest snapshot of a victim warns, and shows the damage', async () => {
  const { rsctl } = await openConsole();
  const { stdout, stderr } = await rsctl('file list fileserver-01 D:/Finance');
  expect(stderr).toContain('quarantined');
  expect(stdout).toMatch(/budget\.xlsx\.locked[^]*HOW_TO_RECOVER/);
});

test('an unindexed snapshot says so, rather than look empty', async () => {
  const { rsctl, answer } = await openConsole();
  const nodes = [{ id: 'a', date: '2026-01-01T00:00:00Z', isIndexed: false }];
  const page = { nodes, pageInfo: { hasNextPage: false } };
  answer('snapshotOfASnappableConnection', reply({ data: { snapshotOfASnappableConnection: page } }));
  const { code, stderr } = await rsctl('file list app-01');
  expect(stderr).toContain('is not indexed');
  expect(code).toBe(1);
});

test('a search gives snapshot ids that a restore takes', async () => {
  const { json, rsctl } = await openConsole();
  const versions = await json('file search finance-share budget');
  const clean = versions.find((version) => version.name === 'budget.xlsx');
  expect(versions[0]).toMatchObject({ name: 'budget.xlsx.locked', flags: ['quarantined', 'anomalous'] });
  const args = ['finance-share', clean.path, '--snapshot', clean.snapshotId, '--dry-run'];
  const { code, stdout } = await rsctl(['file', 'restore', ...args]);
  expect(code).toBe(0);
  expect(stdout).toContain(clean.snapshotId);
});

const hosts = { path: '/etc/hosts' };
const inPlace = { ...hosts, restorePath: '' };
const wrapped = (pair) => ({ restoreConfig: [{ restorePathPair: pair }], ignoreErrors: false });

test.for([
  ['app-01 /etc/hosts', 'vsphereVmRecoverFilesNew', { config: wrapped({ ...hosts, restorePath: '/etc' }) }],
  [
    'home-dirs /etc/hosts',
    'filesetRecoverFiles',
    { osType: 'LINUX', restorePathPairList: [inPlace], config: wrapped(inPlace) },
  ],
  ['design-share /etc/hosts', 'filesetRecoverFiles', { shareType: 'NFS' }],
  ['nas-projects /etc/hosts', 'filesetRecoverFiles', { shareType: 'NFS' }],
  [
    'finance-share d:/finance --to e:/Back',
    'filesetRecoverFiles',
    { osType: 'WINDOWS', config: wrapped({ path: 'D:\\Finance', restorePath: 'e:\\Back' }) },
  ],
  [
    'ahv-build-01 /etc/hosts',
    'restoreFilesNutanixSnapshot',
    { config: { restoreConfig: [{ ...hosts, restorePath: '/etc' }], ignoreErrors: false } },
  ],
  [
    'web-01 D:/Finance --type hyperv',
    'restoreHypervVirtualMachineSnapshotFiles',
    { config: { restoreConfig: [{ path: 'D:\\Finance', restorePath: 'D:\\' }], shouldIgnoreError: false } },
  ],
])('restore %s sends %s', async ([args, root, input]) => {
  const { json, requests, mutations } = await openConsole();
  const [{ snapshotId }] = await json(`file list ${args.replace(/ --to.*/, '')} --at 2d`);
  await json(`file restore ${args} --at 2d --yes --wait`);
  const sent = requests.find((request) => request.root === root).variables.input;
  expect(mutations()).toHaveLength(1);
  expect(sent).toMatchObject(input);
  expect(sent.snapshotFid ?? sent.id).toBe(snapshotId);
});

test.for([
  ['restore app-01 /etc/hosts /etc/nope /ETC --snapshot latest', 3, /\/etc\/nope[^]*\/ETC/],
  ['restore app-01 /etc/hosts', 2, /Choose a snapshot/],
  ['restore app-01 / --snapshot latest', 2, /not the root/],
  ['restore app-01 /etc/../opt --snapshot latest', 2, /\.\. in it/],
  ['restore app-01 /etc --snapshot latest --to back', 2, /not a full path/],
  ['restore app-01 /etc/nginx /var/log/nginx --snapshot latest --to /back', 2, /overwrite each other/],
  ['restore app-01 /etc --snapshot latest --guest-user root', 2, /go together/],
  ['restore web-01 /etc --snapshot latest', 3, /fits 3/],
  ['restore old-intranet /etc --snapshot latest', 2, /source is gone/],
  ['restore SalesDB /etc --snapshot latest', 2, /cannot restore files/],
  ['restore finance-share D:/Finance --snapshot latest', 2, /--allow-quarantined/],
  ['download finance-share D:/Finance', 2, /--allow-quarantined/],
  ['download api-prod /etc', 2, /--bucket/],
])('file %s is refused before anything is sent', async ([line, code, message]) => {
  const { rsctl, mutations } = await openConsole();
  const result = await rsctl(`file ${line} --yes`);
  expect(result.stderr).toMatch(message);
  expect(result.code).toBe(code);
  expect(mutations()).toEqual([]);
});

test('--to a folder that holds the same name says what it replaces', async () => {
  const { rsctl } = await openConsole();
  const plan = async (to) =>
    (await rsctl(`file restore app-01 /etc/hosts --snapshot latest --to ${to} --dry-run -o table`)).stdout;
  expect(await plan('/etc')).toMatch(/Replaces:? +\/etc\/hosts/);
  expect(await plan('/back')).not.toContain('Replaces');
});

test("a guest's password is sent, and never shown", async () => {
  const { rsctl, folder, requests } = await openConsole();
  writeFileSync(join(folder, 'pw'), 'hunter2-secret\n');
  const line = 'file restore app-01 /etc --snapshot latest --guest-password-file pw --guest-user'.split(' ');
  const dry = await rsctl([...line, 'ACME\\tom', '--dry-run', '--debug']);
  expect(dry.code).toBe(0);
  expect(dry.stdout + dry.stderr).not.toContain('hunter2');
  await rsctl([...line, 'ACME\\tom', '--yes']);
  expect(requests.at(-1).variables.input.config).toMatchObject({
    domainName: 'ACME',
    username: 'tom',
    password: 'hunter2-secret',
  });
});

test.for([
  'app-01 /etc/hosts',
  'home-dirs /etc/hosts',
  'ahv-build-01 /etc/hosts',
  'web-01 C:/Windows/System32/drivers/etc/hosts --type hyperv',
])('download %s saves the file', async (args) => {
  const { json, folder } = await openConsole();
  await json(`file download ${args} --wait --dir out`);
  expect(readFileSync(join(folder, 'out/hosts'), 'utf8')).toContain(args.split(' ')[0]);
});

test.for([[['hosts', 'hosts']], [['payroll.zip']], [[]]])(
  'new downloads %j are not guessed at',
  async ([names]) => {
    const { rsctl, answer, folder } = await openConsole();
    const getUserDownloads = names.map((name, index) => ({
      id: 900 + index,
      name,
      status: 'COMPLETED',
      identifier: 'SNAPSHOT_FILES_DOWNLOAD',
    }));
    answer('getUserDownloads', reply({ data: { getUserDownloads } }), { skip: 1 });
    const { code, stdout, stderr } = await rsctl('file download app-01 /etc/hosts --wait --dir out');
    expect(stdout + stderr).toContain('were not saved');
    expect(code).toBe(7);
    expect(readdirSync(folder)).not.toContain('out');
  },
);

test("a path's parent is the path less its last name", () => {
  const names = fc.array(fc.stringMatching(/^[a-c é]{1,3}$/), { minLength: 1, maxLength: 5 });
  const style = fc.constantFrom(['/', '/'], ['C:\\', '\\'], ['/C:/', '/'], ['\\', '\\']);
  const holds = (parts, [start, separator]) => {
    const path = start + parts.join(separator);
    expect(segmentsOf(parentOf(path))).toEqual(parsePath(path).slice(0, -1));
  };
  fc.assert(fc.property(names, style, holds), { seed: 1 });
});

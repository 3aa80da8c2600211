import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY } from '#core/base/clock';
import { openConsole } from '#tests/support/console';
import { dyingAt } from '#tests/support/death';
import { writeExampleFiles } from '#tests/support/examples';

async function open() {
  const demo = await openConsole();
  const mounts = async () => (await demo.json('live-mount list')).map(({ name }) => name);
  async function drill(words, more) {
    const argv = Array.isArray(words) ? words : words.split(' ');
    const ran = await demo.rsctl(['drill', 'run', ...argv, '--yes', '-o', 'json'], {
      ...more,
      env: { PATH: process.env.PATH },
    });
    return { ...ran, results: JSON.parse(ran.stdout || '[]') };
  }
  const evidence = (ending) => {
    const folder = join(demo.folder, 'proof');
    return readFileSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.endsWith(ending)),
      ),
      'utf8',
    );
  };
  return { demo, mounts, before: await mounts(), drill, evidence };
}

const script = (text) => ['--exec', 'sh', '--arg=-c', `--arg=${text}`];

test('a drill mounts the newest clean snapshot off the network, tests it, and removes it', async () => {
  const { demo, mounts, before, drill, evidence } = await open();
  const [{ variables }] = await demo.json(
    'workload mount fileserver-01 --snapshot clean --no-network --power-on --name x --dry-run',
  );
  const { code, stderr } = await drill([
    'fileserver-01',
    '--rto',
    '15m',
    '--evidence',
    'proof',
    ...script('echo "<b>$RSCTL_MOUNT_NAME\x1b"'),
  ]);
  expect(code, stderr).toBe(0);
  expect(JSON.stringify(demo.mutations()[0].variables).replace(/rsctl-drill-[^"]+/, 'x')).toBe(
    JSON.stringify(variables),
  );
  expect(await mounts()).toEqual(before);

  const { user, cases } = JSON.parse(evidence('.json'));
  expect([user, cases]).toMatchObject([
    'owner@acme.example',
    [
      {
        outcome: 'passed',
        seconds: expect.any(Number),
        jobs: { Mount: expect.stringMatching(/^RECOVERY_/) },
        data: { rtoSeconds: 900 },
      },
    ],
  ]);
  expect(evidence('.html')).toMatch(/Not proved[^]*&#60;b&#62;rsctl-drill-/);
  expect(evidence('.xml')).toMatch(/tests="1" failures="0"[^]*\ufffd<\/system-out>/);
});

test.for([
  ['a test that fails', script('echo broken; exit 3'), /exited with 3/],
  ['a missed RTO', ['--rto', '1s'], /RTO/],
])('%s fails the drill, and its mount is still removed', async ([, flags, message]) => {
  const { demo, mounts, before, drill, evidence } = await open();
  const { code, results } = await drill(['app-01', '--evidence', 'proof', ...flags]);
  expect([code, results[0].message, await mounts()]).toEqual([1, expect.stringMatching(message), before]);
  expect(evidence('.xml')).toContain('<failure');
  expect(
    (await demo.rsctl('check --only drill-age --drill-age-warning off --drill-age-critical off')).code,
  ).toBe(2);
});

test('a type with no mount is not tested, and never passed', async () => {
  const { drill, evidence } = await open();
  const { code, results } = await drill('app-01 home-dirs --evidence proof');
  expect([code, results.map(({ status }) => status)]).toEqual([7, ['succeeded', 'skipped']]);
  expect(JSON.parse(evidence('.json')).cases[1]).toMatchObject({ outcome: 'not tested', proved: [] });
});

test('a sample takes the longest untested first, and the list and the check follow', async () => {
  const { demo, drill } = await open();
  const scope = '--type nutanix';
  const all = await demo.json(`drill list ${scope}`);
  const first = await drill(`${scope} --sample ${all.length - 1}`);
  expect(first.code, first.stderr).toBe(0);
  expect((await demo.rsctl(`check --only drill-age ${scope}`)).code).toBe(2);
  demo.clock.advance(DAY);
  expect((await drill(`${scope} --sample 1`)).results.map(({ id }) => id)).toEqual([all.at(-1).id]);
  expect((await demo.json(`drill list ${scope} --outcome passed`)).map(({ id }) => id)).toEqual(
    all.map(({ id }) => id),
  );
  expect((await demo.rsctl(`check --only drill-age ${scope}`)).code).toBe(0);
  expect((await demo.rsctl('check')).stdout).not.toContain('drill');
});

test('a signal during the test still removes the mount', async () => {
  const { demo, mounts, before, drill } = await open();
  const interruption = new AbortController();
  demo.answer('vSphereLiveMounts', () => (demo.mutations().length > 0 && interruption.abort(), false));
  expect([
    (await drill(['app-01', ...script('sleep 60')], { signal: interruption.signal })).code,
    await mounts(),
  ]).toEqual([130, before]);
});

test.for(['journal resume last --yes', 'drill clean-up --yes --wait'])(
  'what a killed drill left is removed by `%s`',
  async (line) => {
    const { demo, mounts, before, drill } = await open();
    let intents = 0;
    await dyingAt(demo, { isFatal: (kind) => kind === 'intent' && ++intents === 3, when: 'before' }, () =>
      drill('app-01 --snapshot random'),
    );
    expect((await demo.rsctl('drill run crm-01 --dry-run')).stderr).toContain('rsctl drill clean-up');
    expect([(await demo.rsctl(line)).code, await mounts()]).toEqual([0, before]);
  },
);

test('a runbook writes evidence too', async () => {
  const { demo, evidence } = await open();
  writeExampleFiles(demo);
  await demo.json('runbook run ransomware.yaml --yes --evidence proof');
  expect(JSON.parse(evidence('.json')).cases).toMatchObject([
    { name: 'SalesDB', outcome: 'passed', data: { snapshotId: expect.any(String) } },
    {},
    {},
    { output: expect.stringContaining('Mounted: app-01') },
    {},
    {},
  ]);
});

test('a drill that was planned while the clock moved is resumed with the same names', async () => {
  const { demo, drill } = await open();
  demo.answer('snapshotOfASnappableConnection', () => (demo.clock.advance(2000), false));
  await dyingAt(demo, { isFatal: () => true, when: 'before' }, () => drill('app-01 crm-01'));
  expect((await demo.rsctl('journal resume last --yes')).code).toBe(0);
});

test('a terminal shows times and durations as people read them', async () => {
  const { rsctl } = await openConsole();
  const { stdout } = await rsctl('drill run app-01 --yes --no-color', { tty: true });
  expect(stdout).toMatch(/Snapshot at +2026-03-10 \d\d:\d\d:\d\d UTC\n +Recovery time +\d+s/);
});

test('a drill of no rows does not pass, and one with a missing program mounts nothing', async () => {
  const { demo, drill } = await open();
  expect(await drill('--from -', { stdin: '[]' })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('nothing was tested'),
  });
  expect([(await drill('app-01 --exec ./nope.sh')).code, demo.mutations()]).toEqual([2, []]);
});

test('a mount whose answer is lost leads to the clean-up, also from a resume', async () => {
  const { demo, drill } = await open();
  demo.answer('vsphereVmInitiateLiveMountV2', (response) => void response.destroy(), { times: 1 });
  for (const { code, stdout } of [await drill('app-01'), await demo.rsctl('journal resume last --yes')])
    expect([code, stdout]).toEqual([6, expect.stringContaining('rsctl drill clean-up')]);
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BIN, runBuilt } from '#tests/support/built';
import { ROOT } from '#tests/support/schema';
import { builtConsole, together } from './support';

const soon = (check) => vi.waitFor(check, { timeout: 30_000 });

/** A line of bash, in which `rsctl` is the built program, started through `wrapper`. */
async function shell(demo, line, { env, wrapper = '' } = {}) {
  const script = `set -o pipefail; rsctl() { ${wrapper} '${process.execPath}' '${BIN}' "$@"; }; ${line}`;
  const child = spawn('/bin/bash', ['--norc', '-c', script], {
    env: { PATH: process.env.PATH, ...demo.env, ...env },
    cwd: demo.folder,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [stdout, stderr, [code]] = await Promise.all([
    child.stdout.toArray(),
    child.stderr.toArray(),
    once(child, 'close'),
  ]);
  return { code, stdout: stdout.join(''), stderr: stderr.join('') };
}

/** Every stored file by its name, parsed, so that a damaged one throws. */
const storedIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith('.json'))
      .map((name) => [name, JSON.parse(readFileSync(join(folder, name), 'utf8'))]),
  );

test('a closed pipe is no error, and a slow reader gets all; neither has pages fetched far ahead', async () => {
  const demo = await builtConsole({ workloads: 40_000 });
  const MOST_AHEAD = 8;
  const pagesOfLongestPart = () => {
    const filters = demo.requests
      .filter(({ root }) => root === 'snappableConnection')
      .map(({ variables }) => JSON.stringify(variables.filter));
    return Math.max(...filters.map((filter) => filters.filter((other) => other === filter).length));
  };
  const list = 'workload list --fields id,name,location,clusterId,reportedAt';
  expect(await shell(demo, `rsctl ${list} | head -1`)).toMatchObject({ code: 0, stderr: '' });
  expect(pagesOfLongestPart()).toBeLessThanOrEqual(MOST_AHEAD);

  demo.requests.length = 0;
  const slow = demo.start(list);
  slow.child.stdout.pause();
  await soon(() => expect(demo.count('snappableConnection')).toBeGreaterThan(0));
  await sleep(1500);
  expect(pagesOfLongestPart()).toBeLessThanOrEqual(MOST_AHEAD);
  slow.child.stdout.resume();
  expect((await slow.ended).stdout.split('\n')).toHaveLength(40_002);
  expect(pagesOfLongestPart()).toBeGreaterThan(MOST_AHEAD);
});

test('Ctrl-C during a wait exits 130 with the handle, and the job goes on', async () => {
  const demo = await builtConsole();
  const waiting = demo.start('workload backup app-01 --wait');
  await soon(() => expect(waiting.output.stderr).toContain('queued'));
  waiting.child.kill('SIGINT');
  const { code, stderr } = await waiting.ended;
  const [, handle] = /rsctl job wait (\S+)/.exec(stderr);
  demo.clock.advance(60_000);
  expect([code, (await demo.run(`job wait ${handle}`)).code, demo.mutations().length]).toEqual([130, 0, 1]);
});

const WRITERS = {
  'profiles and tokens': 'auth login --method existing --profile second',
  settings: 'config set keys j=n',
  history: 'history clear',
  aliases: 'alias set two status',
  checkpoint: 'audit tail --once --checkpoint config/feed.json',
  'demo journal': '--demo workload backup app-01',
};

async function withState() {
  const demo = await builtConsole();
  const setup = [
    'auth login --method existing --profile first',
    'config set keys k=m',
    'open clusters',
    'alias set one status',
    `${WRITERS.checkpoint} --status failure`,
    WRITERS['demo journal'],
  ];
  for (const line of setup) expect((await demo.rsctl(line)).code, line).toBe(0);
  const copy = (name) => {
    const folder = join(demo.folder, name);
    rmSync(folder, { recursive: true, force: true });
    cpSync(demo.env.RSCTL_CONFIG_DIR, join(folder, 'config'), { recursive: true });
    return { folder, env: { ...demo.env, RSCTL_CONFIG_DIR: join(folder, 'config') } };
  };
  return { demo, copy, before: storedIn(demo.env.RSCTL_CONFIG_DIR) };
}

test('a kill at any step of writing state leaves every file whole', async () => {
  const { copy, before } = await withState();
  const preload = `--require "${join(ROOT, 'tests/e2e/die-while-writing.cjs')}"`;
  await together(WRITERS, async (line, name) => {
    for (let at = 1; ; at++) {
      const { folder, env } = copy(name);
      const { code, signal } = await runBuilt(
        line,
        { ...env, NODE_OPTIONS: preload, DIE_AT: at },
        { cwd: folder },
      );
      expect(Object.keys(storedIn(env.RSCTL_CONFIG_DIR)), name).toEqual(
        expect.arrayContaining(Object.keys(before)),
      );
      if (signal !== 'SIGKILL') return expect([code, at > 2], name).toEqual([0, true]);
    }
  });
});

test('a tail that is killed skips nothing when it starts again', async () => {
  const demo = await builtConsole();
  const line = 'event tail --since all --checkpoint feed.json --fields key';
  const first = demo.start(line);
  await soon(() => expect(first.output.stdout).toContain('\n'));
  first.child.kill('SIGKILL');
  const [killed, again] = [await first.ended, await demo.run(`${line} --once`)];
  const keys = new Set(`${killed.stdout.replace(/[^\n]*$/, '')}${again.stdout}`.trim().split('\n'));
  expect([again.code, keys.size]).toEqual([0, (await demo.json('event list --since all')).length]);
});

test('on a full disk a write fails with its cause and damages nothing, and reading still works', async () => {
  const { demo, copy, before } = await withState();
  const full = (line, name) => {
    const { folder, env } = copy(name);
    return shell({ folder, env }, `ulimit -f 0; rsctl ${line}`).then((result) => ({
      ...result,
      after: storedIn(env.RSCTL_CONFIG_DIR),
    }));
  };
  await together(WRITERS, async (line, name) => {
    const { code, stderr, after } = await full(line, name);
    expect([code, stderr, after], name).toEqual([1, expect.stringMatching(/Cannot write .*EFBIG/), before]);
  });
  expect(await full('cluster list', 'reading')).toMatchObject({ code: 0, stderr: '' });
  expect(await shell(demo, 'rsctl cluster list > /dev/full')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Cannot write the output.*no space/),
  });
});

test("a read-only or missing home, and cron's empty environment, do not stop a backup", async () => {
  const demo = await builtConsole();
  const home = join(demo.folder, 'home');
  mkdirSync(home, { mode: 0o555 });
  onTestFinished(() => existsSync(home) && chmodSync(home, 0o755));
  // Root may write anywhere until it gives that up.
  const wrapper = process.getuid() === 0 ? 'setpriv --bounding-set -dac_override' : '';
  await together({ 'read-only': home, missing: join(home, 'gone') }, async (HOME, name) => {
    const options = { env: { HOME, RSCTL_CONFIG_DIR: '' }, wrapper };
    expect(await shell(demo, 'rsctl workload backup app-01', options), name).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^Warning: This run is not recorded[^\n]*\n$/),
    });
    expect(await shell(demo, 'rsctl alias set x status', options), name).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('RSCTL_CONFIG_DIR'),
    });
  });
  expect(readdirSync(home)).toEqual([]);
  // No PATH, HOME, LANG or TERM. The folder keeps the test out of the real home.
  expect(await demo.run('workload backup 東京-db-01')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('東京-db-01'),
  });
});

test("twenty processes at once lose none of each other's changes", async () => {
  const demo = await builtConsole();
  const runs = await Promise.all(Array.from({ length: 20 }, (_, at) => demo.run(`alias set a${at} status`)));
  expect(runs.map(({ code }) => code)).toEqual(Array(20).fill(0));
  expect(await demo.json('alias list')).toHaveLength(20);
});

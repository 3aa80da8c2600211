import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TokenCache } from '#core/console/auth/token-cache';
import { NO_ENV } from '#tests/commands/auth/support';
import { openConsole } from '#tests/support/console';

// The samples are what rsctl wrote in that format version. They are never edited: a new version gets a new folder.
const ORIGIN = 'http://127.0.0.1:18443';

async function withSamples(version) {
  const demo = await openConsole();
  const folder = join(demo.folder, 'config');
  cpSync(new URL(`fixtures/stored-v${version}`, import.meta.url), folder, { recursive: true });
  const text = readFileSync(join(folder, 'profiles.json'), 'utf8');
  writeFileSync(join(folder, 'profiles.json'), text.replaceAll(ORIGIN, demo.origin));
  const options = { env: { ...NO_ENV, RSCTL_NOW: '2026-03-10T12:20:00Z' } };
  return {
    folder,
    profiles: JSON.parse(text).profiles,
    rsctl: (line) => demo.rsctl(line, options),
    json: (line) => demo.json(line, options),
  };
}

test('version 1: profiles and their tokens', async () => {
  const { rsctl, json, folder, profiles } = await withSamples(1);
  expect(await json('whoami')).toMatchObject({ user: 'owner@acme.example', profile: 'main' });
  expect((await rsctl('workload backup app-01 --profile audit')).code).toBe(5);
  const cache = new TokenCache({ env: { RSCTL_CONFIG_DIR: folder }, cwd: folder }, profiles.main);
  expect(await cache.read()).toEqual({
    token: 'sample-token',
    expiresAt: expect.any(Number),
    renewAt: expect.any(Number),
  });
});

test('version 1: settings, history and aliases', async () => {
  const { rsctl, json } = await withSamples(1);
  expect((await rsctl('config get keys')).stdout).toBe('j=n\n');
  expect(await json('history list')).toMatchObject([{ title: 'Clusters' }]);
  expect(await json('late')).toEqual(await json('workload list --compliance out'));
});

test("version 1: a checkpoint, the demo's journal and an SLA file", async () => {
  const { rsctl } = await withSamples(1);
  expect((await rsctl('--demo audit tail --once')).stdout).not.toBe('');
  expect(await rsctl('--demo audit tail --once --checkpoint config/audit.checkpoint')).toMatchObject({
    code: 0,
    stdout: '',
  });
  expect((await rsctl('--demo sla diff config/slas.yaml')).code).toBe(0);
  expect((await rsctl('sla diff config/slas.yaml')).stdout).toContain('45 days\t60 days');
});

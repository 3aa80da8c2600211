import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { isImpersonating } from '#core/settings/console';
import { userSettings } from '#core/settings/user-settings';
import { virtualClock } from '#tests/support/clock';
import { graphqlError, openConsole, reply } from '#tests/support/console';
import { demoSession } from '#tests/tui/demo-session';
import { openTerminalUi, openUi } from '#tests/tui/harness';

const holding = (values) =>
  reply({
    data: {
      userSettings: { settings: Object.entries(values).map(([setting, value]) => ({ setting, value })) },
    },
  });

test('a setting reaches the console and other machines, and can be unset', async () => {
  const { json, rsctl, mutations, folder } = await openConsole();
  expect(await json('config set theme DARK')).toEqual({ name: 'theme', value: 'dark', source: 'console' });
  expect(mutations()[0].variables).toEqual({ setting: 'appTheme', value: '"dark"', isOrgSpecific: false });
  const env = { RSCTL_CONFIG_DIR: join(folder, 'other') };
  expect((await rsctl('config get theme', { env })).stdout).toBe('dark\n');
  expect(await json('config get theme', { env: { RSCTL_THEME: 'light' } })).toMatchObject({ value: 'light' });
  await json('config unset theme');
  expect(await json('config get theme', { env })).toMatchObject({ value: 'auto', source: 'default' });
});

test('ordinary commands use the local copy and do not ask the console', async () => {
  const { json, rsctl, requests } = await openConsole();
  await json('config set date-format month-day-year-long');
  requests.length = 0;
  expect((await rsctl('event list -o table', { columns: 200 })).stdout).toMatch(/Mar 10, 2026/);
  expect(requests.map(({ root }) => root)).not.toContain('userSettings');
});

test.for(['colour dark', 'theme pink', 'timeZone Mars/Olympus', 'landingPage nowhere', 'pins a,,b'])(
  'config set %s is refused before any request',
  async (words) => {
    const { rsctl, requests } = await openConsole();
    expect((await rsctl(`config set ${words}`)).code).toBe(2);
    expect(requests).toEqual([]);
  },
);

test('a refused write is kept here until the console has a new value', async () => {
  const { json, rsctl, answer } = await openConsole();
  await json('config set theme dark');
  answer('setUserSetting', graphqlError(403, 'no'));
  expect((await rsctl('config set theme light')).stderr).toMatch(/on this machine only/);
  expect(await json('config get theme')).toMatchObject({ value: 'light', source: 'local' });
  answer('userSettings', holding({ appTheme: '"auto"' }));
  expect(await json('config get theme')).toMatchObject({ value: 'auto', source: 'console' });
});

test('nothing is sent in read-only mode, for our own values, or while impersonating', async () => {
  const { json, mutations } = await openConsole();
  expect(await json('config set pins a,b --read-only')).toMatchObject({ value: 'a,b', source: 'local' });
  expect(await json('config set theme no-colour')).toMatchObject({ value: 'no-color', source: 'local' });
  const env = { RSCTL_IMPERSONATING: '1' };
  expect(await json('config set hourCycle 12', { env })).toMatchObject({ source: 'default' });
  expect(mutations()).toEqual([]);
});

test('a token that names an actor is impersonation', async () => {
  const { session } = await demoSession();
  expect(await isImpersonating(session)).toBe(false);
  const claims = Buffer.from('{"act":{"sub":"support"}}').toString('base64url');
  vi.spyOn(session.api.transport.options.tokens, 'token').mockResolvedValue(`a.${claims}.c`);
  expect(await isImpersonating(session)).toBe(true);
});

test('unknown and damaged values on the console are ignored', async () => {
  const { json, answer } = await openConsole();
  answer('userSettings', holding({ appTheme: '{', timeZone: '"Mars"', pinnedCards: '[1]', other: '1' }));
  expect(new Set((await json('config list')).map(({ source }) => source))).toEqual(new Set(['default']));
});

test('a damaged file stops config, warns elsewhere, and is left alone', async () => {
  const { rsctl, folder } = await openConsole();
  const path = join(folder, 'config/settings.json');
  mkdirSync(join(folder, 'config'), { recursive: true });
  writeFileSync(path, '{');
  expect((await rsctl('config set theme dark')).code).toBe(2);
  expect(await rsctl('cluster list')).toMatchObject({ code: 0, stderr: expect.stringMatching(/damaged/) });
  expect(readFileSync(path, 'utf8')).toBe('{');
});

test('changes show at once, and only the last is sent before exit', async () => {
  const { session, server } = await demoSession({
    clock: { ...virtualClock(), sleep: () => new Promise(() => {}) },
  });
  for (const theme of ['dark', 'light']) await userSettings(session).set('theme', theme);
  expect([session.display.settings.theme, server.mutations()]).toEqual(['light', []]);
  await session.close();
  expect(server.mutations().map(({ variables }) => variables.value)).toEqual(['"light"']);
});

test('a running UI reads the console, follows a change and saves it', async () => {
  const { app, see, press, server } = await openUi({ start: 'event' });
  await see(/nas-projects/);
  press('\r');
  await see(/2026-03-10/);
  await userSettings(app.session).set('dateFormat', 'day-month-year');
  await see(/10\/03\/2026/);
  await vi.waitFor(() => expect(server.mutations()).toHaveLength(1));
  expect(server.requests.map(({ root }) => root)).toContain('userSettings');
});

test('the UI opens at the landing page, which may be a route', async () => {
  const { json, folder } = await openConsole();
  await json('config set landingPage /clusters --demo');
  const { see } = await openTerminalUi({ env: { RSCTL_CONFIG_DIR: join(folder, 'config') } });
  await see(/› *edge-austin/);
});

test('a language that the console has switched off is refused', async () => {
  const { rsctl, answer, mutations } = await openConsole();
  const flags = [{ name: 'localization', variant: 'false' }];
  answer('featureFlagAll', reply({ data: { featureFlagAll: { flags } } }));
  expect((await rsctl('config set language ja')).code).not.toBe(0);
  expect(mutations()).toEqual([]);
});

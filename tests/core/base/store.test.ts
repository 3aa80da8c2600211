import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { profileStore } from '#core/console/auth/profile-store';

function withFile(bytes) {
  const cwd = mkdtempSync(join(tmpdir(), 'rsctl-store-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const [folder, path] = [join(cwd, 'config'), join(cwd, 'config/profiles.json')];
  if (bytes !== undefined) {
    mkdirSync(folder);
    writeFileSync(path, bytes);
  }
  return { host: { cwd, env: { RSCTL_CONFIG_DIR: folder } }, folder, path };
}

const main = { later: [1], origin: 'https://acme.example', method: 'token', user: 'zoë', account: null };
const content = { future: { a: 1 }, profiles: { main } };
const text = JSON.stringify({ version: 1, ...content });
const choose = (stored) => ({ ...stored, current: 'main' });

test('reading makes nothing, and the first write is private', async () => {
  const { host, folder, path } = withFile();
  expect(await profileStore.read(host)).toEqual({ profiles: {} });
  expect(existsSync(folder)).toBe(false);
  await profileStore.update(host, choose);
  expect([statSync(folder).mode & 0o777, statSync(path).mode & 0o777]).toEqual([0o700, 0o600]);
});

test.for([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Windows-1252', Buffer.from(text, 'latin1')],
])('a file in %s is read whole, and a change keeps its unknown keys', async ([, bytes]) => {
  const { host, path } = withFile(bytes);
  expect([await profileStore.read(host), await profileStore.peek(host)]).toEqual([content, content]);
  await profileStore.update(host, choose);
  expect(readFileSync(path, 'utf8')).toBe(JSON.stringify({ version: 1, ...choose(content) }, null, '\t'));
});

const withMain = (more) => JSON.stringify({ version: 1, profiles: { main: { ...main, ...more } } });

test.for([
  ['', 'not a JSON object'],
  ['[]', 'not a JSON object'],
  ['{"profiles":{}}', 'no format version'],
  ['{"version":2}', 'a newer rsctl wrote it'],
  ['{"version":1}', 'unexpected content at profiles'],
  [withMain({ isReadOnly: 'yes' }), 'at profiles.main.isReadOnly'],
  [withMain({ origin: 'acme' }), 'at profiles.main.origin'],
])('%j is refused and left alone: %s', async ([stored, problem]) => {
  const { host, path } = withFile(stored);
  await expect(profileStore.read(host)).rejects.toThrow(problem);
  await expect(profileStore.peek(host)).rejects.toThrow(problem);
  await expect(profileStore.update(host, choose)).rejects.toThrow(problem);
  expect(readFileSync(path, 'utf8')).toBe(stored);
});

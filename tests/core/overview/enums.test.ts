import { expect, test } from 'vitest';
import { loadEnumCatalog } from '#core/overview/enums';
import { statusLevel } from '#core/enums/status';
import { foldSpelling } from '#core/base/text';
import { runCli } from '#tests/support/cli';
import { openConsole } from '#tests/support/console';

const catalog = await loadEnumCatalog();

test('every spelling of a member, in any letter case, leads to that member and no other', () => {
  const wrong = catalog.flatMap(({ name, of }) =>
    of.keys.flatMap((key) => {
      const { label, word, also = [] } = of.describe(key);
      return [key, label, word, ...also]
        .flatMap((text) => [text, text.toUpperCase(), text.toLowerCase()])
        .filter((text) => of.find(text) !== key)
        .map((text) => `${name}: ${text} is not ${key}`);
    }),
  );
  expect(wrong).toEqual([]);
});

test('no two enums share a name', () => {
  const names = catalog.map(({ name }) => foldSpelling(name));
  expect(names).toEqual([...new Set(names)]);
});

test('status levels have their display kinds, and quarantined shows as malicious', () => {
  const tones = statusLevel.keys.map((key) => statusLevel.describe(key).tone);
  expect(tones).toEqual(['success', 'info', 'warning', 'critical', 'progress', 'paused', 'malicious']);
  expect(statusLevel.describe('quarantined').tone).toBe('malicious');
});

test('a flag takes any spelling, and a wrong value lists the right ones', async () => {
  const { json, rsctl } = await openConsole();
  for (const word of ['edge', 'ROBO', 'Robo']) {
    expect(await json(`cluster list --type ${word}`)).toMatchObject([{ name: 'edge-austin' }]);
  }
  const { code, stderr } = await rsctl('cluster list --status gone');
  expect(code).toBe(2);
  expect(stderr).toContain('connected, disconnected, initializing');
});

test('enum list and get work with no console', async () => {
  const json = async (line) => JSON.parse((await runCli(`${line} -o json`)).stdout);
  expect(await json('enum list cluster-status')).toContainEqual({
    name: 'cluster-status',
    count: 3,
    words: ['connected', 'disconnected', 'initializing'],
    flags: expect.arrayContaining(['cluster list --status']),
    schemaType: 'ClusterStatus',
  });
  expect(await json('enum get CdpLocalStatus')).toContainEqual({
    word: 'failed',
    label: 'Failed',
    value: 'CDP_LOCAL_STATUS_FAILED',
    tone: 'critical',
  });
  expect(await json('enum get workload-state')).toHaveLength(3);
  expect(await runCli('enum get cdp')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('cdp-local-status'),
  });
});

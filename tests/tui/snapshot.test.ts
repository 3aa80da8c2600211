import { existsSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { widthOf } from '#core/format/width';
import { PERSONAS } from '#demo/auth/personas';
import { runCli } from '#tests/support/cli';
import { virtualClock } from '#tests/support/clock';
import { graphqlError, openConsole } from '#tests/support/console';
import { parseKeys } from '#tui/snapshot/key-script';

test('with the date pinned, the demo gives the same plain frame on any day', async () => {
  const env = { RSCTL_NOW: '2026-01-15T09:00:00Z', NO_COLOR: '' };
  const take = (now) => runCli('--demo ui --snapshot', { env, clock: virtualClock(Date.parse(now)) });
  const first = await take('2026-03-01');
  expect(first.code, first.stderr).toBe(0);
  expect(first.stdout).toMatch(/frankfurt-01/);
  expect(first.stdout).not.toMatch(/Loading|\p{Cc}(?<!\n)/u);
  expect((await take('2027-08-09')).stdout).toBe(first.stdout);
});

test('the frame has the size that was asked for, and is no visit', async () => {
  const { rsctl, folder } = await openConsole();
  const { stdout } = await rsctl('ui workloads --snapshot --size 120x15');
  const lines = stdout.trimEnd().split('\n');
  expect(lines).toHaveLength(14);
  expect(Math.max(...lines.map(widthOf))).toBeGreaterThan(100);
  expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(120);
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  expect(files.filter((file) => /history/.test(file))).toEqual([]);
});

test('a screen that failed is printed, and the exit code says why', async () => {
  const { rsctl, answer } = await openConsole({ persona: PERSONAS.operator });
  answer('clusterConnection', graphqlError(500, 'The disk is on fire'));
  const failed = await rsctl('ui clusters --snapshot');
  expect(failed).toMatchObject({ code: 1, stdout: expect.stringContaining('The disk is on fire') });
  expect((await rsctl('ui users --snapshot')).code).toBe(5);
  expect((await rsctl('ui --snapshot')).code).toBe(7);
  expect((await rsctl('ui no-such-place --snapshot')).code).toBe(2);
});

test('what is not there exits 3', async () => {
  const { rsctl } = await openConsole();
  const { code } = await rsctl('ui /clusters/00000000-0000-4000-8000-000000000000/overview --snapshot');
  expect(code).toBe(3);
});

test('each key meets the screen that the one before it loaded', async () => {
  const { rsctl, json } = await openConsole();
  const [, second] = await json('sla list');
  const { code, stdout } = await rsctl('ui slas --snapshot --keys j<enter>!');
  expect(code).toBe(0);
  expect(stdout).toContain(`sla get ${second.id}`);
});

test('keys cannot change a real console', async () => {
  const { rsctl, mutations } = await openConsole();
  const { stdout } = await rsctl('ui slas --snapshot --keys a<enter><tab><enter>');
  expect(stdout).toContain('READ-ONLY');
  expect(mutations()).toEqual([]);
});

test.for([
  ['--snapshot --size 39x24', /from 40x12 to 500x500/],
  ['--snapshot --size 80x501', /from 40x12 to 500x500/],
  ['--snapshot --size wide', /"wide" is not a size/],
  ['--snapshot --keys <entre>', /<entre> is not a key/],
  [`--snapshot --keys ${'j'.repeat(501)}`, /more than 500/],
  ['--keys j', /only go with --snapshot/],
])('bad flags are refused: %#', async ([flags, message]) => {
  const { rsctl } = await openConsole({ workloads: 0 });
  expect(await rsctl(`ui ${flags}`)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('any text can be typed', () => {
  const typesBack = (text) => {
    const keys = parseKeys(text.replaceAll('<', '<lt>'));
    expect(keys.map((key) => key.text).join('')).toBe(text);
  };
  fc.assert(fc.property(fc.string({ unit: fc.constantFrom(...'<>lt j:請😀') }), typesBack), { seed: 1 });
});

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { scratchFolder } from '#tests/support/cli';
import { ROOT } from '#tests/support/schema';
import { ONE_CELL_EACH } from '../../scripts/build/lazy-string-width';
import { builtConsole, together } from './support';

// What the bundle changes or loads late, where the tests of the source cannot see it.

test('the built program prints what the source prints', async () => {
  const demo = await builtConsole();
  writeFileSync(join(demo.folder, 'list.csv'), 'name;sla\nmünchen-files;Gold\n');
  writeFileSync(join(demo.folder, 'check.yaml'), 'only: capacity');
  const lines = [
    'workload list --name 東京 -o table',
    'sla export Gold',
    'check --config check.yaml',
    'workload backup --from list.csv --dry-run --fields message',
    'api graphql {slaDomains(first:2){nodes{name}}} --paginate --jq .data',
    'ui workloads --snapshot --keys /db-0<enter>',
    'workload backup --help',
  ];
  await together(lines, async (line) => {
    const [{ code, stdout }, built] = [await demo.rsctl(line), await demo.run(line, { TZ: 'UTC' })];
    expect(built, line).toMatchObject({ code, stdout });
    expect(stdout, line).not.toBe('');
  });
});

test('every character that skips string-width is one cell wide', () => {
  const all = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  expect(all.filter((character) => ONE_CELL_EACH.test(character) && stringWidth(character) !== 1)).toEqual(
    [],
  );
});

test("it runs without its bytecode, as under another Node, and ships its packages' licenses", () => {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'dist'), folder, { recursive: true, filter: (path) => !path.includes('code-cache') });
  expect(
    execFileSync(process.execPath, [join(folder, 'cli.js'), 'resources'], { env: {}, encoding: 'utf8' }),
  ).toContain('workload');
  const licenses = readFileSync(join(folder, 'THIRD-PARTY-LICENSES.txt'), 'utf8');
  for (const name of ['commander', 'graphql', 'ink', 'jq-wasm', 'react', 'yaml'])
    expect(licenses).toMatch(new RegExp(`^${name} \\S+ \\(\\w+\\)\n\n[^]{0,200}Copyright`, 'm'));
});

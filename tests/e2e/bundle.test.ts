import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'esbuild';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { scratchFolder } from '#tests/support/cli';
import { ROOT } from '#tests/support/schema';
import { ONE_CELL_EACH } from '../../scripts/build/lazy-string-width';
import { patching, type Patch } from '../../scripts/build/patching';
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
    'ui sla --snapshot --keys /gol<enter>',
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

test("it ships no compiled code, and has its packages' licenses", () => {
  const folder = join(ROOT, 'dist');
  const others = readdirSync(folder).filter((file) => !file.endsWith('.js'));
  expect(others.sort()).toEqual(['THIRD-PARTY-LICENSES.txt', 'lib', 'package.json', 'rsctl.1']);
  const licenses = readFileSync(join(folder, 'THIRD-PARTY-LICENSES.txt'), 'utf8');
  for (const name of ['commander', 'graphql', 'ink', 'jq-wasm', 'react', 'yaml'])
    expect(licenses).toMatch(new RegExp(`^${name} \\S+ \\(\\w+\\)\n\n[^]{0,200}Copyright`, 'm'));
});

/** Where the program asks Node to cache. Node 20 has no such facility, so one that only reports takes its place. */
function cacheAskedFor(env: Record<string, string>) {
  const spy = join(scratchFolder(), 'spy.cjs');
  writeFileSync(
    spy,
    `Object.defineProperty(process.versions, 'node', { value: '22.8.0' });
    require('module').enableCompileCache = (path) => require('fs').writeSync(2, path);`,
  );
  const argv = ['--require', spy, join(ROOT, 'dist/cli.js'), '--help'];
  const { status, stdout, stderr } = spawnSync(process.execPath, argv, { env, encoding: 'utf8' });
  expect(status).toBe(0);
  expect(stdout).toContain('workload');
  return stderr;
}

test("compiled code goes to the user's cache, unless others could write there or it cannot be made", () => {
  const HOME = scratchFolder();
  const folder = join(HOME, '.cache/rsctl/compiled');
  expect(cacheAskedFor({ HOME })).toBe(folder);
  expect(statSync(folder).mode & 0o777).toBe(0o700);

  chmodSync(folder, 0o777);
  expect(cacheAskedFor({ HOME })).toBe('');

  writeFileSync(join(HOME, 'file'), '');
  expect(cacheAskedFor({ HOME, XDG_CACHE_HOME: join(HOME, 'file') })).toBe('');
});

async function bundledWith(patch: Patch) {
  const { outputFiles } = await build({
    stdin: { contents: "export * from 'fastest-levenshtein';", resolveDir: ROOT },
    bundle: true,
    write: false,
    mainFields: ['module'],
    logLevel: 'silent',
    plugins: [patching([patch])],
  });
  return outputFiles[0]?.text;
}

test('a patch applies, or fails the build', async () => {
  const edit = { file: 'fastest-levenshtein/esm/mod.js', find: 'Uint32Array', put: 'PatchedArray' };
  expect(await bundledWith(edit)).toContain('new PatchedArray');
  await expect(bundledWith({ ...edit, find: 'rewritten' })).rejects.toThrow('does not hold rewritten');
  await expect(bundledWith({ ...edit, file: 'moved.js' })).rejects.toThrow('moved.js is not bundled');
  await expect(bundledWith({ asked: 'gone', by: 'ink/', given: 'ours.js' })).rejects.toThrow(
    'nothing in ink/ imports gone',
  );
});

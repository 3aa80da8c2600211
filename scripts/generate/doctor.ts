import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { INPUT_FIELDS } from '#core/console/api/input-fields.generated';
import { declaredOperations, type Operation } from '#core/console/api/operation';

const HEADER = '// Written by `npm run generate`. Do not edit.\n';
const ROOT = resolve(import.meta.dirname, '../..');
const DOCTOR = 'core/overview/doctor/';
const NOUN = /^core\/resources\/[^/]+\/([^/]+)$/;
const OWN_COMMAND = /^commands\/own\/([^/]+)$/;
const STATIC_IMPORT = /^(?:import|export) (?!type )[^;']*'([.#][^']+)';/gm;
const LAZY_IMPORT = /\bimport\('([.#][^']+)'\)/g;
const DECLARES = /\b(?:query|pagedQuery)\(/;

/** The text of each module, by its path without the extension. */
function readSources(): Map<string, string> {
  const paths = ['core', 'commands'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`),
  );
  const own = paths.filter((path) => path.endsWith('.ts') && !path.startsWith(DOCTOR)).sort();
  return new Map(own.map((path) => [path.slice(0, -'.ts'.length), readFileSync(join(ROOT, path), 'utf8')]));
}

function importGraph(sources: Map<string, string>, patterns: RegExp[]): Map<string, string[]> {
  const importsOf = (path: string, text: string) =>
    patterns
      .flatMap((pattern) => [...text.matchAll(pattern)])
      .map(([, target = '']) => (target.startsWith('#') ? target.slice(1) : posix.join(path, '..', target)))
      .map((target) => (sources.has(target) ? target : `${target}/index`));
  return new Map([...sources].map(([path, text]) => [path, importsOf(path, text)]));
}

/** Each module that these lead to, with the number of imports on the way. Those of an end are not followed. */
function reachedFrom(starts: string[], graph: Map<string, string[]>, isEnd?: (path: string) => boolean) {
  const reached = new Map(starts.map((path) => [path, 0]));
  for (const [path, steps] of reached) {
    if (steps > 0 && isEnd?.(path)) continue;
    for (const next of graph.get(path) ?? []) if (!reached.has(next)) reached.set(next, steps + 1);
  }
  return reached;
}

/** A value of each enum that a read requires, since the generated types are gone at run time. */
function enumSamples(reads: Operation[], inputTypes: string): string[] {
  const requiredOf = (types: Record<string, string>) =>
    Object.values(types).flatMap((type) => (type.endsWith('!') ? [type.replace(/\W/g, '')] : []));
  const names = new Set(reads.flatMap((read) => requiredOf(read.arguments)));
  for (const name of names) for (const inner of requiredOf(INPUT_FIELDS[name] ?? {})) names.add(inner);
  return [...names].sort().flatMap((name) => {
    const values = new RegExp(`^export type ${name} = ([^;]+);`, 'm').exec(inputTypes)?.[1]?.split(' | ');
    const value = values?.find((one) => !/UNKNOWN|UNSPECIFIED/i.test(one));
    return value ? [`  ${name}: ${value},\n`] : [];
  });
}

/** The modules with reads that loading every noun would not load. */
export function doctorModules() {
  const sources = readSources();
  const nouns = [...sources.keys()].filter((path) => NOUN.test(path));
  const loaded = reachedFrom(nouns, importGraph(sources, [STATIC_IMPORT]));
  const lines = [...sources]
    .filter(([path]) => path.startsWith('core/') && !loaded.has(path))
    .filter(([path, text]) => DECLARES.test(text) || path.endsWith('.tracker'))
    .map(([path]) => `import '#${path}';\n`);
  return Promise.resolve({ [`${DOCTOR}modules.generated.ts`]: HEADER + lines.join('') });
}

/** By root field, the nouns and commands whose imports lead to where it is declared, nearest first. */
export async function doctorUsers() {
  const sources = readSources();
  for (const path of sources.keys()) if (path.startsWith('core/')) await import(join(ROOT, `${path}.ts`));
  const graph = importGraph(sources, [STATIC_IMPORT, LAZY_IMPORT]);
  // Another noun answers for its own reads, and the rest lead to every noun.
  const isEnd = (path: string) => NOUN.test(path) || /^core\/catalog\/|^commands\/(?!own\/)/.test(path);
  const users = [...sources.keys()].flatMap((path) => {
    const name = (NOUN.exec(path) ?? OWN_COMMAND.exec(path))?.[1];
    return name && name !== 'doctor' ? [{ name, reached: reachedFrom([path], graph, isEnd) }] : [];
  });
  const having = (pattern: RegExp) =>
    [...sources].filter(([, text]) => pattern.test(text)).map(([path]) => path);
  const reads = declaredOperations.filter(({ kind }) => kind === 'query');
  const roots = new Set(reads.map(({ root }) => root));
  const lines = [...roots].sort().flatMap((root) => {
    const declaring = having(new RegExp(`[qQ]uery\\(\\s*'${root}'`));
    const paths = declaring.length > 0 ? declaring : having(new RegExp(`'${root}'`));
    const names = users
      .map(({ name, reached }) => ({
        name,
        steps: Math.min(...paths.map((path) => reached.get(path) ?? Infinity)),
      }))
      .filter(({ steps }) => steps < Infinity)
      .sort((a, b) => a.steps - b.steps)
      .map(({ name }) => name);
    // A tracker is loaded by the handle of a job.
    if (names.length === 0 && paths.some((path) => path.endsWith('.tracker'))) names.push('job');
    return names.length > 0 ? [`  ${root}: '${[...new Set(names)].join(' ')}',\n`] : [];
  });
  const samples = enumSamples(reads, sources.get('core/console/api/inputs.generated') ?? '');
  const table = (name: string, rows: string[]) =>
    `export const ${name}: Record<string, string> = {\n${rows.join('')}};\n`;
  return {
    [`${DOCTOR}users.generated.ts`]: `${HEADER}${table('USERS', lines)}\n${table('ENUM_SAMPLES', samples)}`,
  };
}

import { readdir } from 'node:fs/promises';
import { basename } from 'node:path';
import type { OwnCommand } from '#commands/own-command';
import { ROOMS } from '#core/access/rooms';
import type { Resource } from '#core/model/resource';
import type { WorkloadType } from '#core/workloads/declaration/workload-type';
import { doctorModules } from './doctor';

const HEADER = '// Written by `npm run generate`. Do not edit.\n';
const ROOT = new URL('../../', import.meta.url);

/** The modules that lie exactly `depth` folders below `folder`, without their extension. */
async function modulesIn(folder: string, depth: number): Promise<string[]> {
  const paths = await readdir(new URL(folder, ROOT), { recursive: true });
  return paths
    .filter((path) => path.endsWith('.ts') && path.split('/').length === depth + 1)
    .map((path) => path.slice(0, -'.ts'.length))
    .sort();
}

/** Every `<name>.tracker.ts`, on whichever floor of `core` it stands. */
export async function trackerIndex() {
  const paths = (await readdir(new URL('core', ROOT), { recursive: true })).sort();
  const lines = paths.flatMap((path) => {
    const [, module, name] = /^(.*\/([\w-]+)\.tracker)\.ts$/.exec(path) ?? [];
    return name ? [`  '${name}': (): Loaded => import('#core/${module}'),\n`] : [];
  });
  const types =
    "import type { Tracker } from '#core/engine/jobs/job';\n\ntype Loaded = Promise<{ default: Tracker }>;\n";
  return {
    'core/catalog/trackers.generated.ts': `${HEADER}${types}\nexport const TRACKERS = {\n${lines.join('')}};\n`,
  };
}

/** The nouns that read across resources, and so stand a floor above them. */
const OVERVIEW_NOUNS = ['overview/triage'];

const nounModules = async () => [
  ...(await modulesIn('core/resources', 1)).map((path) => `resources/${path}`),
  ...OVERVIEW_NOUNS,
];

/** Those and every `core/resources/<room>/<noun>.ts`, so that help can list the nouns without loading them. */
export async function resourceCatalog() {
  const rooms = Object.keys(ROOMS);
  const entries = await Promise.all(
    (await nounModules()).map(async (path) => {
      const module = (await import(new URL(`core/${path}.ts`, ROOT).href)) as {
        default?: Resource;
      };
      const { name, room, summary, aliases } = module.default ?? {};
      if (path !== `resources/${room}/${name}` && path !== `overview/${name}`)
        throw new Error(`core/${path}.ts must export the resource of that name`);
      const facts = JSON.stringify({ name, room, summary, aliases }).slice(1, -1);
      return {
        order: rooms.indexOf(room ?? ''),
        line: `  { ${facts}, load: () => import('#core/${path}') },\n`,
      };
    }),
  );
  const lines = entries.sort((a, b) => a.order - b.order).map((entry) => entry.line);
  const types = "import type { CatalogEntry } from './resources';\n";
  return {
    'core/catalog/resources.generated.ts': `${HEADER}${types}\nexport const CATALOG: CatalogEntry[] = [\n${lines.join('')}];\n`,
  };
}

/** The names of those files as a type, which the model can use without depending on the resources. */
export async function nounNames() {
  const names = (await nounModules()).map((path) => basename(path)).sort();
  const lines = names.map((name) => `  | '${name}'\n`);
  return { 'core/model/nouns.generated.ts': `${HEADER}export type NounName =\n${lines.join('')};\n` };
}

/** Every `src/demo/rooms/<room>/<topic>.ts`. */
export async function demoIndex() {
  const paths = await modulesIn('src/demo/rooms', 1);
  const nameOf = (path: string) => path.replace(/[/-](.)/g, (_, letter: string) => letter.toUpperCase());
  const imports = paths.map((path) => `import ${nameOf(path)} from './rooms/${path}';\n`);
  const names = paths.map((path) => `  ${nameOf(path)},\n`);
  return {
    'src/demo/parts.generated.ts': `${HEADER}${imports.join('')}\nexport const PARTS = [\n${names.join('')}];\n`,
  };
}

/** Every `core/workloads/types/<type>.ts` and `<type>/index.ts`, and their console pages for the floor of routes. */
export async function workloadTypeIndex() {
  const folder = 'core/workloads/types';
  const inFolders = (await modulesIn(folder, 1)).filter((path) => path.endsWith('/index'));
  const paths = [...(await modulesIn(folder, 0)), ...inFolders].sort();
  const nameOf = (path: string) =>
    path.replace('/index', '').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const imports = paths.map((path) => `import ${nameOf(path)} from './types/${path}';\n`);
  const names = paths.map((path) => `  ${nameOf(path)},\n`);
  const modules = await Promise.all(
    paths.map(
      (path) => import(new URL(`${folder}/${path}.ts`, ROOT).href) as Promise<{ default: WorkloadType[] }>,
    ),
  );
  const segments = modules
    .flatMap((module) => module.default)
    .flatMap(({ word, segment }) => (segment ? [`  "${word}": "${segment}",\n`] : []));
  const areas = modules
    .flatMap((module) => module.default)
    .flatMap(({ word, area }) =>
      area ? [`  ${JSON.stringify({ path: area[0], title: area[1], word })},\n`] : [],
    );
  const types = "import type { WorkloadType } from './declaration/workload-type';\n";
  return {
    'core/workloads/types.generated.ts': `${HEADER}${imports.join('')}${types}\nexport const TYPE_MODULES: WorkloadType[][] = [\n${names.join('')}];\n`,
    'core/navigation/inventory-areas.generated.ts': `${HEADER}export const AREA_OF_TYPE = [\n${areas.sort().join('')}];\n\nexport const SEGMENT_OF_TYPE: Record<string, string> = {\n${segments.sort().join('')}};\n`,
  };
}

/** Every `commands/own/<name>.ts`. */
export async function ownCommandIndex() {
  const lines = await Promise.all(
    (await modulesIn('commands/own', 0)).map(async (name) => {
      const module = (await import(new URL(`commands/own/${name}.ts`, ROOT).href)) as { default: OwnCommand };
      const facts = JSON.stringify({ name, summary: module.default.summary }).slice(1, -1);
      return `  { ${facts}, load: () => import('./own/${name}') },\n`;
    }),
  );
  const types = "import type { OwnEntry } from './own-command';\n";
  return {
    'commands/own.generated.ts': `${HEADER}${types}\nexport const OWN_COMMANDS: OwnEntry[] = [\n${lines.join('')}];\n`,
  };
}

/** Every `core/i18n/catalogues/<topic>.json`. */
export async function catalogueIndex() {
  const files = await readdir(new URL('core/i18n/catalogues', ROOT));
  const topics = files.filter((file) => file.endsWith('.json')).sort();
  const nameOf = (file: string) => file.replace(/\W+(.)/g, (_, letter: string) => letter.toUpperCase());
  const imports = topics.map((file) => `import ${nameOf(file)} from './catalogues/${file}';\n`);
  const names = topics.map((file) => `  ${nameOf(file)},\n`);
  const types = "import type { Catalogue } from './translate';\n";
  return {
    'core/i18n/catalogues.generated.ts': `${HEADER}${imports.join('')}${types}\nexport const CATALOGUES: Catalogue[] = [\n${names.join('')}];\n`,
  };
}

/** In this order, because each may import those before it. */
export const INDEXES = [
  catalogueIndex,
  trackerIndex,
  nounNames,
  workloadTypeIndex,
  resourceCatalog,
  doctorModules,
  ownCommandIndex,
  demoIndex,
];

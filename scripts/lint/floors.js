import { dirname, join, relative, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');

/**
 * The entries of a folder from the top floor down. Imports run down only, so no two folders can form a cycle.
 * Entries in one array share a floor and may not import each other. `*` stands for the files that are not named.
 */
export const FLOORS = {
  '.': ['scripts', 'src', ['commands', 'tui'], 'core', '*'],
  core: [
    'overview',
    'resources',
    'workloads',
    'engine',
    'model',
    'telemetry',
    'accounts',
    'settings',
    'navigation',
    ['access', 'enums', 'i18n'],
    'format',
    'console',
    'base',
  ],
  commands: [
    'run',
    'own',
    ['completion', 'tree'],
    ['unknown'],
    ['program', 'argv', 'plugin'],
    ['resource', 'names'],
    '*',
    'own.generated',
    'own-command',
    'output',
    'context',
    'streams',
    ['global-options', 'runtime', 'values'],
  ],
  'src/demo': [
    '*',
    'server',
    ['graphql', 'parts.generated'],
    ['rooms', 'store'],
    ['browser', 'reports'],
    'kit',
    ['jobs', 'views'],
    'estate',
    'auth',
    'base',
  ],
  'core/resources': [
    ['agent-rewind', 'ai-bots', 'app-flows', 'classification', 'command-center', 'global-dashboard'],
    ['gps', 'identity', 'radar', 'reports', 'saas', 'settings'],
    'posture',
    'data-protection',
  ],
  'core/workloads': ['recovery', 'snapshots', '*', 'types', ['kit', 'downloads'], 'declaration'],
  'core/engine': [
    ['dashboards', 'show', 'raw', 'runbook'],
    ['evidence', 'change'],
    ['jobs', 'read'],
  ],
  'core/console': ['*', 'auth', 'api'],
  'core/base': ['display', 'state', ['dates', 'files'], '*'],
  tui: [
    ['run', 'first-frame', 'snapshot'],
    'shell',
    'screens',
    ['dashboard', 'detail', 'palette'],
    ['account', 'acting', 'equivalent'],
    'form',
    'list',
    'app',
    'navigation',
    'kit',
  ],
  'tui/detail': ['files', '*'],
  'tui/kit': ['widgets', ['data', 'use-keys'], 'context', ['keys', 'theme'], 'terminal', 'observable'],
};

/** It loads nouns and job trackers on demand, for any floor. */
const CATALOG = 'core/catalog/';

/** It loads the commands of `own` on demand, some of which describe the whole program. */
const OWN_INDEX = 'commands/own.generated.ts';

/** The demo could not disagree with logic that it shared. So it gets only plumbing. */
const OPEN_TO_DEMO = /^(src\/demo(\/|$)|core\/base\/)/;

const ALIASES = { '#demo': 'src/demo' };

function targetOf(file, source) {
  if (source.startsWith('.')) return join(dirname(file), source);
  if (!source.startsWith('#')) return undefined;
  return source.replace(/^#\w+/, (alias) => ALIASES[alias] ?? alias.slice(1));
}

function floorOf(floors, [entry, ...below]) {
  const at = (name) => floors.findIndex((floor) => [floor].flat().includes(name));
  return at(entry) >= 0 || below.length > 0 ? at(entry) : at('*');
}

/** Why one file may not import another, if it may not. Both paths are from the project's root. */
export function refusal(file, target) {
  if (file.startsWith('core/') && [file, target].some((path) => path.startsWith(CATALOG)))
    return target.startsWith('core/') ? undefined : 'The catalog is a part of core.';
  if (file === OWN_INDEX && target.startsWith('commands/own/')) return undefined;
  if (file.startsWith('src/demo/') && !OPEN_TO_DEMO.test(target))
    return 'The demo shares no logic with the product: it imports only core/base.';
  const [from, to] = [file, target].map((path) => path.replace(/\.tsx?$/, '').split('/'));
  const depth = from.findIndex((name, at) => name !== to[at]);
  const folder = from.slice(0, depth).join('/') || '.';
  const floors = FLOORS[folder];
  if (!floors || depth < 0 || depth >= to.length) return undefined;
  const [upper, lower] = [from, to].map((path) => floorOf(floors, path.slice(depth)));
  if (upper < 0 || lower < 0)
    return `Give ${folder}/${(upper < 0 ? from : to)[depth]} a floor in scripts/lint/floors.js.`;
  if (upper < lower || (upper === lower && floors[upper] === '*')) return undefined;
  return `Imports run down only: in ${folder}, ${from[depth]} does not stand above ${to[depth]}.`;
}

export const floors = {
  meta: { type: 'problem' },
  create(context) {
    const file = relative(ROOT, context.filename);
    const check = ({ source }) => {
      const target = typeof source?.value === 'string' && targetOf(file, source.value);
      const message = target && refusal(file, target);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

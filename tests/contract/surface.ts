import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fieldsOf, offerOf } from '#commands/offers';
import { EXIT_CODES, PLUGIN_CODES } from '#commands/exit-codes';
import { examplesOf } from '#commands/help';
import { leavesOf, pathOf } from '#commands/tree';
import { kebabCase } from '#core/base/text';
import { RESULT_FIELDS, resultStatus } from '#core/engine/change/result';
import { OWN_COMMANDS } from '#commands/own.generated';
import { loadAllResources } from '#core/catalog/resources';
import { parametersOf } from '#core/navigation/resolve';
import { ROUTES } from '#core/navigation/routes';
import * as library from '#src';
import { openConsole } from '#tests/support/console';
import { ROOT } from '#tests/support/schema';
import { runScript } from '#tests/support/script';
import { wholeProgram } from '../../scripts/generate/reference';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

const everyCommand = (command) => [command, ...command.commands.flatMap(everyCommand)];

const keysIn = (value, path = '') =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) =>
        Array.isArray(value) ? keysIn(inner, path) : [`${path}.${key}`, ...keysIn(inner, `${path}.${key}`)],
      )
    : [];

/** Lists that are empty on a new machine. */
const FILLED_BY = {
  'alias list': 'alias set x status',
  'history list': 'open clusters',
  'profile list': 'auth login --method existing',
};

/** Commands of their own declare no fields, so their keys are read from what their first example prints. */
async function printedKeys(program) {
  const own = program.commands.filter((command) => OWN_COMMANDS.some(({ name }) => name === command.name()));
  const resources = await loadAllResources();
  const isDeclared = (verb) =>
    fieldsOf(verb).length > 0 ||
    resources.some(({ name, actions }) => name === verb.parent.name() && actions[verb.name()]);
  const entries = [];
  for (const verb of own.flatMap(leavesOf).filter((one) => !isDeclared(one))) {
    const [example] = examplesOf(verb).map((line) => line.replace(/ +#.*/, ''));
    if (/^(alias set|demo serve|api |sla export|man )/.test(example)) continue;
    const demo = await openConsole({ workloads: 0 });
    if (example in FILLED_BY) await demo.rsctl(FILLED_BY[example]);
    const { stdout } = await runScript(demo, `rsctl ${example} -o json`);
    if (/^[[{]/.test(stdout)) entries.push([`keys of ${pathOf(verb)}`, keysIn(JSON.parse(stdout))]);
  }
  return entries;
}

function environmentVariables() {
  const files = ['src', 'core', 'commands', 'tui'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).flatMap((name) =>
      /\.tsx?$/.test(name) ? join(folder, name) : [],
    ),
  );
  const pattern = (file) =>
    /^core.(console.auth|accounts)/.test(file)
      ? /\b(RSCTL|RSC|RUBRIK)_\w*[A-Z]\b/g
      : /\bRSC(TL)?_\w*[A-Z]\b/g;
  return files.flatMap((file) => read(file).match(pattern(file)) ?? []);
}

/** What `--param` takes, and with a question mark what it may leave out. */
const wordsOfRoute = (route) =>
  parametersOf(route).flatMap(({ name, isOptional }) => [
    name,
    ...(isOptional ? [`${name}?`] : []),
    ...(route.values?.[name] ?? []).map((value) => `${name}=${value}`),
  ]);

/** All that a script or a program can rely on, as lists of words by topic. */
export async function currentSurface() {
  const program = await wholeProgram();
  const choices = new Map();
  const choicesOf = (parameter) => {
    const offer = offerOf(parameter);
    if (Array.isArray(offer))
      choices.set(parameter.name(), [...(choices.get(parameter.name()) ?? []), ...offer]);
  };
  for (const { views, actions } of await loadAllResources()) {
    const inputs = [
      ...Object.values(views).map((view) => view.filters),
      ...Object.values(actions).map((action) => action.inputs),
    ];
    for (const [key, { of }] of inputs.flatMap(Object.entries))
      if (of?.formerWords?.length)
        choices.set(kebabCase(key), [...(choices.get(kebabCase(key)) ?? []), ...of.formerWords]);
  }
  const commands = everyCommand(program).map((command) => {
    [...command.options, ...command.registeredArguments].forEach(choicesOf);
    return [
      pathOf(command),
      [
        ...command.aliases().map((alias) => `=${alias}`),
        ...command.registeredArguments.map((argument, place) => `${place + 1}:${argument.name()}`),
        ...command.options.flatMap(({ short, long, required }) =>
          [short, long].filter(Boolean).map((flag) => flag + (required ? '=' : '')),
        ),
        ...fieldsOf(command).map((key) => `.${key}`),
      ],
    ];
  });
  const codes = (table) => Object.entries(table).map((pair) => pair.join('='));
  const all = [
    ...commands,
    ...[...choices].map(([name, words]) => [`choices of ${name}`, words]),
    ...(await printedKeys(program)),
    ...ROUTES.map((route) => [`route ${route.name}`, wordsOfRoute(route)]),
    ['results', [...RESULT_FIELDS.map(({ key }) => `.${key}`), ...resultStatus.keys]],
    ['exit codes', codes(EXIT_CODES)],
    ['exit codes of check', codes(PLUGIN_CODES)],
    ['environment', environmentVariables()],
    [
      'library',
      [
        ...Object.keys(library),
        ...Object.getOwnPropertyNames(library.Client.prototype)
          .filter((name) => name !== 'under')
          .map((name) => `Client.${name}`),
      ],
    ],
    ['library types', read('src/index.ts').match(/(?<=export type \{[^}]*|\btype )\b[A-Z]\w+/g)],
  ];
  return new Map(all.map(([topic, words]) => [topic, new Set(words)]));
}

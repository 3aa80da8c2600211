import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '#tests/support/schema';
import { wholeProgram } from '../../scripts/generate/reference';

const program = await wholeProgram();
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const pages = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => `docs/${name}`),
]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: read(path) }));

const FENCE = /^ *```(\w*)\n(.*?)^ *```/gms;

const linksOf = ({ path, text }) =>
  [...text.replace(FENCE, '').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(
    ([, file, anchor]) => ({
      file: file ? join(dirname(path), file) : path,
      anchor,
    }),
  );

const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w\s-]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file, and to a heading that it has', () => {
  const anchors = new Map(pages.map(({ path, text }) => [path, anchorsOf(text)]));
  const broken = pages.flatMap((page) =>
    linksOf(page)
      .filter(
        ({ file, anchor }) =>
          !existsSync(join(ROOT, file)) || (anchor && !anchors.get(file).includes(anchor)),
      )
      .map(({ file, anchor = '' }) => `${page.path}: ${file} ${anchor}`),
  );
  expect(broken).toEqual([]);
});

test('the README leads to every page, by way of one other at most', () => {
  const linkedFrom = (paths) =>
    pages.filter(({ path }) => paths.includes(path)).flatMap((page) => linksOf(page).map(({ file }) => file));
  const near = ['README.md', ...linkedFrom(['README.md'])];
  const reached = [...near, ...linkedFrom(near)];
  expect(pages.map(({ path }) => path).filter((path) => !reached.includes(path))).toEqual([]);
});

const childOf = (command, word) =>
  command.commands.find((child) => child.name() === word || child.aliases().includes(word));

/** The words after each `rsctl` in a page's scripts, and those of each code span that starts with a noun. */
function commandLinesOf(text) {
  const scripts = [...text.matchAll(FENCE)]
    .filter(([, language]) => language === 'sh')
    .map((block) => block[2]);
  const spans = [...text.replace(FENCE, '').matchAll(/`([^`]+)`/g)]
    .map(([, span]) => span.replaceAll('\n', ' '))
    .map((span) =>
      /^[a-z-]+ [a-z-]+/.test(span) && childOf(program, span.split(' ')[0]) ? `rsctl ${span}` : span,
    );
  return [...scripts, ...spans]
    .map((source) => source.replaceAll('\\\n', ' ').replace(/'[^']*'|"[^"]*"/g, 'TEXT'))
    .flatMap((source) => [...source.matchAll(/(?:^|[\s(])rsctl ([^\n#|&;)>\\]*)/g)])
    .map(([, line]) => line.split(' -- ')[0].trim().split(/\s+/));
}

function faultOf(words) {
  let command = program;
  let next = 0;
  while (childOf(command, words[next])) command = childOf(command, words[next++]);
  // A line that starts with a flag, an alias or a plugin says nothing of the tree.
  if (command === program) return undefined;
  // Where the verb may be left out, as in `search web`, the word is that verb's argument.
  const implied = command.commands.find((child) => child.name() === command._defaultCommandName);
  const takesVerb = command.commands.length > 0 && (implied ?? command).registeredArguments.length === 0;
  if (takesVerb && /^[a-z][a-z-]*$/.test(words[next] ?? '')) return `no verb ${words[next]}`;
  const known = [program, command, ...command.commands].flatMap(({ options }) =>
    options.map(({ long }) => long),
  );
  const flags = words.flatMap((word) => /^--[a-z][a-z\d-]*/.exec(word) ?? []);
  const unknown = flags.find((flag) => flag !== '--help' && !known.includes(flag));
  return unknown && `no flag ${unknown}`;
}

test.for([
  ['search web', undefined],
  ['triage web', 'no verb web'],
  ['workload web', 'no verb web'],
  ['search web --nope', 'no flag --nope'],
])('the check of `%s` says %s', ([line, fault]) => {
  expect(faultOf(line.split(' '))).toBe(fault);
});

test('every command line has verbs and flags that exist', () => {
  const written = pages.filter(({ path }) => !path.startsWith('docs/reference/'));
  const lines = written.flatMap(({ path, text }) => commandLinesOf(text).map((words) => ({ path, words })));
  expect(lines.length).toBeGreaterThan(500);
  expect(
    lines.flatMap(({ path, words }) =>
      faultOf(words) ? `${path}: ${words.join(' ')}: ${faultOf(words)}` : [],
    ),
  ).toEqual([]);
});

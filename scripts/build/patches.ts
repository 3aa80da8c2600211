import { resolve } from 'node:path';
import type { Patch } from './patching';

const importHeaders = `import { Headers } from ${JSON.stringify(resolve('scripts/build/headers.ts'))};`;
const before = (find: string, text: string) => ({ find, put: `${text}\n${find}` });

/** All that the build changes in other packages. */
export const PATCHES: Patch[] = [
  // CommonJS cannot hold an await at the top level: Yoga's of its WebAssembly, and Ink's of its debugger.
  { asked: 'yoga-layout', by: 'node_modules/ink/', given: 'tui/kit/terminal/layout-engine.ts' },
  { file: 'ink/build/reconciler.js', find: 'isDev()', put: 'false' },

  // To touch `Headers` or `fetch` loads all of Node's fetch. Yoga can decode its data: URL without it.
  {
    file: 'graphql-request/build/legacy/helpers/runRequest.js',
    ...before('export const runRequest', importHeaders),
  },
  { file: 'graphql-request/build/lib/prelude.js', ...before('export const uppercase', importHeaders) },
  { file: 'yoga-wasm-base64-esm.js', find: 'typeof fetch', put: '"undefined"' },

  // Either would load all of Node's streams for every command. We tell chalk its colours.
  {
    file: 'commander/lib/command.js',
    find: "require('node:child_process')",
    put: "{ spawn: (...args) => require('node:child_process').spawn(...args) }",
  },
  {
    file: 'chalk/source/vendor/supports-color/index.js',
    find: "import tty from 'node:tty';",
    put: 'const tty = { isatty: () => false };',
  },

  // graphql-request would bring most of graphql to every command, for a parser that we never let it use.
  { asked: 'graphql', by: 'node_modules/graphql-request/', given: 'scripts/build/graphql-language.js' },

  // Ink would take every line of every frame apart anew, which is most of the time that a key takes.
  { asked: '@alcalzone/ansi-tokenize', by: 'node_modules/ink/', given: 'tui/kit/terminal/cells.ts' },

  // string-width is slow to load, and most text does not need it.
  ...[
    'core/format/width',
    'node_modules/ink/',
    'node_modules/cli-truncate/',
    'node_modules/widest-line/',
    'node_modules/wrap-ansi/',
  ].map((by) => ({ asked: 'string-width', by, given: 'scripts/build/lazy-string-width.js' })),
];

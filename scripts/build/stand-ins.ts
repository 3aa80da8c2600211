import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/** Modules that are bundled in place of those that are asked for. Each file says why. */
const STAND_INS = [
  { asked: /^yoga-layout$/, by: /node_modules\/ink\//, given: 'tui/kit/terminal/layout-engine.ts' },
  { asked: /^@alcalzone\/ansi-tokenize$/, by: /node_modules\/ink\//, given: 'tui/kit/terminal/cells.ts' },
  { asked: /^graphql$/, by: /node_modules\/graphql-request\//, given: 'scripts/build/graphql-language.js' },
  {
    asked: /^string-width$/,
    by: /core\/format\/width|node_modules\/(ink|cli-truncate|widest-line|wrap-ansi)\//,
    given: 'scripts/build/lazy-string-width.js',
  },
];

const EDITS = [
  {
    filter: /graphql-request.build.*(runRequest|prelude)\.js$/,
    edit: (code: string) =>
      `import { Headers } from ${JSON.stringify(resolve('scripts/build/headers.ts'))};\n${code}`,
  },
  // Commander loads it for subcommands that are programs of their own, of which rsctl has none.
  {
    filter: /commander.lib.command\.js$/,
    edit: (code: string) => code.replace("require('node:child_process')", '{}'),
  },
  // We tell chalk its colours. Left to ask the terminal, it would load all of Node's streams.
  {
    filter: /chalk.source.vendor.supports-color.index\.js$/,
    edit: (code: string) =>
      code.replace("import tty from 'node:tty';", 'const tty = { isatty: () => false };'),
  },
  // Yoga would load all of Node's fetch to read a data: URL, which it can also decode by itself.
  { filter: /yoga-wasm-base64-esm\.js$/, edit: (code: string) => `const fetch = undefined;\n${code}` },
  // Ink awaits its debugger at the top level, which CommonJS cannot hold.
  { filter: /ink.build.reconciler\.js$/, edit: (code: string) => code.replaceAll('isDev()', 'false') },
];

export const standIns: Plugin = {
  name: 'stand-ins',
  setup(build) {
    for (const { asked, by, given } of STAND_INS) {
      build.onResolve({ filter: asked }, ({ importer }) =>
        by.test(importer.replaceAll('\\', '/')) ? { path: resolve(given) } : undefined,
      );
    }
    for (const { filter, edit } of EDITS)
      build.onLoad({ filter }, async ({ path }) => ({ contents: edit(await readFile(path, 'utf8')) }));
  },
};

import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';

const writeManPage = () =>
  writeFile(
    'dist/rsctl.1',
    execFileSync(process.execPath, ['dist/cli.js', 'man'], { env: {}, maxBuffer: Infinity }),
  );

const shared = {
  format: 'esm',
  target: 'node20',
  splitting: true,
  noExternal: [/.*/],
  define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
  // Bundled CommonJS packages call require() for Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  esbuildOptions(options: { alias?: Record<string, string>; mainFields?: string[] }) {
    // Ink imports its optional debugger by name, and graphql only sheds unused code as ES modules.
    options.alias = { 'react-devtools-core': './scripts/empty-module.ts' };
    options.mainFields = ['module', 'main'];
  },
} as const;

export default defineConfig([
  {
    ...shared,
    noExternal: [/.*/],
    entry: ['src/cli.ts'],
    outDir: 'dist',
    clean: ['!lib/**'],
    minify: true,
    onSuccess: writeManPage,
  },
  {
    ...shared,
    noExternal: [/.*/],
    entry: ['src/index.ts'],
    outDir: 'dist/lib',
    clean: true,
    dts: process.env.RSCTL_BUILD !== 'quick',
  },
]);

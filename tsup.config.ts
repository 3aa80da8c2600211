import { execFileSync } from 'node:child_process';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { joinChunks } from './scripts/build/chunks';
import { licensesOf } from './scripts/build/licenses';
import { PATCHES } from './scripts/build/patches';
import { patching } from './scripts/build/patching';

const shared: Options = {
  target: 'node20',
  splitting: true,
  noExternal: [/.*/],
  define: { 'process.env.NODE_ENV': '"production"' },
  format: 'esm',
  // graphql only sheds unused code as ES modules.
  esbuildOptions: (options) => void (options.mainFields = ['module', 'main']),
};

async function finishProgram() {
  await writeFile('dist/package.json', '{ "type": "commonjs" }\n');
  const { inputs } = JSON.parse(await readFile('dist/metafile-esm.json', 'utf8')) as { inputs: object };
  await rm('dist/metafile-esm.json');
  await joinChunks('dist');
  // On its own, so that it shares no file with what it is to cache.
  await build({
    entryPoints: { cli: 'src/launch.ts' },
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['./main.js'],
    logLevel: 'error',
  });
  await writeFile('dist/THIRD-PARTY-LICENSES.txt', await licensesOf(Object.keys(inputs)));
  await writeFile(
    'dist/rsctl.1',
    execFileSync(process.execPath, ['dist/cli.js', 'man'], { env: {}, maxBuffer: Infinity }),
  );
}

export default defineConfig([
  {
    ...shared,
    entry: { main: 'src/cli.ts' },
    esbuildPlugins: [patching(PATCHES)],
    outDir: 'dist',
    outExtension: () => ({ js: '.mjs' }),
    clean: ['!lib/**'],
    minifySyntax: true,
    metafile: true,
    onSuccess: finishProgram,
  },
  {
    ...shared,
    entry: ['src/index.ts'],
    // Bundled CommonJS packages call require() for Node's own modules.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
    esbuildPlugins: [patching(PATCHES, { isPartial: true })],
    outDir: 'dist/lib',
    clean: true,
    dts: true,
    onSuccess: () => writeFile('dist/lib/package.json', '{ "type": "module" }\n'),
  },
]);

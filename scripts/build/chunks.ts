import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'rolldown';

/** What most runs load, in that order. Each becomes one file, with those of its imports that no earlier one has. */
const LOADED_TOGETHER = ['main', 'noun', 'open-session'];

/**
 * Turns esbuild's `.mjs` files into the program. esbuild splits only ES modules, and into hundreds of tiny files, while
 * Node loads CommonJS several times faster and pays for each file.
 */
export async function joinChunks(folder: string): Promise<void> {
  const chunks = (await readdir(folder)).filter((file) => file.endsWith('.mjs'));
  const groups = LOADED_TOGETHER.map((name) => {
    const [chunk, another] = chunks.filter((file) => file.replace(/(-\w{8})?\.mjs$/, '') === name);
    if (!chunk || another) throw new Error(`Exactly one chunk must be named ${name}`);
    return { name, test: (path: string) => path.endsWith(chunk) };
  });
  await build({
    input: join(folder, 'main.mjs'),
    platform: 'node',
    treeshake: false,
    preserveEntrySignatures: 'allow-extension',
    output: {
      dir: folder,
      format: 'cjs',
      strict: true,
      minify: true,
      dynamicImportInCjs: false,
      codeSplitting: { groups },
    },
  });
  await Promise.all(chunks.map((file) => rm(join(folder, file))));
}

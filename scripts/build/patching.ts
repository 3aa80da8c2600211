import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/** Where an importer whose path holds `by` asks for the module `asked`, the file `given` is bundled in its place. */
export interface StandIn {
  asked: string;
  by: string;
  given: string;
}

/** In the file whose path ends in `file`, each `find` becomes `put`. */
export interface Edit {
  file: string;
  find: string;
  put: string;
}

export type Patch = StandIn | Edit;

const withSlashes = (path: string) => path.replaceAll('\\', '/');
const patternOf = (path: string) => path.replace(/[.]/g, '\\.').replaceAll('/', '[\\\\/]');

const whyUnused = (patch: Patch) =>
  'asked' in patch ? `nothing in ${patch.by} imports ${patch.asked}` : `${patch.file} is not bundled`;

const stale = (why: string) => ({ text: `A patch no longer matches: ${why}. Mend it or drop it.` });

/** Fails the build unless every patch applies. `isPartial` is for a bundle that reaches only some of the packages. */
export const patching = (patches: Patch[], { isPartial = false } = {}): Plugin => ({
  name: 'patching',
  setup(build) {
    const unused = new Set(patches);
    for (const patch of patches) {
      if ('asked' in patch) {
        build.onResolve({ filter: new RegExp(`^${patternOf(patch.asked)}$`) }, ({ importer }) => {
          if (!withSlashes(importer).includes(patch.by)) return undefined;
          unused.delete(patch);
          return { path: resolve(patch.given) };
        });
      } else {
        build.onLoad({ filter: new RegExp(`${patternOf(patch.file)}$`) }, async ({ path }) => {
          unused.delete(patch);
          const code = await readFile(path, 'utf8');
          return code.includes(patch.find)
            ? { contents: code.replaceAll(patch.find, () => patch.put) }
            : { errors: [stale(`${patch.file} does not hold ${patch.find}`)] };
        });
      }
    }
    build.onEnd(({ errors }) => ({
      // A build that failed may not have got as far as them.
      errors: isPartial || errors.length > 0 ? [] : [...unused].map((patch) => stale(whyUnused(patch))),
    }));
  },
});

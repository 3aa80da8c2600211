import { transform } from 'esbuild';
import type { Options } from 'tsup';

const FILE_URL = "const __fileUrl = require('node:url').pathToFileURL(__filename).href;";

/** Node loads many small CommonJS files several times faster than as many ES modules, but esbuild only splits the latter. */
export const toCommonJs: NonNullable<Options['plugins']>[number] = {
  name: 'to-common-js',
  async renderChunk(code) {
    return transform(code, {
      format: 'cjs',
      target: 'node20',
      minify: true,
      supported: { 'dynamic-import': false },
      define: { 'import.meta.url': '__fileUrl' },
      banner: `'use strict';${code.includes('import.meta.url') ? FILE_URL : ''}`,
    });
  },
};

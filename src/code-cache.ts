// What the build and the launcher must agree on.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

export const CACHE_FILE = 'code-cache.bin';
export const CACHE_INDEX = 'code-cache.json';
export const ENGINE = `${process.version} ${process.versions.v8} ${process.platform} ${process.arch}`;

export interface CacheIndex {
  engine: string;
  /** Where each chunk's bytecode is in the file. */
  places: Record<string, [start: number, size: number]>;
}

export const compileChunk = (filename: string, cachedData?: Buffer) =>
  new Script(`(function(exports,require,module,__filename,__dirname){${readFileSync(filename, 'utf8')}\n})`, {
    filename,
    cachedData,
  });

import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { CACHE_FILE, CACHE_INDEX, compileChunk, ENGINE, type CacheIndex } from '#src/code-cache';

/** jq is one long string, which bytecode would only repeat. */
const isWorthIt = (file: string) => file.endsWith('.js') && file !== 'cli.js' && !file.startsWith('jq-');

/** Compiles every chunk in a folder, inner functions too, for the launcher to load. */
export async function writeCodeCache(folder: string): Promise<void> {
  const index: CacheIndex = { engine: ENGINE, places: {} };
  const parts: Buffer[] = [];
  let start = 0;
  for (const name of (await readdir(folder)).filter(isWorthIt)) {
    setFlagsFromString('--no-lazy');
    const script = compileChunk(join(folder, name));
    // V8 refuses bytecode that was saved under other flags than its own.
    setFlagsFromString('--lazy');
    const bytes = script.createCachedData();
    index.places[name] = [start, bytes.length];
    parts.push(bytes);
    start += bytes.length;
  }
  await writeFile(join(folder, CACHE_FILE), Buffer.concat(parts));
  await writeFile(join(folder, CACHE_INDEX), JSON.stringify(index));
}

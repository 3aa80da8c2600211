#!/usr/bin/env node
// The program's file. It loads the bundle's chunks with the bytecode that the build made, which halves the start-up.
import { openSync, readFileSync, readSync } from 'node:fs';
import { CACHE_FILE, CACHE_INDEX, compileChunk, ENGINE, type CacheIndex } from './code-cache';

type Chunk = (
  exports: object,
  load: (id: string) => unknown,
  module: object,
  file: string,
  folder: string,
) => void;

/** Bytecode is only good for the Node that made it. Any other compiles the source. */
function openCache(): (name: string) => Buffer | undefined {
  try {
    const { engine, places } = JSON.parse(readFileSync(`${__dirname}/${CACHE_INDEX}`, 'utf8')) as CacheIndex;
    if (engine !== ENGINE) return () => undefined;
    const file = openSync(`${__dirname}/${CACHE_FILE}`, 'r');
    return (name) => {
      const [start, size] = places[name] ?? [];
      if (!size) return undefined;
      const bytes = Buffer.allocUnsafe(size);
      return readSync(file, bytes, 0, size, start ?? 0) === size ? bytes : undefined;
    };
  } catch {
    return () => undefined;
  }
}

const bytecodeOf = openCache();
const loaded = new Map<string, { exports: object }>();

function load(id: string): unknown {
  // Required by name, it would open all three standard streams.
  if (id === 'process') return process;
  if (!id.startsWith('./')) return module.require(id);
  const name = id.slice(2);
  const known = loaded.get(name);
  if (known) return known.exports;
  const chunk = { exports: {} };
  loaded.set(name, chunk);
  const path = `${__dirname}/${name}`;
  (compileChunk(path, bytecodeOf(name)).runInThisContext() as Chunk)(
    chunk.exports,
    load,
    chunk,
    path,
    __dirname,
  );
  return chunk.exports;
}

load('./main.js');

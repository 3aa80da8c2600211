#!/usr/bin/env node
// The program's file. Node caches only what is loaded after it is asked to, so the rest is `cli.ts`, built as `main.js`.
import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { folderFor } from '#core/base/state/folders';
import { homeFolder } from './home';

/** The folder for compiled code. Whoever can write there can run code as this user, so it must be theirs alone. */
function privateFolder(): string | undefined {
  const cache = folderFor('cache', { env: process.env, home: homeFolder(), cwd: process.cwd() });
  if (!cache) return undefined;
  const folder = join(cache, 'compiled');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { uid, mode } = statSync(folder);
    return !process.getuid || (uid === process.getuid() && (mode & 0o022) === 0) ? folder : undefined;
  } catch {
    return undefined;
  }
}

// Node has it from 22.8. Node 20 is spared `node:module`, which is slow to load.
const { enableCompileCache } = (
  parseInt(process.versions.node) >= 22 ? module.require('node:module') : {}
) as {
  enableCompileCache?: (folder: string) => unknown;
};
const folder = enableCompileCache && privateFolder();
if (folder) enableCompileCache(folder);

module.require('./main.js');

import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { demoIndex, resourceCatalog, trackerIndex } from './generate/indexes';

async function write(files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  }
}

// In this order, because resources import the trackers' index.
await write(await trackerIndex());
await write(await resourceCatalog());
await write(await demoIndex());

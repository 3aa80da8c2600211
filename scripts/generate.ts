import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

async function write(files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  }
}

// Separate runs, because the pages must be made by a process that never loaded an outdated index.
if (process.argv[2] === 'indexes') {
  const { INDEXES } = await import('./generate/indexes');
  for (const index of INDEXES) await write(await index());
} else if (process.argv[2] === 'inputs') {
  const { inputFiles, SCHEMA_FILE } = await import('./generate/inputs');
  if (existsSync(SCHEMA_FILE)) await write(inputFiles());
  else
    console.warn(
      `The input types stay as they are: ${SCHEMA_FILE} is missing. RSCTL_SCHEMA names the schema.`,
    );
} else {
  const pages = await (await import('./generate/reference')).referencePages();
  await rm('docs/reference', { recursive: true, force: true });
  await write(pages);
  await write(await (await import('./generate/library')).libraryTypes());
  await write(await (await import('./generate/doctor')).doctorUsers());
}

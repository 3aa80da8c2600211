import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasSchema, SCHEMA_FILE } from './schema';

export default function setup(project) {
  if (!hasSchema) {
    console.warn(
      `Skipping the checks against the real schema: there is no ${SCHEMA_FILE}.\n` +
        'All else runs on the demo console alone. RSCTL_SCHEMA names another place for the file.',
    );
  }
  const folders = ['sent', 'asked'].map((log) => {
    const folder = mkdtempSync(join(tmpdir(), `rsctl-${log}-`));
    project.provide(`${log}Folder`, folder);
    return folder;
  });
  return () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true }));
}

import { constants, open } from 'node:fs/promises';

const OWNER_ONLY = 0o600;
// Without O_NONBLOCK, a pipe that nobody reads would hang the command.
const FLAGS = constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT | constants.O_NONBLOCK;

/** One write for each line, so that runs which share a file do not mix theirs. */
export async function appendRecord(path: string, record: unknown): Promise<void> {
  const file = await open(path, FLAGS, OWNER_ONLY);
  try {
    if ((await file.stat()).isFile()) await file.chmod(OWNER_ONLY);
    await file.write(`${JSON.stringify(record)}\n`);
  } finally {
    await file.close();
  }
}

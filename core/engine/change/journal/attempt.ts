// A command that ends before it sends has no run. Without this note, `last` would be some earlier run that went well.
import * as z from 'zod/mini';
import { RsctlError } from '#core/base/errors';
import { writeAtomically } from '#core/base/files/write';
import type { Host } from '#core/base/host';
import { storedText } from '#core/base/state/format';
import { defineStore } from '#core/base/state/store';
import { newRunId, runFiles, type RunFile } from './files';

const FORMAT = { version: 1, schema: z.object({ command: z.string(), moment: z.string() }) };

const attempts = defineStore({
  ...FORMAT,
  name: 'last-change',
  folder: 'state',
  empty: () => ({ command: '', moment: '' }),
});

/** Where this cannot be written, nor can the journal, which says so. */
export async function noteAttempt(host: Host, command: string): Promise<void> {
  const path = attempts.path(host);
  // It sorts before the id of every run from now on.
  const [moment] = newRunId().split('-');
  if (path) await writeAtomically(path, storedText(FORMAT, { command, moment }), 0o600).catch(() => {});
}

export async function assertIsLatest(host: Host, run: RunFile): Promise<void> {
  const [{ command, moment }, [newest]] = await Promise.all([attempts.peek(host), runFiles(host)]);
  if ((newest?.id ?? '') >= moment) return;
  throw new RsctlError('not-found', `The last command, ${command}, sent nothing, so run it again.`, {
    hint: `The run before it was ${run.command}. For that one: rsctl journal resume ${run.id}`,
  });
}

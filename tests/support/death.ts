import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import * as recording from '#core/engine/change/journal/recorder';

/**
 * Runs `work` as a process that dies at a write of the journal: `before` it, `within` it or `after` it. `isFatal` is
 * told each write's kind and number. From then on nothing is sent, and the file is left as it was at that moment.
 */
export async function dyingAt(demo, { isFatal, when }, work) {
  const { onRecord } = recording;
  let left;
  let writes = 0;
  const spy = vi.spyOn(recording, 'onRecord').mockImplementation((session, plan, pace, run) =>
    onRecord(session, plan, pace, (recorder) => {
      const path = join(demo.folder, 'config', 'journal', `${recorder.id}.ndjson`);
      const write = (kind, real) => {
        if (left) return undefined;
        if (!isFatal(kind, writes++, plan)) return real();
        const before = readFileSync(path);
        const writing = real();
        const after = readFileSync(path);
        const torn = after.subarray(0, (before.length + after.length) >> 1);
        left = { path, bytes: { before, within: torn, after }[when] };
        return Promise.resolve(writing).then(() => false);
      };
      return run({
        id: recorder.id,
        abandon: (error) => recorder.abandon(error),
        intend: async (step) => (await write('intent', () => recorder.intend(step))) ?? false,
        note: (step, result) => void write('result', () => recorder.note(step, result)),
      });
    }),
  );
  await work().finally(() => spy.mockRestore());
  if (left) writeFileSync(left.path, left.bytes);
  return left !== undefined;
}

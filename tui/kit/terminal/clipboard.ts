import { usageError } from '#core/base/errors';
import type { Env } from '#core/base/host';

/** As base64 this stays under the 100,000 bytes at which many terminals drop the sequence. */
export const MAX_COPY_BYTES = 74_000;

/** What to write to put text on the clipboard of the machine where the terminal runs (OSC 52). */
export function clipboardCodes(text: string, env: Env): string {
  const bytes = Buffer.from(text);
  if (bytes.length > MAX_COPY_BYTES) {
    throw usageError(
      `Not copied: a terminal's clipboard takes at most ${MAX_COPY_BYTES} bytes, and this is ${bytes.length}.`,
      'Copy less, or export it to a file.',
    );
  }
  const codes = `\u001b]52;c;${bytes.toString('base64')}\u0007`;
  // tmux takes the plain form with set-clipboard on, and the wrapped one with allow-passthrough on.
  return env.TMUX ? `${codes}\u001bPtmux;\u001b${codes}\u001b\\` : codes;
}

import { createInterface } from 'node:readline';
import { interrupted, isKind } from '#core/base/errors';
import { span } from '#core/format/lines';
import type { Context } from '../../../context';

/** Never held back, even under `-o json`: nothing goes on until the person has read it. */
export const say = ({ messages }: Context, ...lines: string[]) =>
  messages.showNow(lines.map((line) => [span(line)]));

export const canAnswer = ({ canPrompt, runtime: { stdin } }: Context) =>
  stdin.readable && (canPrompt || stdin.isTTY !== true);

/**
 * Reads lines, typed or piped, until `accept` takes one. A person may try again after a `usage` error.
 * Undefined at the end of input, or once `signal` calls the question off.
 */
export async function readAnswer<T>(
  context: Context,
  question: string,
  accept: (line: string) => T | Promise<T>,
  signal: AbortSignal,
): Promise<T | undefined> {
  if (!canAnswer(context) || signal.aborted) return undefined;
  const { canPrompt, runtime } = context;
  const output = canPrompt ? runtime.stderr : undefined;
  const reader = createInterface({
    input: runtime.stdin,
    output: output as NodeJS.WritableStream | undefined,
    prompt: question,
    signal,
  });
  const seen = { isInterrupted: false, isClosed: false };
  reader.on('close', () => (seen.isClosed = true));
  reader.on('SIGINT', () => {
    seen.isInterrupted = true;
    reader.close();
  });
  const prompt = () => canPrompt && !seen.isClosed && reader.prompt();
  try {
    prompt();
    for await (const line of reader) {
      try {
        if (line.trim()) return await accept(line.trim());
      } catch (error) {
        if (!canPrompt || !isKind(error, 'usage')) throw error;
        say(context, error.message, error.hint ?? '');
      }
      prompt();
    }
  } finally {
    reader.close();
  }
  if (canPrompt) say(context, '');
  if (seen.isInterrupted || runtime.signal.aborted) throw interrupted();
  return undefined;
}

import { createInterface } from 'node:readline';
import { interrupted } from '#core/errors';
import { plainText } from '#core/format/text';
import type { Context } from './context';

/** Asks on stderr for one line. The end of input is an empty answer. Callers check `canPrompt` first. */
export function ask({ runtime }: Context, question: string): Promise<string> {
  const { stdin: input, stderr: output, signal } = runtime;
  const reader = createInterface({ input, output, signal });
  return new Promise<string>((resolve, reject) => {
    reader.on('SIGINT', () => reject(interrupted()));
    reader.on('close', () => (signal.aborted ? reject(interrupted()) : resolve('')));
    reader.question(plainText(question), resolve);
  }).finally(() => reader.close());
}

export const askYesNo = async (context: Context, question: string) =>
  /^y(es)?$/i.test((await ask(context, `${question} [y/N] `)).trim());

import { createInterface } from 'node:readline';
import { interrupted, usageError } from '#core/base/errors';
import { span } from '#core/format/lines';
import { plainText } from '#core/base/text';
import type { Context } from './context';

/** Asks on stderr for one line. The end of input is an empty answer. Callers check `canPrompt` first. */
export function ask({ runtime }: Context, question: string): Promise<string> {
  const { stdin: input, stderr: output, signal } = runtime;
  const reader = createInterface({ input, output: output as NodeJS.WritableStream, signal });
  return new Promise<string>((resolve, reject) => {
    reader.on('SIGINT', () => reject(interrupted()));
    reader.on('close', () => (signal.aborted ? reject(interrupted()) : resolve('')));
    reader.question(plainText(question), resolve);
  }).finally(() => reader.close());
}

export const askYesNo = async (context: Context, question: string) =>
  /^y(es)?$/i.test((await ask(context, `${question} [y/N] `)).trim());

/** Like `ask`, but what is typed is not shown. */
export function askSecret({ runtime }: Context, question: string): Promise<string> {
  const { stdin: input, stderr, signal } = runtime;
  // Terminal mode turns the terminal's own echo off, and with no output readline has nowhere to echo to.
  const reader = createInterface({ input, terminal: true, historySize: 0, signal });
  stderr.write(plainText(question));
  return new Promise<string>((resolve, reject) => {
    reader.on('SIGINT', () => reject(interrupted()));
    reader.on('close', () => (signal.aborted ? reject(interrupted()) : resolve('')));
    reader.on('line', resolve);
  }).finally(() => {
    reader.close();
    stderr.write('\n');
  });
}

/** A numbered menu. It takes a number or a key, and asks again after anything else. */
export async function choose<Key extends string>(
  context: Context,
  title: string,
  choices: Record<Key, string>,
): Promise<Key> {
  const keys = Object.keys(choices) as Key[];
  context.messages.showNow([
    [span(title)],
    ...keys.map((key, index) => [span(`  ${index + 1}  ${choices[key]}`)]),
  ]);
  for (;;) {
    const text = (await ask(context, `Choose 1-${keys.length}: `)).trim();
    if (!text) throw usageError('Nothing was chosen.');
    const key = keys[Number(text) - 1] ?? keys.find((one) => one === text);
    if (key !== undefined) return key;
  }
}

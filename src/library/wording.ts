import { RsctlError } from '#core/base/errors';
import type { Result } from '#core/engine/change/result';

const FLAG = /(?<![\w-])--(no-)?([a-z][a-z0-9-]*)|<([a-z][a-z-]*)>/g;

const camelCase = (word: string) => word.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** The engine names inputs as flags. A command that it quotes stays as it is. */
export const inOptions = (text: string) =>
  text.replace(/^.*?(?=(?:: |")rsctl |$)/gm, (prose) =>
    prose.replace(
      FLAG,
      (_, no?: string, flag?: string, argument?: string) =>
        `\`${camelCase(flag ?? argument ?? '')}${no ? ': false' : ''}\``,
    ),
  );

export function reworded<T>(error: T): T | RsctlError {
  if (!(error instanceof RsctlError)) return error;
  const { message, hint, details, cause } = error;
  return error.reword(inOptions(message), {
    hint: hint && inOptions(hint),
    details: details?.map(inOptions),
    cause,
  });
}

export function rethrow(error: unknown): never {
  throw reworded(error);
}

export async function* rewording<T>(values: AsyncIterable<T>): AsyncGenerator<T, void> {
  try {
    yield* values;
  } catch (error) {
    rethrow(error);
  }
}

export function rewordedResult(result: Result): Result {
  const { error, message } = result;
  return error ? { ...result, error: reworded(error), message: message && inOptions(message) } : result;
}

import { isKind, usageError } from '#core/base/errors';

/** Names the flag or variable in an error about its value. */
export function parsed<T>(source: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw isKind(error, 'usage') ? error.reword(`${source}: ${error.message}`) : error;
  }
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw usageError(`${flag}: "${text}" is not a whole number from ${least} to ${most}.`);
}

/** For a flag that may be given more than once. */
export const collect = (value: string, earlier: unknown) => [
  ...(Array.isArray(earlier) ? (earlier as string[]) : []),
  value,
];

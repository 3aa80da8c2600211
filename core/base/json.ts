/** An integer above 2^53. It counts like the nearest number, and prints as the console sent it. */
export class ExactInteger extends Number {
  /** Until there is one, JSON is written the quick way. */
  static isInUse = false;

  constructor(private readonly digits: string) {
    super(digits);
    ExactInteger.isInUse = true;
  }

  override toString(): string {
    return this.digits;
  }
}

export const isNumber = (value: unknown): value is number =>
  typeof value === 'number' || value instanceof ExactInteger;

const MAY_HOLD_LARGE = /(?:^|[:[,])\s*-?\d{16}/;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** Stands before digits that travel as a string. No text from outside can guess it. */
const MARK = `exact${Math.random().toString(36).slice(2)}:`;

function parseExactly(text: string): unknown {
  const isLarge = (token: string) => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  return JSON.parse(
    text.replace(TOKEN, (token) => (isLarge(token) ? `"${MARK}${token}"` : token)),
    (_, value: unknown) =>
      typeof value === 'string' && value.startsWith(MARK)
        ? new ExactInteger(value.slice(MARK.length))
        : value,
  );
}

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return MAY_HOLD_LARGE.test(text) ? parseExactly(text) : value;
  } catch {
    return undefined;
  }
}

export function stringifyJson(value: unknown, indent?: number): string {
  if (!ExactInteger.isInUse) return JSON.stringify(value, null, indent);
  const marked = (_: string, inner: unknown) =>
    inner instanceof ExactInteger ? MARK + inner.toString() : inner;
  return JSON.stringify(value, marked, indent).replace(new RegExp(`"${MARK}(-?\\d+)"`, 'g'), '$1');
}

/** A value of machine-readable output. */
export type Value = string | number | boolean | null | Value[] | { [key: string]: Value };
export type DataRecord = Record<string, Value>;

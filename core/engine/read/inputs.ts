import { parseDuration, parseTime } from '#core/base/dates/parse';
import { checkRange, rangeOf } from '#core/base/dates/range';
import { isKind, usageError } from '#core/base/errors';
import { didYouMean } from '#core/base/suggest';
import { readSecretFile, readUserFile } from '#core/base/files/read';
import { loadResource } from '#core/catalog/resources';
import { flagOf, type Input, type Inputs, type RawInputs } from '#core/model/input';
import type { Session } from '#core/console/session';
import { lookup, type Known } from './lookup';
import { prefetch } from './prefetch';

function parseInteger(text: string, { min = 0, max = 2 ** 31 - 1 }: { min?: number; max?: number }): number {
  const value = /^-?\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw usageError(`"${text}" is not a whole number from ${min} to ${max}.`);
}

const isLatest = (input: Input & { type: 'time' }, text: string) =>
  input.orLatest && text.trim().toLowerCase() === 'latest';

function resolveTime(
  { clock, display }: Session,
  key: string,
  input: Input & { type: 'time' },
  text: string,
) {
  const now = clock.now();
  const read = (endOfDay: boolean) =>
    parseTime(text, now, {
      endOfDay,
      get timeZone() {
        return display.timeZone;
      },
    });
  const time = read(input.endOfDay ?? (key === 'until' || key === 'at'));
  if (!input.isPast || time <= now) return time;
  // Today has not ended yet.
  if (read(false) <= now) return now;
  throw usageError(`"${text}" is in the future.`, `It is now ${display.exactTime(now)}.`);
}

/** Turns `on` into `since` and `until`, and checks the range. */
function settleRange(session: Session, inputs: Inputs, raw: RawInputs, values: Record<string, unknown>) {
  if (inputs.since?.type !== 'time') return;
  const now = session.clock.now();
  if (typeof values.on === 'number') {
    if (values.until !== undefined || textsOf(inputs.since, raw.since)[0] !== inputs.since.default)
      throw usageError('--on cannot be used with --since or --until.');
    Object.assign(values, rangeOf('on', String(raw.on), now, session.display));
  }
  checkRange(values, now, inputs.since);
}

/** Reads a value as far as that takes no file and no request. A path or a name stays text. */
export function parseInput(session: Session, key: string, input: Input, text: string): unknown {
  switch (input.type) {
    case 'boolean':
      if (text === 'true' || text === 'false') return text === 'true';
      throw usageError(`"${text}" is neither true nor false.`);
    case 'integer':
      return parseInteger(text, input);
    case 'time':
      return isLatest(input, text) ? 'latest' : resolveTime(session, key, input, text);
    case 'duration':
      return parseDuration(text);
    case 'choice':
      return input.of.parse(text);
    default:
      return text;
  }
}

async function resolveOne(
  session: Session,
  key: string,
  input: Input,
  text: string,
  siblings: RawInputs,
  known?: Known,
): Promise<unknown> {
  switch (input.type) {
    case 'file':
      return readUserFile(session.host, text);
    case 'secret': {
      // Read as a file, what is typed at a terminal would be shown.
      const typed = text === '-' ? await session.askSecret?.(`${flagOf(key, input)}: `) : undefined;
      const secret = typed ?? (await readSecretFile(session.host, text));
      session.secrets.add(secret);
      return secret;
    }
    case 'time':
      // Read once first, as a mistake needs no request. A plan's clock would keep this unchecked time.
      if (!isLatest(input, text)) parseTime(text, session.host.clock.now(), session.display);
      await session.api.transport.checkClock(session.signal);
      return parseInput(session, key, input, text);
    case 'reference': {
      if (input.perTarget) return text;
      const scope = Object.entries(input.narrowBy ?? {}).map(
        ([filter, key]) => [filter, siblings[key]] as const,
      );
      return lookup(session, await loadResource(input.to), text, { scope: Object.fromEntries(scope), known });
    }
    default:
      return parseInput(session, key, input, text);
  }
}

function textsOf(input: Input, given: RawInputs[string]): string[] {
  const value = (Array.isArray(given) && given.length === 0 ? undefined : given) ?? input.default;
  const texts = value === undefined ? [] : typeof value === 'object' ? [...value] : [String(value)];
  return input.many && input.type === 'choice' ? texts.flatMap((text) => text.split(',')) : texts;
}

async function resolveInput(session: Session, key: string, input: Input, raw: RawInputs): Promise<unknown> {
  const flag = flagOf(key, input);
  const texts = textsOf(input, raw[key]);
  if (texts.length === 0 && input.required && input.type === 'secret' && session.askSecret) texts.push('-');
  if (texts.length === 0 && input.required) throw usageError(`${flag} is required.`, input.help);
  if (texts.length > 1 && !input.many) throw usageError(`${flag} takes one value, but got ${texts.length}.`);
  if (texts.length > 0 && input.goesWith && [raw[input.goesWith] ?? []].flat().length === 0)
    throw usageError(`${flag} narrows the name of a ${input.goesWith}, but none is given.`);
  // An unset shell variable must not widen a filter to everything.
  if (!('isVerbatim' in input) && texts.some((text) => text.trim() === ''))
    throw usageError(`${flag} is empty.`, input.help);
  try {
    const isLookedUp = input.type === 'reference' && !input.perTarget && texts.length > 1;
    const known = isLookedUp ? await prefetch(session, await loadResource(input.to), texts) : undefined;
    const values = await Promise.all(texts.map((text) => resolveOne(session, key, input, text, raw, known)));
    return input.many && values.length > 0 ? values : values[0];
  } catch (error) {
    throw isKind(error, 'usage') ? error.reword(`${flag}: ${error.message}`) : error;
  }
}

/** Checks what the user typed and looks up names. Mistakes that need no request are reported first. */
export async function resolveInputs(
  session: Session,
  inputs: Inputs,
  raw: RawInputs,
  known: Record<string, unknown> = {},
): Promise<Record<string, unknown>> {
  const values: Record<string, unknown> = {};
  const entries = Object.entries(inputs);
  const resolve = async ([key, input]: [string, Input]) => {
    values[key] = key in known ? known[key] : await resolveInput(session, key, input, raw);
  };
  for (const entry of entries) if (entry[1].type !== 'reference') await resolve(entry);
  settleRange(session, inputs, raw, values);
  await Promise.all(entries.filter(([, input]) => input.type === 'reference').map(resolve));
  return values;
}

/** A misspelt key must not be passed over: the filter or the safeguard that it stands for would be missing. */
export function refuseUnknown(what: string, given: object = {}, known: object): void {
  const key = Object.keys(given).find((one) => !Object.hasOwn(known, one));
  if (key === undefined) return;
  const keys = Object.keys(known);
  const hint = keys.length > 0 ? `${didYouMean(key, keys)}Use any of: ${keys.join(', ')}.` : 'It takes none.';
  throw usageError(`There is no ${what} "${key}".`, hint);
}

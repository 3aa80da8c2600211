import { DATE_FORMATS, HOUR_CYCLES } from '#core/base/dates/format';
import { knownZone } from '#core/base/dates/zone';
import { usageError } from '#core/base/errors';
import type { Env } from '#core/base/host';
import { LANGUAGES, THEMES, type Settings } from '#core/base/display';
import { isKeySwaps, parseKeySwaps } from './key-swaps';

const MOST_PINS = 100;
const NAME = /^[\w/][\w/ .:-]{0,199}$/;

export type SettingName = keyof Settings;

interface Definition<T> {
  /** The console's name for it. */
  key: string;
  fallback: T;
  takes: string;
  variable?: string;
  /** Values that would mean nothing to the web console, and so are never sent to it. */
  ownValues?: readonly unknown[];
  /** The whole setting is rsctl's own. */
  isOwn?: boolean;
  /** Undefined for a value that is not one of this setting's. */
  read(value: unknown): T | undefined;
}

const bare = (text: string) => text.toLowerCase().replace(/[\s._-]/g, '');

function oneOf<T extends string>(values: readonly [T, ...T[]], aliases: Record<string, NoInfer<T>> = {}) {
  const known = new Map([
    ...values.map((value) => [bare(value), value] as const),
    ...Object.entries(aliases),
  ]);
  return {
    fallback: values[0],
    takes: values.join(', '),
    read: (value: unknown) => (typeof value === 'string' ? known.get(bare(value)) : undefined),
  };
}

const matching = (pattern: RegExp) => (value: unknown) => {
  if (typeof value !== 'string' || !pattern.test(value)) return undefined;
  return value.toLowerCase() === 'auto' ? 'auto' : value;
};

export const SETTINGS: { [Name in SettingName]: Definition<Settings[Name]> } = {
  theme: {
    key: 'appTheme',
    variable: 'RSCTL_THEME',
    ownValues: ['no-color', 'ascii'],
    ...oneOf(THEMES, { nocolour: 'no-color', system: 'auto' }),
  },
  language: {
    key: 'locale',
    variable: 'RSCTL_LANG',
    ...oneOf(LANGUAGES, {
      en: 'en-US',
      ja: 'ja-JP',
      zh: 'zh-CN',
      enusutf8: 'en-US',
      jajputf8: 'ja-JP',
      zhcnutf8: 'zh-CN',
    }),
  },
  timeZone: {
    key: 'timeZone',
    fallback: 'auto',
    takes: 'auto, or a zone such as UTC or Europe/Berlin',
    read: matching(/^[\w/+-]{1,64}$/),
  },
  dateFormat: {
    key: 'dateFormat',
    ownValues: ['locale', 'locale-long'],
    ...oneOf(DATE_FORMATS, { iso: 'auto', dmy: 'day-month-year', mdy: 'month-day-year' }),
  },
  hourCycle: {
    key: 'hourCycle',
    ...oneOf(HOUR_CYCLES, { 12: '12-hour', '12h': '12-hour', 24: '24-hour', '24h': '24-hour' }),
  },
  landingPage: {
    key: 'landingPage',
    fallback: 'auto',
    takes: 'auto, a noun or a route',
    read: matching(NAME),
  },
  pins: {
    key: 'pinnedCards',
    fallback: [],
    takes: `up to ${MOST_PINS} names, separated by commas`,
    read: (value) =>
      Array.isArray(value) &&
      value.length <= MOST_PINS &&
      value.every((pin): pin is string => typeof pin === 'string' && NAME.test(pin))
        ? [...new Set(value)]
        : undefined,
  },
  keys: {
    key: 'rsctlKeys',
    isOwn: true,
    fallback: 'default',
    takes: 'default, or pairs of keys that trade places, such as "ctrl-b=ctrl-u ctrl-r=f5"',
    read: (value) => (isKeySwaps(value) ? value : undefined),
  },
};

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export function parseSettingName(text: string): SettingName {
  const name = SETTING_NAMES.find((known) => bare(known) === bare(text));
  if (name) return name;
  throw usageError(`There is no setting "${text}".`, `The settings are ${SETTING_NAMES.join(', ')}.`);
}

/** For values from outside. Zones are checked only here, since that starts Intl. */
export function checkedValue(name: SettingName, given: unknown): Settings[SettingName] | undefined {
  const value = SETTINGS[name].read(given);
  return name === 'timeZone' && typeof value === 'string' && value !== 'auto' ? knownZone(value) : value;
}

export function parseSetting(name: SettingName, text: string): Settings[SettingName] {
  const value = checkedValue(name, name === 'pins' ? text.split(',').map((pin) => pin.trim()) : text.trim());
  if (value !== undefined) return value;
  // Its own error names the pair that is wrong.
  if (name === 'keys') parseKeySwaps(text);
  throw usageError(`"${text}" is not a value for ${name}.`, `It takes ${SETTINGS[name].takes}.`);
}

/** By setting name. In `local`, null is a setting that was unset here but not on the console. */
export interface Layers {
  console?: Record<string, unknown>;
  local?: Record<string, unknown>;
}

export type Source = 'environment' | 'local' | 'console' | 'default';

export function resolveSetting(name: SettingName, layers: Layers, env: Env) {
  const definition = SETTINGS[name];
  const local = layers.local?.[name];
  const candidates: [Source, unknown][] = [
    ['environment', definition.variable && env[definition.variable]],
    ['local', local === null ? definition.fallback : local],
    ['console', layers.console?.[name]],
  ];
  for (const [source, given] of candidates) {
    const value = definition.read(given);
    if (value !== undefined) return { name, value, source };
  }
  return { name, value: definition.fallback, source: 'default' as Source };
}

export const resolveSettings = (layers: Layers, env: Env) =>
  Object.fromEntries(
    SETTING_NAMES.map((name) => [name, resolveSetting(name, layers, env).value]),
  ) as unknown as Settings;

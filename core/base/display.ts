import type { DATE_FORMATS, HOUR_CYCLES, TimeStyle } from './dates/format';
import { isSwitchedOn, type Env } from './host';

export const THEMES = ['auto', 'light', 'dark', 'no-color', 'ascii'] as const;

export const LANGUAGES = ['en-US', 'ja-JP', 'zh-CN'] as const;

export type Language = (typeof LANGUAGES)[number];

/** What a text is, where it is not a name or a sentence: "Open" is something to do, and also a status. */
export type Role = 'action' | 'value';

export type Translator = (text: string, values?: Record<string, string | number>, role?: Role) => string;

export interface Settings {
  theme: (typeof THEMES)[number];
  language: Language;
  /** An IANA name, or `auto`. */
  timeZone: string;
  dateFormat: (typeof DATE_FORMATS)[number];
  hourCycle: (typeof HOUR_CYCLES)[number];
  /** A noun, a route, or `auto`. */
  landingPage: string;
  pins: string[];
  /** Pairs of keys that trade places in the terminal UI, or `default`. */
  keys: string;
}

export function wantsAscii(name: Settings['theme'], env: Env): boolean {
  if (env.RSCTL_ASCII) return isSwitchedOn(env.RSCTL_ASCII);
  // No locale at all says nothing about the terminal: Windows and most containers set none.
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return name === 'ascii' || (Boolean(locale) && !/utf-?8/i.test(locale ?? ''));
}

export const hasScreenReader = (env: Env) => isSwitchedOn(env.RSCTL_SCREEN_READER ?? env.INK_SCREEN_READER);

/** How things are shown to this user. Machine-readable output never goes through it. */
export interface Display {
  /** A new object whenever a setting changes. */
  readonly settings: Settings;
  /** An IANA name; undefined means the system's own. Reading it starts Intl, which is slow. */
  readonly timeZone: string | undefined;
  /** How a small chart is drawn: a screen reader gets words. */
  readonly charts: 'blocks' | 'ascii' | 'words';
  time(time: number | null | undefined, style?: TimeStyle): string;
  /** With seconds and the zone, for a time that the user confirms something by. */
  exactTime(time: number | null | undefined): string;
  /** Screen text in the user's language, with `{name}` filled from `values`. */
  t: Translator;
  subscribe: (listener: () => void) => () => void;
  /** Changes what is shown and stores nothing: `userSettings` does both. */
  apply(settings: Settings): Promise<void>;
}

import { dateLocale, formatExactTime, formatTime, type TimeStyle } from '../dates/format';
import { knownZone } from '../dates/zone';
import { messageOf } from '../errors';
import type { Host } from '../host';
import { english, loadTranslator, type Translator } from '../i18n/translate';
import { resolveSettings, type Settings } from '../settings/settings';
import { readLayers } from '../settings/stored';

/** How things are shown to this user. Machine-readable output never goes through it. */
export interface Display {
  /** A new object whenever a setting changes. */
  readonly settings: Settings;
  /** An IANA name; undefined means the system's own. Reading it starts Intl, which is slow. */
  readonly timeZone: string | undefined;
  time(time: number | null | undefined, style?: TimeStyle): string;
  /** With seconds and the zone, for a time that the user confirms something by. */
  exactTime(time: number | null | undefined): string;
  /** Screen text in the user's language, with `{name}` filled from `values`. */
  t: Translator;
  subscribe: (listener: () => void) => () => void;
  /** Changes what is shown and stores nothing: `userSettings` does both. */
  apply(settings: Settings): Promise<void>;
}

/** In English, with no stored settings. */
export function createDisplay({ env }: Pick<Host, 'env'>): Display {
  const locale = dateLocale(env);
  const listeners = new Set<() => void>();
  let settings: Settings = { ...resolveSettings({}, env), language: 'en-US' };
  let latest = settings;
  let translate = english;
  let zone: { name: string | undefined } | undefined;
  const findZone = () =>
    [settings.timeZone, env.TZ?.replace(/^:?(.*\/zoneinfo\/)?/, '')]
      .map((name) => (name === 'UTC' ? name : name && name !== 'auto' ? knownZone(name) : undefined))
      .find(Boolean);
  const timeZone = () => (zone ??= { name: findZone() }).name;
  return {
    get settings() {
      return settings;
    },
    get timeZone() {
      return timeZone();
    },
    time: (time, style) => formatTime(time, { ...settings, locale, timeZone: timeZone() }, style),
    exactTime: (time) => formatExactTime(time, timeZone()),
    t: (text, values) => translate(text, values),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async apply(next) {
      latest = next;
      const translator = await loadTranslator(next.language);
      if (latest !== next || JSON.stringify(next) === JSON.stringify(settings)) return;
      [settings, translate, zone] = [next, translator, undefined];
      for (const listener of [...listeners]) listener();
    },
  };
}

/** From this machine's copy of the settings. A damaged copy must not stand in the way of a recovery. */
export async function openDisplay(
  host: Host,
  stateKey: string,
  warn?: (message: string) => void,
): Promise<Display> {
  const layers = await readLayers(host, stateKey).catch((error: unknown) => {
    warn?.(`${messageOf(error)} The default settings apply.`);
    return {};
  });
  const display = createDisplay(host);
  await display.apply(resolveSettings(layers, host.env));
  return display;
}

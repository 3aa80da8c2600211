import { dateLocale, formatExactTime, formatTime } from '#core/base/dates/format';
import { isUnusableZone, knownZone, zoneOfVariable } from '#core/base/dates/zone';
import { messageOf } from '#core/base/errors';
import type { Host } from '#core/base/host';
import { english, loadTranslator } from '#core/i18n/translate';
import { resolveSettings } from './settings';
import { hasScreenReader, wantsAscii, type Display, type Settings } from '#core/base/display';
import { peekLayers } from './stored';

/** In English, with no stored settings. */
export function createDisplay({ env }: Pick<Host, 'env'>, warn?: (message: string) => void): Display {
  const locale = dateLocale(env);
  const listeners = new Set<() => void>();
  let settings: Settings = { ...resolveSettings({}, env), language: 'en-US' };
  let latest = settings;
  let translate = english;
  let zone: { name: string | undefined } | undefined;
  const findZone = () => {
    const { timeZone: chosen } = settings;
    if (chosen === 'UTC') return chosen;
    const name = (chosen === 'auto' ? undefined : knownZone(chosen)) ?? zoneOfVariable(env.TZ);
    // Later, as a screen may be in the middle of being drawn.
    if (isUnusableZone(name))
      queueMicrotask(() => warn?.(`${name} is not a time zone that rsctl can use. Times are shown in UTC.`));
    return name;
  };
  const timeZone = () => (zone ??= { name: findZone() }).name;
  return {
    get settings() {
      return settings;
    },
    get timeZone() {
      return timeZone();
    },
    get charts() {
      if (hasScreenReader(env)) return 'words';
      return wantsAscii(settings.theme, env) ? 'ascii' : 'blocks';
    },
    time: (time, style) => formatTime(time, { ...settings, locale, timeZone: timeZone() }, style),
    exactTime: (time) => formatExactTime(time, timeZone()),
    t: (text, values, role) => translate(text, values, role),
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
  const layers = await peekLayers(host, stateKey).catch((error: unknown) => {
    warn?.(`${messageOf(error)} The default settings apply.`);
    return {};
  });
  const display = createDisplay(host, warn);
  await display.apply(resolveSettings(layers, host.env));
  return display;
}

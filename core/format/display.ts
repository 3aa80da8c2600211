import type { Host } from '../host';

/** How things are shown to this user. Machine-readable output never goes through it. */
export interface Display {
  /** An IANA name; undefined means the system's own. */
  timeZone: string | undefined;
  time(time: number): string;
  /** Screen text in the user's language, with `{name}` filled from `values`. */
  t: (text: string, values?: Record<string, string | number>) => string;
}

export function createDisplay({ env }: Pick<Host, 'env'>): Display {
  const timeZone = env.TZ?.replace(/^:/, '') || undefined;
  // Starting Intl takes longer than a request does, so it waits until a time is shown.
  let format: Intl.DateTimeFormat | undefined;
  return {
    timeZone,
    time: (time) =>
      (format ??= new Intl.DateTimeFormat('sv-SE', {
        timeZone,
        dateStyle: 'short',
        timeStyle: 'short',
      })).format(time),
    t: (text, values = {}) =>
      text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole)),
  };
}

export const openDisplay: (host: Host, stateKey: string) => Promise<Display> = (host) =>
  Promise.resolve(createDisplay(host));

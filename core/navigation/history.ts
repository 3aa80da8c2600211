import * as z from 'zod/mini';
import type { Session } from '#core/console/session';
import { withoutKey } from '#core/base/state/profile-key';
import { defineStore } from '#core/base/state/store';
import type { ResolvedRoute } from './resolve';

export const MAX_HISTORY = 20;

export interface HistoryItem {
  to: { pathname: string; search: string };
  title: string;
  room: string;
}

export type Move = 'push' | 'replace';
type History = readonly HistoryItem[];

/** A page seen again moves to the front with the title it had. A replacement drops the page that it replaces. */
export function visited(history: History, item: HistoryItem, move: Move = 'push'): History {
  const earlier = history.find(({ to }) => to.pathname === item.to.pathname);
  const others = history.slice(move === 'replace' ? 1 : 0).filter((other) => other !== earlier);
  return [{ ...item, title: earlier?.title ?? item.title }, ...others].slice(0, MAX_HISTORY);
}

/** Only the latest entry takes a new title, and only while it is the current page. */
export function retitled(history: History, currentPathname: string, title: string): History {
  const [latest, ...rest] = history;
  if (latest?.to.pathname !== currentPathname || latest.title === title) return history;
  return [{ ...latest, title }, ...rest];
}

const SECRET_NAME =
  /token|code|saml|secret|passw|pwd|state|session|sig|key|jwt|auth|assertion|credential|ticket|nonce|otp|verifier|csrf/i;
/** A JWT, or an address with parameters or a password of its own. */
const SECRET_VALUE = /eyJ[\w-]+\.|[=@]|%(25)*3d/i;

export function historyItemOf({ route, pathname, search, room, title }: ResolvedRoute): HistoryItem {
  const kept = [...new URLSearchParams(route.hasSecrets ? '' : search)].filter(
    ([name, value]) => !SECRET_NAME.test(name) && !SECRET_VALUE.test(name) && !SECRET_VALUE.test(value),
  );
  const query = new URLSearchParams(kept).toString();
  return { to: { pathname, search: query && `?${query}` }, title, room };
}

const item = z.looseObject({
  to: z.looseObject({ pathname: z.string(), search: z.string() }),
  title: z.string(),
  room: z.string(),
});

interface Stored {
  profiles: Record<string, History>;
}

const store = defineStore<Stored>({
  name: 'history',
  folder: 'state',
  version: 1,
  empty: () => ({ profiles: {} }),
  schema: z.looseObject({ profiles: z.record(z.string(), z.array(item)) }),
});

type Owner = Pick<Session, 'host' | 'stateKey'>;

const historyIn = ({ profiles }: Stored, key: string) =>
  (Object.hasOwn(profiles, key) && profiles[key]) || [];

export const readHistory = async ({ host, stateKey }: Owner) => historyIn(await store.read(host), stateKey);

export async function changeHistory({ host, stateKey }: Owner, change: (history: History) => History) {
  await store.update(host, (stored) => {
    const before = historyIn(stored, stateKey);
    const after = change(before);
    return after === before ? stored : { ...stored, profiles: { ...stored.profiles, [stateKey]: after } };
  });
}

export const forgetHistory = ({ host, stateKey }: Owner) =>
  store.update(host, (stored) => withoutKey(stored, stateKey));

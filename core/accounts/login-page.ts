import { ConsoleError, faultsOf, strangeReply } from '#core/console/api/faults';
import { parseJson } from '#core/base/json';
import { isRecord } from '#core/base/collections';
import { perSession, type Session } from '#core/console/session';
import { textIn } from '#core/console/auth/credentials';

export interface Provider {
  id: string;
  name: string;
  signInUrl: string | null;
}

/** What the console tells anyone, so no token is asked for or sent. */
async function readPublic({ origin, http, signal, secrets }: Session, name: string): Promise<unknown> {
  const headers = { accept: 'application/json' };
  const reply = await http.send({ method: 'GET', url: `${origin}/api/${name}`, headers, signal });
  const json = parseJson(reply.body);
  const [fault] = faultsOf(reply, json);
  if (fault || json === undefined) throw new ConsoleError(fault ?? strangeReply(reply), secrets);
  return json;
}

/** The reply's form is not published, so any text under a key named like a banner's counts. */
function bannerIn(json: unknown, depth = 0): string | undefined {
  if (!isRecord(json) || depth > 2) return textIn(json);
  return Object.entries(json)
    .filter(([key]) => /classification|banner|text|message|label/i.test(key) && !/colou?r|id$/i.test(key))
    .map(([, value]) => bannerIn(value, depth + 1))
    .find(Boolean);
}

/** Fetched once. A console without one has no banner; one that cannot be reached is an error. */
export const loginBanner = perSession((session) =>
  readPublic(session, 'login_classification').then(bannerIn, (error: unknown) => {
    if (error instanceof ConsoleError) return undefined;
    throw error;
  }),
);

export async function loginProviders(session: Session): Promise<Provider[]> {
  const json = await readPublic(session, 'login_methods');
  const entries: unknown[] = isRecord(json) ? Object.values(json).flat() : [json].flat();
  return entries.filter(isRecord).flatMap((entry) => {
    const id = typeof entry.id === 'number' ? String(entry.id) : textIn(entry.id);
    const signInUrl = textIn(entry.signInUrl) ?? textIn(entry.sign_in_url) ?? null;
    return id ? [{ id, name: textIn(entry.name) ?? id, signInUrl }] : [];
  });
}

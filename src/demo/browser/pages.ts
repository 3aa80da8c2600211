import { page, PAGE_HEADERS, type Html } from '#core/base/html';
import { authenticate, issueToken } from '../auth/tokens';
import type { DemoUser } from '../base/model';
import type { Fields, Reply, RouteContext, RouteRequest } from '../base/part';

const COOKIE = 'rsctl_demo_session';

export const textIn = (fields: Fields, name: string) =>
  typeof fields[name] === 'string' ? fields[name] : '';

export const show = (title: string, body: Html | Html[], status = 200, owner = 'DEMO console'): Reply => ({
  status,
  headers: PAGE_HEADERS,
  body: page(owner, title, body),
});

export const redirect = (location: string, headers = {}): Reply => ({
  status: 303,
  headers: { location, ...headers },
});

export const sessionCookie = (user: DemoUser, ticks: number) => ({
  'set-cookie': `${COOKIE}=${issueToken(user, ticks)}; Path=/; HttpOnly; SameSite=Lax`,
});

export function visitorOf({ headers }: RouteRequest, { world, ticks, user }: RouteContext) {
  const token = new RegExp(`\\b${COOKIE}=([^;]+)`).exec(headers.cookie ?? '')?.[1];
  return user ?? authenticate(world, `Bearer ${token}`, ticks).user;
}

export const signInFirst = ({ url }: RouteRequest) =>
  redirect(`/login?next=${encodeURIComponent(url.pathname + url.search)}`);

/** Only a page of this console may follow a sign-in. */
export function localAddress(next: string, { origin }: URL): string {
  const url = URL.canParse(next, origin) ? new URL(next, origin) : undefined;
  return url?.origin === origin ? url.href : `${origin}/`;
}

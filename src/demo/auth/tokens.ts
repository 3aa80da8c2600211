import { createHmac, randomUUID } from 'node:crypto';
import { SECOND } from '#core/base/clock';
import type { World, DemoUser } from '../base/model';
import type { Reply } from '../base/part';
import { defineState } from '../base/state';
import { userById } from './users';

export const TOKEN_SECONDS = 43_200;

/** The demo guards nothing, and a fixed key lets a token outlive the process that issued it. */
const KEY = 'rsctl demo console';

const encode = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');
const signatureOf = (text: string) => createHmac('sha256', KEY).update(text).digest('base64url');

const revoked = defineState('revokedTokens', () => new Set<string>());

export function revokeToken(world: World, authorization = ''): void {
  revoked(world).add(authorization.split('.').at(-1) ?? '');
}

export function issueToken(user: DemoUser, ticks: number, seconds = TOKEN_SECONDS): string {
  const iat = Math.floor(ticks / SECOND);
  const text = `${encode({ alg: 'HS256', typ: 'JWT' })}.${encode({ sub: user.id, org: user.switchedOrgId, jti: randomUUID(), iat, exp: iat + seconds })}`;
  return `${text}.${signatureOf(text)}`;
}

const rejected = (why: string) => ({
  rejection: { status: 401, json: { code: 16, message: `JWT validation failed: ${why}`, details: [] } },
});

/** The holder of the bearer token, or the reply that turns it away. */
export function authenticate(
  world: World,
  authorization: string | undefined,
  ticks: number,
): { user: DemoUser; rejection?: undefined } | { user?: undefined; rejection: Reply } {
  const [, header, payload = '', signature] =
    /^Bearer ([^.]+)\.([^.]+)\.([^.]+)$/i.exec(authorization ?? '') ?? [];
  if (signature !== signatureOf(`${header}.${payload}`)) return rejected('the token is missing or invalid');
  if (revoked(world).has(signature)) return rejected('the session has ended');
  const { sub, org, exp } = JSON.parse(Buffer.from(payload, 'base64url').toString()) as {
    sub: string;
    org?: string;
    exp: number;
  };
  if (exp * SECOND <= ticks) return rejected('TIME_CONSTRAINT_FAILURE');
  const user = userById(world, sub);
  return user
    ? { user: org ? { ...user, switchedOrgId: org } : user }
    : rejected('the user no longer exists');
}

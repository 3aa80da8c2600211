import { createHash } from 'node:crypto';
import { isRecord } from '#core/base/collections';

const SECRET_KEY =
  /(secret(Values?)?|password|pwd|token|otp|communityString|kubeconfig|JwtConfig|(secret|private|access|rsa|encryption|json)Key(InDer)?)$/i;
const MARK = 'sha256:';

const digestOf = (text: string) =>
  text.startsWith(MARK) ? text : MARK + createHash('sha256').update(text).digest('hex');

/** Whether two secrets are the same, where either may have come back from the demo's file. */
export const isSameSecret = (a: unknown, b: unknown) =>
  typeof a === 'string' && typeof b === 'string' && digestOf(a) === digestOf(b);

/** People rehearse with real passwords, so the demo's file gets only their digests. */
export function withoutSecrets<T>(value: T, key = ''): T {
  if (typeof value === 'string') return (value && SECRET_KEY.test(key) ? digestOf(value) : value) as T;
  if (Array.isArray(value)) return value.map((one: unknown) => withoutSecrets(one, key)) as T;
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, one]) => [name, withoutSecrets(one, name)]),
  ) as T;
}

import { createHash } from 'node:crypto';
import { userAgentOf } from '#core/console/api/user-agent';
import { isRecord } from '#core/base/collections';
import type { Env } from '#core/base/host';

const LONGEST_TEXT = 200;
const DEFAULT_TRACE_RATE = 0.3;
const TEST_MARKER = 'rsctl-e2e';

export const hash = (text: string) => createHash('sha256').update(text).digest('hex');

export const accountOf = (origin: string) => new URL(origin).hostname.replace(/\..*/, '');

/** The API does not say, so only the user can rule it out. */
export const mayBeFedramp = (env: Env) => !/^(0|false|no|off)$/i.test(env.RSCTL_FEDRAMP?.trim() ?? '');

export function skipsAnalytics(env: Env, origin: string): boolean {
  const probes = env.RSCTL_PROBE_ACCOUNTS?.toLowerCase().split(/[\s,]+/) ?? [];
  return mayBeFedramp(env) || userAgentOf(env).includes(TEST_MARKER) || probes.includes(accountOf(origin));
}

export const isValidKey = (key: string) =>
  /^([A-Za-z0-9]{32}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})$/.test(key);

export function categoryOf(path: string): string {
  const [first = '', , third] = path.replace(/^\/|[?#].*/g, '').split('/');
  return (first === 'inventory_hierarchy' && third) || first;
}

export function traceRateOf(env: Env): number {
  const rate = Number(env.RSCTL_TRACE_RATE?.trim() || DEFAULT_TRACE_RATE);
  return rate >= 0 && rate <= 1 ? rate : DEFAULT_TRACE_RATE;
}

/** A copy in which no string is too long. */
export function truncated(value: unknown): unknown {
  if (typeof value === 'string') return [...value].slice(0, LONGEST_TEXT).join('');
  if (Array.isArray(value)) return value.map(truncated);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, truncated(inner)]));
}

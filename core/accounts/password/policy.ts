import { ConsoleError } from '#core/console/api/faults';
import { callPublic, type RestTarget } from '#core/console/api/rest';
import { isRecord } from '#core/base/collections';
import { foldSpelling, humanize } from '#core/base/text';

export interface PolicyRule {
  name: string;
  minimum?: number;
  maximum?: number;
}

/** The keys may be in the schema's camel case or in snake case. */
const valueAt = (record: Record<string, unknown>, key: string) =>
  Object.entries(record).find(([name]) => foldSpelling(name) === foldSpelling(key))?.[1];

const positive = (value: unknown) => (typeof value === 'number' && value > 0 ? value : undefined);

function rulesIn(policy: Record<string, unknown>): PolicyRule[] {
  return Object.entries(policy).flatMap(([key, rule]) => {
    if (!isRecord(rule)) return [];
    const isActive = valueAt(rule, 'isActive');
    if (isActive === undefined)
      return foldSpelling(key).endsWith('policy') && Object.values(rule).some(isRecord) ? rulesIn(rule) : [];
    const name = humanize(key.replace(/_?policy$/i, ''));
    const [minimum, maximum] = ['minValue', 'maxValue'].map((bound) => positive(valueAt(rule, bound)));
    return isActive === true ? [{ name, minimum, maximum }] : [];
  });
}

/** The rules in force for the holder of a reset token. Null where the console does not implement this. */
export async function effectivePolicy(target: RestTarget, token: string): Promise<PolicyRule[] | null> {
  const call = { path: '/api/effective_password_policy', body: { reset_token: token }, changes: false };
  try {
    const reply = await callPublic(target, call);
    return isRecord(reply) ? rulesIn(reply) : null;
  } catch (error) {
    if (!(error instanceof ConsoleError)) throw error;
    if (error.fault.code === 501 || /\b(not |un)implemented/i.test(error.fault.message)) return null;
    throw error;
  }
}

export function describeRule({ name, minimum, maximum }: PolicyRule): string {
  const bounds = [minimum && `at least ${minimum}`, maximum && `at most ${maximum}`].filter(Boolean);
  return `${name}: ${bounds.join(', ') || 'on'}`;
}

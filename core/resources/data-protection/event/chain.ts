import { isRecord, present } from '#core/base/collections';
import { parseJson } from '#core/base/json';

const DEEPEST = 16;

export type Link = Record<'code' | 'message' | 'reason' | 'remedy', string | null>;

interface Step {
  errorInfo?: string | null;
  activityInfo?: string | null;
}

function recordOf(value: unknown) {
  const parsed = typeof value === 'string' ? parseJson(value) : value;
  return isRecord(parsed) ? parsed : undefined;
}

/** An error and what caused it, in turn. Parameters fill the texts of the causes below them too. */
function linksOf(value: unknown, above: Record<string, unknown> = {}, depth = 0): Link[] {
  const error = recordOf(value);
  if (!error || depth === DEEPEST) return [];
  const params = { ...above, ...recordOf(error.params) };
  const filled = (name: string) => (typeof params[name] === 'string' ? params[name] : name);
  const text = (part: unknown) =>
    (typeof part === 'string' && part.replace(/\$\{\w+\}/g, filled).trim()) || null;
  const link = {
    code: text(error.errorCode),
    message: text(error.message),
    reason: text(error.reason),
    remedy: text(error.remedy),
  };
  return present([Object.values(link).some(Boolean) && link, ...linksOf(error.cause, params, depth + 1)]);
}

function linksOfStep({ errorInfo, activityInfo }: Step): Link[] {
  // The top of a cluster's record only repeats the step's message.
  const { cause, params } = recordOf(recordOf(activityInfo)?.CdmInfo) ?? {};
  const [own, clusters] = [linksOf(errorInfo), linksOf(cause, recordOf(params))];
  return clusters.length > own.length ? clusters : own;
}

/** That of the last step that has one, the outermost error first. */
export const errorChainOf = (steps: readonly Step[] = []) =>
  steps.map(linksOfStep).findLast((links) => links.length > 0);

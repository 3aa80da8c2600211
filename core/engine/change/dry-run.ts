import { parseJson, stringifyJson, type Value } from '#core/base/json';
import type { Session } from '#core/console/session';
import { byRequest } from './join';
import { isChange, type Plan } from './plan';
import type { Result } from './result';

/** What a plan would do, with the exact requests and no secret. */
export function dryRun({ secrets }: Session, { steps, risk }: Plan): Result[] {
  const sharing = new Map(
    byRequest(steps).flatMap((members) => members.map(([at]) => [at, members.length - 1])),
  );
  return steps.map(({ target, change, earlier, section }, at): Result => {
    if (earlier) return earlier;
    if (!isChange(change)) return { target, status: 'unchanged', message: change.unchanged };
    const data = {
      ...section,
      risk: section ? (change.risk ?? risk) : risk,
      facts: JSON.parse(JSON.stringify(change.facts ?? {})) as Value,
      warnings: [...(change.warnings ?? [])],
      ...('operation' in change && {
        operation: change.operation.root,
        query: change.operation.document,
        variables: parseJson(stringifyJson(secrets.mask(change.variables))) as Value,
      }),
      ...(!!sharing.get(at) && { joinedWith: sharing.get(at) ?? 0 }),
    };
    return { target, status: 'planned', message: change.summary, data };
  });
}

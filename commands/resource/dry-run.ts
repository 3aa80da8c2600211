import { parseJson, stringifyJson } from '#core/base/json';
import { isChange, type Plan, type Step } from '#core/engine/change/plan';
import { span } from '#core/format/lines';
import { stepLines } from '#core/engine/show/plan';
import { fieldsForKeys } from '#core/model/field';
import type { DataRecord, Value } from '#core/base/json';
import type { Session } from '#core/console/session';
import type { Context } from '../context';
import { toJson } from '../output/json';
import { printRows } from '../output/print';

function dryRunRecord({ target, change }: Step, plan: Plan, { secrets }: Session): DataRecord {
  if (!isChange(change)) return { ...target, status: 'unchanged', message: change.unchanged };
  return {
    ...target,
    status: 'planned',
    message: change.summary,
    risk: plan.risk,
    facts: JSON.parse(JSON.stringify(change.facts ?? {})) as Value,
    warnings: [...(change.warnings ?? [])],
    ...('operation' in change && {
      operation: change.operation.root,
      query: change.operation.document,
      variables: parseJson(stringifyJson(secrets.mask(change.variables))) as Value,
    }),
  };
}

const KEYS = [
  'id',
  'name',
  'status',
  'message',
  'risk',
  'facts',
  'warnings',
  'operation',
  'query',
  'variables',
];

/** Shows the resolved targets and the exact requests. */
export async function printDryRun(context: Context, session: Session, plan: Plan): Promise<void> {
  const { out, format, messages } = context;
  const records = plan.steps.map((step) => dryRunRecord(step, plan, session));
  if (format !== 'table') await printRows(context, { fields: fieldsForKeys(KEYS) }, session.display, records);
  else {
    for (const [index, step] of plan.steps.entries()) {
      const { query, variables } = records[index] ?? {};
      const request = typeof query === 'string' ? [query, ...toJson(variables, 2).split('\n')] : [];
      await out.lines([
        ...stepLines(plan, step, session.display, out.width),
        ...request.map((line) => [span(`  ${line}`, 'muted')]),
      ]);
    }
  }
  messages.notify({ level: 'info', message: 'Dry run: nothing was changed.' });
}

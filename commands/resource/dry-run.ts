import { RsctlError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import type { DataRecord } from '#core/base/json';
import type { Session } from '#core/console/session';
import { dryRun } from '#core/engine/change/dry-run';
import type { Plan } from '#core/engine/change/plan';
import { stageLines, stepLines } from '#core/engine/show/plan';
import { span } from '#core/format/lines';
import { fieldsForKeys } from '#core/model/field';
import type { Context } from '../context';
import { toJson } from '../output/json';
import { printRows } from '../output/print';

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
  'joinedWith',
];

/** Shows the resolved targets and the exact requests. */
export async function printDryRun(context: Context, session: Session, plan: Plan): Promise<void> {
  const { out, format, messages } = context;
  const records = dryRun(session, plan).map(({ target, status, message = null, data }): DataRecord => ({
    ...target,
    status,
    message,
    ...data,
  }));
  const keys = plan.conduct ? [...KEYS, 'stage', 'step'] : KEYS;
  if (format !== 'table') await printRows(context, { fields: fieldsForKeys(keys) }, session.display, records);
  else {
    for (const [index, step] of plan.steps.entries()) {
      const { query, variables, joinedWith } = records[index] ?? {};
      const request = typeof query === 'string' ? [query, ...toJson(variables, 2).split('\n')] : [];
      if (typeof joinedWith === 'number')
        request.push(`Leaves in one request with ${joinedWith} more, which differ only in their ids.`);
      await out.lines([
        ...stageLines(step.section, plan.steps[index - 1]?.section, session.display),
        ...stepLines(plan, step, session.display, out.width),
        ...request.map((line) => [span(`  ${line}`, 'muted')]),
      ]);
    }
  }
  messages.notify({ level: 'info', message: 'Dry run: nothing was changed.' });
  const invalid = plan.steps.filter((step) => step.isInvalid).length;
  if (invalid > 0) throw new RsctlError('partial', `${countOf(invalid, 'row')} would be skipped.`);
}

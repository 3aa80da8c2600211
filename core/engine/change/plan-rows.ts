import { explainRefusal } from '#core/access/refusal';
import { resolveInputs } from '../read/inputs';
import {
  allOrNothing,
  listedSubjectOf,
  rowsInputOf,
  stepsFor,
  stepsForTargets,
  type ActionRequest,
  type Step,
} from './plan';
import { isKind, usageError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import type { Action } from '#core/model/action';
import { flagOf, type Item } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { Session } from '#core/console/session';
import { RowResolver } from '../read/sheets/resolve';
import type { TargetRow } from '../read/sheets/targets';

type RowsRequest = Pick<ActionRequest, 'rows' | 'inputs' | 'onProgress'>;

/** Works on every row, and fails with the place of each that cannot be used. */
export async function forEachRow<T>(
  session: Session,
  subject: Resource,
  { rows = [], inputs = {}, onProgress }: RowsRequest,
  work: (item: Item, row: TargetRow, resolver: RowResolver) => T | Promise<T>,
): Promise<T[]> {
  const resolver = new RowResolver(session, subject, inputs);
  let count = 0;
  try {
    await resolver.prefetch(rows);
    return await allOrNothing(rows, async (row) => {
      try {
        return await work(await resolver.target(row), row, resolver);
      } catch (error) {
        throw isKind(error, 'not-found', 'ambiguous', 'usage')
          ? error.reword(`${row.place}: ${error.message}`)
          : error;
      } finally {
        onProgress?.(++count);
      }
    });
  } catch (error) {
    throw await explainRefusal(session, subject.rows?.access, error, subject.rows?.room);
  }
}

/** A row's own SLA wins over the flag, unless the row comes from a listing and so only says what it has now. */
function withOwnSla(
  session: Session,
  action: Action,
  { rows = [], inputs = {} }: RowsRequest,
): Set<TargetRow> {
  const input = action.inputs.sla;
  if (!input) return new Set();
  const given = [inputs.sla ?? []].flat().join();
  const own = rows.filter((row) => row.sla && !(given && row.slaId));
  const differing = own.filter((row) => given && row.sla?.toLowerCase() !== given.toLowerCase()).length;
  if (differing > 0) {
    const message = `The sla column wins over ${flagOf('sla', input)} in ${countOf(differing, 'row')}.`;
    session.notify({ level: 'warning', message });
  }
  return new Set(own);
}

/** Every row of a file is resolved before anything is sent. */
export async function stepsForRows(
  session: Session,
  resource: Resource,
  action: Action,
  request: RowsRequest,
): Promise<Step[]> {
  const { rows = [], inputs: raw = {} } = request;
  const subject = (await listedSubjectOf(resource, action)) ?? resource;
  const rowsInput = rowsInputOf(action);
  if (rowsInput) {
    if (rows.length === 0) return [];
    const ids = await forEachRow(session, subject, request, (item) => item.id);
    return stepsForTargets(session, resource, action, {
      inputs: { ...raw, [rowsInput.key]: [...new Set(ids)] },
    });
  }
  if (action.targets === 'one' && rows.length > 1 && !action.isRepeatable?.(raw))
    throw usageError(`This takes one ${subject.name} at a time, but there are ${rows.length}.`);

  const { sla: slaInput } = action.inputs;
  const optional = slaInput ? { ...action.inputs, sla: { ...slaInput, required: false } } : action.inputs;
  const common = await resolveInputs(session, optional, raw);
  const ownSla = withOwnSla(session, action, request);
  const first = new Map<string, { place: string; slaId?: string }>();
  const steps = await forEachRow(session, subject, request, async (item, row, resolver) => {
    const own = slaInput && ownSla.has(row) ? await resolver.sla(row, { sla: slaInput }) : undefined;
    const sla = (own ?? common.sla) as Item | undefined;
    if (slaInput?.required && !sla)
      throw usageError(`it names no SLA, and ${flagOf('sla', slaInput)} is not given.`);
    const twin = first.get(item.id);
    if (twin && twin.slaId !== sla?.id)
      throw usageError(`${item.name} is also on ${twin.place}, with another SLA.`);
    if (twin) return [];
    if (item.id) first.set(item.id, { place: row.place, slaId: sla?.id });
    const planned = await stepsFor(session, resource, action, sla ? { ...common, sla } : common, item);
    // The result keeps the row's SLA, so that a failed row can be fed back as it was meant.
    return planned.map((step) => (own ? { ...step, resultData: { sla: row.sla ?? null } } : step));
  });
  return steps.flat();
}

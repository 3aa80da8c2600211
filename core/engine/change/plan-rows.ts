import { explainRefusal } from '#core/access/refusal';
import { present } from '#core/base/collections';
import { refuseUnknown, resolveInputs } from '../read/inputs';
import {
  allOrNothing,
  commandOf,
  listedSubjectOf,
  resolvedOf,
  rowsInputOf,
  stepsFor,
  stepsForTargets,
  type ActionRequest,
  type Resolved,
  type Step,
} from './plan';
import { givenInputs, inputsOf, repeated, settledInputs, type Origin } from './origin';
import { assertKnownStatus, carriedStep, isDue } from './retry';
import { isKind, usageError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import type { Action } from '#core/model/action';
import { flagOf, type Input, type Item, type RawInputs } from '#core/model/input';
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
        assertKnownStatus(row);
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

/** The inputs of a row that is tried again: those of its first run, but for what is now given otherwise. */
async function retryInputs(
  session: Session,
  action: Action,
  first: Origin,
  now: Resolved,
): Promise<Resolved> {
  refuseUnknown('input', inputsOf(first), action.inputs);
  const { typed, settled, changed } = repeated(first, now.typed);
  const raw = inputsOf({ typed, settled });
  // A file is read once for all the rows, since it may be standard input.
  const isShared = (key: string) => key in now.typed && !(key in settled);
  const own = Object.entries(action.inputs).filter(([key]) => !isShared(key));
  const values = { ...now.values, ...(await resolveInputs(session, Object.fromEntries(own), raw)) };
  return { values, typed, settled: { ...settled, ...settledInputs(action.inputs, values, changed) } };
}

function warnOfChangedInputs(session: Session, action: Action, firsts: Origin[], raw: RawInputs): void {
  const given = givenInputs(action.inputs, raw);
  const changed = new Set(firsts.flatMap((first) => repeated(first, given).changed));
  const flags = Object.entries(action.inputs).flatMap(([key, input]) =>
    changed.has(key) ? flagOf(key, input) : [],
  );
  if (flags.length > 0)
    session.notify({
      level: 'warning',
      message: `The retry differs from the first run in ${flags.join(', ')}.`,
    });
}

/** Every row of a file is resolved before anything is sent. */
export async function stepsForRows(
  session: Session,
  resource: Resource,
  action: Action,
  given: RowsRequest,
): Promise<Step[]> {
  const { rows: all = [], inputs: raw = {} } = given;
  const rows = all.filter(isDue);
  const request = { ...given, rows };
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

  const command = commandOf(resource, action);
  const firstOf = ({ earlier }: TargetRow) =>
    earlier?.retry?.command === command ? earlier.retry : undefined;
  const firsts = present(rows.map(firstOf));
  warnOfChangedInputs(session, action, firsts, raw);
  const { sla: slaInput } = action.inputs;
  const optional = Object.entries(action.inputs).map(([key, input]): [string, Input] => [
    key,
    key === 'sla' || firsts.length === rows.length ? { ...input, required: false } : input,
  ]);
  const common = resolvedOf(action, raw, await resolveInputs(session, Object.fromEntries(optional), raw));
  const ownSla = withOwnSla(session, action, request);
  const seen = new Map<string, { place: string; slaId?: string }>();
  const planned = await forEachRow(session, subject, request, async (item, row, resolver) => {
    const first = firstOf(row);
    const inputs = first
      ? await resolver.once([first], () => retryInputs(session, action, first, common))
      : common;
    const own = slaInput && ownSla.has(row) ? await resolver.sla(row, { sla: slaInput }) : undefined;
    const sla = (own ?? inputs.values.sla) as Item | undefined;
    if (slaInput?.required && !sla)
      throw usageError(`it names no SLA, and ${flagOf('sla', slaInput)} is not given.`);
    const twin = seen.get(item.id);
    if (twin && twin.slaId !== sla?.id)
      throw usageError(`${item.name} is also on ${twin.place}, with another SLA.`);
    if (twin) return [];
    if (item.id) seen.set(item.id, { place: row.place, slaId: sla?.id });
    const withSla = sla && { values: { ...inputs.values, sla }, settled: { ...inputs.settled, sla: sla.id } };
    const steps = await stepsFor(session, resource, action, { ...inputs, ...withSla }, item);
    // The result keeps the row's SLA, so that a failed row can be fed back as it was meant.
    return steps.map((step) => (own ? { ...step, resultData: { sla: row.sla ?? null } } : step));
  });
  const stepsOf = new Map(rows.map((row, at) => [row, planned[at]]));
  return all.flatMap((row) => stepsOf.get(row) ?? carriedStep(row, firstOf(row)));
}

import { explainRefusal } from '#core/access/refusal';
import { groupBy } from '#core/base/collections';
import { isKind, RsctlError, usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import type { Action } from '#core/model/action';
import { labelOf } from '#core/model/field';
import type { Item, RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { Session } from '#core/console/session';
import { RowResolver } from '../read/sheets/resolve';
import type { TargetRow } from '../read/sheets/targets';
import { scopeFor } from '../read/sheets/wanted';
import { inputsOf } from './origin';
import {
  allOrNothing,
  carriedOver,
  commandOf,
  listedSubjectOf,
  prepare,
  rowsInputOf,
  stepsFor,
  stepsForTargets,
  type ActionRequest,
  type Resolved,
  type Step,
} from './plan';
import { assertKnownStatus, assertOwnResults, carriedStep, isDue } from './retry';
import { RowInputs } from './row-inputs';

type RowsRequest = Pick<ActionRequest, 'rows' | 'inputs' | 'onProgress' | 'skipInvalid'>;

/** What each row came to, or why it cannot be used. */
type Tried<T> = Map<TargetRow, T | RsctlError>;

const atPlace = (row: TargetRow, error: RsctlError) => error.reword(`${row.place}: ${error.message}`);

/** What is wrong with one row, as against the whole run. */
function asProblem(error: unknown): RsctlError {
  if (isKind(error, 'not-found', 'ambiguous', 'usage')) return error;
  throw error;
}

async function tryRows<T>(
  session: Session,
  subject: Resource | undefined,
  { rows = [], inputs = {}, onProgress }: RowsRequest,
  work: (row: TargetRow, item: Item | undefined) => T | Promise<T>,
  action?: Action,
): Promise<Tried<T>> {
  const resolver = subject && new RowResolver(session, subject, inputs, scopeFor(subject, action));
  let count = 0;
  try {
    await resolver?.prepare(rows);
    const targets = new Map<TargetRow, Item | RsctlError>();
    if (resolver && action?.prepare) {
      await allOrNothing(rows, async (row) => {
        targets.set(row, await resolver.target(row).catch(asProblem));
        onProgress?.(++count);
      });
      await prepare(
        session,
        action,
        [...targets.values()].flatMap((one) => (one instanceof RsctlError ? [] : [one])),
      );
    }
    const entries = await allOrNothing(rows, async (row): Promise<[TargetRow, T | RsctlError]> => {
      try {
        assertKnownStatus(row);
        if (row.problem) throw usageError(row.problem);
        const item = targets.get(row) ?? (await resolver?.target(row));
        if (item instanceof RsctlError) throw item;
        return [row, await work(row, item)];
      } catch (error) {
        return [row, atPlace(row, asProblem(error))];
      } finally {
        if (!targets.has(row)) onProgress?.(++count);
      }
    });
    return new Map(entries);
  } catch (error) {
    throw await explainRefusal(session, subject?.rows?.access, error, subject?.rows?.room);
  }
}

const allUsable = <T>(tried: Tried<T>) =>
  allOrNothing([...tried.values()], (one) =>
    one instanceof RsctlError ? Promise.reject(one) : Promise.resolve(one),
  );

/** Works on every row, and fails with the place of each that cannot be used. */
export async function forEachRow<T>(
  session: Session,
  subject: Resource,
  request: RowsRequest,
  work: (item: Item) => T,
): Promise<T[]> {
  return allUsable(await tryRows(session, subject, request, (_row, item) => work(item as Item)));
}

/** It has no id and no origin, so that neither a retry nor a resume can take it for something else. */
function skippedStep(row: TargetRow, { message }: RsctlError): Step {
  const target = { id: null, name: row.name ?? row.id ?? row.place };
  const error = new RsctlError('partial', message, { hint: 'Mend those rows, and run them anew.' });
  return { ...carriedOver({ target, status: 'skipped', message, error }), isInvalid: true };
}

interface PlannedRow {
  item?: Item;
  inputs: Resolved;
  steps: Step[];
}

/** A row that repeats another is dropped. Rows at odds are all refused, since nothing says which is meant. */
function settleTwins(tried: Tried<PlannedRow>, action: Action): void {
  const usable = () =>
    [...tried].flatMap(([row, one]) =>
      one instanceof RsctlError || one.steps.length === 0 ? [] : [{ row, one, raw: inputsOf(one.inputs) }],
    );
  type Usable = ReturnType<typeof usable>[number];
  const refuse = (group: Usable[], why: (other: string) => string) => {
    for (const [at, { row }] of group.entries())
      tried.set(row, atPlace(row, usageError(why(group[at === 0 ? 1 : 0]?.row.place ?? ''))));
  };
  const identityOf = ({ row, one, raw }: Usable) => (one.item ? one.item.id || row : JSON.stringify(raw));
  for (const group of groupBy(usable(), identityOf).values()) {
    const [first, ...twins] = group;
    const key = Object.keys(action.inputs).find((one) =>
      twins.some(({ raw }) => String(raw[one]) !== String(first?.raw[one])),
    );
    const label = labelOf(key ?? '').replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase());
    if (key) refuse(group, (other) => `${first?.one.item?.name} is also on ${other}, with another ${label}.`);
    else for (const { row, one } of twins) tried.set(row, { ...one, steps: [] });
  }
  for (const key of Object.keys(action.inputs)) {
    if (action.isRepeatable?.({ [key]: 'given' }) !== false) continue;
    const having = usable().filter(({ raw }) => raw[key] !== undefined);
    for (const group of groupBy(having, ({ raw }) => String(raw[key]).toLowerCase()).values())
      if (group.length > 1) refuse(group, (other) => `its new ${kebabCase(key)} is also that of ${other}.`);
  }
}

/** Every row of a file is resolved before anything is sent. */
export async function stepsForRows(
  session: Session,
  resource: Resource,
  action: Action,
  given: RowsRequest,
): Promise<Step[]> {
  const { rows: all = [], inputs: raw = {}, skipInvalid } = given;
  assertOwnResults(session, all, commandOf(resource, action));
  const rows = all.filter(isDue);
  const request = { ...given, rows };
  const subject = await listedSubjectOf(resource, action);
  const rowInputs = new RowInputs(session, action, commandOf(resource, action), raw);
  const rowsInput = rowsInputOf(action);

  if (rowsInput) {
    const work = (row: TargetRow, item?: Item) => ({ id: item?.id ?? '', cells: rowInputs.cellsOf(row) });
    const tried = await tryRows(session, subject, request, work, action);
    if (!skipInvalid) await allUsable(tried);
    rowInputs.warn();
    const usable = [...tried.values()].flatMap((one) => (one instanceof RsctlError ? [] : [one]));
    const steps: Step[] = [];
    // Rows with the same cells make one run.
    for (const group of groupBy(usable, ({ cells }) => JSON.stringify(cells)).values()) {
      const ids = [...new Set(group.map(({ id }) => id))];
      const inputs: RawInputs = { ...raw, ...group[0]?.cells, [rowsInput.key]: ids };
      steps.push(...(await stepsForTargets(session, resource, action, { inputs })));
    }
    const skipped = [...tried].flatMap(([row, one]) =>
      one instanceof RsctlError ? skippedStep(row, one) : [],
    );
    return [...steps, ...skipped];
  }
  if (subject && action.targets === 'one' && rows.length > 1 && !action.isRepeatable?.(raw))
    throw usageError(`This takes one ${subject.name} at a time, but there are ${rows.length}.`);

  async function planRow(row: TargetRow, item?: Item): Promise<PlannedRow> {
    const cells = rowInputs.cellsOf(row, subject && item && { subject, item });
    const inputs = await rowInputs.resolve(row, cells);
    const planned = await stepsFor(session, resource, action, inputs, item);
    const echoed = row.echoed.flatMap((key) => (key in cells ? [[key, String(cells[key])] as const] : []));
    const steps = planned.map((step) => ({
      ...step,
      ...(!item && !step.change.target && { target: { id: null, name: row.name ?? row.place } }),
      ...(echoed.length > 0 && { resultData: Object.fromEntries(echoed) }),
    }));
    return { item, inputs, steps };
  }
  await rowInputs.checkFlags(rows);
  const tried = await tryRows(session, subject, request, planRow, action);
  settleTwins(tried, action);
  if (!skipInvalid) await allUsable(tried);
  const chosen = [...tried.values()].flatMap((one) =>
    one instanceof RsctlError || !one.item ? [] : [one.item.row],
  );
  const refusal = action.refusesTogether?.(chosen);
  if (refusal) throw usageError(refusal);
  rowInputs.warn();
  return all.flatMap((row) => {
    const one = tried.get(row);
    if (one instanceof RsctlError) return skippedStep(row, one);
    return one?.steps ?? carriedStep(row, rowInputs.firstRunOf(row));
  });
}

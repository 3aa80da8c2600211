import { dirname } from 'node:path';
import { mapLimited } from '#core/base/collections';
import { asRsctlError, isKind, RsctlError, usageError } from '#core/base/errors';
import { readUserFile } from '#core/base/files/read';
import { didYouMean } from '#core/base/suggest';
import { foldSpelling } from '#core/base/text';
import { loadResource } from '#core/catalog/resources';
import { allRows } from '#core/console/api/paging';
import type { Session } from '#core/console/session';
import type { Inputs, RawInputs } from '#core/model/input';
import { listOf, scopeInputsOf, type Resource } from '#core/model/resource';
import type { Declared } from '../change/journal/replan';
import { inputsOf, type Origin } from '../change/origin';
import {
  carriedOver,
  CONCURRENCY,
  isRunAction,
  listedSubjectOf,
  planAction,
  subjectOf,
  whilePlanning,
  type Step,
} from '../change/plan';
import { refuseUnknown } from '../read/inputs';
import { readList } from '../read/listing';
import { itemOf } from '../read/lookup';
import { readTargets, type TargetRow } from '../read/sheets/targets';
import { wantedBy } from '../read/sheets/wanted';
import { sourceOf, type BookStep, type Runbook } from './read';
import type { StepSpec } from './schema';

/** One target of a step, with all that it takes to plan it again. */
export interface Pin {
  name: string;
  origin: Origin & { part: string };
}

/** Paths in a runbook are from its own folder. */
export const besideFile = (session: Session, { path }: Runbook): Session => ({
  ...session,
  host: { ...session.host, cwd: dirname(path) },
});

export async function declaredBy({ action: line = '' }: StepSpec): Promise<Declared> {
  const [noun = '', verb = '', more] = line.trim().split(/\s+/);
  if (more)
    throw usageError(`"${line}" is more than a noun and a verb.`, 'The rest goes under targets and with.');
  const resource = await loadResource(noun);
  const action = Object.hasOwn(resource.actions, verb) ? resource.actions[verb] : undefined;
  const verbs = Object.keys(resource.actions);
  if (!action)
    throw usageError(
      `${noun} has no action "${verb}".`,
      `${didYouMean(verb, verbs)}It has: ${verbs.join(', ') || 'none'}.`,
    );
  if (isRunAction(action)) throw usageError(`"${line}" cannot be a step.`);
  return { resource, action };
}

function rawOf(given: StepSpec['with'] = {}, known: Inputs): RawInputs {
  // Dropped, it would widen a filter to everything.
  const [empty] = Object.entries(given).find(([, value]) => Array.isArray(value) && value.length === 0) ?? [];
  if (empty) throw usageError(`"${empty}" is an empty list.`, 'Give it a value, or leave it out.');
  const raw = Object.entries(given).map(([typed, value]) => [
    Object.keys(known).find((key) => foldSpelling(key) === foldSpelling(typed)) ?? typed,
    typeof value === 'boolean' ? value : Array.isArray(value) ? value.map(String) : String(value),
  ]);
  const inputs = Object.fromEntries(raw) as RawInputs;
  refuseUnknown('input', inputs, known);
  return inputs;
}

export async function inputsOfStep(step: StepSpec, { resource, action }: Declared): Promise<RawInputs> {
  const scope = action.targets === 'none' ? {} : scopeInputsOf(await subjectOf(resource, action));
  return rawOf(step.with, { ...scope, ...action.inputs });
}

const rowFor = (named: Pick<TargetRow, 'id' | 'name'>): TargetRow => ({
  ...named,
  place: named.name ?? named.id ?? '',
  scope: {},
  inputs: {},
  listed: {},
  echoed: [],
});

async function listedRows(
  session: Session,
  subject: Resource,
  given: StepSpec['with'],
): Promise<TargetRow[]> {
  const view = listOf(subject);
  if (!view) throw usageError(`${subject.name} has no list.`);
  const filters = rawOf(given, view.filters);
  const rows = await whilePlanning(session, (whole) => allRows(readList(whole, view, { filters })));
  return rows
    .map((row) => itemOf(subject.rows, row))
    .map(({ id, name }) => rowFor({ id: id || undefined, name }));
}

async function rowsOf(session: Session, step: BookStep, declared: Declared, given: RawInputs) {
  const subject = await listedSubjectOf(declared.resource, declared.action);
  const { file, list } = sourceOf(step) ?? {};
  if (file) {
    const wanted = await wantedBy({ ...declared, subject, given });
    const { targets, notes } = readTargets(await readUserFile(session.host, file), { wanted, source: file });
    for (const message of notes) session.notify({ level: 'warning', message: `${file}: ${message}` });
    return targets;
  }
  if (step.targets === undefined) return undefined;
  if (!subject) throw usageError(`"${step.action}" takes no targets. Its inputs go under with.`);
  if (list) return listedRows(session, subject, list);
  return [step.targets as string].flat().map((name) => rowFor({ name: String(name) }));
}

/** Resolves a step's targets and recovery points, and says for each what plans it again. */
export async function pinStep(session: Session, step: BookStep, declared: Declared) {
  const inputs = await inputsOfStep(step, declared);
  const rows = await rowsOf(session, step, declared, inputs);
  // A recovery of nothing must not pass for one that went through.
  if (rows?.length === 0) throw new RsctlError('not-found', 'it has no targets.');
  const planned = await planAction(session, declared.resource, declared.action, { inputs, rows });
  const pins = new Map<Origin | undefined, Pin>();
  const steps = planned.steps.map((one): Step => {
    const { origin = { typed: {}, settled: {} }, target } = one;
    const pin = pins.get(origin) ?? { name: target.name, origin: { ...origin, part: String(pins.size) } };
    pins.set(origin, pin);
    return { ...one, origin: pin.origin };
  });
  return { pins: [...pins.values()], steps };
}

/** Plans pinned targets as things stand now. One that cannot be planned has its result already. */
export async function planPins(session: Session, declared: Declared, pins: readonly Pin[]): Promise<Step[]> {
  const planned = await mapLimited(pins, CONCURRENCY, async ({ name, origin }) => {
    try {
      const targets = origin.target === undefined ? [] : [origin.target];
      const plan = await planAction(session, declared.resource, declared.action, {
        targets,
        inputs: inputsOf(origin),
      });
      return plan.steps.map((step) => ({
        ...step,
        origin: { ...origin, ...step.origin, part: origin.part },
      }));
    } catch (error) {
      return leftOut({ id: origin.target ?? null, name }, asRsctlError(error));
    }
  });
  return planned.flat();
}

export function leftOut(target: Step['target'], cause: RsctlError): Step {
  const message = `Not sent. ${cause.message}`;
  const error = cause.reword(message, { kind: isKind(cause, 'interrupted') ? 'interrupted' : 'partial' });
  return carriedOver({ target, status: 'skipped', message, error });
}

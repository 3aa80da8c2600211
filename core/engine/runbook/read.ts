import { realpath } from 'node:fs/promises';
import type * as z from 'zod/mini';
import { isRecord } from '#core/base/collections';
import { parseDuration } from '#core/base/dates/parse';
import { isKind, usageError } from '#core/base/errors';
import { readUserFile, resolvePath } from '#core/base/files/read';
import { parseWithLines, STRUCTURED_LIMITS } from '#core/base/files/structured';
import type { Host } from '#core/base/host';
import { didYouMean } from '#core/base/suggest';
import { runbookSchema, type RunbookSpec, type StepSpec } from './schema';

export const FINALLY = 'finally';

const KEYS_OF_KIND = {
  action: ['targets', 'with', 'batch'],
  exec: ['env', 'timeout'],
  wait: [],
  approval: [],
};
const KINDS = Object.keys(KEYS_OF_KIND) as (keyof typeof KEYS_OF_KIND)[];
const EVERY_KEY = [
  'id',
  'name',
  'stages',
  'steps',
  'limit',
  'allowFailures',
  'vars',
  FINALLY,
  'file',
  'list',
  'from',
]
  .concat(KINDS)
  .concat(...Object.values(KEYS_OF_KIND));

export interface BookStep extends StepSpec {
  /** Its place among all the steps. */
  number: number;
  stage: string;
  /** The file and the line. */
  place: string;
}

export interface BookStage extends Omit<RunbookSpec['stages'][number], 'steps'> {
  steps: BookStep[];
}

/** A runbook with its variables filled in. The last stage may be `finally`. */
export interface Runbook {
  name: string;
  path: string;
  stages: BookStage[];
}

type Path = readonly PropertyKey[];
type Fail = (path: Path, problem: string) => never;

export const stepsOf = ({ stages }: Runbook) => stages.flatMap(({ steps }) => steps);

export const sourceOf = ({ targets }: StepSpec) =>
  typeof targets === 'object' && !Array.isArray(targets) ? targets : undefined;

function variablesOf(declared: unknown, given: readonly string[]): Map<string, string | undefined> {
  const defaults = Object.entries(isRecord(declared) ? declared : {});
  const variables = new Map(
    defaults.map(([key, value]) => [key, (value as string | number | null)?.toString()]),
  );
  for (const pair of given) {
    const [, key, value] = /^([A-Za-z][\w-]*)=(.*)$/s.exec(pair) ?? [];
    if (!key) throw usageError(`--var takes NAME=VALUE, not "${pair}".`);
    variables.set(key, value);
  }
  return variables;
}

/** Fills in the values that were read, not the text, so that a variable can never add a key or an argument. */
function filledIn(document: Record<string, unknown>, given: readonly string[], fail: Fail): unknown {
  const variables = variablesOf(document.vars, given);
  const used = new Set(Object.keys(isRecord(document.vars) ? document.vars : {}));
  const fill = (value: unknown, path: Path): unknown => {
    if (Array.isArray(value)) return value.map((inner, at) => fill(inner, [...path, at]));
    if (isRecord(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, inner]) => [key, fill(inner, [...path, key])]),
      );
    if (typeof value !== 'string' || path[0] === 'vars') return value;
    return value.replace(/\$(\$?)\{([^}]*)\}/g, (whole, escape: string, name: string) => {
      used.add(name);
      if (escape) return whole.slice(1);
      return variables.get(name) ?? fail(path, `\${${name}} has no value. Give it with --var ${name}=VALUE.`);
    });
  };
  const filled = fill(document, []);
  const stray = [...variables.keys()].find((key) => !used.has(key));
  if (stray)
    throw usageError(`The runbook has no variable "${stray}".`, didYouMean(stray, [...used]) || undefined);
  return filled;
}

const SHAPES: Record<string, string> = {
  array: 'a list',
  object: 'keys with values',
  record: 'keys with values',
  string: 'text',
};

function explain(issue: z.core.$ZodIssue, document: unknown, fail: Fail): never {
  const { path } = issue;
  const what = String(path.findLast((key) => typeof key === 'string') ?? 'the runbook');
  const value = path.reduce(
    (inner, key) => (inner as Record<PropertyKey, unknown> | undefined)?.[key],
    document,
  );
  const inner =
    issue.code === 'invalid_union'
      ? issue.errors.flat().find((one) => one.code === 'unrecognized_keys')
      : issue;
  if (inner?.code === 'unrecognized_keys') {
    const [key = ''] = inner.keys;
    fail([...path, key], `there is no key "${key}" here. ${didYouMean(key, EVERY_KEY)}`.trim());
  }
  if (value === undefined) fail(path, `"${what}" is missing.`);
  if (what === 'version') fail(path, 'this rsctl reads only version 1. Upgrade rsctl.');
  if (what === 'exec' && typeof value === 'string')
    fail(path, '"exec" is a list, such as [./smoke.sh, --quick]. No shell reads it.');
  if (issue.code === 'invalid_type')
    fail(path, `"${what}" must be ${SHAPES[issue.expected] ?? 'a whole number'}.`);
  if (issue.code === 'too_big') fail(path, `"${what}" has more than the limit of ${issue.maximum}.`);
  if (issue.code === 'too_small')
    fail(path, `"${what}" is ${typeof value === 'number' ? 'too small' : 'empty'}.`);
  return fail(path, `"${what}" cannot be ${JSON.stringify(value).slice(0, 60)}.`);
}

function checkStep(step: StepSpec, earlier: StepSpec[], at: (key: string, problem: string) => never): void {
  const [kind, rival] = KINDS.filter((key) => step[key] !== undefined);
  if (!kind || rival) return at(rival ?? '', `a step has exactly one of ${KINDS.join(', ')}.`);
  const stray = Object.keys(step).find((key) => !['id', kind, ...KEYS_OF_KIND[kind]].includes(key));
  if (stray) at(stray, `"${stray}" does not go with ${kind}.`);
  for (const key of ['wait', 'timeout'] as const) {
    try {
      if (step[key]) parseDuration(step[key]);
    } catch (error) {
      if (isKind(error, 'usage')) at(key, error.message);
    }
  }
  const source = sourceOf(step);
  if (source && Object.keys(source).length !== 1)
    at('targets', '"targets" has exactly one of file, list and from.');
  if (source?.from && !earlier.some(({ id, action }) => id === source.from && action))
    at('targets', `no action before this stage has the id "${source.from}".`);
}

/** Reads and checks all that needs no console. Every error names its line. */
export async function readRunbook(
  host: Host,
  file: string,
  variables: readonly string[] = [],
): Promise<Runbook> {
  if (file === '-') throw usageError('A runbook is a file: its programs and lists are found beside it.');
  const { value, lineOf } = await parseWithLines(
    await readUserFile(host, file, STRUCTURED_LIMITS.bytes),
    file,
  );
  const placeOf = (path: Path) => `${file}, line ${lineOf(path)}`;
  const fail: Fail = (path, problem) => {
    throw usageError(`${placeOf(path)}: ${problem}`);
  };
  const filled = filledIn(value, variables, fail);
  const parsed = runbookSchema.safeParse(filled);
  if (!parsed.success) {
    // A misspelt key also leaves the right one missing, and says more.
    const { issues } = parsed.error;
    return explain(
      issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as z.core.$ZodIssue),
      filled,
      fail,
    );
  }

  const { name, stages: given, finally: last = [] } = parsed.data;
  const all: BookStep[] = [];
  const stages = [...given, { name: FINALLY, steps: last, limit: 1 }].map((stage, index): BookStage => {
    const isLast = index === given.length;
    const path = isLast ? [FINALLY] : ['stages', index, 'steps'];
    if (!isLast && (stage.name === FINALLY || given.findIndex((other) => other.name === stage.name) < index))
      fail(['stages', index, 'name'], `the name "${stage.name}" is taken.`);
    const before = [...all];
    const steps = stage.steps.map((step, at) => {
      checkStep(step, isLast ? all : before, (key, problem) => fail([...path, at, key], problem));
      const twin = step.id && all.find(({ id }) => id && variableOf(id) === variableOf(step.id ?? ''));
      if (twin) fail([...path, at, 'id'], `the id "${step.id}" is also that of ${twin.place}.`);
      const placed = { ...step, number: all.length, stage: stage.name, place: placeOf([...path, at]) };
      all.push(placed);
      return placed;
    });
    return { ...stage, steps };
  });
  return {
    name,
    path: await realpath(resolvePath(host, file)),
    stages: stages.filter(({ steps }) => steps.length > 0),
  };
}

/** A step's id as a part of the name of an environment variable. */
export const variableOf = (id: string) => id.toUpperCase().replaceAll('-', '_');

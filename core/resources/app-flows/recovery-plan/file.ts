import * as z from 'zod/mini';
import { usageError } from '#core/base/errors';
import { parseWithLines } from '#core/base/files/structured';

const text = z.pipe(
  z.union([z.string().check(z.trim(), z.minLength(1)), z.number()], 'must be text'),
  z.transform((value) => String(value)),
);
const whole = (least: number) => {
  const problem = `must be a whole number from ${least}`;
  return z.int(problem).check(z.gte(least, problem));
};
const listOf = <T extends z.ZodMiniType>(item: T) => z.array(item, 'must be a list');
const keys = <S extends z.core.$ZodLooseShape>(shape: S) =>
  z.partial(z.strictObject(shape, 'must hold keys with values'));

const resources = {
  host: text,
  datastore: text,
  network: text,
  cpus: whole(1),
  memoryMb: whole(1),
  postScript: z.string('must be text'),
  spec: z.record(z.string(), z.unknown(), 'must hold keys with values'),
};
const wishes = { ...resources, priority: whole(0), test: keys(resources) };

const schedule = keys({ every: text, firstRun: text, email: listOf(text) });

const planFile = keys({
  name: text,
  kind: text,
  source: text,
  target: text,
  hydration: z.boolean('must be true or false'),
  pauses: listOf(whole(0)),
  defaults: keys(wishes),
  workloads: listOf(
    z.pipe(
      z.transform((one) => (typeof one === 'object' ? one : { name: one })),
      z.extend(keys(wishes), { name: text }),
    ),
  ),
  schedule,
});

export type PlanFile = z.infer<typeof planFile>;
/** What is asked for a workload. What is left out stays as it is. */
export type Wishes = NonNullable<PlanFile['defaults']>;

export async function readPlanFile(content: string | undefined): Promise<PlanFile> {
  if (content === undefined) return {};
  const { value, lineOf } = await parseWithLines(content, '--file');
  const parsed = planFile.safeParse(value);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, 5).map((issue) => {
    const isUnknown = issue.code === 'unrecognized_keys';
    const path = isUnknown ? [...issue.path, issue.keys[0]] : issue.path;
    const key = path.findLast((part) => typeof part === 'string');
    const problem = isUnknown
      ? 'is not a known key'
      : issue.code === 'too_small' && issue.origin === 'string'
        ? 'is empty'
        : issue.message;
    return `line ${lineOf(path)}: ${key} ${problem}`;
  });
  throw usageError(`--file, ${problems.join('; ')}.`, 'The manual lists the keys under App flows.');
}

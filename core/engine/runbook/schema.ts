import * as z from 'zod/mini';

export const RUNBOOK_LIMITS = { stages: 100, steps: 500 };

function described<T extends z.ZodMiniType>(description: string, shared: T): T {
  const schema = z.clone(shared);
  z.globalRegistry.add(schema, { description });
  return schema;
}
const maybe = <T extends z.ZodMiniType>(description: string, schema: T) =>
  z.optional(described(description, schema));

const text = z.string().check(z.minLength(1));
const word = z.string().check(z.regex(/^[A-Za-z][\w-]*$/));
const count = z.int().check(z.positive());
const scalar = z.union([z.string(), z.number(), z.boolean()]);
const inputs = z.record(z.string(), z.union([scalar, z.array(scalar)]));

const targets = z.strictObject({
  file: maybe('A file of targets, as for --from', text),
  list: maybe("The filters of the noun's list. Each row is a target", inputs),
  from: maybe('The id of a step in an earlier stage: what it made, or else its own targets', word),
});

const step = z.strictObject({
  id: maybe('By which later steps and programs refer to it', word),
  action: maybe('A noun and a verb, such as workload mount', text),
  targets: maybe('Names or ids, or one of file, list and from', z.union([z.array(scalar), text, targets])),
  with: maybe("The action's flags, in camelCase or as typed", inputs),
  batch: maybe('How many of its jobs may be under way at once', count),
  exec: maybe(
    'A local program and its arguments. No shell reads them',
    z.array(scalar).check(z.minLength(1)),
  ),
  env: maybe('More variables for the program', z.record(z.string(), scalar)),
  timeout: maybe('How long the program may take, such as 10m', text),
  wait: maybe('A time to let pass, such as 5m', text),
  approval: maybe('A question that a person must answer with yes', text),
});

const stage = z.strictObject({
  name: text,
  steps: described(
    'They run together',
    z.array(step).check(z.minLength(1), z.maxLength(RUNBOOK_LIMITS.steps)),
  ),
  limit: maybe('How many steps run at once (default: 4)', count),
  allowFailures: maybe(
    'How many targets may fail without stopping the later stages (default: none)',
    z.union([z.int().check(z.nonnegative()), z.literal('all')]),
  ),
});

export const runbookSchema = z.strictObject({
  $schema: z.optional(z.string()),
  version: maybe('Of this format', z.literal([1, '1'])),
  name: text,
  description: z.optional(z.string()),
  vars: maybe(
    'Values for ${name}, which --var overrides. Null has no default',
    z.record(word, z.nullable(scalar)),
  ),
  stages: described(
    'They run in order',
    z.array(stage).check(z.minLength(1), z.maxLength(RUNBOOK_LIMITS.stages)),
  ),
  finally: maybe(
    'Steps that always run, one after another',
    z.array(step).check(z.maxLength(RUNBOOK_LIMITS.steps)),
  ),
});

export type StepSpec = z.infer<typeof step>;
export type RunbookSpec = z.infer<typeof runbookSchema>;

export const runbookJsonSchema = () => ({ ...z.toJSONSchema(runbookSchema), title: 'rsctl runbook' });

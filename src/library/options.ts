import * as z from 'zod/mini';
import { usageError } from '#core/base/errors';
import { refuseUnknown } from '#core/engine/read/inputs';

type Rule = [schema: z.ZodMiniType, inWords: string];

/** Programs in plain JavaScript get no help from the types, and `yes: 'false'` must not confirm anything. */
function checker(options: Record<string, Rule>) {
  return (given: object): void => {
    refuseUnknown('option', given, options);
    for (const [key, value] of Object.entries(given)) {
      const [schema, wanted] = options[key] ?? [];
      if (value != null && !schema?.safeParse(value).success)
        throw usageError(`The option "${key}" takes ${wanted}.`);
    }
  };
}

const flag: Rule = [z.boolean(), 'true or false'];
const text: Rule = [z.string(), 'text'];
const count: Rule = [z.int().check(z.positive()), 'a whole number above zero'];
const amount: Rule = [
  z.union([z.number().check(z.nonnegative()), z.literal(Infinity)]),
  'a number from zero up',
];
const object: Rule = [z.object({}), 'an object'];
const callback: Rule = [z.custom((value) => typeof value === 'function'), 'a function'];

const signal: Rule = [z.instanceof(AbortSignal), 'an AbortSignal'];
const references: Rule = [
  z.array(z.union([z.string(), z.object({ id: z.string() })])),
  'a list of texts or records',
];

export const checkListOptions = checker({ filters: object, sort: text, limit: amount, signal });

export const checkTailOptions = checker({
  filters: object,
  checkpoint: text,
  once: flag,
  interval: count,
  signal,
});

const PLANNING = { targets: references, inputs: object, secrets: object, signal };

const RUNNING = {
  yes: flag,
  confirm: callback,
  ask: callback,
  wait: flag,
  waitTimeout: amount,
  batch: count,
  concurrency: count,
  stopOnFailure: flag,
  signal,
};

export const checkPlanOptions = checker(PLANNING);
export const checkRunOptions = checker(RUNNING);
export const checkActionOptions = checker({ ...PLANNING, ...RUNNING, dryRun: flag });

export const checkDemoOptions = checker({
  workloads: count,
  latency: amount,
  port: amount,
  clock: object,
  seed: amount,
});

export const checkConnectOptions = checker({
  host: object,
  credentials: object,
  signIn: object,
  profile: text,
  label: text,
  demo: flag,
  readOnly: flag,
  timeout: amount,
  notify: callback,
  debug: callback,
});

import type { Arguments, Operation, Variables, Exact } from '#core/console/api/operation';
import { RsctlError, usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import { change, defineSingleton, defineSummary, defineUntargetedAction, type Session } from '#core/model';
import type { FieldSpec } from '#core/model/field';
import type { Input } from '#core/model/input';

type Maybe<T> = T | null | undefined;

/** One value of a policy. Its key is the key of the output, and gives the flag: `isLocked` is `--locked`. */
export type Setting<Policy> = { label: string } & (
  | { flag(policy: Policy): Maybe<boolean>; put?(policy: Policy, value: boolean): void }
  | {
      number(policy: Policy): Maybe<number>;
      put(policy: Policy, value: number): void;
      limits?(policy: Policy, value: number): [Maybe<number>, Maybe<number>];
    }
);

type KeysOf<Policy, T> = {
  [K in keyof Policy]-?: NonNullable<Policy[K]> extends T ? K : never;
}[keyof Policy];

/** Settings that are plain keys of the API's record. */
export const settingsOf = <Policy extends object>() => ({
  flag: (key: KeysOf<Policy, boolean>, label: string): Setting<Policy> => ({
    label,
    flag: (policy) => policy[key] as Maybe<boolean>,
    put: (policy: Policy, value: boolean) => Object.assign(policy, { [key]: value }),
  }),
  number: (
    key: KeysOf<Policy, number>,
    label: string,
    limits?: (policy: Policy) => [Maybe<number>, Maybe<number>],
  ): Setting<Policy> => ({
    label,
    limits,
    number: (policy) => policy[key] as Maybe<number>,
    put: (policy: Policy, value: number) => Object.assign(policy, { [key]: value }),
  }),
});

interface PolicySpec<Policy, Reply, A extends Arguments, V> {
  name: string;
  title: string;
  summary: string;
  route: string;
  /** The flags of an example of `set`. */
  example: string;
  settings: Record<string, Setting<Policy>>;
  read(api: Session['api']): Promise<Maybe<Policy>>;
  write: Operation<Reply, A>;
  variables(policy: Policy): Exact<V, Variables<A>>;
}

const LARGEST_INT = 2 ** 31 - 1;
const inputKeyOf = (key: string) => key.replace(/^is([A-Z])/, (_, first: string) => first.toLowerCase());
const flagOf = (key: string) => `--${kebabCase(inputKeyOf(key))}`;
const valueOf = <Policy>(setting: Setting<Policy>, policy: Policy) =>
  'flag' in setting ? setting.flag(policy) : setting.number(policy);
const shown = (value: Maybe<number | boolean>) =>
  typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? 'unknown');

const fieldOf = <Policy>(setting: Setting<Policy>): FieldSpec<Policy> =>
  'flag' in setting
    ? { kind: 'boolean', label: setting.label, value: (policy) => setting.flag(policy) }
    : { kind: 'number', label: setting.label, value: (policy) => setting.number(policy) };

const inputOf = <Policy>(setting: Setting<Policy>): Input =>
  'flag' in setting
    ? { type: 'boolean', negatable: true, help: setting.label }
    : { type: 'integer', min: 0, max: LARGEST_INT, help: setting.label };

function put<Policy>(key: string, setting: Setting<Policy>, policy: Policy, value: unknown) {
  if ('flag' in setting) return setting.put?.(policy, value === true);
  const [min, max] = setting.limits?.(policy, Number(value)) ?? [];
  // A largest value of 0 is a limit that the console left unset.
  if (Number(value) < (min ?? 0) || Number(value) > (max || Infinity))
    throw usageError(`${flagOf(key)} must be from ${min ?? 0} to ${max || LARGEST_INT} on this console.`);
  setting.put(policy, Number(value));
}

/** A sign-in policy, with `get` and a `set` that reads the whole record, merges, sends and reads it back. */
export function definePolicy<Policy, Reply, A extends Arguments, V extends Variables<A>>(
  spec: PolicySpec<Policy, Reply, A, V>,
) {
  const { name, title, summary, route } = spec;
  const settings = Object.entries(spec.settings);
  const writable = settings.filter(([, setting]) => 'put' in setting);
  const target = { id: null, name: title };
  const read = async ({ api }: Session) => {
    const policy = await spec.read(api.with({ complete: true }));
    if (policy) return policy;
    throw new RsctlError('failed', 'The console did not send the policy.');
  };

  const get = defineSummary<Policy>()({
    summary,
    examples: [`${name} get`],
    access: 'securityPolicy',
    load: (session) => read(session),
    fields: Object.fromEntries(settings.map(([key, setting]) => [key, fieldOf(setting)])),
  });

  const set = defineUntargetedAction({
    summary: 'Change some values and keep the rest',
    examples: [`${name} set ${spec.example} --yes`],
    risk: 'disruptive',
    access: 'securityPolicyManage',
    inputs: Object.fromEntries(writable.map(([key, setting]) => [inputKeyOf(key), inputOf(setting)])),
    async plan(session, inputs: Record<string, unknown>) {
      const given = writable.filter(([key]) => inputs[inputKeyOf(key)] !== undefined);
      if (given.length === 0)
        throw usageError(
          'Nothing to set.',
          `Give any of ${writable.map(([key]) => flagOf(key)).join(', ')}.`,
        );
      const old = await read(session);
      const next = structuredClone(old);
      for (const [key, setting] of given) put(key, setting, next, inputs[inputKeyOf(key)]);
      const differing = (from: Policy) =>
        given.filter(([, one]) => valueOf(one, from) !== valueOf(one, next));
      const changes = differing(old).map(([, one]): [string, string] => [
        one.label,
        `${shown(valueOf(one, old))} -> ${shown(valueOf(one, next))}`,
      ]);
      if (changes.length === 0) return { unchanged: 'It is already set so.', target };
      return change<Reply, A, V>(spec.write, spec.variables(next), {
        summary: `Change the ${title.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`,
        target,
        facts: Object.fromEntries(changes),
        warnings: ['This applies to the whole organization.'],
        outcome: () => ({ message: changes.map(([label, values]) => `${label}: ${values}`).join('; ') }),
        verify: {
          shows: async (after) => differing(await read(after)).length === 0,
          lookWith: `${name} get`,
        },
      });
    },
  });

  const verbs = { defaultVerb: 'get', views: { get }, actions: { set } };
  return defineSingleton({ name, title, summary, route, room: 'settings', ...verbs });
}

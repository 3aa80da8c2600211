import { present } from '#core/base/collections';
import { foldSpelling, kebabCase } from '#core/base/text';
import { loadResource } from '#core/catalog/resources';
import type { Action } from '#core/model/action';
import { flagOf, type Input, type Inputs, type RawInputs } from '#core/model/input';
import { scopeInputsOf, type Resource } from '#core/model/resource';

/** The headers that can give one input. Each list is folded, and in the order of preference. */
export interface InputHeaders {
  key: string;
  flag: string;
  /** They ask for a value in any file, as `new name` does. */
  asking: string[];
  /** They ask for one, unless the target has a field of that name or rsctl wrote the file. */
  plain: string[];
  /** They say how things are. */
  describing: string[];
  /** Its own key asks for a value even though the target has such a field. */
  isSettable: boolean;
  isRequired: boolean;
  isGiven: boolean;
}

/** What a command can take from a file. */
export interface Wanted {
  noun: string;
  /** For an action with no target: the input that a plain list gives, if any. */
  untargeted?: { main?: string };
  ids: string[];
  /** They win over `ids`, since a list of something else names our noun beside its own id. */
  foreignIds: string[];
  names: string[];
  /** What narrows a name, by the key of the filter or field. */
  scope: Record<string, string[]>;
  /** Whether a row may name its target by its scope alone. */
  isImplied: boolean;
  inputs: InputHeaders[];
  /** The keys that rsctl's own list of the noun prints. */
  fields: string[];
  /** The inputs of the noun's other verbs. */
  others: string[];
}

export interface Taker {
  /** The noun of the rows. An action with no target has none. */
  subject?: Resource;
  resource: Resource;
  action?: Action;
  given?: RawInputs;
}

const folded = (...texts: (string | readonly string[] | undefined | false)[]) => [
  ...new Set(present(texts).flat().map(foldSpelling)),
];

const headersOfNoun = async (input: Input) =>
  input.type === 'reference' ? ((await loadResource(input.to)).headers ?? {}) : {};

async function scopeHeaders(key: string, input: Input): Promise<string[]> {
  const { names, ids } = await headersOfNoun(input);
  const isNoun = input.type === 'reference';
  return folded(input.headers, key, isNoun && [`${key} name`, ...(names ?? []), `${key} id`], ids);
}

async function inputHeaders(key: string, input: Input, given: RawInputs): Promise<InputHeaders> {
  const { names, asking, describing } = await headersOfNoun(input);
  const isNoun = input.type === 'reference' || (input.type === 'text' && input.pickFrom !== undefined);
  return {
    key,
    flag: flagOf(key, input),
    asking: folded(`new ${key}`, asking),
    plain: folded(key, input.headers, isNoun && !describing && [`${key} id`, `${key} name`], names),
    describing: folded(describing),
    isSettable: asking !== undefined,
    isRequired: input.required === true,
    isGiven: [given[key] ?? []].flat().length > 0,
  };
}

function mainInputOf(inputs: Inputs): string | undefined {
  const entries = Object.entries(inputs);
  return entries.find(([, input]) => input.positional)?.[0] ?? (inputs.name && 'name');
}

/** The filters that narrow an action's targets. A flag that the action itself declares is the action's. */
export const scopeFor = (subject: Resource, action?: Action): Inputs =>
  Object.fromEntries(
    Object.entries(scopeInputsOf(subject)).filter(
      ([key]) => !action || action.targets === 'none' || !(key in action.inputs),
    ),
  );

export async function wantedBy({ subject, resource, action, given = {} }: Taker): Promise<Wanted> {
  const { name: noun, headers = {}, rows, selector } = subject ?? resource;
  const scope = subject ? scopeFor(subject, action) : {};
  const own = Object.entries(action?.inputs ?? {}).filter(
    ([key, input]) => !(key in scope) && !(input.type === 'reference' && input.takesRows),
  );
  const narrowing = await Promise.all(
    Object.entries(scope).map(async ([key, input]) => [key, await scopeHeaders(key, input)] as const),
  );
  const checked = subject && headers.checked?.map((key) => [key, folded(key)] as const);
  const verbs = [resource, subject].flatMap((one) => Object.values(one?.actions ?? {}));
  const main = subject ? undefined : mainInputOf(action?.inputs ?? {});
  const isMainFound = action?.inputs[main ?? '']?.type === 'reference';
  return {
    noun,
    untargeted: subject ? undefined : { main },
    ids: subject ? folded('id', 'fid', 'uuid') : [],
    foreignIds: subject ? folded(headers.foreignIds ?? `${noun} id`, headers.ids) : [],
    names: folded(isMainFound && 'id', 'name', noun, `${noun} name`, subject && 'target', headers.names),
    scope: Object.fromEntries([...narrowing, ...(checked ?? [])]),
    isImplied: subject !== undefined && selector !== undefined,
    inputs: await Promise.all(own.map(([key, input]) => inputHeaders(key, input, given))),
    fields: folded(rows?.fields.filter((field) => !field.detail).map((field) => field.key)),
    others: [...new Set(verbs.flatMap(({ inputs }) => Object.keys(inputs).map(kebabCase)))],
  };
}

import type { InputTypes } from './inputs.generated';

type Named = keyof InputTypes;
type Listed<T extends string> = T | `${T}!` | `[${T}]` | `[${T}]!` | `[${T}!]` | `[${T}!]!`;

/** A GraphQL type as an argument spells it, such as `[UUID!]!`. */
export type GeneratedType = Listed<Named>;

/** Argument names with their GraphQL types, such as `{ clusterUuid: 'UUID!' }`. The sentence is for tsc's error. */
export type Arguments = Readonly<
  Record<string, GeneratedType | 'a new type needs: npx tsx scripts/generate.ts inputs'>
>;

/**
 * The value of a GraphQL type, such as `InputOf<'SlaObjectType'>`. A required field must be written, but it or an element may be
 * null, as any field of a reply may. The engine refuses a plan in which it does.
 */
export type InputOf<T> = T extends `${infer Inner}!`
  ? InputOf<Inner>
  : T extends `[${infer Element}]`
    ? readonly (InputOf<Element> | null | undefined)[]
    : T extends Named
      ? InputTypes[T]
      : never;

/** What an operation takes. One whose arguments are not known, as the engine sees it, takes any record. */
export type Variables<A> = string extends keyof A
  ? Record<string, unknown>
  : { [K in keyof A as A[K] extends `${string}!` ? K : never]: InputOf<A[K]> } & {
      [K in keyof A as A[K] extends `${string}!` ? never : K]?: InputOf<A[K]> | null;
    };

type Leaf = string | number | boolean | null | undefined;
type KeysOf<T> = T extends unknown ? keyof T : never;
type ValueAt<T, K> = T extends unknown ? (K extends keyof T ? NonNullable<T[K]> : never) : never;
type IsSame<A, B> = (<X>() => X extends A ? 1 : 2) extends <X>() => X extends B ? 1 : 2 ? true : false;

/** The keys of `V`, down to 12 levels, that `T` does not have. A bare `object` could hide any. */
type StrayKeys<V, T, Above extends 0[] = []> = V extends Leaf
  ? never
  : true extends IsSame<V, T> | IsSame<Above['length'], 12>
    ? never
    : V extends readonly (infer Element)[]
      ? StrayKeys<Element, ValueAt<T, number>, Above>
      : string extends KeysOf<T>
        ? never
        : IsSame<V, object> extends true
          ? 'any key of an object'
          : {
              [K in keyof V]-?: K extends KeysOf<T> ? StrayKeys<V[K], ValueAt<T, K>, [...Above, 0]> : K;
            }[keyof V];

/**
 * For a parameter `Exact<V, T>` with `const V extends T`. TypeScript's own check of excess keys sees neither spreads
 * nor variables.
 */
export type Exact<V, T> = V &
  NoInfer<[StrayKeys<V, T>] extends [never] ? unknown : { 'the API has no such key': StrayKeys<V, T> }>;

/** The required input types that take exactly `V`, for a function that builds one request for several operations. */
export type InputTaking<V> = {
  [Name in Named]: V extends InputTypes[Name]
    ? [StrayKeys<V, InputTypes[Name]>] extends [never]
      ? `${Name}!`
      : never
    : never;
}[Named];

type AsSent<V> = V extends string
  ? string extends V
    ? never
    : V
  : V extends object
    ? { [K in keyof V]-?: AsSent<V[K]> }
    : V;

/**
 * Puts a part of a reply back into a request. Its strings pass for any enum, since a console may know values that we
 * do not, and its fields count as present. Its keys are still checked.
 */
export const asSent = <V>(value: V) => value as AsSent<V>;

import type { Answer, Question } from '#core/engine/change/confirm';
import type { Pace } from '#core/engine/change/plan';
import type { Result } from '#core/engine/change/result';
import type { Risk } from '#core/model/action';
import type { Nouns } from './nouns.generated';
import type { Many, Reference, Text } from './values';

export type Noun = keyof Nouns;

type NounWith<Shape> = { [N in Noun]: Nouns[N] extends Shape ? N : never }[Noun];
type At<T, Key> = Key extends keyof T ? T[Key] : never;
type Keys<T> = string extends keyof T ? never : keyof T & string;

/** The verbs of a noun that read, and those that change. */
export type ReadVerb<N extends Noun> = Keys<Nouns[N]['views']>;
export type ActionVerb<N extends Noun> = Keys<Nouns[N]['actions']>;

export type ListedNoun = { [N in Noun]: 'list' extends ReadVerb<N> ? N : never }[Noun];
export type SingleNoun = NounWith<{ record: unknown }>;
export type FeedNoun = NounWith<{ tail: unknown }>;

type View<N extends Noun, V> = At<Nouns[N]['views'], V>;

export type Filters<N extends Noun, V = 'list'> = At<View<N, V>, 'filters'>;
export type Inputs<N extends Noun, V> = At<Nouns[N]['actions'], V>;
export type Scope<N extends Noun> = At<Nouns[N], 'scope'>;
/** One row of a verb that reads. */
export type Row<N extends Noun, V = 'list'> = At<View<N, V>, 'record'>;
/** What `get` gives: a row, and the fields that lists leave out. */
export type Detail<N extends Noun> = At<Nouns[N], 'record'>;
export type Reading<N extends Noun, V> = At<View<N, V>, 'kind'> extends 'list' ? Row<N, V>[] : Row<N, V>;

type SortKey<Key> = Key extends string ? Key | `-${Key}` | `${Key}:${'asc' | 'desc'}` : never;

export interface Abortable {
  signal?: AbortSignal;
}

export interface ReadOptions<N extends Noun, V = 'list'> extends Abortable {
  filters?: Filters<N, V>;
  sort?: SortKey<keyof Row<N, V>>;
  limit?: number;
}

export interface TailOptions<N extends Noun> extends Abortable {
  filters?: At<Nouns[N], 'tail'>;
  /** A file that keeps the position. A record counts as taken once the next is asked for. */
  checkpoint?: string;
  /** Give what is new, and end. */
  once?: boolean;
  /** Milliseconds between polls. */
  interval?: number;
}

export interface PlanOptions<I = Record<string, unknown>> extends Abortable {
  targets?: readonly Reference[];
  inputs?: I;
  /** The values of secret inputs, by their keys, in place of files. */
  secrets?: Readonly<Record<string, string>>;
}

export interface RunOptions extends Pace, Abortable {
  /** Confirms any change that the command line would ask about. */
  yes?: boolean;
  /** In place of `yes`: the answer to the plan's question. A destructive one needs its `phrase` as `typed`. */
  confirm?(question: Question): Answer | Promise<Answer>;
  /** For a runbook's approvals, and for a step that turns out worse than was planned. */
  ask?(question: string): Promise<boolean>;
}

export interface ActionOptions<I = Record<string, unknown>> extends PlanOptions<I>, RunOptions {
  /** Sends nothing. Each result is `planned`, with the request in its `data`. */
  dryRun?: boolean;
}

export interface RunbookOptions extends Omit<ActionOptions, 'targets' | 'inputs' | 'secrets'> {
  vars?: Readonly<Record<string, Text>>;
  approve?: Many<string>;
  evidence?: string;
}

/** All that an action would do. It can be run once. */
export interface ChangePlan {
  readonly command: string;
  readonly risk: Risk;
  /** Undefined where it just runs. */
  readonly question?: Question;
  /** As a dry run gives them. */
  readonly steps: readonly Result[];
}

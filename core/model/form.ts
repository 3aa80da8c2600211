import type { Session } from '#core/console/session';

/** A value that a form offers for a text input. */
export interface Suggestion {
  text: string;
  /** Defaults to the text. */
  label?: string;
  note?: string;
  /** Only the start of a value: choosing it asks for what comes next. */
  isPartial?: boolean;
}

/** `start` is the partial suggestion chosen so far, and `row` the action's target where it has just one. */
export type Suggest = (
  session: Session,
  asked: { start: string; row: unknown },
) => Suggestion[] | Promise<Suggestion[]>;

/** Holds where every input is as stated: `true` for given, `false` for left out, or the key of a choice. */
export type Answered<Key extends string = string> = Partial<Record<Key, string | boolean>>;

/** One page of a wizard. The command line takes the same inputs all at once. */
export interface FormStep<Key extends string = string> {
  title: string;
  inputs: readonly Key[];
  /** What the form asks for although the command can do without, as when a file may give it. */
  needs?: readonly Key[];
  /** For some of those, the inputs that do in their place. */
  unless?: Partial<Record<Key, readonly Key[]>>;
  /** Otherwise the step is skipped, and its answers are dropped. */
  when?: Answered<Key>;
  /** Shown while the step is filled in. What depends on the target belongs in the plan's warnings. */
  warnings?: readonly { text: string; when?: Answered<Key> }[];
}

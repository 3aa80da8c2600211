import type { Enum } from '#core/enums/enum';
import { kebabCase } from '#core/base/text';
import type { Suggest } from './form';
import type { NounName } from './nouns.generated';

export type { NounName };

/** An object that was looked up. */
export interface Item<Row = unknown> {
  id: string;
  name: string;
  row: Row;
}

/** The name of a resource, with the type of its rows. A plain name works too, and gives `unknown` rows. */
export type Noun<Row = unknown> = NounName & { readonly row?: Row };

export const noun = <Row>(name: NounName): Noun<Row> => name;

interface Common {
  help: string;
  /** What a form calls it, where its key would be taken for something else. */
  label?: string;
  required?: boolean;
  /** Takes several values. Choices may be separated by commas; anything else repeats the flag. */
  many?: boolean;
  /** In an edit its values replace all present ones, so the form starts with those. */
  replaces?: true;
  /** As the user would type it. */
  default?: string;
  /** Given as an argument, not as a flag. */
  positional?: boolean;
  /** The types of target that it applies to, where those are few. The command's help names them. */
  onlyFor?: readonly string[];
  /** It is used only once the action's job has ended, so a command refuses it without `--wait`. */
  needsWait?: boolean;
  /** The input whose name it narrows, and without which it is refused. */
  goesWith?: string;
  /** What other people's files head its column, besides its key. */
  headers?: readonly string[];
}

/** A filter of a list or an input of an action: a flag in the CLI, a form field in the terminal UI. */
export type Input = Common &
  (
    | {
        type: 'text';
        /** A list whose ids a form offers. `narrowBy` is as for a reference; without that sibling, the target stands in. */
        pickFrom?: {
          resource: NounName;
          narrowBy?: Record<string, string>;
          /** The cursor starts on the first row of which this holds. */
          startsOn?: (row: never) => boolean;
        };
        suggest?: Suggest;
        /** A value may be empty, as a program's argument may. */
        isVerbatim?: true;
      }
    | { type: 'integer'; min?: number; max?: number }
    /** A bare flag, or with `negatable` also `--no-<flag>`. */
    | { type: 'boolean'; negatable?: boolean }
    /** Epoch milliseconds, from a preset such as `24h` or a date. */
    | {
        type: 'time';
        /** A date without a time means the end of that day. On by default for `until` and `at`. */
        endOfDay?: boolean;
        /** Refuses a time in the future. */
        isPast?: boolean;
        /** Also takes the word `latest`, which `plan` gets as it is and must settle. */
        orLatest?: true;
        /** On `since`: the most days that the range may span. */
        maxDays?: number;
      }
    /** Milliseconds. */
    | { type: 'duration' }
    | { type: 'choice'; of: Enum }
    /** A name, id or URL. `narrowBy` maps that resource's filters to the sibling inputs that supply them. */
    | {
        type: 'reference';
        to: NounName;
        narrowBy?: Record<string, string>;
        /** For a name that only has meaning beside the target: `plan` gets the text, and a picker these filters. */
        perTarget?: Record<string, string>;
        /** In an action with no target: the rows of `--from` are its values. */
        takesRows?: true;
      }
    /** A path, or `-`, whose text is the value. A secret's is trimmed, and masked wherever it would show. */
    | { type: 'file' | 'secret' }
  );

export type Inputs = Readonly<Record<string, Input>>;

/** What the user typed, by input key. */
export type RawInputs = Readonly<Record<string, string | readonly string[] | boolean | undefined>>;

type Single<I> = I extends { type: 'choice'; of: Enum<infer Key> }
  ? Key
  : I extends { perTarget: object }
    ? string
    : I extends { type: 'reference'; to: infer To }
      ? Item<'row' extends keyof To ? NonNullable<To['row']> : unknown>
      : I extends { type: 'integer' | 'time' | 'duration' }
        ? number | (I extends { orLatest: true } ? 'latest' : never)
        : I extends { type: 'boolean' }
          ? boolean
          : string;

type Given<I> = I extends { many: true } ? Single<I>[] : Single<I>;

/** Checked and looked-up values. An input that was left out is undefined, which GraphQL reads as no filter. */
export type Values<I extends Inputs> = {
  -readonly [K in keyof I]: I[K] extends { required: true } | { default: string }
    ? Given<I[K]>
    : Given<I[K]> | undefined;
};

export const flagOf = (key: string, input: Input) =>
  input.positional ? `<${kebabCase(key)}>` : `--${kebabCase(key)}`;

export const idsOf = (items: readonly Item[] | undefined) => items?.map((item) => item.id);

/** The usual time filters. `on` arrives as `since` and `until`. */
export const timeRange = <const Since extends string>(since: Since) =>
  ({
    since: {
      type: 'time',
      default: since,
      isPast: true,
      help: 'Start of the range: a preset such as 24h or 7d, a date, or all',
    },
    until: { type: 'time', help: 'End of the range; a date means the end of that day' },
    on: { type: 'time', label: 'Day', isPast: true, help: 'One whole day, in place of --since and --until' },
  }) as const;

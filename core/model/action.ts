import type { RsctlError } from '#core/base/errors';
import type { Arguments, Exact, InputOf, Operation, Variables } from '#core/console/api/operation';
import type { Session } from '#core/console/session';
import type { AccessRule } from '#core/access/rule';
import type { DataRecord } from '#core/base/json';
import type { FormStep } from './form';
import type { Inputs, Noun, NounName, RawInputs, Values } from './input';
import type { Resource } from './resource';

/** Reversible changes just run, disruptive ones ask, and destructive ones ask for the name typed out. */
export type Risk = 'reversible' | 'disruptive' | 'destructive';

/** What the console's reply means. Throw an `RsctlError` where it means failure. */
export interface Outcome {
  message?: string;
  /** The handle of the job that this started. */
  job?: string;
  /** Accepted but not carried out yet, as when it is held for approval. */
  pending?: boolean;
  /** More keys for the result, such as the id of what was created. */
  data?: DataRecord;
  /** In a flow: what the later stages need, such as an id. It is kept in the journal, and not shown. */
  carry?: DataRecord;
  /** It failed, and `data` says more. */
  error?: RsctlError;
  /** Runs once the job has succeeded, for one who waits. */
  afterJob?(session: Session): Promise<Finding>;
}

export type Finding = Pick<Outcome, 'message' | 'data' | 'pending'>;

/** How to read a change back, where the reply alone does not prove it. */
export interface Verification<Reply> {
  /** Whether the console shows the change. A finding means yes, and an error that is returned proves a failure. */
  shows(session: Session, reply: Reply): Promise<boolean | Finding | RsctlError>;
  /** The command, without `rsctl`, with which a user can look. */
  lookWith: string;
  /** How often to look, a second apart. Defaults to once. */
  tries?: number;
  /** For a change that the console only schedules: what to say until it shows, also where it cannot be read. */
  notYet?: string;
}

export interface ChangeSpec<Reply> {
  /** One sentence in the imperative that names the target, such as `Back up web-01 with Gold`. */
  summary: string;
  /** Labelled lines to check before saying yes: what is replaced, where, and by what. */
  facts?: Record<string, string | null | undefined>;
  warnings?: readonly string[];
  /** Where these inputs make the change more or less harmful than the action usually is. */
  risk?: Risk;
  /** Names the result's line, where that is not the action's target. */
  target?: { id: string | null; name: string };
  /** `success: false` and filled `error` or `errors` fields have already been turned into failures. */
  outcome?(reply: Reply, session: Session): Outcome | Promise<Outcome>;
  verify?: Verification<NoInfer<Reply>>;
  /**
   * The path of a list in the variables, such as `input.objectIds`. Requests that differ only there leave as one, whose
   * reply goes to each `outcome`. They are verified at the same moment, so `verify` should read through `gathered`.
   */
  joinsAt?: string;
  /** Set by `flow`: this change is the stage `at`, and the others follow it. */
  flow?: { stages: readonly Stage[]; at: number; carry: DataRecord };
}

/** One call of a change that takes several. It is planned once those before it have ended. */
export interface Stage {
  /** In the imperative, such as `Register the host`. */
  summary: string;
  /** `carry` is what the earlier stages handed on. `hasFailed` can be true only for a stage that always runs. */
  plan(session: Session, carry: DataRecord, hasFailed: boolean): PlannedChange | Promise<PlannedChange>;
  /** It closes what the first stage opened, so it also runs after a failure or a signal. */
  always?: true;
  /** Where rsctl was killed during it: a wait is simply repeated, and a local program has failed. */
  ifCutOff?: 'repeat' | 'fail';
  /** What to do where it is not known whether this stage was carried out. */
  ifUnknown?: string;
}

/** One request, fully worked out and not yet sent. */
export interface Change extends ChangeSpec<unknown> {
  operation: Operation;
  variables: Record<string, unknown>;
}

export const change = <Reply, A extends Arguments, const V extends Variables<A>>(
  operation: Operation<Reply, A>,
  variables: Exact<V, Variables<A>>,
  spec: ChangeSpec<Reply>,
): Change => ({ ...spec, operation, variables });

/** A change that is not one GraphQL mutation, such as a setting. A dry run never calls `apply`. */
export interface AppliedChange extends Omit<ChangeSpec<unknown>, 'outcome' | 'verify'> {
  apply(session: Session): Promise<Outcome>;
  /** It changes nothing on the console, so read-only mode allows it. */
  isLocal?: true;
}

/** A target that is already as asked. Nothing is sent for it. */
export interface NoChange {
  unchanged: string;
  /** It is not as asked either: the action cannot be done for it, and the others go ahead. */
  isSkipped?: true;
  /** As for an outcome. */
  carry?: DataRecord;
  target?: Change['target'];
}

export type PlannedChange = Change | AppliedChange | NoChange;

type Planned = PlannedChange | PlannedChange[];

/** A change that went through. */
export interface Sent {
  target: { id: string | null; name: string };
  /** By the console's clock. */
  sentAt?: number;
  inputs: RawInputs;
  data?: DataRecord;
}

/** A run that has come to its end, or was cut short. */
export interface EndedRun {
  /** Undefined where it is not on record. */
  id?: string;
  command: string;
  plannedAt: number;
  inputs: RawInputs;
  results: (Omit<Sent, 'inputs'> & {
    status: string;
    message?: string;
    job?: string;
    endedAt?: number;
    section?: { stage: string; step: string };
    stepNumber?: number;
  })[];
}

/** A file input that the terminal UI has the user write in an editor. */
export interface Document {
  input: string;
  fileName: string;
  /** The text to start from. */
  read(session: Session, row: unknown): Promise<string>;
}

interface Common<I extends Inputs> {
  summary: string;
  /** Command lines, without `rsctl`, that work on a fresh demo console. A test runs them. */
  examples?: readonly string[];
  risk: Risk;
  access?: AccessRule;
  inputs?: I;
  /** Adds `--wait`. */
  startsJob?: boolean;
  /** The type of the event that its job leaves on the target, by which a resume finds it if the answer was lost. */
  eventType?: InputOf<'EventType'> | ((inputs: RawInputs) => InputOf<'EventType'>);
  /** What it leaves behind, and how to find its id, for a later step of a runbook. Else that is the result's id. */
  makes?: { noun: NounName; find(session: Session, sent: Sent): Promise<string> };
  /** The keys of its results that people are shown, where most are for programs. */
  shownKeys?: readonly string[];
  /** Why a list with no rows is an error for it. */
  ifNoTargets?: string;
  /** Its jobs are followed with or without `--wait`. */
  alwaysWaits?: true;
  /** Runs after each run and each resume of it, however that went. */
  afterRun?(session: Session, run: EndedRun): Promise<void>;
  /** Makes its form a wizard. */
  steps?: readonly FormStep<NoInfer<keyof I & string>>[];
  /** It may change nothing on the console, so a read-only session still offers it. */
  isLocal?: true;
  /** What its form starts with, given the row under the cursor. For an edit: present values that no field has. */
  prefill?(row: unknown): RawInputs;
}

export interface ActionSpec<Row, I extends Inputs> extends Common<I> {
  /** Defaults to many. */
  targets?: 'one' | 'many';
  /** Whether an action on one target can be done, with these inputs, for each row of a file. */
  isRepeatable?(inputs: RawInputs): boolean;
  /** Why the rows of one file cannot take the action together, if they cannot. */
  refusesTogether?(rows: Row[]): string | undefined;
  /** Where the targets belong to another resource, as in `sla assign <sla> <workload...>`. */
  on?: Noun<Row>;
  /** Where it takes more targets than that resource finds. */
  widen?(subject: Resource): Resource;
  /** Sees all the rows before any is planned, so that `gathered` reads take a request for many. */
  prepare?(session: Session, rows: Row[]): unknown;
  /** The ids of its targets, where flags can choose them. `isNamed` says that some were given, which then stand. */
  select?(session: Session, inputs: RawInputs, isNamed: boolean): Promise<string[] | undefined>;
  /** Why this row cannot take the action, if it cannot. */
  refuses?(row: Row): string | undefined;
  /** The inputs that mean nothing for this row, which its form leaves out. */
  unused?(row: Row): Promise<string[]>;
  document?: Document;
  /** Works out the request for one target. Its session only reads, reads whole, and ends with the plan. */
  plan(session: Session, row: Row, inputs: Values<I>): Planned | Promise<Planned>;
}

export interface UntargetedActionSpec<I extends Inputs> extends Common<I> {
  /** False for an input of which no two rows of a file may have the same value. */
  isRepeatable?(inputs: RawInputs): boolean;
  plan(session: Session, inputs: Values<I>): Planned | Promise<Planned>;
}

/** An action as the front ends see it. */
export interface Action extends Omit<ActionSpec<unknown, Inputs>, 'targets' | 'plan'> {
  targets: 'none' | 'one' | 'many';
  inputs: Inputs;
  plan(session: Session, row: unknown, inputs: Record<string, unknown>): Planned | Promise<Planned>;
}

/** An action on rows. The first call takes the row type, so that the second can infer the inputs. */
export const defineAction =
  <Row>() =>
  <const I extends Inputs = Record<never, never>>(spec: ActionSpec<Row, I>): Action => ({
    targets: 'many',
    inputs: {},
    ...spec,
  });

/** An action with no target, such as `create`. */
export const defineUntargetedAction = <const I extends Inputs = Record<never, never>>(
  spec: UntargetedActionSpec<I>,
): Action => ({
  inputs: {},
  ...spec,
  targets: 'none',
  plan: (session, _row, inputs) => spec.plan(session, inputs as Values<I>),
});

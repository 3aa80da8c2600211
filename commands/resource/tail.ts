import type { Command } from 'commander';
import { DAY, MINUTE, SECOND } from '#core/base/clock';
import { parseDuration } from '#core/base/dates/parse';
import { resolveInputs } from '#core/engine/read/inputs';
import { listFields } from '#core/engine/read/listing';
import { codeOf, isKind, messageOf, RsctlError, usageError } from '#core/base/errors';
import { withFileLock } from '#core/base/files/lock';
import { resolvePath } from '#core/base/files/read';
import { span } from '#core/format/lines';
import { fieldsForKeys, recordOf } from '#core/model/field';
import type { DataRecord } from '#core/base/json';
import type { Feed } from '#core/model/resource';
import type { ListView } from '#core/model/view';
import type { Session } from '#core/console/session';
import { readCheckpoint, writeCheckpoint } from '#core/engine/read/feeds/checkpoint';
import { Follower } from '#core/engine/read/feeds/follower';
import { asHolder } from '#core/engine/read/feeds/holder';
import type { Context } from '../context';
import { EXIT_CODES } from '../exit-codes';
import { encoderFor } from '../output/encoders';
import { chosenFields } from '../output/print';
import { parsed } from '../values';
import { addInputs } from './flags';

const LONGEST_PAUSE = 5 * MINUTE;
/** Long enough for the lock of a killed run to go stale. */
const LOCK_PATIENCE = 8 * SECOND;

interface TailFlags {
  checkpoint?: string;
  once?: boolean;
  interval: string;
  overlap: string;
}

export const tailKeys = (view: ListView) => ['key', ...listFields(view).map((field) => field.key)];

async function emitterFor(context: Context, view: ListView) {
  const { format, options, out } = context;
  if (format !== 'ndjson' && format !== 'csv' && format !== 'tsv')
    throw usageError('A tail prints ndjson, csv or tsv.');
  const all = fieldsForKeys(tailKeys(view));
  const fields = chosenFields(context, all) ?? all;
  const encoder = await encoderFor(
    format,
    fields.map((field) => field.key),
    options.header,
  );
  context.runtime.stdout.startFeed?.();
  context.runtime.stderr.startFeed?.();
  return async (records: DataRecord[]) => {
    await out.write(encoder.page(records.map((record) => recordOf(fields, record))));
    return !out.isClosed;
  };
}

async function pollOnce(follower: Follower): Promise<void> {
  const failure = await follower.poll();
  if (!failure) return;
  if (follower.emitted === 0) throw failure;
  throw failure.reword(`The feed broke off after ${follower.emitted} records. ${failure.message}`, {
    kind: 'partial',
  });
}

/** Rides out any outage of the console, but not a refusal. */
async function follow({ out, messages }: Context, session: Session, follower: Follower, interval: number) {
  for (let failures = 0; !out.isClosed;) {
    const failure = await follower.poll();
    if (failure && !['unreachable', 'failed', 'partial'].includes(failure.kind)) throw failure;
    if (failure && failures === 0)
      messages.showNow([[span(`Warning: Trying again. ${failure.message}`, 'warning')]]);
    if (!failure && failures > 0) messages.showNow([[span('The console answers again.', 'muted')]]);
    messages.flush();
    failures = failure ? failures + 1 : 0;
    const pause = Math.max(interval, Math.min(interval * 2 ** failures, LONGEST_PAUSE));
    if (!out.isClosed) await session.clock.sleep(pause, session.signal);
  }
}

/** Two runs on one checkpoint would each print the same records. */
async function alone(path: string | undefined, work: () => Promise<void>): Promise<void> {
  if (path === undefined) return work();
  await withFileLock(path, () => asHolder(path, work), LOCK_PATIENCE).catch((error: unknown) => {
    if (codeOf(error) === 'ELOCKED')
      throw new RsctlError('failed', `Another tail is using the checkpoint ${path}.`);
    throw codeOf(error) ? new RsctlError('failed', `Cannot write ${path}: ${messageOf(error)}`) : error;
  });
}

export function addTailVerb(
  command: Command,
  context: Context,
  noun: string,
  view: ListView,
  feed: Feed,
): void {
  const inputs = Object.fromEntries(
    Object.entries(view.filters).filter(([key]) => key !== 'until' && key !== 'on'),
  );
  const readFilters = addInputs(command, inputs);
  command.parent?.hook('preSubcommand', (_noun, verb) => void (context.isEndless = verb === command));
  command
    .option(
      '--checkpoint <file>',
      'Keep the position here, and go on from it; --since then only starts the first run',
    )
    .option('--once', 'Print what is new, and exit')
    .option('--interval <duration>', 'How often to ask', '15s')
    .option('--overlap <duration>', 'How late a record may arrive and still be printed', '24h')
    .action(async (flags: TailFlags) => {
      const interval = parsed('--interval', () => parseDuration(flags.interval));
      const overlap = parsed('--overlap', () => parseDuration(flags.overlap));
      if (interval === 0 || interval > DAY)
        throw usageError('--interval must be above zero, and at most a day.');
      if (flags.checkpoint === '') throw usageError('--checkpoint is empty.');
      const path = flags.checkpoint && resolvePath(context.host, flags.checkpoint);
      const emit = await emitterFor(context, view);
      const session = await context.session();
      const filters = await resolveInputs(session, inputs, readFilters());
      const account = [session.label ?? session.origin, session.signIn.org?.id].filter(Boolean).join(' ');
      const owner = { feed: noun, account };

      await alone(path, async () => {
        const stored = path ? await readCheckpoint(path, owner) : undefined;
        const position = stored ?? { floor: filters.since as number, seen: new Map<string, number>() };
        const save = () => (path ? writeCheckpoint(path, owner, position) : Promise.resolve());
        // Saved before anything is read, so that a first run that fails does not move the start.
        await save();
        // Starting jq costs too much to do for each record.
        const isBatched = context.options.jq !== undefined;
        const follower = new Follower(session, {
          view,
          feed,
          filters,
          position,
          overlap,
          emit,
          isBatched,
          save,
        });
        await (flags.once ? pollOnce(follower) : follow(context, session, follower, interval));
      }).catch((error: unknown) => {
        if (!isKind(error, 'interrupted')) throw error;
      });
      if (session.signal.aborted) context.exitCode = EXIT_CODES.interrupted;
    });
}

import type { Command } from 'commander';
import { parseDuration } from '#core/base/dates/parse';
import { listFields } from '#core/engine/read/listing';
import { isKind, usageError } from '#core/base/errors';
import { span } from '#core/format/lines';
import { fieldsForKeys, recordOf } from '#core/model/field';
import type { DataRecord } from '#core/base/json';
import type { Feed } from '#core/model/resource';
import type { ListView } from '#core/model/view';
import { checkTail, runTail, tailInputs } from '#core/engine/read/feeds/tail';
import type { Context } from '../context';
import { EXIT_CODES } from '../exit-codes';
import { encoderFor } from '../output/encoders';
import { chosenFields } from '../output/print';
import { parsed } from '../values';
import { addInputs } from './flags';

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

export function addTailVerb(
  command: Command,
  context: Context,
  noun: string,
  view: ListView,
  feed: Feed,
): void {
  const readFilters = addInputs(command, tailInputs(view));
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
      const { checkpoint, once } = flags;
      checkTail({ interval, checkpoint });
      const emit = await emitterFor(context, view);
      const session = await context.session();
      const { out, messages, options } = context;
      await runTail(session, {
        ...{ noun, view, feed, checkpoint, once, interval, overlap, emit },
        filters: readFilters(),
        // Starting jq costs too much to do for each record.
        isBatched: options.jq !== undefined,
        isClosed: () => out.isClosed,
        onPolled(news) {
          const isWarning = news?.level === 'warning';
          if (news)
            messages.showNow([
              [isWarning ? span(`Warning: ${news.message}`, 'warning') : span(news.message, 'muted')],
            ]);
          messages.flush();
        },
      }).catch((error: unknown) => {
        if (!isKind(error, 'interrupted')) throw error;
      });
      if (session.signal.aborted) context.exitCode = EXIT_CODES.interrupted;
    });
}

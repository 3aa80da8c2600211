import { usageError } from '#core/errors';
import type { Notice } from '#core/session';
import type { Context } from '../context';
import type { OwnCommand } from '../own-command';

const DEFAULT_SIZE = '80x24';

interface UiFlags {
  snapshot?: true;
  size?: string;
  keys?: string;
}

function parseSize(text: string) {
  const [, columns = NaN, rows = NaN] = (/^(\d+)x(\d+)$/i.exec(text) ?? []).map(Number);
  if (columns >= 40 && columns <= 500 && rows >= 12 && rows <= 500) return { columns, rows };
  throw usageError(
    `--size: "${text}" is not a size from 40x12 to 500x500.`,
    'Give columns x rows, as in 120x40.',
  );
}

async function printSnapshot(context: Context, start: string | undefined, flags: UiFlags) {
  const { keys } = flags;
  const size = parseSize(flags.size ?? DEFAULT_SIZE);
  // Keys that are pressed blind could confirm a change to whichever row happens to be there.
  const session = await context.openSession(keys && !context.isDemo ? { readOnly: true } : {});
  const { frame, failure } = await context.runtime.snapshotUi({ session, start, size, keys });
  await context.out.lines(frame.split('\n').map((text) => [{ text }]));
  if (failure) throw failure;
}

export default {
  summary: 'Open the terminal UI',
  define(command, context) {
    command
      .argument('[where]', 'A noun, a route or a console URL to start at')
      .option('--snapshot', 'Print one frame as plain text once it has loaded; needs no terminal')
      .option('--size <columns>x<rows>', `The size of the snapshot (default: ${DEFAULT_SIZE})`)
      .option(
        '--keys <keys>',
        "Press these before the snapshot, as in 'jj<enter>'; read-only but on the demo",
      )
      .action(async (start: string | undefined, flags: UiFlags) => {
        if (flags.snapshot) return printSnapshot(context, start, flags);
        if (flags.size !== undefined || flags.keys !== undefined)
          throw usageError('--size and --keys only go with --snapshot.');
        const { runtime } = context;
        if (!runtime.stdin.isTTY || !runtime.stdout.isTTY) {
          throw usageError(
            'The terminal UI needs a terminal.',
            'Over SSH, connect with -t. In a script, add --snapshot or use: rsctl status',
          );
        }
        let listener: (notice: Notice) => void = () => {};
        const session = await context.openSession({ notify: (notice) => listener(notice) });
        await runtime.runUi({ session, start, onNotice: (given) => (listener = given) });
      });
  },
} satisfies OwnCommand;

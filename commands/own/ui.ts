import { usageError } from '#core/errors';
import type { Notice } from '#core/session';
import type { Context } from '../context';
import type { OwnCommand } from '../own-command';

const DEFAULT_SIZE = '80x24';

function parseSize(text: string) {
  const [, columns = NaN, rows = NaN] = (/^(\d+)x(\d+)$/i.exec(text) ?? []).map(Number);
  if (columns >= 40 && columns <= 500 && rows >= 12 && rows <= 500) return { columns, rows };
  throw usageError(
    `--size: "${text}" is not a size from 40x12 to 500x500.`,
    'Give columns x rows, as in 120x40.',
  );
}

async function printSnapshot(context: Context, start: string | undefined, sizeText = DEFAULT_SIZE) {
  const size = parseSize(sizeText);
  const session = await context.session();
  const { frame, failure } = await context.runtime.snapshotUi({ session, start, size });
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
      .action(async (start: string | undefined, { snapshot, size }: { snapshot?: true; size?: string }) => {
        if (snapshot) return printSnapshot(context, start, size);
        if (size !== undefined) throw usageError('--size only goes with --snapshot.');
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

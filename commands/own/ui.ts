import { usageError } from '#core/base/errors';
import type { Notice } from '#core/console/session';
import type { Context } from '../context';
import { addExamples } from '../help';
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

async function openUi(context: Context, start: string | undefined) {
  // Nothing else may write to the screen, so notices wait for the UI.
  const early: Notice[] = [];
  let listener = (notice: Notice): void => void early.push(notice);
  const notify = (notice: Notice) => listener(notice);
  const sessionOptions = { ...context.sessionOptions, notify };
  const session = await context.openSession({ notify }).catch(async (error: unknown) => {
    if (!(error instanceof (await import('#core/console/auth/sign-in')).SignedOutError)) throw error;
    const nobody = await (
      await import('#core/accounts/signed-out')
    ).signedOutSession(context.host, sessionOptions);
    context.defer(() => nobody.close());
    notify({ level: 'info', message: error.message });
    return nobody;
  });
  await context.runtime.runUi({
    session,
    start,
    sessionOptions: context.isDemo ? undefined : sessionOptions,
    onNotice(given) {
      listener = given;
      early.splice(0).forEach(given);
    },
  });
}

export default {
  summary: 'Open the terminal UI',
  define(command, context) {
    addExamples(command, [
      'ui workloads --snapshot',
      "ui clusters --snapshot --size 120x40 --keys 'j<enter>'",
    ])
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
        await openUi(context, start);
      });
  },
} satisfies OwnCommand;

import { usageError } from '#core/errors';
import type { Notice } from '#core/session';
import type { OwnCommand } from '../own-command';

export default {
  summary: 'Open the terminal UI',
  define(command, context) {
    command
      .argument('[where]', 'A noun, a route or a console URL to start at')
      .action(async (start?: string) => {
        const { runtime } = context;
        if (!runtime.stdin.isTTY || !runtime.stdout.isTTY) {
          throw usageError(
            'The terminal UI needs a terminal.',
            'Over SSH, connect with -t. In a script, use: rsctl status',
          );
        }
        let listener: (notice: Notice) => void = () => {};
        const session = await context.openSession({ notify: (notice) => listener(notice) });
        await runtime.runUi({ session, start, onNotice: (given) => (listener = given) });
      });
  },
} satisfies OwnCommand;

import { Writable } from 'node:stream';
import { render } from 'ink';
import type { Notice } from '#core/session';
import { partingWords } from './acting/tray-lines';
import { createApp, type AppOptions } from './app';
import { openLandingPage } from './shell/landing-page';
import { Root } from './shell/root';
import type { Terminal } from './terminal/terminal';

/** What Ink takes for stdout. In debug mode each write is one whole frame, and the terminal draws what changed. */
function frameSink(terminal: Terminal): NodeJS.WriteStream {
  const sink = new Writable({
    decodeStrings: false,
    write(frame: string, _encoding, done) {
      terminal.show(frame);
      done();
    },
  });
  return Object.defineProperties(sink, {
    columns: { get: () => terminal.size.get().columns },
    rows: { get: () => terminal.size.get().rows },
  }) as NodeJS.WriteStream;
}

type Options = Pick<AppOptions, 'session' | 'start' | 'suspend'> & { terminal: Terminal };

/** Does all that can be refused before the terminal is taken over. */
export async function prepareUi({ terminal, ...options }: Options) {
  const app = await createApp({
    ...options,
    size: terminal.size,
    repaint: terminal.resize,
    send: terminal.send,
  });
  if (!options.start) openLandingPage(app);
  const { signal, display } = app.session;
  return {
    notify: ({ level, message }: Notice) => app.say(message, level),
    partingWords: () => partingWords(app.tray.entries.get(), display),
    async run(): Promise<void> {
      if (signal.aborted) return;
      terminal.onKey = (key) => app.keys.press(key);
      terminal.onHangUp = app.quit;
      const ink = render(<Root app={app} />, {
        stdout: frameSink(terminal),
        debug: true,
        exitOnCtrlC: false,
        patchConsole: false,
      });
      const end = () => {
        terminal.leave();
        ink.unmount();
      };
      signal.addEventListener('abort', end);
      try {
        await ink.waitUntilExit();
      } finally {
        signal.removeEventListener('abort', end);
        app.quit();
      }
    },
  };
}

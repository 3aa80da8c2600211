import type { InputStream, Output, UiOptions } from '#commands/runtime';
import { interrupted, usageError } from '#core/base/errors';
import { firstFrame } from '#tui/first-frame';
import type { Key } from '#tui/kit/terminal/decoder';
import { hasScreenReader } from '#core/base/display';
import { Terminal } from '#tui/kit/terminal/terminal';

export interface UiStreams {
  stdin: InputStream;
  stdout: Output & NodeJS.WritableStream;
  stderr: Output;
}

/** Runs the terminal UI until the user leaves it, and gives the terminal back however that happens. */
export async function runUi(options: UiOptions, { stdin, stdout, stderr }: UiStreams): Promise<void> {
  const { session, start, sessionOptions } = options;
  if (!stdin.isTTY || !stdout.isTTY) {
    throw usageError('The terminal UI needs a terminal.', 'For an overview in plain text, run: rsctl status');
  }
  if (session.host.env.TERM === 'dumb') {
    throw usageError(
      'The terminal UI cannot draw where TERM is "dumb".',
      'For one screen as plain text, run: rsctl ui --snapshot',
    );
  }
  // Ink reads these as it loads, and then draws nothing.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;

  const terminal = new Terminal(stdin, stdout, { isNarrated: hasScreenReader(session.host.env) });
  const leave = () => terminal.leave();
  let isLent = false;
  const resume = () => void (isLent || terminal.enter());
  const editFile = async (path: string) => {
    const { runEditor } = await import('./editor');
    isLent = true;
    terminal.leave();
    try {
      await runEditor(path, session.host.env);
    } finally {
      isLent = false;
      if (!session.signal.aborted) terminal.enter();
    }
  };
  const stop = () => {
    terminal.leave();
    process.off('SIGTSTP', stop);
    // The whole group, as the terminal itself would: a wrapper such as npm must stop too.
    process.kill(0, 'SIGTSTP');
    // We get here once continued, or at once where there is no shell to return to.
    process.on('SIGTSTP', stop);
    resume();
  };
  const suspend = process.platform === 'win32' ? undefined : stop;

  const listeners = Object.entries({
    exit: leave,
    // Before Node prints the crash, which the alternate screen would swallow.
    uncaughtExceptionMonitor: leave,
    ...(suspend && { SIGTSTP: suspend, SIGCONT: resume }),
  });
  for (const [event, listener] of listeners) process.on(event, listener);
  let partingWords = (): string[] => [];
  try {
    const typed: Key[] = [];
    terminal.onKey = (key) => typed.push(key);
    terminal.onHangUp = () => typed.push({ name: 'ctrl-c' });
    terminal.show(firstFrame(session));
    terminal.enter();
    // Lets it be painted before loading takes the thread.
    await new Promise((resolve) => setImmediate(resolve));
    const { prepareUi } = await import('#tui/run');
    const ui = await prepareUi({ session, start, sessionOptions, terminal, suspend, editFile });
    options.onNotice(ui.notify);
    partingWords = ui.partingWords;
    await ui.run(typed);
  } finally {
    terminal.leave();
    for (const [event, listener] of listeners) process.off(event, listener);
    for (const line of partingWords()) stderr.write(`${line}\n`);
  }
  if (session.signal.aborted) throw interrupted();
}

import { setImmediate } from 'node:timers/promises';
import { render } from 'ink-testing-library';
import { expect, onTestFinished, vi } from 'vitest';
import { plainText } from '#core/base/text';
import { runUi } from '#src/ui';
import { createApp } from '#tui/app/app';
import { Root } from '#tui/shell/root';
import { Observable } from '#tui/kit/observable';
import { KeyDecoder } from '#tui/kit/terminal/decoder';
import { demoSession } from './demo-session';
import { fakeTerminal } from './emulator';

export const KEY = { enter: '\r', esc: '\x1b', tab: '\t', up: '\x1b[A', down: '\x1b[B', refresh: '\x12' };

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

const watching = (screen) => ({
  screen,
  /** The row under the cursor. */
  cursor: () =>
    screen()
      .split('\n')
      .find((line) => line.startsWith('›')) ?? '',
  async see(text) {
    await eventually(() => expect(screen()).toMatch(text));
    // A review takes keys only after a sleep, which on the virtual clock is a turn of the event loop.
    for (let turn = 0; turn < 3; turn++) await setImmediate();
  },
  seeNo: (text) => eventually(() => expect(screen()).not.toMatch(text)),
});

/** The UI on a demo console of its own, for what screens say. `resources` are declared beside the real ones. */
export async function openUi({ start, columns = 100, rows = 30, resources = [], ...options } = {}) {
  const demo = await demoSession(options);
  const made = await createApp({ session: demo.session, start, size: new Observable({ columns, rows }) });
  const app = { ...made, resources: [...made.resources, ...resources] };
  const ink = render(<Root app={app} />);
  // The library's own terminal is always 100 wide.
  Object.defineProperty(ink.stdout, 'columns', { get: () => app.size.get().columns });
  onTestFinished(() => {
    app.quit();
    ink.unmount();
  });
  const press = (...chunks) => {
    const decoder = new KeyDecoder();
    for (const key of [...decoder.push(chunks.join('')), ...decoder.flush()]) app.keys.press(key);
  };
  const screen = () => (ink.lastFrame() ?? '').split('\n').map(plainText).join('\n');
  return { ...demo, app, press, ...watching(screen) };
}

/** The whole UI in a terminal emulator, for what is written to the terminal. */
export async function openTerminalUi({ start, columns, rows, ...options } = {}) {
  const demo = await demoSession(options);
  const terminal = fakeTerminal(columns, rows);
  const said = [];
  const streams = { ...terminal, stderr: { write: (text) => said.push(text) } };
  const ended = runUi({ session: demo.session, start, onNotice() {} }, streams).catch((error) => error);
  onTestFinished(async () => {
    demo.interrupt();
    await ended;
  });
  const press = (...chunks) => terminal.stdin.write(chunks.join(''));
  return { ...demo, ...terminal, ended, said, press, ...watching(terminal.screen) };
}

import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { RsctlError } from '#core/base/errors';
import { createDisplay } from '#core/settings/display';
import { textOf } from '#core/format/lines';
import { reply } from '#tests/support/console';
import { POLL, startPolling } from '#tui/kit/data/poller';
import { Reading } from '#tui/kit/data/reading';
import { Observable } from '#tui/kit/observable';
import { staleLines } from '#tui/kit/widgets/states';
import { demoSession } from './demo-session';
import { KEY, openTerminalUi, openUi } from './harness';

afterEach(() => vi.useRealTimers());

/** Polls on fake timers. `outcomes` has an error kind for each read that fails. */
function poll(interval, { outcomes = [], mayPause = true } = {}) {
  const start = Date.now();
  const seconds = [];
  const state = new Observable({});
  const isFocused = new Observable(true);
  const read = async () => {
    const kind = outcomes[seconds.push((Date.now() - start) / 1000) - 1];
    state.set({ value: 1, error: kind && new RsctlError(kind, 'No.') });
  };
  const stop = startPolling({
    read,
    state,
    isFocused,
    interval: () => interval,
    mayPause: async () => mayPause,
  });
  return { seconds, state, isFocused, stop };
}

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

describe('the pace', () => {
  beforeEach(() => void vi.useFakeTimers());

  test.each([
    ['fast', 5],
    ['normal', 15],
    ['slow', 60],
  ])('%s reads every %d seconds until stopped', async (pace, step) => {
    const { seconds, stop } = poll(POLL[pace]);
    await pass(2 * step);
    stop();
    await pass(600);
    expect(seconds).toEqual([0, step, 2 * step]);
  });

  test('failures double the wait up to a minute, and a success resets it', async () => {
    const { seconds } = poll(POLL.fast, { outcomes: Array(5).fill('unreachable') });
    await pass(195);
    expect(seconds).toEqual([0, 10, 30, 70, 130, 190, 195]);
  });

  test('what is read once is tried again after a lost network, but not after a refusal', async () => {
    const [lost, refused] = ['unreachable', 'forbidden'].map((kind) => poll(undefined, { outcomes: [kind] }));
    await pass(600);
    expect([lost.seconds, refused.seconds]).toEqual([[0, 10], [0]]);
  });

  test('out of focus it pauses only with the flag, and reads at once on return', async () => {
    const [paused, steady] = [true, false].map((mayPause) => poll(POLL.normal, { mayPause }));
    for (const { isFocused } of [paused, steady]) isFocused.set(false);
    await pass(40);
    expect(paused.state.get().isPaused).toBe(true);
    for (const { isFocused } of [paused, steady]) isFocused.set(true);
    await pass(0);
    expect(paused.seconds).toEqual([0, 40]);
    expect(steady.seconds).toEqual([0, 15, 30]);
  });
});

test('a read that hangs marks the last value stale, until it is answered', async () => {
  const reading = new Reading((await demoSession()).session);
  const banner = () => staleLines(reading.state.get(), createDisplay({ env: {} })).map(textOf);
  await reading.take(reading.restart(), async () => 1);
  vi.useFakeTimers();
  let answer;
  const taken = reading.take(reading.restart(), () => new Promise((resolve) => (answer = resolve)));
  await pass(20);
  expect(banner()).toEqual([expect.stringMatching(/STALE.*slow to answer/)]);
  answer(2);
  await taken;
  expect(banner()).toEqual([]);
});

/** Makes the timers of polling fire at once, and leaves all others alone. */
function hurry() {
  const real = setTimeout;
  const spy = vi
    .spyOn(globalThis, 'setTimeout')
    .mockImplementation((work, wait, ...rest) =>
      real(work, work.toString().includes('whenDue') ? 30 : wait, ...rest),
    );
  return () => spy.mockRestore();
}

test("the terminal's focus reports pause a screen, which says so", async ({ onTestFinished }) => {
  onTestFinished(hurry());
  const ui = await openTerminalUi({ start: 'slas' });
  await ui.see(' 1 of ');
  expect(ui.emulator.modes.sendFocusMode).toBe(true);
  ui.press('\x1b[O');
  await ui.see(/PAUSED +As of/);
  ui.press('\x1b[I');
  await ui.seeNo(/PAUSED +As of/);
});

test.for([
  ['a lost network', (response) => response.destroy()],
  ['an expired token', reply({ code: 16, message: 'UNAUTHENTICATED' }, 401)],
])('%s keeps the rows, says so and recovers by itself', async ([, fail], { onTestFinished }) => {
  onTestFinished(hurry());
  const ui = await openUi({ start: 'slas' });
  await ui.see(' 1 of ');
  const row = ui.cursor();
  let isDown = true;
  for (const path of ['/api/graphql', '/api/client_token'])
    ui.server.answer(path, (response) => isDown && void fail(response));
  await ui.see(/STALE +As of/);
  expect(ui.cursor()).toBe(row);
  isDown = false;
  await ui.seeNo('STALE');
});

test('keys work while the console does not answer', async () => {
  const ui = await openUi({ start: 'slas' });
  await ui.see(' 1 of ');
  ui.server.answer('/api/graphql', () => {});
  ui.press(KEY.refresh, 'j');
  await ui.see(' 2 of ');
});

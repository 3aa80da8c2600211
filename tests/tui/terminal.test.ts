import { expect, test } from 'vitest';
import { systemClock } from '#core/base/clock';
import { KEY, openTerminalUi } from './harness';

test('a cursor step at 160x50 writes at most 600 bytes even where it scrolls, and the preview then follows', async () => {
  const ui = await openTerminalUi({ start: 'workloads', columns: 160, rows: 50, workloads: 200 });
  await ui.see(/@[^]* 1 of /);
  const frames = [];
  const write = ui.stdout.write.bind(ui.stdout);
  ui.stdout.write = (text, ...rest) => (frames.push(String(text)), write(text, ...rest));
  for (const row of [1, 45, 46]) {
    if (row === 45) ui.press('\x06');
    await ui.see(` ${row} of `);
    await ui.see(new RegExp(`│.* ${ui.cursor().split(/ +/)[1]}\\b`));
    frames.length = 0;
    ui.press('j');
    await ui.see(` ${row + 1} of `);
    await ui.see(
      new RegExp(
        `│ ${
          ui
            .cursor()
            .slice(2)
            .split(/ {2}| · /)[0]
        }`,
      ),
    );
    // The last write is the preview's. All before it are the step's.
    const bytes = Buffer.byteLength(frames.slice(0, -1).join(''));
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(600);
  }
});

test('an unchanged screen writes nothing', async () => {
  const ui = await openTerminalUi({ start: 'slas' });
  await ui.see(/@[^]* 1 of /);
  const step = async (keys, row) => {
    ui.takeBytes();
    ui.press(keys);
    await ui.see(` ${row} of `);
    return ui.takeBytes();
  };
  const plain = await step('j', 2);
  await step('k', 1);
  expect(await step(`kkk${KEY.refresh}j`, 2)).toBe(plain);
});

test('a resize fills the new size and never scrolls', async () => {
  const ui = await openTerminalUi({ start: 'workloads', columns: 160, rows: 50 });
  await ui.see('1 of ');
  for (const [columns, rows] of [
    [80, 24],
    [120, 40],
  ]) {
    ui.resize(columns, rows);
    await expect
      .poll(() =>
        ui
          .screen()
          .split('\n')
          .slice(rows - 2),
      )
      .toEqual([expect.stringMatching(/\? Help$/), '']);
    expect(ui.screen()).toMatch(/^ rsctl +DEMO/);
    expect(ui.screen().split('\n')[1]).toHaveLength(columns);
  }
});

test.each([
  ['quitting', (ui) => ui.press(':q\r'), undefined],
  ['Ctrl-C', (ui) => ui.press('\x03'), undefined],
  ['a signal', (ui) => ui.interrupt(), 'interrupted'],
])('the terminal is restored after %s', async (_, end, kind) => {
  const ui = await openTerminalUi();
  await ui.see('Compliance');
  expect([ui.emulator.buffer.active.type, ui.stdin.isRaw]).toEqual(['alternate', true]);
  end(ui);
  expect((await ui.ended)?.kind).toBe(kind);
  await expect.poll(() => ui.emulator.buffer.active.type).toBe('normal');
  expect(ui.emulator.modes).toMatchObject({ wraparoundMode: true, bracketedPasteMode: false });
  expect([ui.stdin.isRaw, ui.screen().trim()]).toEqual([false, '']);
});

test('quitting says how to pick up a job that has not ended', async () => {
  const ui = await openTerminalUi({ start: 'workloads', clock: systemClock });
  await ui.see('1 of ');
  ui.press('/app-01\r');
  await ui.see(/› app-01[^]*\/app-01/);
  ui.press('a\r\r');
  await ui.see('Back up app-01');
  // A review hears no keys until they have paused.
  await expect
    .poll(() => (ui.press('\t\r'), ui.screen()), { interval: 700, timeout: 20_000 })
    .toMatch(/(Started|Queued|Running|Succeeded) +Backup/);
  ui.press('q');
  await ui.ended;
  expect(ui.said.join('')).toMatch(/Backup: app-01.*rsctl job wait \S+/);
});

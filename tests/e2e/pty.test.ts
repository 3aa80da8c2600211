import { spawn, spawnSync } from 'node:child_process';
import xterm from '@xterm/headless';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BIN } from '#tests/support/built';
import { scratchFolder } from '#tests/support/cli';
import { linesOf } from '#tests/tui/emulator';

const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');

/** Says its process id, and crashes when asked to. */
const PRELOAD = `console.log('pid ' + process.pid); process.on('SIGUSR2', () => { throw new Error('on purpose'); });`;

/** The built UI under an interactive shell, on a real pseudo-terminal. */
async function openInShell() {
  const folder = scratchFolder();
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    RSCTL_CONFIG_DIR: folder,
    TERM: 'xterm-256color',
    CI: 'true',
    ENV: '',
    NODE: process.execPath,
    PRELOAD: `data:text/javascript,${encodeURIComponent(PRELOAD)}`,
    BIN,
  };
  // Unlike bash, sh does not repair the terminal's modes for a program that left them wrong.
  const child = spawn('script', ['-qfc', 'sh -i', '/dev/null'], { env });
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
    emulator.write(chunk);
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const type = (text) => child.stdin.write(text);
  const see = (text) =>
    vi.waitFor(() => expect(linesOf(emulator).join('\n')).toMatch(text), { timeout: 40_000, interval: 20 });
  type('stty rows 24 cols 80; before=$(stty -g); "$NODE" --import "$PRELOAD" "$BIN" --demo ui slas\n');
  await see(' 1 of ');
  return {
    type,
    see,
    signal: (name) => process.kill(Number(/pid (\d+)/.exec(output)[1]), name),
    async expectRestored(code = '\\d+') {
      await vi.waitFor(() => expect(emulator.buffer.active.type).toBe('normal'), { timeout: 40_000 });
      await see(/[$#]\s*$/);
      type('code=$?; [ "$(stty -g)" = "$before" ] && echo "restored with $code"\n');
      await see(new RegExp(`restored with ${code}\\b`));
      expect(emulator.modes).toMatchObject({
        wraparoundMode: true,
        bracketedPasteMode: false,
        sendFocusMode: false,
      });
      expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
    },
  };
}

describe.skipIf(!hasScript)('on a real terminal with CI=true', () => {
  test('it takes a clump of keys, suspends, resumes and quits', async () => {
    const ui = await openInShell();
    ui.type('jj');
    await ui.see(' 3 of ');
    ui.type('\x1a');
    await ui.expectRestored(148);
    ui.type('clear; fg\n');
    await ui.see(' 3 of ');
    ui.type(':q\r');
    await ui.expectRestored(0);
  });

  test.each(['SIGTERM', 'SIGHUP', 'SIGINT'])('%s gives the terminal back', async (name) => {
    const ui = await openInShell();
    ui.signal(name);
    await ui.expectRestored(130);
  });

  test('a crash gives the terminal back, with the error in sight', async () => {
    const ui = await openInShell();
    ui.signal('SIGUSR2');
    await ui.expectRestored(1);
    await ui.see('Error: on purpose');
  });
});

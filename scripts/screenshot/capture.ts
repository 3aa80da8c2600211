import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import xterm, { type Terminal } from '@xterm/headless';
import { shellWord } from '#core/base/text';

const PATIENCE = 60_000;
const PROGRAM = ['dist/cli.js', '--demo', 'ui'];

const textOf = ({ buffer: { active }, rows }: Terminal) =>
  Array.from({ length: rows }, (_, row) => active.getLine(row)?.translateToString().trimEnd())
    .join('\n')
    .trimEnd();

/** Runs the UI on a fresh demo, and gives the emulator once it shows what `--snapshot` says is the settled frame. */
export async function captureUi(options: { columns: number; rows: number; now: string }): Promise<Terminal> {
  const { columns, rows, now } = options;
  const folder = mkdtempSync(join(tmpdir(), 'rsctl-'));
  const env = {
    PATH: process.env.PATH,
    TERM: 'xterm-256color',
    LANG: 'en_US.UTF-8',
    TZ: 'UTC',
    RSCTL_NOW: now,
    RSCTL_CONFIG_DIR: folder,
  };
  try {
    const flags = ['--snapshot', '--size', `${columns}x${rows}`];
    const settled = execFileSync(process.execPath, [...PROGRAM, ...flags], {
      env,
      encoding: 'utf8',
    }).trimEnd();
    const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    const ui = [process.execPath, ...PROGRAM].map(shellWord).join(' ');
    // `script` lends the program a real terminal.
    const child = spawn('script', ['-qfec', `stty cols ${columns} rows ${rows}; exec ${ui}`, '/dev/null'], {
      env,
      stdio: ['pipe', 'pipe', 'inherit'],
      timeout: PATIENCE,
    });
    let isSettled = false as boolean;
    child.stdout.on('data', (chunk: Buffer) => {
      if (isSettled) return;
      emulator.write(chunk, () => {
        if (isSettled || textOf(emulator) !== settled) return;
        isSettled = true;
        child.stdin.write('q');
      });
    });
    await once(child, 'close');
    if (!isSettled) throw new Error(`The terminal shows\n${textOf(emulator)}\ninstead of\n${settled}`);
    return emulator;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

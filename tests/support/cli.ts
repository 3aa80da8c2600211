import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { run } from '#commands/run';
import { virtualClock } from './clock';

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'rsctl-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Splits a command line at spaces, outside quotes. */
export const argvOf = (line) =>
  Array.isArray(line)
    ? line
    : [...line.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map((word) => word[1] ?? word[2] ?? word[3]);

function capture({ tty, columns, rows }, onText) {
  const stream = new Writable({
    write(chunk, _encoding, done) {
      stream.text += chunk;
      onText?.(stream.text);
      done();
    },
  });
  return Object.assign(stream, { text: '', isTTY: tty, columns, rows });
}

/**
 * Runs a command line in this process, on a machine of its own.
 * `tty` makes all three streams a terminal. `answers` are [pattern, text] pairs, typed in turn as stderr shows each
 * pattern. `onStdout` and `onStderr` hear all the text so far. `onStdin` gets standard input, left open.
 */
export async function runCli(line, options = {}) {
  const {
    tty = false,
    columns = 80,
    rows = 24,
    stdin: input,
    answers = [],
    env,
    folder = scratchFolder(),
  } = options;
  const stdin = Object.assign(new PassThrough(), { isTTY: tty });
  if (options.onStdin) options.onStdin(stdin);
  else if (!tty || input !== undefined) stdin.end(input);
  const unanswered = [...answers];
  let read = 0;
  const stdout = capture({ tty, columns, rows }, options.onStdout);
  const stderr = capture({ tty, columns, rows }, (text) => {
    options.onStderr?.(text);
    if (!unanswered[0]?.[0].test(text.slice(read))) return;
    read = text.length;
    const [, answer] = unanswered.shift();
    setImmediate(() => stdin.write(`${answer}\n`));
  });
  const opened = [];
  const code = await run(argvOf(line), {
    stdin,
    stdout,
    stderr,
    env: { RSCTL_CONFIG_DIR: join(folder, 'config'), TZ: 'UTC', NO_COLOR: '1', ...env },
    cwd: folder,
    home: folder,
    clock: options.clock ?? virtualClock(),
    signal: options.signal ?? new AbortController().signal,
    openBrowser: async (url) => {
      opened.push(url);
      await options.openBrowser?.(url);
    },
    loadDemo: async () => (await import('#demo')).demo,
    snapshotUi: async (given) => (await import('#tui/snapshot/take')).takeSnapshot(given),
    runUi: options.runUi ?? (() => Promise.reject(new Error('This test has no terminal UI'))),
  });
  return { code, stdout: stdout.text, stderr: stderr.text, opened };
}

#!/usr/bin/env node
import { homedir } from 'node:os';
import { run } from '#commands/run';
import { systemClock } from '#core/clock';

function homeFolder(): string | undefined {
  try {
    return homedir() || undefined;
  } catch {
    // A container may run as a user who has no entry in the password file.
    return undefined;
  }
}

const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  // The first signal lets the command say what it left running. The second ends it at once.
  process.on(signal, () => (interruption.signal.aborted ? process.exit(130) : interruption.abort()));
}

const { stdout, stderr, env } = process;

process.exitCode = await run(process.argv.slice(2), {
  get stdin() {
    return process.stdin;
  },
  stdout,
  stderr,
  env,
  cwd: process.cwd(),
  home: homeFolder(),
  clock: systemClock,
  signal: interruption.signal,
  openBrowser: async (url) => void (await (await import('open')).default(url)),
  loadDemo: async () => (await import('./demo/index')).demo,
  snapshotUi: async (options) => (await import('#tui/snapshot/take')).takeSnapshot(options),
  runUi: async (options) => (await import('./ui')).runUi(options, { stdin: process.stdin, stdout, stderr }),
});

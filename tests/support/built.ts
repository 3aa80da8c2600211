import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { argvOf } from './cli';
import { ROOT } from './schema';

export const BIN = join(ROOT, 'dist/cli.js');

/** Starts the built program with only the given environment. `ended` gives its exit code and output. */
export function startBuilt(line, env, options = {}) {
  const child = spawn(process.execPath, [BIN, ...argvOf(line)], {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  child.stdout?.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr?.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code, signal]) => ({ code, signal, ...output }));
  return { child, output, ended };
}

export const runBuilt = (line, env, options) => startBuilt(line, env, options).ended;

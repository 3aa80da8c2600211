import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { messageOf, RsctlError } from '#core/base/errors';
import type { Env } from '#core/base/host';

/** Gives a program the terminal until it ends. Ctrl-C reaches it by itself, and other signals are passed on. */
export function handOver(path: string, args: string[], env: Env): Promise<number> {
  return new Promise((resolve, reject) => {
    const child = spawn(path, args, { env, stdio: 'inherit' });
    for (const signal of ['SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
    child.on('error', (error) => reject(new RsctlError('failed', `Cannot run ${path}: ${messageOf(error)}`)));
    child.on('exit', (code, signal) => resolve(code ?? 128 + (signal ? constants.signals[signal] : 0)));
  });
}

/** Starts this program again, and leaves it to itself. */
export function inBackground(args: string[]): void {
  const argv = [...process.execArgv, process.argv[1] ?? '', ...args];
  spawn(process.execPath, argv, { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

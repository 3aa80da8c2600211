import { spawn } from 'node:child_process';
import { access, constants } from 'node:fs/promises';
import { platform } from 'node:os';
import { resolve } from 'node:path';
import { SECOND } from './clock';
import { messageOf, RsctlError, usageError } from './errors';
import type { Env, Host } from './host';

const TAIL_BYTES = 2000;
const TIME_TO_STOP = 10 * SECOND;

/** The variables that rsctl signs in with. */
const SIGN_IN =
  /^(RSC_(TOKEN|CLIENT_|SERVICE_ACCOUNT)|RSCTL_(PASSWORD|OAUTH_CLIENT_SECRET|ANALYTICS_KEY)|RUBRIK_(POLARIS_|(SERVICE)?ACCOUNT))/i;

export interface ProgramOptions {
  signal: AbortSignal;
  /** Added to the host's, from which rsctl's own secrets are taken out. */
  env?: Env;
  cwd?: string;
  /** Milliseconds, on the real clock. */
  timeout?: number;
}

export interface ProgramEnd {
  /** Unset only where it ran to its end and exited with 0. */
  error?: RsctlError;
  exitCode: number | null;
  /** The last of what it wrote, to either stream. */
  tail: string;
}

/** Runs a program with no shell and no input, and resolves once it has ended. */
export function runProgram(
  host: Host,
  [program = '', ...args]: readonly string[],
  { signal, env, cwd = host.cwd, timeout }: ProgramOptions,
): Promise<ProgramEnd> {
  const stopped = new RsctlError('interrupted', `${program} was interrupted.`);
  if (signal.aborted) return Promise.resolve({ error: stopped, exitCode: null, tail: '' });
  const inherited = Object.entries(host.env).filter(([name]) => !SIGN_IN.test(name));
  // In a group of its own, all that it started can be stopped with it.
  const isGroup = platform() !== 'win32';
  return new Promise((resolve) => {
    const child = spawn(program, args, {
      cwd,
      env: { ...Object.fromEntries(inherited), ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: isGroup,
    });
    const timers: NodeJS.Timeout[] = [];
    const after = (delay: number, work: () => void) =>
      timers.push(setTimeout(work, Math.min(delay, 2 ** 31 - 1)));
    let error: RsctlError | undefined;
    let tail = Buffer.alloc(0);

    function kill(how: NodeJS.Signals) {
      try {
        // eslint-disable-next-line no-restricted-globals -- `child.kill` cannot signal a group.
        if (child.pid) process.kill(isGroup ? -child.pid : child.pid, how);
      } catch {
        // It has ended already.
      }
    }
    function stop(why: RsctlError) {
      error ??= why;
      kill('SIGTERM');
      after(TIME_TO_STOP, () => kill('SIGKILL'));
    }
    const interrupt = () => stop(stopped);
    signal.addEventListener('abort', interrupt);
    if (timeout !== undefined)
      after(timeout, () =>
        stop(new RsctlError('failed', `${program} was stopped after ${timeout / SECOND}s.`)),
      );

    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].on('data', (chunk: Buffer) => {
        tail = Buffer.concat([tail, chunk]).subarray(-TAIL_BYTES);
        host.showOutput?.(chunk, stream);
      });
    }
    child.on('error', (cause) => {
      error ??= new RsctlError('failed', `${program} could not be started: ${messageOf(cause)}.`);
    });
    child.on('close', (code, endedBy) => {
      timers.forEach(clearTimeout);
      signal.removeEventListener('abort', interrupt);
      const how = endedBy ? `was ended by ${endedBy}` : `exited with ${code}`;
      if (code !== 0) error ??= new RsctlError('failed', `${program} ${how}.`);
      resolve({ error, exitCode: child.pid ? code : null, tail: tail.toString() });
    });
  });
}

/** To call before anything is sent on the program's account. */
export async function assertRunnable(
  host: Host,
  program: string,
  { PATH = host.env.PATH, hint }: { PATH?: string; hint?: string } = {},
): Promise<void> {
  const folders = program.includes('/') ? [''] : PATH?.split(':');
  // Windows has its own rules for finding a program.
  if (!folders || platform() === 'win32') return;
  await Promise.any(
    folders.map((folder) => access(resolve(host.cwd, folder, program), constants.X_OK)),
  ).catch(() => {
    throw usageError(`The program ${program} is missing, or may not be run.`, hint);
  });
}

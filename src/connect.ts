import { homedir } from 'node:os';
import { Client } from '#core/client';
import { systemClock } from '#core/clock';
import type { Host } from '#core/host';
import { openSession, type SessionOptions } from '#core/session';

/** Connects as the command line would, from this process's environment unless `host` says otherwise. */
export async function connect({
  host,
  ...options
}: SessionOptions & { host?: Partial<Host> } = {}): Promise<Client> {
  const defaults: Host = {
    env: process.env,
    cwd: process.cwd(),
    home: homedir(),
    clock: systemClock,
    signal: new AbortController().signal,
    openBrowser: () => Promise.reject(new Error('Pass host.openBrowser to let rsctl open a browser.')),
  };
  return new Client(await openSession({ ...defaults, ...host }, options));
}

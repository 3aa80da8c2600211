import { homedir } from 'node:os';
import { Client } from '#src/library/client';
import { systemClock } from '#core/base/clock';
import type { Host } from '#core/base/host';
import { openSession, type SessionOptions } from '#core/accounts/open-session';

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

import { homedir } from 'node:os';
import { openSession, type SessionOptions } from '#core/accounts/open-session';
import { systemClock, type Clock } from '#core/base/clock';
import { isSwitchedOn, type Host } from '#core/base/host';
import type { Credentials } from '#core/console/auth/credentials';
import { Client } from './client';
import { checkConnectOptions, checkDemoOptions } from './options';

export interface ConnectOptions extends SessionOptions {
  host?: Partial<Host>;
  /** Use the demo console, as `RSCTL_DEMO` also does. It wins over any sign-in, so that a rehearsal is one. */
  demo?: boolean;
}

async function openDemoSession(host: Host, options: SessionOptions) {
  const demo = await (await import('#demo/index')).demo.start(host);
  try {
    const { credentials } = demo;
    const session = await openSession(host, { ...options, signIn: undefined, credentials, label: 'DEMO' });
    session.onClose(() => demo.close());
    return session;
  } catch (error) {
    await demo.close();
    throw error;
  }
}

/** Connects as the command line would, from this process's environment unless `host` says otherwise. */
export async function connect(options: ConnectOptions = {}): Promise<Client> {
  checkConnectOptions(options);
  const host: Host = {
    env: process.env,
    cwd: process.cwd(),
    home: homedir(),
    clock: systemClock,
    signal: new AbortController().signal,
    openBrowser: () => Promise.reject(new Error('Pass host.openBrowser to let rsctl open a browser.')),
    ...options.host,
  };
  const isDemo = options.demo === true || isSwitchedOn(host.env.RSCTL_DEMO);
  return new Client(await (isDemo ? openDemoSession : openSession)(host, options));
}

export interface DemoOptions {
  /** The size of the estate. */
  workloads?: number;
  /** Milliseconds before each reply. */
  latency?: number;
  port?: number;
  seed?: number;
  clock?: Clock;
}

/** A fresh demo console on loopback, whose changes end with it: one for each test. Pass its `credentials` to `connect`. */
export async function startDemo(
  options: DemoOptions = {},
): Promise<{ origin: string; credentials: Credentials; close(): Promise<void> }> {
  checkDemoOptions(options);
  const { origin, credentials, close } = await (
    await import('#demo/index')
  ).startDemo({ clock: systemClock, ...options });
  return { origin, credentials, close };
}

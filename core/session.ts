import { setMaxListeners } from 'node:events';
import { Api } from './api/api';
import { Http } from './api/http';
import { Secrets } from './api/secrets';
import { Transport } from './api/transport';
import { findCredentials, type Credentials } from './auth/credentials';
import { serviceAccountTokens } from './auth/tokens';
import { SECOND, type Clock } from './clock';
import { createDisplay, type Display } from './format/display';
import type { Host } from './host';

export const DEFAULT_TIMEOUT = 60 * SECOND;

export interface Notice {
  level: 'info' | 'warning';
  message: string;
}

/** A connection to one console, with all that resources and front ends need beside it. */
export interface Session {
  api: Api;
  host: Host;
  clock: Clock;
  signal: AbortSignal;
  display: Display;
  secrets: Secrets;
  origin: string;
  /** A word that front ends must always show, where this is not an ordinary console. */
  label?: string;
  readOnly: boolean;
  notify(notice: Notice): void;
  close(): Promise<void>;
}

export interface SessionOptions {
  /** Without these, they are looked for in the environment. */
  credentials?: Credentials;
  label?: string;
  readOnly?: boolean;
  /** Milliseconds for one request. */
  timeout?: number;
  notify?: (notice: Notice) => void;
  debug?: (line: string) => void;
}

export async function openSession(host: Host, options: SessionOptions = {}): Promise<Session> {
  const { label, readOnly = false, timeout = DEFAULT_TIMEOUT, notify = () => {}, debug } = options;
  const { clock, signal, env } = host;
  // Every request and wait under way listens to it.
  setMaxListeners(0, signal);
  const credentials = options.credentials ?? (await findCredentials(host));
  const { origin } = credentials;
  const secrets = new Secrets();
  const http = new Http({ env, timeout, secrets, debug });
  const tokens = serviceAccountTokens(credentials, http, host);
  const transport = new Transport({ origin, http, tokens, clock, readOnly });
  const api = new Api(transport, { signal, warn: (message) => notify({ level: 'warning', message }) });
  const display = createDisplay(host);
  return {
    api,
    host,
    clock,
    signal,
    display,
    secrets,
    origin,
    label,
    readOnly,
    notify,
    close: () => http.close(),
  };
}

/** The same session, for work that can be called off by itself. */
export function withSignal(session: Session, signal: AbortSignal): Session {
  const either = AbortSignal.any([session.signal, signal]);
  setMaxListeners(0, either);
  return { ...session, signal: either, api: session.api.with({ signal: either }) };
}

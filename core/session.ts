import { setMaxListeners } from 'node:events';
import { Api } from './api/api';
import { Http } from './api/http';
import { Secrets } from './api/secrets';
import { Transport } from './api/transport';
import type { Grant } from './auth/credentials';
import { findSignIn, givenSignIn, type SignIn } from './auth/sign-in';
import { tokensFor, type Tokens } from './auth/tokens';
import { SECOND, type Clock } from './clock';
import { openDisplay, type Display } from './format/display';
import type { Host } from './host';
import { stateKeyOf } from './state/profile-key';

export const DEFAULT_TIMEOUT = 60 * SECOND;

export interface Notice {
  level: 'info' | 'warning';
  message: string;
  /** Replaces the last such notice, and is not for logs. An empty message clears it. */
  isProgress?: boolean;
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
  signIn: SignIn;
  tokens: Tokens;
  http: Http;
  /** A word that front ends must always show, where this is not an ordinary console. */
  label?: string;
  readOnly: boolean;
  /** What settings and history are kept under: the profile, or the console where there is none. */
  stateKey: string;
  /** Runs before the connection is closed, latest first. */
  onClose(work: () => Promise<void>): void;
  notify(notice: Notice): void;
  close(): Promise<void>;
}

export interface SessionOptions {
  /** Without these, they are looked for as docs/sign-in.md says. Their tokens are never stored. */
  credentials?: Grant;
  profile?: string;
  /** One that has been found already. It wins over both. */
  signIn?: SignIn;
  label?: string;
  readOnly?: boolean;
  /** Milliseconds for one request. */
  timeout?: number;
  notify?: (notice: Notice) => void;
  debug?: (line: string) => void;
}

export async function openSession(host: Host, options: SessionOptions = {}): Promise<Session> {
  const { label, credentials, timeout = DEFAULT_TIMEOUT, notify = () => {}, debug } = options;
  const { clock, signal, env } = host;
  // Every request and wait under way listens to it.
  setMaxListeners(0, signal);
  const signIn =
    options.signIn ??
    (credentials ? givenSignIn(credentials, label) : await findSignIn(host, options.profile));
  const { origin } = signIn.grant;
  const readOnly = options.readOnly === true || signIn.isReadOnly === true;
  const secrets = new Secrets();
  const http = new Http({ env, timeout, secrets, debug });
  const tokens = tokensFor(signIn, http, host);
  const transport = new Transport({ origin, http, tokens, clock, readOnly });
  const api = new Api(transport, { signal, warn: (message) => notify({ level: 'warning', message }) });
  const stateKey = label ?? (signIn.profile ? stateKeyOf(signIn.profile) : origin);
  const display = await openDisplay(host, stateKey, (message) => notify({ level: 'warning', message }));
  const closers: (() => Promise<void>)[] = [];
  const onClose = (work: () => Promise<void>) => void closers.unshift(work);
  const close = async () => {
    try {
      for (const work of closers.splice(0)) await work();
    } finally {
      await http.close();
    }
  };
  return {
    api,
    host,
    clock,
    signal,
    display,
    secrets,
    origin,
    signIn,
    tokens,
    http,
    label,
    readOnly,
    stateKey,
    notify,
    onClose,
    close,
  };
}

/** One value for each session, however often the session is copied. */
export function perSession<T>(create: (session: Session) => T): (session: Session) => T {
  const values = new WeakMap<Transport, T>();
  return (session) => {
    if (!values.has(session.api.transport)) values.set(session.api.transport, create(session));
    return values.get(session.api.transport) as T;
  };
}

/** The same session, for work that can be called off by itself. */
export function withSignal(session: Session, signal: AbortSignal): Session {
  const either = AbortSignal.any([session.signal, signal]);
  setMaxListeners(0, either);
  return { ...session, signal: either, api: session.api.with({ signal: either }) };
}

import { setMaxListeners } from 'node:events';
import { isRecord } from '#core/base/collections';
import type { Clock } from '#core/base/clock';
import type { Display } from '#core/base/display';
import type { Host } from '#core/base/host';
import type { Api } from './api/api';
import type { Http } from './api/http';
import type { Secrets } from './api/secrets';
import type { Transport } from './api/transport';
import type { SignIn } from './auth/sign-in';
import type { Tokens } from './auth/tokens';

export interface Notice {
  level: 'info' | 'warning';
  message: string;
  /** Replaces the last such notice, and is not for logs. An empty message clears it. */
  isProgress?: boolean;
  /** Lines to draw above it where there is room, such as a QR code. The message must do without them. */
  picture?: string[];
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
  /** While planning: says what inputs such as `latest` came to, so that a resume or a retry chooses the same. */
  settle?(inputs: Record<string, string | null>): void;
  /** While planning: this target's changes take the typed name, however mild they otherwise are. */
  askForName?(): void;
  /** While planning: the change is a flow that has begun, so its first stage is not planned again. */
  isInMidFlow?: boolean;
  /** While planning: this is one target of an earlier run, planned again. */
  isResumed?: boolean;
  /** Asks for a secret without showing it, where there is a terminal to ask at. */
  askSecret?(question: string): Promise<string>;
  /** Runs before the connection is closed, latest first. */
  onClose(work: () => Promise<void>): void;
  notify(notice: Notice): void;
  close(): Promise<void>;
}

/** One value for each session, however often the session is copied. */
export function perSession<T>(create: (session: Session) => T): (session: Session) => T {
  const values = new WeakMap<Transport, T>();
  return (session) => {
    const { api } = session;
    // The value outlives any plan that asks for it first.
    if (!values.has(api.transport))
      values.set(api.transport, create({ ...session, api: api.with({ planning: undefined }) }));
    return values.get(api.transport) as T;
  };
}

/** Epoch milliseconds by the console's clock, as far as its replies have shown it. */
export const consoleNow = ({ api, clock }: Session) => api.transport.options.time?.now() ?? clock.now();

/** The same session, for work that can be called off by itself. */
export function withSignal(session: Session, signal: AbortSignal): Session {
  const either = AbortSignal.any([session.signal, signal]);
  setMaxListeners(0, either);
  return { ...session, signal: either, api: session.api.with({ signal: either }) };
}

/** The same session, for closing what was opened even after Ctrl-C. A second Ctrl-C still ends the process. */
export function uninterrupted(session: Session): Session {
  const { signal } = new AbortController();
  setMaxListeners(0, signal);
  return { ...session, signal, api: session.api.with({ signal }) };
}

/** Whether the work was called off because the terminal is gone, as when an SSH link drops. */
export const isHungUp = ({ host }: Session) =>
  isRecord(host.signal.reason) && host.signal.reason.cause === 'SIGHUP';

/** The same session, failing on a reply from which anything was withheld. */
export const readingWhole = (session: Session): Session => ({
  ...session,
  api: session.api.with({ complete: true }),
});

/** The same session, for reads whose failure a plan may catch. Any other failed read fails the plan. */
export const toleratingFailure = (session: Session, whyMayFail: string): Session => ({
  ...session,
  api: session.api.with({ whyMayFail }),
});

import { setMaxListeners } from 'node:events';
import { SECOND } from '#core/base/clock';
import { isSwitchedOn, type Host } from '#core/base/host';
import { stateKeyOf } from '#core/base/state/profile-key';
import { Api } from '#core/console/api/api';
import { ConsoleTime } from '#core/console/api/console-time';
import { Http } from '#core/console/api/http';
import { Secrets } from '#core/console/api/secrets';
import { Transport } from '#core/console/api/transport';
import type { Grant } from '#core/console/auth/credentials';
import { findSignIn, givenSignIn, type SignIn } from '#core/console/auth/sign-in';
import { tokensFor } from '#core/console/auth/tokens';
import type { Notice, Session } from '#core/console/session';
import { openDisplay } from '#core/settings/display';

export const DEFAULT_TIMEOUT = 60 * SECOND;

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
  const readOnly =
    options.readOnly === true || signIn.isReadOnly === true || isSwitchedOn(env.RSCTL_READ_ONLY);
  const secrets = new Secrets();
  const warn = (message: string) => notify({ level: 'warning', message });
  const time = new ConsoleTime(clock, warn);
  const http = new Http({
    env,
    timeout,
    secrets,
    debug,
    onAnswer({ method, url }, { status, headers }, took) {
      // An error page has a gateway's date, and what GET fetches may come from a cache.
      if (method === 'POST' && status === 200 && new URL(url).origin === origin)
        time.hear(headers.date, took);
    },
  });
  const tokens = tokensFor(signIn, http, host);
  const transport = new Transport({ origin, http, tokens, clock, readOnly, time, warn });
  const api = new Api(transport, { signal, warn });
  const stateKey = label ?? (signIn.profile ? stateKeyOf(signIn.profile) : origin);
  const display = await openDisplay(host, stateKey, warn);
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
    clock: time.clock,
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

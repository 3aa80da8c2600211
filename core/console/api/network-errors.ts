import { codeOf, messageOf, RsctlError } from '#core/base/errors';

/** A request that got no whole answer. */
export class NetworkError extends RsctlError {
  constructor(
    message: string,
    hint: string,
    readonly facts: { mayHaveArrived: boolean; transient: boolean },
    cause?: unknown,
  ) {
    super('unreachable', message, { hint, cause });
  }
}

const unsentErrors = new WeakSet<object>();

/** Notes that this error stopped a request before the console could act on it. */
export function unsent<T>(error: T): T {
  if (error instanceof Error) unsentErrors.add(error);
  return error;
}

export const isUnsent = (error: unknown) => error instanceof Error && unsentErrors.has(error);

const CHECK_ADDRESS = 'Check the console address, your network or VPN, and HTTPS_PROXY.';
const UNTRUSTED = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER/;

export function timedOut(url: URL, timeout: number, mayHaveArrived: boolean): NetworkError {
  const message = `${url.host} did not answer within ${timeout / 1000}s.`;
  return new NetworkError(message, 'Try again, or allow longer with --timeout.', {
    mayHaveArrived,
    transient: true,
  });
}

export function explainNetworkError(url: URL, error: unknown, mayHaveArrived: boolean): RsctlError {
  if (error instanceof RsctlError) return error;
  const code = codeOf(error) ?? '';
  const explain = (message: string, hint: string, transient: boolean) =>
    new NetworkError(message, hint, { mayHaveArrived, transient }, error);

  if (UNTRUSTED.test(code)) {
    return explain(
      `The certificate of ${url.host} is not trusted: ${messageOf(error)}.`,
      'If your company has its own certificate authority, point RSC_CA_CERT_FILE at its PEM file.',
      false,
    );
  }
  if (code === 'ENOTFOUND') return explain(`Cannot find the host ${url.hostname}.`, CHECK_ADDRESS, false);
  if (mayHaveArrived) {
    const cause = code || messageOf(error);
    return explain(
      `The connection to ${url.host} broke before the reply was whole (${cause}).`,
      'Try again.',
      true,
    );
  }
  const refused = code === 'ECONNREFUSED';
  const cause = refused ? 'connection refused' : messageOf(error) || code;
  return explain(`Cannot reach ${url.host}: ${cause}.`, CHECK_ADDRESS, !refused && code !== 'EPROTO');
}

/** The proxy's answer to CONNECT, which would otherwise pass for the console's. */
export const proxyRefused = (url: URL, status: number) =>
  new NetworkError(
    `The proxy refused to connect to ${url.host}: HTTP ${status}.`,
    status === 407
      ? 'Give its user and password, as in HTTPS_PROXY=http://user:password@proxy:3128.'
      : CHECK_ADDRESS,
    { mayHaveArrived: false, transient: status >= 500 },
  );

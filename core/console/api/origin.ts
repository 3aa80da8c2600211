import { usageError } from '#core/base/errors';

export const isLoopback = (url: URL) => /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/.test(url.hostname);

/** Secrets only travel over HTTPS, or over plain HTTP that never leaves this machine. */
export function assertSecure(url: URL): void {
  if (url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url))) return;
  throw usageError(
    `Refusing to connect to ${url.protocol}//${url.host}: rsctl uses HTTPS, or HTTP to loopback only.`,
    'Use the https:// address of the console.',
  );
}

/** The origin of a console address, which may be a bare host name or any URL on the console. */
export function originOf(address: string): string {
  const text = address.trim();
  const withScheme = /^[a-z][a-z0-9+.-]*:\/\//i.test(text) ? text : `https://${text}`;
  if (!URL.canParse(withScheme)) {
    throw usageError(`"${text}" is not a console address.`, 'It looks like https://example.my.rubrik.com.');
  }
  const url = new URL(withScheme);
  assertSecure(url);
  return url.origin;
}

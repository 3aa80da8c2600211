import { isRecord } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';

export function textIn(reply: unknown, key: string): string | undefined {
  const value = isRecord(reply) ? reply[key] : undefined;
  return typeof value === 'string' && value ? value : undefined;
}

/** These replies are not documented, so a 200 that says it failed is taken at its word. */
export function assertAccepted(reply: unknown, what: string): void {
  const error = textIn(reply, 'error');
  if (reply !== false && !error && !(isRecord(reply) && reply.success === false)) return;
  throw new RsctlError('failed', `${what}: ${error ?? textIn(reply, 'message') ?? 'no reason was given.'}`);
}

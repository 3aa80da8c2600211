import { stableUuid } from './random';

/** A refusal that the real API could send. Anything else that a resolver throws is a bug in the demo. */
export class ApiError extends Error {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export const forbidden = (message: string) => new ApiError(403, message);

export const notFound = (what: string, id: string) =>
  new ApiError(404, `NOT_FOUND: ${what} with id ${id} was not found`);

/** The API answers 500 even for a caller's mistake. */
export const invalid = (message: string) => new ApiError(500, `INVALID_ARGUMENT: ${message}`);

export const internal = (message: string) => new ApiError(500, `INTERNAL: ${message}`);

/** Something that the API does and the demo does not. It fails loudly rather than answer wrongly. */
export const unsupported = (what: string) => new Error(`The demo console does not support ${what}.`);

export function found<T>(thing: T | null | undefined | false, what: string, id: string): T {
  if (!thing) throw notFound(what, id);
  return thing;
}

/** The ids follow from the message, so that output stays stable. */
export function traceOf(operation: string, message: string) {
  const bytes = Buffer.from(stableUuid('trace', message).replaceAll('-', ''), 'hex');
  return { operation, traceId: bytes.toString('base64'), spanId: bytes.subarray(8).toString('base64') };
}

/** The reply to a request that is refused as a whole. */
export const refusal = (code: number, uri: string, message: string) => ({
  status: code,
  json: { code, uri, message, traceSpan: traceOf(uri, message) },
});

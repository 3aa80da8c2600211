export type ErrorKind =
  | 'failed'
  | 'usage'
  | 'not-found'
  | 'ambiguous'
  | 'auth'
  | 'forbidden'
  | 'unreachable'
  | 'outcome-unknown'
  | 'partial'
  | 'pending'
  | 'interrupted';

export interface ErrorExtras {
  /** What to do next. */
  hint?: string;
  traceId?: string;
  /** The objects that a name could mean. */
  candidates?: Record<string, unknown>[];
  /** Further lines, such as one for each target that could not be resolved. */
  details?: string[];
  cause?: unknown;
}

/** A failure that we can explain. Anything else that is thrown is a bug. */
export class RsctlError extends Error {
  override readonly name = 'RsctlError';
  readonly hint?: string;
  readonly traceId?: string;
  readonly candidates?: Record<string, unknown>[];
  readonly details?: string[];

  constructor(
    readonly kind: ErrorKind,
    message: string,
    extras: ErrorExtras = {},
  ) {
    super(message, { cause: extras.cause });
    this.hint = extras.hint;
    this.traceId = extras.traceId;
    this.candidates = extras.candidates;
    this.details = extras.details;
  }

  /** The same failure, told from further out. */
  reword(message: string, changes: ErrorExtras & { kind?: ErrorKind } = {}): RsctlError {
    const { hint, traceId, candidates, details } = this;
    const extras = { hint, traceId, candidates, details, cause: this, ...changes };
    return new RsctlError(changes.kind ?? this.kind, message, extras);
  }
}

export const usageError = (message: string, hint?: string) => new RsctlError('usage', message, { hint });

export const interrupted = () => new RsctlError('interrupted', 'Interrupted.');

export const isKind = (error: unknown, ...kinds: ErrorKind[]): error is RsctlError =>
  error instanceof RsctlError && kinds.includes(error.kind);

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** For a failure that is told within a line, such as a warning. */
export const withTrace = ({ message, traceId }: { message: string; traceId?: string }) =>
  traceId ? `${message} (trace id ${traceId})` : message;

/** The code of a system error, such as ENOENT. */
export const codeOf = (error: unknown) =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;

export function asRsctlError(error: unknown): RsctlError {
  if (error instanceof RsctlError) return error;
  return new RsctlError('failed', `Unexpected error: ${messageOf(error)}`, {
    hint: 'This is a bug in rsctl. Run the command again with --debug to see where.',
    cause: error,
  });
}

import { MINUTE, SECOND } from '#core/base/clock';
import { isRecord } from '#core/base/collections';
import { RsctlError, type ErrorKind } from '#core/base/errors';
import type { HttpReply } from './http';
import { parseJson } from '#core/base/json';
import type { Secrets } from './secrets';
import { inSentences } from './sentences';

/** One complaint of the console, whichever of its error shapes carried it. */
export interface Fault {
  /** As an HTTP status. */
  code: number;
  message: string;
  path: (string | number)[];
  /** Where in the document, which has one line. */
  column?: number;
  traceId?: string;
  /** False for a proxy's or gateway's page, which says nothing of what the console did. */
  fromConsole: boolean;
  /** Of the reply that carried it. */
  httpStatus?: number;
  /** The milliseconds that the reply asked us to wait. */
  retryAfter?: number;
}

const LONGEST_MESSAGE = 600;
const GRPC_NUMBERS: Record<number, number> = {
  1: 499,
  3: 400,
  4: 504,
  5: 404,
  7: 403,
  8: 429,
  12: 501,
  14: 503,
  16: 401,
};
const CODE_NAMES: Record<string, number> = {
  INVALID_ARGUMENT: 400,
  UNAUTHENTICATED: 401,
  PERMISSION_DENIED: 403,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  RESOURCE_EXHAUSTED: 429,
  INTERNAL: 500,
  UNIMPLEMENTED: 501,
  UNAVAILABLE: 503,
  DEADLINE_EXCEEDED: 504,
  GATEWAY_TIMEOUT: 504,
  TIMEOUT: 504,
  CANCELLED: 499,
};

const textOf = (value: unknown) => (typeof value === 'string' && value ? value : undefined);

function asStatus(code: unknown): number | undefined {
  if (typeof code === 'string' && !/^\d+$/.test(code)) return CODE_NAMES[code.toUpperCase()];
  return Number(code) >= 400 ? Number(code) : GRPC_NUMBERS[Number(code)];
}

/** Strips the wrappers that the console's layers put around a message, and reads the code that they reveal. */
export function parseErrorText(text: string): { message: string; code?: unknown } {
  const bare = text.replace(/^(\s*(Network error|GraphQL error|unknown):\s*)+/i, '');
  const inner = isRecord(parseJson(bare)) ? bare : (bare.split('UNKNOWN:').at(-1) ?? '');
  const wrapped = parseJson(inner);
  if (isRecord(wrapped) && typeof wrapped.message === 'string') {
    return { message: inSentences(inner) ?? wrapped.message, code: wrapped.code };
  }
  const [, prefix = '', rest = ''] = /^([A-Z_]+):\s*(.+)$/s.exec(bare) ?? [];
  return prefix in CODE_NAMES ? { message: inSentences(rest) ?? rest, code: prefix } : { message: bare };
}

/** Seconds, or a date, which is by the clock of whoever answered. */
function retryAfterOf({ headers }: HttpReply): number | undefined {
  const text = headers['retry-after']?.trim() ?? '';
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text) * SECOND;
  const wait = Date.parse(text) - (Date.parse(headers.date ?? '') || Date.now());
  return wait > 0 ? wait : undefined;
}

/** An index may come as text. No field's name is made of digits. */
const stepOf = (step: string | number) => (/^\d+$/.test(String(step)) ? Number(step) : step);

function faultOf(error: Record<string, unknown>, reply: HttpReply): Fault {
  const httpStatus = reply.status;
  const extensions = isRecord(error.extensions) ? error.extensions : {};
  const trace = extensions.trace ?? error.traceSpan;
  const said = textOf(error.message) ?? textOf(error.error_description) ?? textOf(error.error);
  const parsed = parseErrorText(said ?? `HTTP ${httpStatus}`);
  const stated = asStatus(extensions.code ?? error.code) ?? (httpStatus >= 400 ? httpStatus : 500);
  // The console answers 500 even for a caller's mistake; the message's prefix then knows better.
  const code = stated === 500 ? (asStatus(parsed.code) ?? 500) : stated;
  return {
    code: parsed.message.includes('TIME_CONSTRAINT_FAILURE') ? 401 : code,
    message: parsed.message,
    path: Array.isArray(error.path) ? (error.path as Fault['path']).map(stepOf) : [],
    column: Number((error.locations as { column?: unknown }[] | undefined)?.[0]?.column) || undefined,
    traceId: isRecord(trace) ? textOf(trace.traceId) : undefined,
    fromConsole: true,
    httpStatus,
    retryAfter: retryAfterOf(reply),
  };
}

function describePage({ status, headers, body }: HttpReply): string {
  if (status >= 300 && status < 400) {
    const target = headers.location?.replace(/\?.*/s, '') ?? 'another address';
    return `HTTP ${status}, a redirect to ${target}, which rsctl does not follow`;
  }
  if (body.trim() === '') return `HTTP ${status} with an empty body`;
  if (!/^\s*</.test(body)) return `HTTP ${status}: ${body.trim()}`;
  const title = /<title>([^<]{1,200})<\/title>/i.exec(body)?.[1];
  return `HTTP ${status} with a web page${title ? ` ("${title.trim()}")` : ''} instead of JSON`;
}

/** A reply that is not what the API sends, such as a proxy's page. */
export const strangeReply = (reply: HttpReply): Fault => ({
  code: reply.status >= 400 ? reply.status : 500,
  message: describePage(reply),
  path: [],
  fromConsole: false,
  httpStatus: reply.status,
  retryAfter: retryAfterOf(reply),
});

/** Reads the body whatever the status: 200 does not mean success. */
export function faultsOf(reply: HttpReply, json: unknown): Fault[] {
  const ok = reply.status >= 200 && reply.status < 300;
  if (!isRecord(json))
    return ok && (json !== undefined || reply.body.trim() === '') ? [] : [strangeReply(reply)];
  if (Array.isArray(json.errors) && json.errors.length > 0) {
    return json.errors.map((error: unknown) => faultOf(isRecord(error) ? error : { message: error }, reply));
  }
  const isComplaint = !('data' in json) && 'message' in json && asStatus(json.code) !== undefined;
  return ok && !isComplaint ? [] : [faultOf(json, reply)];
}

export const isTransient = ({ code, message }: Fault) =>
  [429, 502, 503, 504].includes(code) || message.startsWith('Error checking account flags');

/** How one of the console's services says that it stopped waiting for another. */
const BROKE_OFF =
  /deadline.?exceeded|timed.?out|time-?out\b|TimeoutException|context cancell?ed|connection (was )?(reset|closed|lost)|broken pipe|\bEOF\b/i;

/** Whether a change may have been made in spite of this. A path below the mutation shows that it ran. */
export function leavesOpen({ code, path, message, fromConsole, httpStatus = 200 }: Fault): boolean {
  if (path.length > 1 || code > 501 || code === 408 || code === 499) return true;
  if (httpStatus > 501 || /DEADLINE_EXCEEDED/.test(message)) return true;
  return code === 500 && (!fromConsole || httpStatus === 500 || BROKE_OFF.test(message));
}

function classify(fault: Fault): [ErrorKind, string, string?] {
  if (fault.code === 401) return ['auth', 'The console refused the sign-in', 'Check your credentials.'];
  if (fault.code === 403) {
    return ['forbidden', 'Permission denied', 'Ask an administrator for a role that allows this.'];
  }
  if (fault.code === 404 && fault.fromConsole) return ['not-found', 'Not found, or not visible to you'];
  const minutes = Math.ceil((fault.retryAfter ?? 0) / MINUTE);
  const later = minutes > 1 ? `It asks for a pause. Try again in ${minutes} minutes.` : undefined;
  if (fault.code === 429)
    return ['unreachable', 'The console is limiting requests', later ?? 'Try again in a minute.'];
  if (isTransient(fault))
    return ['unreachable', 'The console is unavailable', later ?? 'Try again in a few minutes.'];
  if (!fault.fromConsole) return ['failed', 'Unexpected reply', 'Check the console address and any proxy.'];
  return [
    'failed',
    fault.code === 400 ? 'The console rejected the request' : 'The console reported an error',
  ];
}

/** The console's own refusal or failure. */
export class ConsoleError extends RsctlError {
  readonly fault: Fault;

  constructor(
    fault: Fault,
    secrets: Secrets,
    /** All that the reply had, unmasked. */
    readonly faults: readonly Fault[] = [fault],
  ) {
    const [kind, lead, hint] = classify(fault);
    const message = secrets.maskText(fault.message).slice(0, LONGEST_MESSAGE);
    super(kind, `${lead}: ${message}`, { hint, traceId: fault.traceId });
    this.fault = { ...fault, message };
  }
}

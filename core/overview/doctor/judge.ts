import { RsctlError } from '#core/base/errors';
import { ConsoleError, isTransient, type Fault } from '#core/console/api/faults';
import { failedBy } from './checkup';
import type { Finding } from './finding';
import { wasAnswered, type Exchange } from './witness';

/** How a GraphQL server says that a request does not fit its schema. */
const NOT_IN_SCHEMA =
  /(?:Cannot query field|Unknown (?:type|argument|field)|Field) ['"](\w+)['"](?:(?<!Field ['"]\w+['"])| is not defined| argument)/g;

/** A name from a message is repeated only where rsctl's own request has it too. */
const ownNames = (document: string, names: unknown[]) => {
  const own = new Set<unknown>(document.match(/\w+/g));
  return names.filter((name) => own.has(name));
};

function missingIn({ message, traceId }: Fault, document: string): Finding[] {
  return [...message.matchAll(NOT_IN_SCHEMA)].map(([, name]) => ({
    status: 'missing',
    fact: `This console's schema differs at ${ownNames(document, [name]).join('') || 'an input'}.`,
    remedy: 'Upgrade rsctl, or report this with --report.',
    traceId,
  }));
}

function gapOf({ code, path, message, traceId }: Fault, document: string): Finding {
  const field = ownNames(document, path.slice(1)).join('.') || 'A field';
  return code === 403 || code === 404
    ? { status: 'withheld', fact: `${field} was withheld (${code}).`, said: message, traceId }
    : { status: 'failed', fact: `${field} failed (${code}).`, said: message, traceId };
}

function judgeOne(exchange: Exchange): Finding[] {
  const { outcome, document, errand } = exchange;
  if (!(outcome instanceof RsctlError)) {
    if (errand.guessed === 'ids' && !wasAnswered(exchange))
      return [{ status: 'not-tried', fact: 'No object that was found fits it.' }];
    return [{ status: 'ok', fact: '' }, ...outcome.faults.map((fault) => gapOf(fault, document))];
  }
  if (!(outcome instanceof ConsoleError)) return [failedBy(outcome, 'No answer')];
  const missing = outcome.faults.flatMap((fault) => missingIn(fault, document));
  if (missing.length > 0) return missing.map((finding) => ({ ...finding, said: outcome.fault.message }));
  const { fault } = outcome;
  if (fault.code === 403)
    return [fault.path.length > 1 ? gapOf(fault, document) : failedBy(outcome, 'Refused', 'refused')];
  // The console answers an id of the wrong kind with any code, even 500.
  const mayBeOurs = errand.guessed === 'ids' ? fault.code !== 401 : [400, 404, 422].includes(fault.code);
  return errand.guessed && mayBeOurs && fault.fromConsole && !isTransient(fault)
    ? [failedBy(outcome, 'No fitting arguments were found', 'not-tried')]
    : [failedBy(outcome, 'Failed')];
}

/** All that the exchanges of one read show. A miss with guessed arguments counts only where nothing else does. */
export function judge(exchanges: Exchange[]): Finding[] {
  const findings = exchanges.flatMap(judgeOne);
  const telling = findings.filter(({ status }) => status !== 'not-tried');
  return telling.length > 0 ? telling : findings.slice(0, 1);
}

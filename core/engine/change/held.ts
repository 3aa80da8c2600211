import { ConsoleError } from '#core/console/api/faults';
import { RsctlError } from '#core/base/errors';

const QUORUM = /\b(tpr|quorum|two[- ]person)\b/i;
const WAITING =
  /\b(awaits|awaiting|pending|(waiting|held|submitted|sent) for) ([\w-]+ ){0,3}(approval|authorization)\b|\brequest (\S+ )?(has been|was) (created|submitted)\b/i;
/** "Another request is already pending approval" refuses this one. */
const REFUSING = /\b(already|another|existing|cannot|can't|unable|failed|not|no|denied|expired)\b/i;

/** The API has no code for a change that quorum authorization holds, so only plain words count. */
export function heldForApproval(root: string, said: unknown): RsctlError | undefined {
  const error = said instanceof ConsoleError ? said : undefined;
  const text = error ? error.fault.fromConsole && error.fault.message : said;
  if (typeof text !== 'string' || root.includes('TprRequest')) return undefined;
  if (!QUORUM.test(text) || !WAITING.test(text) || REFUSING.test(text)) return undefined;
  return new RsctlError('pending', `Held for approval, and not carried out: ${text}`, {
    hint: 'Do not repeat it. Follow it with: rsctl quorum-request list --status pending',
    traceId: error?.traceId,
  });
}

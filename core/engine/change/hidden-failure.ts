import { inSentences } from '#core/console/api/sentences';
import { isRecord } from '#core/base/collections';

function complaintIn(value: unknown): string | undefined {
  if (typeof value === 'string') return inSentences(value);
  if (Array.isArray(value))
    return value.length === 0 ? undefined : value.map(complaintIn).join('; ') || 'no reason given';
  if (!isRecord(value)) return undefined;
  return complaintIn(value.message) ?? complaintIn(value.error) ?? complaintIn(value.errorMessage);
}

/** The failure inside a reply that looks successful, if there is one. */
export function hiddenFailure(reply: unknown): string | undefined {
  if (reply === false) return 'the console answered false';
  if (Array.isArray(reply)) return reply.map(hiddenFailure).find(Boolean);
  if (!isRecord(reply)) return undefined;
  const complaint = complaintIn(reply.error) ?? complaintIn(reply.errors);
  if (complaint) return complaint;
  if ([reply.success, reply.isSuccess, reply.isSuccessful].includes(false)) {
    return complaintIn(reply) ?? 'the console answered "success: false"';
  }
  return hiddenFailure(Object.values(reply).filter((inner) => typeof inner === 'object'));
}

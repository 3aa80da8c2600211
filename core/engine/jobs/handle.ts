import { usageError } from '#core/base/errors';
import { unnamedResult, type Tracker } from './job';
import { TRACKERS } from '#core/catalog/trackers.generated';

export type TrackerName = keyof typeof TRACKERS;

/** Handles are pasted into shells, so anything that a shell could read is percent-encoded. */
const encodePart = (part: string, isLast: boolean) =>
  part.replace(isLast ? /[^\w.:-]/gu : /[^\w.-]/gu, (character) =>
    Array.from(Buffer.from(character), (byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''),
  );

/** A handle holds all that is needed to follow a job, so that it works in another process or on another machine. */
export function jobHandle(tracker: TrackerName, ...parts: (string | null | undefined)[]): string {
  const encoded = parts.map((part, index) => {
    if (part) return encodePart(part, index === parts.length - 1);
    throw unnamedResult('job');
  });
  return [tracker, ...encoded].join(':');
}

export const isHandle = (text: string) =>
  Object.hasOwn(TRACKERS, text.split(':', 1)[0] ?? '') && text.includes(':');

export async function parseHandle(
  handle: string,
): Promise<{ tracker: Tracker; parts: Record<string, string> }> {
  const invalid = () =>
    usageError(
      `"${handle}" is not a job handle.`,
      'Use the whole handle that was printed when the job started.',
    );
  if (!isHandle(handle)) throw invalid();
  const [name, ...given] = handle.split(':');
  const { default: tracker } = await TRACKERS[name as TrackerName]();
  const last = tracker.parts.length - 1;
  const values = [...given.slice(0, last), given.slice(last).join(':')];
  if (values.length <= last || values.includes('')) throw invalid();
  try {
    const pairs = tracker.parts.map(
      (part, index) => [part, decodeURIComponent(values[index] ?? '')] as const,
    );
    return { tracker, parts: Object.fromEntries(pairs) };
  } catch {
    throw invalid();
  }
}

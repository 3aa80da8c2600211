import { MINUTE, SECOND, type Clock } from '#core/base/clock';
import { asRsctlError, isKind, RsctlError } from '#core/base/errors';
import { ConsoleError, isTransient, leavesOpen } from './faults';
import { isUnsent, NetworkError, unsent } from './network-errors';

const ATTEMPTS = 4;
/** A gateway that limits requests is working, so its turn is worth waiting for. */
const LIMITED_ATTEMPTS = 12;
const FIRST_DELAY = 400;
const LONGEST_DELAY = 8 * SECOND;
/** For all the pauses of one request. */
const PATIENCE = 5 * MINUTE;

export const LOOK_FIRST = 'Before you repeat it, look for it with: rsctl event list --since 1h';

/** Whether a request that failed this way can have changed anything. */
function mayHaveRun(error: unknown): boolean {
  if (error instanceof NetworkError) return error.facts.mayHaveArrived;
  if (error instanceof ConsoleError) return error.faults.some(leavesOpen);
  return !(error instanceof RsctlError) || error.kind === 'failed';
}

const mayPass = (error: unknown) =>
  error instanceof NetworkError
    ? error.facts.transient
    : error instanceof ConsoleError && isTransient(error.fault);

/** A 401 or 429 with no path comes from the gateway, before the console sees the request. */
const wasTurnedAway = (error: unknown) =>
  error instanceof ConsoleError
    ? error.faults.every(({ code, path }) => (code === 401 || code === 429) && path.length === 0)
    : isUnsent(error) || !isKind(error, 'interrupted');

export function outcomeUnknown(thrown: unknown, why = 'the change was sent, but no answer came back') {
  const error = asRsctlError(thrown);
  return error.reword(`The outcome is unknown: ${why}. ${error.message}`, {
    kind: 'outcome-unknown',
    hint: `It was not sent again. ${LOOK_FIRST}`,
  });
}

export const RAN_UNSEEN = 'the console ran the change, but did not say how it went';

const hasRun = (error: unknown) =>
  error instanceof ConsoleError && error.faults.some(({ path }) => path.length > 1);

interface Retrying {
  changes: boolean;
  clock: Clock;
  signal?: AbortSignal;
  /** Hears that the console asked for a pause, which other requests should keep too. */
  onPause?: (milliseconds: number) => void;
}

/** Repeats reads with jittered backoff. A change is repeated only when it is known not to have arrived. */
export async function withRetries<T>(
  attempt: () => Promise<T>,
  { changes, clock, signal, onPause }: Retrying,
): Promise<T> {
  let [failures, refusals, waited] = [0, 0, 0];
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (changes) {
        if (mayHaveRun(error)) throw outcomeUnknown(error, hasRun(error) ? RAN_UNSEEN : undefined);
        if (!wasTurnedAway(error)) throw error;
        unsent(error);
      }
      const { code, retryAfter = 0 } = error instanceof ConsoleError ? error.fault : {};
      const isSpent = code === 429 ? ++refusals === LIMITED_ATTEMPTS : ++failures === ATTEMPTS;
      if (isSpent || !mayPass(error) || waited + retryAfter > PATIENCE) throw error;
      if (retryAfter > 0) onPause?.(retryAfter);
      const backoff = Math.min(FIRST_DELAY * 2 ** (failures + refusals - 1), LONGEST_DELAY);
      // The jitter comes on top, or all who were told the same time would come back together.
      const delay = retryAfter + backoff * (0.5 + Math.random());
      waited += delay;
      await clock.sleep(delay, signal).catch((stopped: unknown) => {
        throw unsent(stopped);
      });
    }
  }
}

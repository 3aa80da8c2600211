import type { Clock } from '#core/base/clock';
import { RsctlError } from '#core/base/errors';
import { ConsoleError, isTransient } from './faults';
import { NetworkError } from './network-errors';

export const ATTEMPTS = 4;
const FIRST_DELAY = 400;

/** Whether a request that failed this way can have changed anything. */
function mayHaveArrived(error: unknown): boolean {
  if (error instanceof NetworkError) return error.facts.mayHaveArrived;
  if (!(error instanceof ConsoleError)) return error instanceof RsctlError && error.kind === 'failed';
  const { code, fromConsole } = error.fault;
  return code > 501 || (code === 500 && !fromConsole);
}

const mayPass = (error: unknown) =>
  error instanceof NetworkError
    ? error.facts.transient
    : error instanceof ConsoleError && isTransient(error.fault);

/** A 429 comes from the gateway, which turns a request away before the console sees it. */
const wasTurnedAway = (error: unknown) =>
  error instanceof ConsoleError
    ? error.fault.code === 429 && error.fault.path.length === 0
    : !mayHaveArrived(error);

const outcomeUnknown = (error: RsctlError) =>
  error.reword(`The outcome is unknown: the change was sent, but no answer came back. ${error.message}`, {
    kind: 'outcome-unknown',
    hint: 'It was not sent again. Before you repeat it, look for it with: rsctl event list --since 1h',
  });

/** Repeats reads with jittered backoff. A change is repeated only when it is known not to have arrived. */
export async function withRetries<T>(
  attempt: () => Promise<T>,
  { changes, clock, signal }: { changes: boolean; clock: Clock; signal?: AbortSignal },
): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (changes && error instanceof RsctlError && mayHaveArrived(error)) throw outcomeUnknown(error);
      if (tries === ATTEMPTS || !mayPass(error) || (changes && !wasTurnedAway(error))) throw error;
      await clock.sleep(FIRST_DELAY * 2 ** (tries - 1) * (0.5 + Math.random()), signal);
    }
  }
}

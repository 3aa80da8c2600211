import { isRecord } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import type { Change, Outcome } from '#core/model/action';
import { heldForApproval } from './held';
import { hiddenFailure } from './hidden-failure';
import { isChange, type Step } from './plan';
import { failedWith, type Result } from './result';
import { verify } from './verify';

/** The console's reply, unless it says in one way or another that the change was not made. */
async function accepted(session: Session, { operation, variables }: Change): Promise<unknown> {
  const reply = await session.api
    .send(operation, variables as Record<string, NonNullable<unknown>>)
    .catch((error: unknown) => {
      throw heldForApproval(operation.root, error) ?? error;
    });
  const failure = hiddenFailure(reply);
  const said = failure ?? (isRecord(reply) ? reply.message : undefined);
  const held = typeof said === 'string' && heldForApproval(operation.root, session.secrets.maskText(said));
  if (held) throw held;
  if (failure) throw new RsctlError('failed', `The console refused: ${session.secrets.maskText(failure)}`);
  // Only a mutation that returns Void may answer with nothing.
  if (reply === null && operation.shape !== 'unknown') {
    throw new RsctlError('outcome-unknown', 'The outcome is unknown: the console answered with nothing.', {
      hint: 'Before you repeat it, look for it with: rsctl event list --since 1h',
    });
  }
  return reply;
}

async function send(session: Session, change: Change): Promise<Outcome> {
  const reply = await accepted(session, change);
  const outcome = (await change.outcome?.(reply, session)) ?? {};
  const found = change.verify && !outcome.pending ? await verify(session, change.verify, reply) : undefined;
  return { ...outcome, ...found };
}

/** Carries out one step, up to the start of its job. It never throws: the result says how it went. */
export async function sendStep(session: Session, { target, change }: Step): Promise<Result> {
  if (!isChange(change)) return { target, status: 'unchanged', message: change.unchanged };
  if (session.signal.aborted) {
    const error = new RsctlError('interrupted', 'Not sent.');
    return { target, status: 'skipped', message: error.message, error };
  }
  try {
    const {
      pending,
      message = change.summary,
      ...outcome
    } = await ('apply' in change ? change.apply(session) : send(session, change));
    if (pending) return { ...outcome, ...failedWith({ target }, new RsctlError('pending', message)) };
    return { ...outcome, target, message, status: outcome.job ? 'started' : 'done' };
  } catch (error) {
    if (!session.signal.aborted || 'isLocal' in change) return failedWith({ target }, error);
    return failedWith(
      { target },
      new RsctlError('outcome-unknown', 'Interrupted: the change may have been made.'),
    );
  }
}

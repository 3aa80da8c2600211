import { isRecord } from '#core/base/collections';
import { asRsctlError, interrupted, isKind, RsctlError } from '#core/base/errors';
import { ConsoleError } from '#core/console/api/faults';
import { isUnsent } from '#core/console/api/network-errors';
import { LOOK_FIRST, outcomeUnknown, RAN_UNSEEN } from '#core/console/api/retry';
import type { Session } from '#core/console/session';
import type { Change, Outcome } from '#core/model/action';
import { heldForApproval } from './held';
import { hiddenFailure } from './hidden-failure';
import { isChange, type Step } from './plan';
import { failedWith, type Result } from './result';
import { joined, type Joinable } from './join';
import { verify, watching, type Watch } from './verify';

/** The console's reply, unless it says in one way or another that the change was not made. */
async function accepted(
  session: Session,
  { operation, variables }: Change,
  gaps: RsctlError[],
): Promise<unknown> {
  const reply = await session.api
    .with({ onGap: (error) => gaps.push(error) })
    .send(operation, variables as Record<string, NonNullable<unknown>>)
    .catch((error: unknown) => {
      const said = isKind(error, 'outcome-unknown') ? error.cause : error;
      throw heldForApproval(operation.root, said) ?? error;
    });
  const failure = hiddenFailure(reply);
  const said = failure ?? (isRecord(reply) ? reply.message : undefined);
  const held = typeof said === 'string' && heldForApproval(operation.root, session.secrets.maskText(said));
  if (held) throw held;
  if (failure) throw new RsctlError('failed', `The console refused: ${session.secrets.maskText(failure)}`);
  // Only a mutation that returns Void may answer with nothing.
  if (reply === null && operation.shape !== 'unknown') {
    throw new RsctlError('outcome-unknown', 'The outcome is unknown: the console answered with nothing.', {
      hint: LOOK_FIRST,
    });
  }
  return reply;
}

/** An action's own judgement of the reply, as against a bug or a later read that failed. */
const isVerdict = (error: unknown) =>
  error instanceof RsctlError &&
  !(error instanceof ConsoleError) &&
  !isKind(error, 'auth', 'unreachable', 'interrupted');

/** One request, which leaves once however many changes it stands for. */
interface Request {
  reply(): Promise<unknown>;
  gaps: RsctlError[];
  watch: Watch;
}

function requestFor(session: Session, change: Change): Request {
  const gaps: RsctlError[] = [];
  let reply: Promise<unknown> | undefined;
  return { gaps, watch: watching(session), reply: () => (reply ??= accepted(session, change, gaps)) };
}

/** What the reply gave is kept beside an error, as it may hold a handle or a secret that is shown only once. */
async function send(
  session: Session,
  change: Change,
  request = requestFor(session, change),
): Promise<Omit<Outcome, 'error'> & { error?: unknown }> {
  const reply = await request.reply();
  const [gap] = request.gaps;
  let outcome: Outcome & Pick<Result, 'reply'> = {};
  try {
    outcome = (await change.outcome?.(reply, session)) ?? {};
    if (outcome.afterJob) outcome = { ...outcome, reply };
    if (outcome.pending) return outcome;
    if (change.verify) return { ...outcome, ...(await verify(request.watch, change.verify, reply)) };
    // The field that is missing may be the one that tells of a failure.
    return gap && !outcome.job ? { ...outcome, error: outcomeUnknown(gap, RAN_UNSEEN) } : outcome;
  } catch (error) {
    if (gap) return { ...outcome, error: outcomeUnknown(gap, RAN_UNSEEN) };
    return {
      ...outcome,
      error: isVerdict(error) ? error : outcomeUnknown(error, 'the console took the change'),
    };
  }
}

function notSent(target: Result['target'], error: RsctlError): Result {
  const message = error.kind === 'interrupted' ? 'Not sent.' : `Not sent. ${error.message}`;
  return { target, status: 'skipped', message, error: error.reword(message) };
}

/** Carries out one step, up to the start of its job. It never throws: the result says how it went. */
export async function sendStep(
  session: Session,
  { target, change }: Step,
  request?: Request,
): Promise<Result> {
  if (!isChange(change))
    return { target, status: 'unchanged', message: change.unchanged, carry: change.carry };
  if (session.signal.aborted) return notSent(target, interrupted());
  try {
    const sent: Omit<Outcome, 'error'> & { error?: unknown } = await ('apply' in change
      ? change.apply(session)
      : send(session, change, request));
    const { pending, error, message = change.summary, ...outcome } = sent;
    if (error) return { ...outcome, ...failedWith({ target }, error) };
    if (pending) return { ...outcome, ...failedWith({ target }, new RsctlError('pending', message)) };
    return { ...outcome, target, message, status: outcome.job ? 'started' : 'done' };
  } catch (error) {
    if ('isLocal' in change) return failedWith({ target }, error);
    if (isUnsent(error)) return notSent(target, asRsctlError(error));
    if (isKind(error, 'interrupted')) {
      const message = 'Interrupted: the change may have been made.';
      return failedWith({ target }, new RsctlError('outcome-unknown', message, { hint: LOOK_FIRST }));
    }
    return failedWith(
      { target },
      error instanceof RsctlError ? error : outcomeUnknown(error, 'rsctl broke off'),
    );
  }
}

/** Carries out steps by one request. Each has a result of its own. */
export async function sendJoined(session: Session, steps: Joinable[]): Promise<Result[]> {
  const [first, ...others] = steps.map(({ change }) => change);
  if (!first) return [];
  const request = requestFor(session, joined(first, others));
  async function sendMember(step: Joinable): Promise<Result> {
    const result = await sendStep(session, step, request);
    const { target, status, error } = result;
    if (status !== 'failed' || !error) return result;
    if (
      await request.reply().then(
        () => true,
        () => false,
      )
    )
      return result;
    // The console may have gone through part of the list before it refused.
    const { verify: check, summary } = step.change;
    const shown =
      check?.shows.length === 1 &&
      (await verify(request.watch, { ...check, tries: 1 }, undefined).catch(() => false as const));
    if (shown) return { target, status: 'done', message: summary, ...shown };
    const message = `${error.message} (One request held ${steps.length} targets, so another may be the cause.)`;
    const hint = 'To send each by itself: rsctl journal resume last --retry-failed';
    return failedWith({ target }, error.reword(message, { hint }));
  }
  return Promise.all(steps.map(sendMember));
}

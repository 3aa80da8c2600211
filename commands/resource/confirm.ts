import { RsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import type { Answer, Question } from '#core/engine/change/confirm';
import type { Plan } from '#core/engine/change/plan';
import { planLines, planSummary } from '#core/engine/show/plan';
import { textOf } from '#core/format/lines';
import type { Context } from '../context';

const MOST_IN_FULL = 10;

/** A log gets a summary of a big run, where a terminal has a review and bars that redraw. */
export const isSummarized = ({ messages }: Context, { steps }: Plan) =>
  steps.length > MOST_IN_FULL && !messages.writer.canRedraw;

/** Shows the plan, and gets the answer to its question from `--yes` or from the terminal. */
export async function answerQuestion(
  context: Context,
  session: Session,
  plan: Plan,
  { risk, phrase }: Question,
  yes = false,
): Promise<Answer> {
  const { messages } = context;
  const isBrief = isSummarized(context, plan) && (yes || !context.canPrompt);
  const lines = isBrief ? planSummary(plan) : planLines(plan, session.display, messages.writer.width - 2);
  if (yes) {
    messages.show(lines);
    return { inAdvance: true };
  }
  if (!context.canPrompt) {
    const why = plan.isRaised ? 'uses a snapshot that may hold malware,' : `is ${risk}`;
    throw new RsctlError('usage', `This change ${why} and needs confirmation. Nothing was changed.`, {
      details: lines.map(textOf),
      hint: 'Add --yes to confirm it, or --dry-run to see the request.',
    });
  }
  messages.showNow(lines);
  const { ask, askYesNo } = await import('../prompt');
  const caution = plan.isRaised ? 'A snapshot may hold malware.' : 'This cannot be undone.';
  return phrase === undefined
    ? { agreed: await askYesNo(context, 'Go on?') }
    : { typed: await ask(context, `${caution} Type "${phrase}" to go on: `) };
}

import { RsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import type { Answer, Question } from '#core/engine/change/confirm';
import type { Plan } from '#core/engine/change/plan';
import { planLines } from '#core/engine/show/plan';
import { textOf } from '#core/format/lines';
import type { Context } from '../context';

/** Shows the plan, and gets the answer to its question from `--yes` or from the terminal. */
export async function answerQuestion(
  context: Context,
  session: Session,
  plan: Plan,
  { risk, phrase }: Question,
  yes = false,
): Promise<Answer> {
  const { messages } = context;
  const lines = planLines(plan, session.display, messages.writer.width - 2);
  if (yes) {
    messages.show(lines);
    return { inAdvance: true };
  }
  if (!context.canPrompt) {
    throw new RsctlError('usage', `This change is ${risk} and needs confirmation. Nothing was changed.`, {
      details: lines.map(textOf),
      hint: 'Add --yes to confirm it, or --dry-run to see the request.',
    });
  }
  messages.showNow(lines);
  const { ask, askYesNo } = await import('../prompt');
  return phrase === undefined
    ? { agreed: await askYesNo(context, 'Go on?') }
    : { typed: await ask(context, `This cannot be undone. Type "${phrase}" to go on: `) };
}

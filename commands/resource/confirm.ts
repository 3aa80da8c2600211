import { confirmationPhrase, isChange, type Plan } from '#core/engine/change/plan';
import { RsctlError } from '#core/base/errors';
import { textOf } from '#core/format/lines';
import { planLines } from '#core/engine/show/plan';
import { plainText } from '#core/base/text';
import type { Session } from '#core/console/session';
import type { Context } from '../context';

/** Returns once the plan may go ahead. The more harm it can do, the more it takes. */
export async function confirmPlan(
  context: Context,
  session: Session,
  plan: Plan,
  yes: boolean,
): Promise<void> {
  const { messages } = context;
  if (plan.risk === 'reversible') {
    const warnings = plan.steps.flatMap(({ change }) => (isChange(change) && change.warnings) || []);
    for (const message of warnings) messages.notify({ level: 'warning', message });
    return;
  }
  const lines = planLines(plan, session.display, messages.writer.width - 2);
  if (yes) return messages.show(lines);
  if (!context.canPrompt) {
    throw new RsctlError(
      'usage',
      `This change is ${plan.risk} and needs confirmation. Nothing was changed.`,
      {
        details: lines.map(textOf),
        hint: 'Add --yes to confirm it, or --dry-run to see the request.',
      },
    );
  }
  messages.showNow(lines);
  const { ask, askYesNo } = await import('../prompt');
  const phrase = plainText(confirmationPhrase(plan)).trim().normalize();
  const agreed =
    plan.risk === 'destructive'
      ? (await ask(context, `This cannot be undone. Type "${phrase}" to go on: `)).trim().normalize() ===
        phrase
      : await askYesNo(context, 'Go on?');
  if (!agreed) throw new RsctlError('usage', 'Not confirmed. Nothing was changed.');
}

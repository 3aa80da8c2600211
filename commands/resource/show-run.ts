import type { Session } from '#core/console/session';
import { isChange, type Plan } from '#core/engine/change/plan';
import { resultsOf, runPlan, type Pace, type RunEvent } from '#core/engine/change/run';
import { span } from '#core/format/lines';
import type { Context } from '../context';
import { progressBar } from '../output/progress';
import { answerQuestion } from './confirm';
import { jobProgress } from './job-progress';
import { reportResults } from './results';

/** Runs a plan: its question and its progress on standard error, then a result for each target. */
export async function showRun(
  context: Context,
  session: Session,
  plan: Plan,
  { yes, ...pace }: Pace & { yes?: boolean },
): Promise<void> {
  const { messages } = context;
  const showSent = progressBar(context, 'Sent', plan.steps.length);
  const showJobs = jobProgress(context, session);
  let sent = 0;
  const show = (event: RunEvent) => {
    // Any other plan has shown its warnings with its question.
    if (event.type === 'confirmed' && plan.risk === 'reversible') {
      for (const message of plan.steps.flatMap(({ change }) => (isChange(change) && change.warnings) || []))
        messages.notify({ level: 'warning', message });
    }
    if (event.type === 'answered') showSent(++sent);
    // Said before the wait, so that the handles are in the log even if this process is killed.
    if (event.type === 'waiting') {
      messages.show(
        event.results.flatMap(({ target, job }) =>
          job ? [[span(`${target.name}: job ${job}`, 'muted')]] : [],
        ),
      );
    }
    showJobs(event);
  };
  const events = runPlan(session, plan, {
    ...pace,
    confirm: (question) => answerQuestion(context, session, plan, question, yes),
  });
  const results = await resultsOf(events, show);
  await reportResults(context, session.display, results);
  if (context.format === 'table' && results.some((result) => result.status === 'started'))
    messages.notify({ level: 'info', message: 'Not finished yet. Follow it with: rsctl job wait <job>' });
}

import type { Session } from '#core/console/session';
import { isChange, type Pace, type Plan } from '#core/engine/change/plan';
import { hasFailed, tallyOf, wentThrough, type Result } from '#core/engine/change/result';
import { retryOf } from '#core/engine/change/retry';
import { resultsOf, runPlan, type RunEvent } from '#core/engine/change/run';
import { commandLine, sessionWords } from '#core/engine/show/command';
import { planWarnings } from '#core/engine/show/plan';
import { span } from '#core/format/lines';
import type { Context } from '../context';
import { progressBar } from '../output/progress';
import { answerQuestion, isSummarized } from './confirm';
import { jobProgress } from './job-progress';
import { reportResults } from './results';

/** How to go on with a run that did not come to a good end. */
function resumeHint(resume: string, results: Result[]): string | undefined {
  const left = results.filter((result) => !wentThrough(result) && result.status !== 'started');
  if (left.length === 0) return undefined;
  const isRunbook = results.some(({ section }) => section);
  if (isRunbook && left.some(hasFailed)) return `Try again what failed, and go on: ${resume} --retry-failed`;
  if (left.some((result) => !hasFailed(result) || result.progress?.isUnsent))
    return `Go on from here, with nothing sent twice: ${resume}`;
  return results.length > 1 || left[0]?.progress?.done.length
    ? `Send again what failed with: ${resume} --retry-failed`
    : undefined;
}

async function askOnTheWay(context: Context, question: string): Promise<boolean> {
  context.messages.transient([]);
  return (await import('../prompt')).askYesNo(context, question);
}

/** Runs a plan: its question and its progress on standard error, then a result for each target. */
export async function showRun(
  context: Context,
  session: Session,
  plan: Plan,
  { yes, ...pace }: Pace & { yes?: boolean },
): Promise<void> {
  const { messages } = context;
  const isBrief = isSummarized(context, plan);
  const showSent = progressBar(context, 'Sent', plan.steps.length);
  const showJobs = jobProgress(context, session);
  let sent = 0;
  const rsctl = commandLine(sessionWords(session));
  let resume: string | undefined;
  const show = (event: RunEvent) => {
    // Any other plan has shown its warnings with its question.
    if (event.type === 'confirmed' && plan.risk === 'reversible') {
      const each = plan.steps.flatMap(({ change }) => (isChange(change) && change.warnings) || []);
      for (const message of isBrief ? planWarnings(plan) : each)
        messages.notify({ level: 'warning', message });
    }
    // These two are said early, so that they are in the log even if this process is killed.
    if (event.type === 'recorded') {
      resume = `${rsctl} journal resume ${event.run}`;
      if (plan.steps.length > 1 && !plan.resumes)
        messages.show([[span(`If this is cut short: ${resume}`, 'muted')]]);
    }
    if (event.type === 'waiting' && !(isBrief && resume)) {
      messages.show(
        event.results.flatMap(({ target, job, status }) =>
          status === 'started' ? [[span(`${target.name}: job ${job}`, 'muted')]] : [],
        ),
      );
    }
    if (event.type === 'stage') messages.show([[span(`Stage: ${event.name}`, 'progress')]]);
    if (event.type === 'answered' && !plan.conduct) showSent(++sent);
    if (!isBrief) showJobs(event);
  };
  const events = runPlan(session, plan, {
    ...pace,
    confirm: (question) => answerQuestion(context, session, plan, question, yes),
    ask: context.canPrompt ? (question) => askOnTheWay(context, question) : undefined,
  });
  const results = await resultsOf(events, show);
  await reportResults(context, session.display, results, {
    retryOf(result, index) {
      const retry = plan.conduct ? undefined : retryOf(plan, result, index);
      return retry && session.secrets.maskText(retry);
    },
    hint:
      resume &&
      resumeHint(
        resume,
        results.filter((_, index) => plan.conduct ?? !plan.steps[index]?.isInvalid),
      ),
    shownKeys: plan.shownKeys,
  });
  if (isBrief) messages.show([[span(`Of ${results.length} targets: ${tallyOf(results)}.`)]]);
  if (context.format === 'table' && results.some((result) => result.status === 'started'))
    messages.notify({ level: 'info', message: `Not finished yet. Follow it with: ${rsctl} job wait <job>` });
}

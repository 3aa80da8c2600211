import type { Session } from '#core/console/session';
import type { Result } from '#core/engine/change/result';
import type { RunEvent } from '#core/engine/change/run';
import { hasEnded, jobState, type Job } from '#core/engine/jobs/job';
import { bar, fitLine, span, type Line } from '#core/format/lines';
import { formatPercent } from '#core/format/units';
import type { Context } from '../context';

const MOST_PROGRESS_LINES = 8;

function progressLine(name: string, job: Job, { display }: Session): Line {
  const { label, tone } = jobState.describe(job.state);
  const percent = job.progress ?? (job.state === 'succeeded' ? 100 : undefined);
  const figure = percent === undefined ? '' : formatPercent(percent);
  return [
    ...bar(percent ?? 0, 20, tone),
    span(` ${figure.padStart(4)} `),
    span(display.t(label, {}, 'value'), tone),
    span(`  ${name}`),
  ];
}

/** A terminal gets bars that redraw; a log gets a line whenever a job's state changes. */
export function jobProgress({ messages }: Context, session: Session): (event: RunEvent) => void {
  const latest = new Map<Result, Job>();
  const names = new Map<Result, string>();
  let count = 0;
  const draw = () => {
    const open = [...latest].filter(([, status]) => count <= MOST_PROGRESS_LINES || !hasEnded(status));
    const lines = open
      .slice(0, MOST_PROGRESS_LINES)
      .map(([result, status]) => progressLine(names.get(result) ?? '', status, session));
    const ended = [...latest.values()].filter(hasEnded).length;
    if (count > MOST_PROGRESS_LINES) lines.push([span(`${ended} of ${count} jobs have ended`, 'muted')]);
    messages.transient(lines.map((line) => fitLine(line, messages.writer.width - 1)));
  };
  return (event) => {
    if (event.type === 'waiting') count += event.results.filter((result) => result.job).length;
    if (event.type === 'finished') messages.transient([]);
    if (event.type !== 'progress') return;
    const { result, job, stage } = event;
    names.set(result, stage ? `${result.target.name} (${stage})` : result.target.name);
    const before = latest.get(result);
    latest.set(result, job);
    if (messages.writer.canRedraw) draw();
    else if (before?.state !== job.state) messages.show([[span(`${names.get(result)}: ${job.state}`)]]);
  };
}

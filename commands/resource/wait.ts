import type { Command } from 'commander';
import { mapLimited } from '#core/base/collections';
import { parseDuration } from '#core/base/dates/parse';
import { awaitResult } from '#core/engine/change/execute';
import { lookup } from '#core/engine/read/lookup';
import { CONCURRENCY } from '#core/engine/change/plan';
import type { Result } from '#core/engine/change/result';
import { usageError } from '#core/base/errors';
import { bar, fitLine, span, type Line } from '#core/format/lines';
import { formatPercent } from '#core/format/units';
import { hasEnded, jobState, type Job } from '#core/engine/jobs/job';
import type { Item } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { Session } from '#core/console/session';
import type { Context } from '../context';
import { parsed } from '../values';
import { addFrom, rowsFrom } from './from';
import { reportResults } from './results';

const MOST_PROGRESS_LINES = 8;

export const addWaitTimeout = (command: Command) =>
  command.option('--wait-timeout <duration>', 'Stop waiting after this long and exit 8; the job goes on');

export function waitTimeoutOf(command: Command): number | undefined {
  const { waitTimeout } = command.opts<{ waitTimeout?: string }>();
  return waitTimeout === undefined ? undefined : parsed('--wait-timeout', () => parseDuration(waitTimeout));
}

function progressLine(name: string, job: Job, { display }: Session): Line {
  const { label, tone } = jobState.describe(job.state);
  const percent = job.progress ?? (job.state === 'succeeded' ? 100 : undefined);
  const figure = percent === undefined ? '' : formatPercent(percent);
  return [
    ...bar(percent ?? 0, 20, tone),
    span(` ${figure.padStart(4)} `),
    span(display.t(label), tone),
    span(`  ${name}`),
  ];
}

/** A terminal gets bars that redraw; a log gets a line whenever a job's state changes. */
function progressReporter({ messages }: Context, session: Session, count: number) {
  const latest = new Map<Result, Job>();
  return (result: Result, job: Job) => {
    const before = latest.get(result);
    latest.set(result, job);
    if (!messages.writer.canRedraw) {
      if (before?.state !== job.state) messages.show([[span(`${result.target.name}: ${job.state}`)]]);
      return;
    }
    const open = [...latest].filter(([, status]) => count <= MOST_PROGRESS_LINES || !hasEnded(status));
    const lines = open
      .slice(0, MOST_PROGRESS_LINES)
      .map(([{ target }, status]) => progressLine(target.name, status, session));
    const ended = [...latest.values()].filter(hasEnded).length;
    if (count > MOST_PROGRESS_LINES) lines.push([span(`${ended} of ${count} jobs have ended`, 'muted')]);
    messages.transient(lines.map((line) => fitLine(line, messages.writer.width - 1)));
  };
}

export async function waitForAll(context: Context, session: Session, results: Result[], timeout?: number) {
  const onProgress = progressReporter(context, session, results.filter((result) => result.job).length);
  const ended = await Promise.all(
    results.map((result) => awaitResult(session, result, { timeout, onProgress })),
  );
  context.messages.transient([]);
  return ended;
}

export function addWaitVerb(command: Command, context: Context, resource: Resource): void {
  addWaitTimeout(addFrom(command.argument(`[${resource.name}...]`, 'One or more ids'))).action(
    async (targets: string[]) => {
      const timeout = waitTimeoutOf(command);
      const rows = await rowsFrom(command, context, resource.name, targets);
      if (!rows && targets.length === 0) throw usageError(`Name a ${resource.name}.`);
      const session = await context.session();
      const follow = ({ id, name, row }: Item): Result => {
        const job = resource.job?.(row);
        if (!job) throw usageError(`${name} is not a job that can be followed.`);
        return { target: { id, name }, status: 'started', job };
      };
      const started = rows
        ? await (
            await import('#core/engine/change/plan-rows')
          ).forEachRow(session, resource, { rows, inputs: {} }, follow)
        : await mapLimited(targets, CONCURRENCY, async (target) =>
            follow(await lookup(session, resource, target)),
          );
      await reportResults(context, session.display, await waitForAll(context, session, started, timeout));
    },
  );
}

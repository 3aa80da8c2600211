import type { Command } from 'commander';
import { mapLimited } from '#core/base/collections';
import { parseDuration } from '#core/base/dates/parse';
import { followJobs, resultsOf } from '#core/engine/change/run';
import { lookup } from '#core/engine/read/lookup';
import { CONCURRENCY } from '#core/engine/change/plan';
import type { Result } from '#core/engine/change/result';
import { usageError } from '#core/base/errors';
import type { Item } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { Context } from '../context';
import { parsed } from '../values';
import { addFrom, rowsFrom } from './from';
import { jobProgress } from './job-progress';
import { reportResults } from './results';

export const addWaitTimeout = (command: Command) =>
  command.option('--wait-timeout <duration>', 'Stop waiting after this long and exit 8; the job goes on');

export function waitTimeoutOf(command: Command): number | undefined {
  const { waitTimeout } = command.opts<{ waitTimeout?: string }>();
  return waitTimeout === undefined ? undefined : parsed('--wait-timeout', () => parseDuration(waitTimeout));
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
      const results = await resultsOf(followJobs(session, started, timeout), jobProgress(context, session));
      await reportResults(context, session.display, results);
    },
  );
}

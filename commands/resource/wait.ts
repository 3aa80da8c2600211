import type { Command } from 'commander';
import { steadyTime } from '#core/base/clock';
import { mapLimited } from '#core/base/collections';
import { parseDuration } from '#core/base/dates/parse';
import { followJobs, resultsOf } from '#core/engine/change/run';
import { isHandle, parseHandle } from '#core/engine/jobs/handle';
import { lookup } from '#core/engine/read/lookup';
import { CONCURRENCY } from '#core/engine/change/plan';
import { wentThrough, type Result } from '#core/engine/change/result';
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

/** Reading hundreds of jobs before the wait begins would outlast its timeout, and a handle needs no reading. */
function takingHandles(resource: Resource): Resource {
  const get = resource.get?.bind(resource);
  if (resource.name !== 'job' || !get) return resource;
  return {
    ...resource,
    async get(session, id, ...rest) {
      if (!isHandle(id)) return get(session, id, ...rest);
      await parseHandle(id);
      return { id, handle: id };
    },
  };
}

export function addWaitVerb(command: Command, context: Context, resource: Resource): void {
  addWaitTimeout(addFrom(command.argument(`[${resource.name}...]`, 'One or more ids'))).action(
    async (targets: string[]) => {
      const timeout = waitTimeoutOf(command);
      const rows = await rowsFrom(command, context, { resource, subject: resource }, targets);
      if (!rows && targets.length === 0) throw usageError(`Name a ${resource.name}.`);
      const session = await context.session();
      const since = steadyTime(session.clock);
      const source = timeout ? takingHandles(resource) : resource;
      const follow = ({ id, name, row }: Item): Result => {
        const job = resource.job?.(row);
        if (!job) throw usageError(`${name} is not a job that can be followed.`);
        return { target: { id, name }, status: 'started', job };
      };
      const open = rows?.filter(({ earlier }) => !earlier || !wentThrough(earlier));
      const started = open
        ? await (
            await import('#core/engine/change/plan-rows')
          ).forEachRow(session, source, { rows: open, inputs: {} }, follow)
        : await mapLimited(targets, CONCURRENCY, async (target) =>
            follow(await lookup(session, source, target)),
          );
      const left = timeout && Math.max(1, timeout - (steadyTime(session.clock) - since));
      const results = await resultsOf(followJobs(session, started, left), jobProgress(context, session));
      await reportResults(context, session.display, results);
    },
  );
}

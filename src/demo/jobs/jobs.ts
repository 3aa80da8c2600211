import { SECOND } from '#core/base/clock';
import { addEvent, isUnderWay, jobSteps, lastStepOf } from '../estate/events';
import type { EventSeries, World } from '../base/model';
import { invalid } from '../base/errors';
import type { Job, JobSpec } from '../base/job';
import type { Context } from '../base/part';
import { defineState } from '../base/state';

const QUEUED_UNTIL = 0.1;
const FAILS_AT = 0.6;

interface Active {
  job: Job;
  endTicks: number;
  advance(ticks: number): void;
}

const jobs = defineState('jobs', () => ({ byId: new Map<string, Job>(), active: [] as Active[], count: 0 }));

/** By any of its ids, or that of its event. */
export const findJob = (world: World, id: string) => jobs(world).byId.get(id);

export function startJob(context: Context, spec: JobSpec): Job {
  const { world, now, user } = context;
  const { type, workload, cluster, fails, duration = 3 * SECOND } = spec;
  const what = spec.what ?? `${type.toLowerCase()}${workload ? ` of ${workload.name}` : ''}`;
  const steps: EventSeries['steps'] = [jobSteps.queued(now, what)];
  const event = addEvent(world, {
    id: context.newId(),
    type,
    workload,
    cluster,
    steps,
    username: user.email,
  });
  const all = jobs(world);
  const id = context.newId();
  const job: Job = {
    id,
    requestId: `${type.toUpperCase()}_${event.object.id}_${id}:::0`,
    number: 1000 + ++all.count,
    state: 'QUEUED',
    progress: 0,
    startedAt: now,
    startTicks: context.ticks,
    workload,
    event,
  };
  const lasts = Math.round(duration * (fails ? FAILS_AT : 1));

  function end() {
    const endedAt = now + lasts;
    Object.assign(job, {
      endedAt,
      state: fails ? 'FAILED' : 'SUCCEEDED',
      progress: fails ? FAILS_AT * 100 : 100,
    });
    Object.assign(event, { fault: fails, severity: fails ? 'Critical' : 'Info' });
    steps.push(jobSteps.ended(endedAt, what, fails));
    if (!fails) spec.onSuccess?.({ ...context, now: endedAt, ticks: context.ticks + lasts });
  }

  function advance(ticks: number) {
    const elapsed = ticks - context.ticks;
    if (elapsed < duration * QUEUED_UNTIL) return;
    if (job.state === 'QUEUED') steps.push(jobSteps.running(now + Math.round(duration * QUEUED_UNTIL), what));
    job.state = 'RUNNING';
    if (elapsed >= lasts) end();
    else job.progress = Math.floor((100 * elapsed) / duration);
    event.progress = job.progress;
  }

  for (const key of [id, job.requestId, event.id]) all.byId.set(key, job);
  all.active.push({ job, endTicks: context.ticks + lasts, advance });
  return job;
}

/** Moves jobs on to `ticks`. They end in the same order whenever this is called, so a replay gives the same world. */
export function settleJobs(world: World, ticks: number): void {
  const all = jobs(world);
  const hasEnded = ({ job }: Active) => job.endedAt !== undefined;
  while (all.active.length > 0) {
    all.active = all.active.filter((active) => !hasEnded(active)).sort((a, b) => a.endTicks - b.endTicks);
    const [first] = all.active;
    if (!first || first.endTicks > ticks) break;
    first.advance(Infinity);
    world.cache.clear();
  }
  for (const active of all.active) active.advance(ticks);
}

/** Cancels a running event, whether it was seeded or a job stands behind it. */
export function cancelEvent({ world, now, user }: Context, event: EventSeries): void {
  if (!isUnderWay(event)) throw invalid('The job has already ended');
  const time = Math.max(now, lastStepOf(event).time);
  event.steps.push({ time, status: 'Canceled', message: `Canceled by ${user.email}` });
  event.severity = 'Warning';
  const job = findJob(world, event.id);
  if (job) Object.assign(job, { state: 'CANCELED', endedAt: time });
}

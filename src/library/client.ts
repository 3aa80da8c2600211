import { awaitResult, executePlan } from '#core/engine/change/execute';
import { listFields, readList, type ListOptions } from '#core/engine/read/listing';
import { lookup } from '#core/engine/read/lookup';
import { planAction, type ActionRequest } from '#core/engine/change/plan';
import type { Result } from '#core/engine/change/result';
import { usageError } from '#core/base/errors';
import type { Job } from '#core/engine/jobs/job';
import { watchJob } from '#core/engine/jobs/watch';
import { loadResource } from '#core/catalog/resources';
import { recordOf } from '#core/model/field';
import type { DataRecord } from '#core/base/json';
import type { RawInputs } from '#core/model/input';
import { listOf } from '#core/model/resource';
import type { Session } from '#core/console/session';

export interface ActionOptions extends ActionRequest {
  /** Needed for any change that the command line would ask about. */
  yes?: boolean;
  wait?: boolean;
  /** Milliseconds. */
  waitTimeout?: number;
}

/** The nouns and verbs of the command line, for programs. Records are those of `-o json`. */
export class Client {
  constructor(readonly session: Session) {}

  async *list(
    noun: string,
    options: Omit<ListOptions, 'pageSize' | 'fields'> = {},
  ): AsyncGenerator<DataRecord> {
    const view = listOf(await loadResource(noun));
    if (!view) throw usageError(`${noun} has no list.`);
    const fields = listFields(view);
    for await (const { rows } of readList(this.session, view, options)) {
      for (const row of rows) yield recordOf(fields, row);
    }
  }

  async get(noun: string, target: string, scope?: RawInputs): Promise<DataRecord> {
    const resource = await loadResource(noun);
    const { row } = await lookup(this.session, resource, target, { scope, detailed: true });
    return recordOf(resource.rows?.fields ?? [], row);
  }

  /** Throws where nothing was sent. Once anything is, each target's result says how it went. */
  async act(noun: string, verb: string, options: ActionOptions = {}): Promise<Result[]> {
    const resource = await loadResource(noun);
    const action = Object.hasOwn(resource.actions, verb) ? resource.actions[verb] : undefined;
    if (!action) throw usageError(`${noun} has no action "${verb}".`);
    const plan = await planAction(this.session, resource, action, options);
    if (plan.risk !== 'reversible' && !options.yes)
      throw usageError(`This change is ${plan.risk}.`, 'Pass yes: true.');
    const results = await executePlan(this.session, plan);
    const wait = (result: Result) => awaitResult(this.session, result, { timeout: options.waitTimeout });
    return options.wait ? Promise.all(results.map(wait)) : results;
  }

  /** Yields a job's status until it has ended. */
  watch(handle: string, timeout?: number): AsyncGenerator<Job> {
    return watchJob(this.session, handle, timeout);
  }

  close(): Promise<void> {
    return this.session.close();
  }
}

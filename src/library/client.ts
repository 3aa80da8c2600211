import { dryRun } from '#core/engine/change/dry-run';
import { resultsOf, runPlan, waits } from '#core/engine/change/run';
import { refuseUnknown } from '#core/engine/read/inputs';
import { listFields, readList, type ListOptions } from '#core/engine/read/listing';
import { lookup } from '#core/engine/read/lookup';
import {
  planAction,
  refuseInputsThatNeedWait,
  type ActionRequest,
  type Pace,
} from '#core/engine/change/plan';
import type { Result } from '#core/engine/change/result';
import { usageError } from '#core/base/errors';
import type { Job } from '#core/engine/jobs/job';
import { watchJob } from '#core/engine/jobs/watch';
import { loadResource } from '#core/catalog/resources';
import { recordOf } from '#core/model/field';
import type { DataRecord } from '#core/base/json';
import type { RawInputs } from '#core/model/input';
import { listOf, scopeInputsOf } from '#core/model/resource';
import type { Session } from '#core/console/session';
import { checkActionOptions, checkListOptions } from './options';

export interface ActionOptions extends Pick<ActionRequest, 'targets' | 'inputs' | 'secrets'>, Pace {
  /** Needed for any change that the command line would ask about. */
  yes?: boolean;
  /** Sends nothing. Each result is `planned`, with the request in its `data`. */
  dryRun?: boolean;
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
    checkListOptions(options);
    refuseUnknown('filter', options.filters, view.filters);
    const fields = listFields(view);
    for await (const { rows } of readList(this.session, view, options)) {
      for (const row of rows) yield recordOf(fields, row);
    }
  }

  async get(noun: string, target: string, scope?: RawInputs): Promise<DataRecord> {
    const resource = await loadResource(noun);
    refuseUnknown('filter', scope, scopeInputsOf(resource));
    const { row } = await lookup(this.session, resource, target, { scope, detailed: true });
    return recordOf(resource.rows?.fields ?? [], row);
  }

  /** Throws where nothing was sent. Once anything is, each target's result says how it went. */
  async act(noun: string, verb: string, options: ActionOptions = {}): Promise<Result[]> {
    const resource = await loadResource(noun);
    const action = Object.hasOwn(resource.actions, verb) ? resource.actions[verb] : undefined;
    if (!action) throw usageError(`${noun} has no action "${verb}".`);
    checkActionOptions(options);
    if (!waits(options)) refuseInputsThatNeedWait(action, options.inputs);
    const plan = await planAction(this.session, resource, action, options);
    if (options.dryRun) return dryRun(this.session, plan);
    const confirm = () => {
      if (!options.yes) throw usageError(`This change is ${plan.risk}.`, 'Pass yes: true.');
      return { inAdvance: true };
    };
    return resultsOf(runPlan(this.session, plan, { ...options, confirm }));
  }

  /** Yields a job's status until it has ended. */
  watch(handle: string, timeout?: number): AsyncGenerator<Job> {
    return watchJob(this.session, handle, timeout);
  }

  close(): Promise<void> {
    return this.session.close();
  }
}

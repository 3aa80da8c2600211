import { Deadline } from '#core/base/deadline';
import { usageError } from '#core/base/errors';
import type { DataRecord } from '#core/base/json';
import { loadResource } from '#core/catalog/resources';
import { withSignal, type Session } from '#core/console/session';
import type { Result } from '#core/engine/change/result';
import { resultsOf, type RunEvent } from '#core/engine/change/run';
import type { Job } from '#core/engine/jobs/job';
import { watchJob } from '#core/engine/jobs/watch';
import { lookup } from '#core/engine/read/lookup';
import { recordOf } from '#core/model/field';
import { scopeInputsOf } from '#core/model/resource';
import type { CheckResult } from '#core/overview/check/checks';
import { planChange, runChange } from './changing';
import type { CheckSettings } from './nouns.generated';
import { checkActionOptions, checkPlanOptions, checkRunOptions } from './options';
import { listRows, readView, tailRows, type Reading as Loose } from './reading';
import type * as T from './types';
import { targetsOf, typedAs, type Reference } from './values';
import { rethrow, rewording } from './wording';

/** The nouns and verbs of the command line, for programs. Records are those of `-o json`. */
export class Client {
  constructor(readonly session: Session) {}

  /** Streams a noun's list. */
  list<N extends T.ListedNoun>(noun: N, options: T.ReadOptions<N> = {}): AsyncGenerator<T.Row<N>> {
    return rewording(listRows(this.under(options), noun, options)) as AsyncGenerator<T.Row<N>>;
  }

  /** Any verb that reads, whole: its rows, or its one record. */
  read<N extends T.Noun, V extends T.ReadVerb<N>>(noun: N, verb: V, options: T.ReadOptions<N, V> = {}) {
    return readView(this.under(options), noun, verb, options as Loose).catch(rethrow) as Promise<
      T.Reading<N, V>
    >;
  }

  async get<N extends T.SingleNoun>(
    noun: N,
    target: Reference,
    scope?: T.Scope<N>,
    options: T.Abortable = {},
  ): Promise<T.Detail<N>> {
    try {
      const resource = await loadResource(noun);
      const { raw, session } = typedAs(this.under(options), 'filter', scopeInputsOf(resource), scope);
      const { row } = await lookup(session, resource, targetsOf([target]).join(), {
        scope: raw,
        detailed: true,
      });
      return recordOf(resource.rows?.fields ?? [], row) as T.Detail<N>;
    } catch (error) {
      return rethrow(error);
    }
  }

  /** Gives each record of a feed once, oldest first, until the reader leaves. */
  tail<N extends T.FeedNoun>(
    noun: N,
    options: T.TailOptions<N> = {},
  ): AsyncGenerator<T.Row<N> & { key: string }> {
    return rewording(tailRows(this.under(options), noun, options)) as AsyncGenerator<
      T.Row<N> & { key: string }
    >;
  }

  /** Resolves the targets and works out every request. Nothing is sent. */
  async plan<N extends T.Noun, V extends T.ActionVerb<N>>(
    noun: N,
    verb: V,
    options: T.PlanOptions<T.Inputs<N, V>> = {},
  ): Promise<T.ChangePlan> {
    checkPlanOptions(options);
    return planChange(this.under(options), noun, verb, options as T.PlanOptions).catch(rethrow);
  }

  /** Carries out a plan. The last event has a result for each target. To leave early stops what is not yet sent. */
  async *run(plan: T.ChangePlan, options: T.RunOptions = {}): AsyncGenerator<RunEvent, void> {
    checkRunOptions(options);
    yield* rewording(runChange(this.under(options), plan, options));
  }

  /** Plans and runs. It throws only where nothing was sent; after that, each target's result says how it went. */
  async act<N extends T.Noun, V extends T.ActionVerb<N>>(
    noun: N,
    verb: V,
    options: T.ActionOptions<T.Inputs<N, V>> = {},
  ): Promise<Result[]> {
    checkActionOptions(options);
    const session = this.under(options);
    const plan = await planChange(session, noun, verb, options as T.PlanOptions).catch(rethrow);
    return options.dryRun ? [...plan.steps] : resultsOf(rewording(runChange(session, plan, options)));
  }

  runbook(
    file: string,
    { vars = {}, approve, evidence, ...options }: T.RunbookOptions = {},
  ): Promise<Result[]> {
    const pairs = Object.entries(vars).map(([name, value]) => `${name}=${value}`);
    return this.act('runbook', 'run', { ...options, inputs: { file, var: pairs, approve, evidence } });
  }

  /** As `rsctl status -o json`: a part that could not be read is null, with its reason under `errors`. */
  async status(options: T.Abortable = {}): Promise<DataRecord> {
    const [{ loadStatus }, { statusRecord }] = await Promise.all([
      import('#core/overview/status/load'),
      import('#core/overview/status/record'),
    ]);
    return statusRecord(await loadStatus(this.under(options)), this.session);
  }

  /** One result for each check. One that could not be made is `unknown`. */
  async check(settings: CheckSettings = {}, options: T.Abortable = {}): Promise<CheckResult[]> {
    const [{ runChecks }, { CHECK_INPUTS }] = await Promise.all([
      import('#core/overview/check/run'),
      import('#core/overview/check/settings'),
    ]);
    const { raw, session } = typedAs(this.under(options), 'setting', CHECK_INPUTS, settings);
    return runChecks(() => Promise.resolve(session), raw, new Deadline(session.signal)).catch(rethrow);
  }

  /** Yields a job's status until it has ended. */
  watch(handle: string, timeout?: number, options: T.Abortable = {}): AsyncGenerator<Job> {
    return watchJob(this.under(options), handle, timeout);
  }

  close(): Promise<void> {
    return this.session.close();
  }

  private under({ signal }: T.Abortable): Session {
    if (signal && !(signal instanceof AbortSignal))
      throw usageError('The option "signal" takes an AbortSignal.');
    return signal ? withSignal(this.session, signal) : this.session;
  }
}

// The core as a library. Whatever is exported here stays, release after release.
export type { Api } from '#core/console/api/api';
export { mutation, pagedQuery, query } from '#core/console/api/operation';
export type { Page } from '#core/console/api/paging';
export { bool, num, opaque, str, type Data } from '#core/console/api/shape';
export { systemClock, type Clock } from '#core/base/clock';
export { RsctlError, type ErrorKind } from '#core/base/errors';
export type { Host } from '#core/base/host';
export type { Job, JobState } from '#core/engine/jobs/job';
export { Client } from './library/client';
export type {
  ActionOptions,
  ActionVerb,
  ChangePlan,
  Detail,
  Filters,
  Inputs,
  Noun,
  PlanOptions,
  ReadOptions,
  ReadVerb,
  Row,
  RunbookOptions,
  RunOptions,
  TailOptions,
} from './library/types';
export type { CheckSettings } from './library/nouns.generated';
export type { CheckResult } from '#core/overview/check/checks';
export type { Answer, Question } from '#core/engine/change/confirm';
export type { RunEvent } from '#core/engine/change/run';
export type { Result, ResultStatus } from '#core/engine/change/result';
export type { DataRecord, Value } from '#core/base/json';
export type { Notice, Session } from '#core/console/session';
export type { SessionOptions } from '#core/accounts/open-session';
export { VERSION } from '#core/base/version';
export { connect, startDemo, type ConnectOptions, type DemoOptions } from './library/connect';

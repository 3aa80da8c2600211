// The core as a library. Whatever is exported here stays, release after release.
export type { Api } from '#core/api/api';
export { mutation, pagedQuery, query } from '#core/api/operation';
export type { Page } from '#core/api/paging';
export { bool, num, opaque, str, type Data } from '#core/api/shape';
export { systemClock, type Clock } from '#core/clock';
export { RsctlError, type ErrorKind } from '#core/errors';
export type { Host } from '#core/host';
export type { Job, JobState } from '#core/jobs/job';
export { Client, type ActionOptions } from '#core/client';
export type { Result, ResultStatus } from '#core/engine/result';
export type { DataRecord, Value } from '#core/model/field';
export type { Notice, Session, SessionOptions } from '#core/session';
export { VERSION } from '#core/version';
export { connect } from './connect';

// All that a resource's file needs to declare itself.
export { mutation, pagedQuery, query, type NodeOf, type ReplyOf } from '../api/operation';
export { mapPages } from '../api/paging';
export { bool, named, num, opaque, str, type Data } from '../api/shape';
export { defineEnum } from '../enums/enum';
export type { Session } from '../session';
export { change, defineAction, defineUntargetedAction } from './action';
export { table } from './field';
export { idsOf, noun, timeRange, type Item } from './input';
export { defineResource, defineSingleton } from './resource';
export { defineList, defineSummary } from './view';

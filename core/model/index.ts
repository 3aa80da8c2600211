// All that a resource's file needs to declare itself.
export {
  mutation,
  pagedQuery,
  query,
  trustingEmpty,
  type NodeOf,
  type ReplyOf,
} from '#core/console/api/operation';
export { asSent, type InputOf, type InputTaking } from '#core/console/api/variables';
export { mapPages } from '#core/console/api/paging';
export { bool, named, num, opaque, str, type Data } from '#core/console/api/shape';
export { defineEnum } from '#core/enums/enum';
export type { Session } from '#core/console/session';
export { change, defineAction, defineUntargetedAction } from './action';
export { flow, waiting } from './flow';
export { table } from './field';
export { idsOf, noun, timeRange, type Item, type NounName } from './input';
export { defineResource, defineSingleton } from './resource';
export { defineList, defineSummary } from './view';

import { withTrace } from '#core/base/errors';
import { isRecord } from '#core/base/collections';
import type { Fault } from './faults';
import { buildDocument, type Operation } from './operation';
import { isListShape, selectionOf, type Shape } from './shape';

/** Without these a list cannot be read to its end. */
const PAGING = ['nodes', 'pageInfo', 'endCursor', 'hasNextPage'];
const UNKNOWN_FIELD = /Cannot query field ['"](\w+)['"] on type ['"](\w+)['"](?:[^\n]*?column (\d+))?/g;
const UNKNOWN_TYPE = /Unknown type ['"](\w+)['"]/g;

/** One key of a shape. `path` is where its value stands in a reply, and `offset` where it stands in the selection. */
interface Place {
  key: string;
  path: string[];
  offset: number;
}

const nameOf = (key: string) => /^(?:\w+: )?(\w+)/.exec(key)?.[1];
const replyKeyOf = (key: string) => /^\w+/.exec(key)?.[0];

/** Undefined where nothing is left of the shape. */
function without(
  shape: Shape,
  isDropped: (place: Place) => boolean,
  path: string[],
  start: number,
): Shape | undefined {
  if (typeof shape === 'string') return shape;
  if (isListShape(shape)) {
    const inner = shape[0] && without(shape[0], isDropped, path, start);
    return inner && [inner];
  }
  let offset = start + ' { '.length;
  const kept = Object.entries(shape).flatMap(([key, inner]) => {
    const replyKey = replyKeyOf(key);
    const place = { key, path: replyKey ? [...path, replyKey] : path, offset };
    offset += `${key}${selectionOf(inner)} `.length;
    const isNeeded = PAGING.includes(key);
    const rest =
      !isNeeded && isDropped(place)
        ? undefined
        : without(inner, isDropped, place.path, place.offset + key.length);
    return rest || isNeeded ? [[key, rest ?? inner] as const] : [];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Whether the null of a refused field took a whole row, or all of them, with it. */
function tookRowWithIt(data: unknown, { path }: Fault): boolean {
  let value = data;
  for (const [depth, step] of path.slice(0, -1).entries()) {
    value = isRecord(value) || Array.isArray(value) ? (value as Record<string, unknown>)[step] : undefined;
    if (value == null)
      return depth === 0 || typeof step === 'number' || step === 'nodes' || path[depth + 1] === 'nodes';
  }
  return false;
}

interface Cause {
  notice: string;
  isDropped(place: Place): boolean;
}

function causesOf(fault: Fault, data: unknown, { document, shape }: Operation): Cause[] {
  if (fault.code === 403 && tookRowWithIt(data, fault)) {
    const path = fault.path.slice(1).filter((step) => typeof step === 'string');
    const isDropped = (place: Place) =>
      replyKeyOf(place.key) !== undefined && place.path.join() === path.join();
    return [{ notice: `The console withheld "${path.at(-1)}": ${withTrace(fault)}`, isDropped }];
  }
  const start = document.lastIndexOf(selectionOf(shape));
  const fields = [...fault.message.matchAll(UNKNOWN_FIELD)].map(([, field = '', type, stated]): Cause => {
    const offset = Number(stated ?? fault.column) - 1 - start;
    // Other types may have a field of the same name, so where the console points at one, only that one goes.
    const isPointedAt = new RegExp(`^(\\w+: )?${field}\\b`).test(
      offset > 0 ? document.slice(start + offset) : '',
    );
    return {
      notice: `This console has no field "${field}" on ${type}, so it is left out. A newer rsctl may know its successor.`,
      isDropped: (place) => nameOf(place.key) === field && (!isPointedAt || place.offset === offset),
    };
  });
  const types = [...fault.message.matchAll(UNKNOWN_TYPE)].map(([, type]) => ({
    notice: `This console has no type ${type}, so its fields are left out.`,
    isDropped: ({ key }: Place) => key === `... on ${type}`,
  }));
  return [...fields, ...types];
}

/** The same query without the fields that this console does not know, or refuses along with their rows. */
export function narrowed(operation: Operation, faults: readonly Fault[], data: unknown) {
  const causes = faults.flatMap((fault) => causesOf(fault, data, operation));
  const shape = without(operation.shape, (place) => causes.some((cause) => cause.isDropped(place)), [], 0);
  const [before, after] = [selectionOf(operation.shape), shape && selectionOf(shape)];
  if (!shape || !after || after === before) return undefined;
  const uses = (selection: string, name: string) => new RegExp(`\\$${name}\\b`).test(selection);
  const args = Object.entries(operation.arguments).filter(
    ([name]) => uses(after, name) || !uses(before, name),
  );
  const parts = { ...operation, shape, arguments: Object.fromEntries(args) };
  return {
    operation: { ...parts, document: buildDocument(parts) },
    notices: new Set(causes.map(({ notice }) => notice)),
  };
}

import { isRecord } from '#core/base/collections';
import { stringifyJson } from '#core/base/json';
import type { Change } from '#core/model/action';
import type { Step } from './plan';

const MOST_JOINED = 500;

export type Joinable = Step & { change: Change };

const listAt = (value: unknown, [key, ...rest]: readonly string[]): unknown =>
  key === undefined ? value : isRecord(value) ? listAt(value[key], rest) : undefined;

const withList = (value: unknown, [key, ...rest]: readonly string[], list: unknown[]): unknown =>
  key === undefined || !isRecord(value) ? list : { ...value, [key]: withList(value[key], rest, list) };

const pathOf = ({ joinsAt }: Change) => joinsAt?.split('.') ?? [];

export const isJoinable = (step: Step): step is Joinable =>
  !step.earlier &&
  !step.goesAlone &&
  'operation' in step.change &&
  !step.change.flow &&
  Array.isArray(listAt(step.change.variables, pathOf(step.change)));

/** The steps with their indexes, by request. Those whose requests differ only in their list share one. */
export function byRequest(steps: readonly Step[]): [index: number, step: Step][][] {
  const requests: [number, Step][][] = [];
  const filling = new Map<string, [number, Step][]>();
  for (const [index, step] of steps.entries()) {
    const shape =
      isJoinable(step) &&
      stringifyJson([
        step.change.operation.document,
        withList(step.change.variables, pathOf(step.change), []),
      ]);
    const open = shape ? filling.get(shape) : undefined;
    const members = open && open.length < MOST_JOINED ? open : [];
    if (members !== open) requests.push(members);
    if (shape) filling.set(shape, members);
    members.push([index, step]);
  }
  return requests;
}

/** The one request that stands for these. */
export function joined(first: Change, others: readonly Change[]): Change {
  const path = pathOf(first);
  const list = [first, ...others].flatMap(({ variables }) => listAt(variables, path));
  return { ...first, variables: withList(first.variables, path, list) as Change['variables'] };
}

import type { Step } from '../change/plan';
import type { Result, Section } from '../change/result';
import type { Emit, RunEvent } from '../change/run';

const keyOf = (number: number | undefined, { id, name }: Result['target']) => `${number} ${id ?? name}`;

/** Tells the events of each step as those of the whole runbook, where every target keeps its index from the review. */
export class Slots {
  private readonly indexes = new Map<string, number>();
  /** Those of each step that no result has taken yet. A target that is known only later takes one. */
  private readonly free = new Map<number | undefined, Set<number>>();
  private readonly shown = new Map<number, Result['status']>();
  private count: number;

  constructor(
    private readonly review: Step[],
    private readonly emit: Emit,
  ) {
    this.count = review.length;
    for (const [index, { stepNumber, target }] of review.entries()) {
      this.indexes.set(keyOf(stepNumber, target), index);
      this.free.set(stepNumber, (this.free.get(stepNumber) ?? new Set<number>()).add(index));
    }
  }

  pass(section: Section, number: number, event: RunEvent): void {
    if (event.type === 'waiting') this.emit(event);
    if (!('index' in event)) return;
    const index = this.indexOf(number, event.result.target);
    if (event.type === 'progress') return this.emit({ ...event, index });
    this.shown.set(index, event.result.status);
    this.emit({ ...event, index, result: { ...event.result, section } });
  }

  /** Says how a step ended, wherever no event has. */
  settle(section: Section, number: number, results: Result[]): void {
    for (const result of results) {
      const index = this.indexOf(number, result.target);
      if (this.shown.get(index) !== result.status) this.emit({ type: 'answered', index, result });
    }
    for (const index of this.free.get(number) ?? []) {
      const target = this.review[index]?.target ?? { id: null, name: section.step };
      this.emit({ type: 'answered', index, result: { target, status: 'unchanged', section } });
    }
  }

  private indexOf(number: number, target: Result['target']): number {
    const key = keyOf(number, target);
    const free = this.free.get(number);
    const index =
      this.indexes.get(key) ?? [...(free ?? [])].find((at) => !this.review[at]?.origin) ?? this.count++;
    this.indexes.set(key, index);
    free?.delete(index);
    return index;
  }
}

import type { Move } from '#core/navigation/history';
import { Store } from '../store';
import { HOME, type Location } from './location';

/** Screens under the top one stay mounted, so the stack has a limit. The oldest above home make way. */
const MAX_DEPTH = 20;

export interface Visit {
  key: number;
  location: Location;
}

export class Navigator {
  readonly stack: Store<readonly Visit[]>;
  /** Hears of each move, once it is made. */
  onMove?: (move: Move) => void;
  private visits = 0;

  constructor(locations: readonly Location[]) {
    this.stack = new Store<readonly Visit[]>(locations.map((location) => this.visit(location)));
  }

  get current(): Location {
    return this.stack.get().at(-1)?.location ?? HOME;
  }

  /** Drills in. */
  readonly push = (location: Location): void => {
    const stack = this.stack.get();
    this.stack.set([...(stack.length < MAX_DEPTH ? stack : stack.toSpliced(1, 1)), this.visit(location)]);
    this.onMove?.('push');
  };

  readonly replace = (location: Location): void => {
    this.stack.set([...this.stack.get().slice(0, -1), this.visit(location)]);
    this.onMove?.('replace');
  };

  /** Records how the screen on top is now set, such as its filters. It is no move, and the screen stays mounted. */
  readonly amend = (patch: Partial<Location>): void => {
    const stack = this.stack.get();
    const top = stack.at(-1);
    if (top) this.stack.set([...stack.slice(0, -1), { ...top, location: { ...top.location, ...patch } }]);
  };

  /** Starts afresh from home. */
  readonly jump = (location = HOME): void => {
    this.stack.set([...this.stack.get().slice(0, 1), ...(location === HOME ? [] : [this.visit(location)])]);
    this.onMove?.('push');
  };

  readonly back = (): void => {
    const stack = this.stack.get();
    if (stack.length === 1) return;
    this.stack.set(stack.slice(0, -1));
    this.onMove?.('push');
  };

  private visit(location: Location): Visit {
    return { key: this.visits++, location };
  }
}

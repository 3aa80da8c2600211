import type { Move } from '#core/navigation/history';
import { Observable } from '#tui/kit/observable';
import { HOME, isPlace, type Location } from './location';

/** Screens under the top one stay mounted, so the stack has a limit. The oldest above home make way. */
const MAX_DEPTH = 20;
const MAX_TRAIL = 50;

export interface Visit {
  key: number;
  location: Location;
}

type Stack = readonly Visit[];

/** Without forms and menus: going back must never bring up a change that was made or called off. */
const placesIn = (stack: Stack): Stack => stack.filter(({ location }) => isPlace(location));
const isSame = (a: Stack, b: Stack) => a.at(-1)?.key === b.at(-1)?.key;

export class Navigator {
  readonly stack: Observable<Stack>;
  /** Hears of each move, once it is made. */
  onMove?: (move: Move) => void;
  private visits = 0;
  private past: Stack[] = [];
  private future: Stack[] = [];
  private beforeJump?: Stack;

  constructor(locations: readonly Location[]) {
    this.stack = new Observable<Stack>(locations.map((location) => this.visit(location)));
  }

  get current(): Location {
    return this.stack.get().at(-1)?.location ?? HOME;
  }

  /** The page that is showing, or the one under a form or a menu. */
  get place(): Location {
    return placesIn(this.stack.get()).at(-1)?.location ?? HOME;
  }

  /** Drills in. */
  readonly push = (location: Location): void => {
    const stack = this.stack.get();
    this.move([...(stack.length < MAX_DEPTH ? stack : stack.toSpliced(1, 1)), this.visit(location)]);
  };

  readonly replace = (location: Location): void => {
    this.move([...this.stack.get().slice(0, -1), this.visit(location)], 'replace');
  };

  /** Records how the screen on top is now set, such as its filters. It is no move, and the screen stays mounted. */
  readonly amend = (patch: Partial<Location>): void => {
    const stack = this.stack.get();
    const top = stack.at(-1);
    if (top) this.stack.set([...stack.slice(0, -1), { ...top, location: { ...top.location, ...patch } }]);
  };

  /** Starts afresh from home. */
  readonly jump = (location = HOME): void => {
    const stack = this.stack.get();
    this.swap([...stack.slice(0, 1), ...(location === HOME ? [] : [this.visit(location)])]);
  };

  readonly back = (): void => {
    const stack = this.stack.get();
    if (stack.length > 1) this.move(stack.slice(0, -1));
  };

  readonly closeOverlays = (): void => this.move(placesIn(this.stack.get()));

  /** As a browser's Back button: to where the user was, which need not be the screen underneath. */
  readonly earlier = (): void => this.travel(this.past, this.future);

  readonly later = (): void => this.travel(this.future, this.past);

  /** To what was showing before the last jump. A second time comes back. */
  readonly lastView = (): void => {
    const target = this.beforeJump ?? this.past.at(-1);
    if (target) this.swap(target);
  };

  private swap(next: Stack): void {
    const before = placesIn(this.stack.get());
    if (!isSame(before, placesIn(next))) this.beforeJump = before;
    this.move(next);
  }

  private move(next: Stack, how: Move = 'push'): void {
    const before = placesIn(this.stack.get());
    if (!isSame(before, placesIn(next))) {
      const isKept = how === 'push' || !isPlace(this.current);
      if (isKept) this.past = [...this.past, before].slice(-MAX_TRAIL);
      this.future = [];
    }
    this.stack.set(next);
    this.onMove?.(how);
  }

  private travel(from: Stack[], to: Stack[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(placesIn(this.stack.get()));
    this.stack.set(next);
    this.onMove?.('push');
  }

  private visit(location: Location): Visit {
    return { key: this.visits++, location };
  }
}

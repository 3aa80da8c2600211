import { Observable } from '../observable';
import type { Key } from '../terminal/decoder';
import type { KeyMoves } from './key-file';
import type { Binding, KeyMap } from './key-map';

/**
 * Who hears a key first, from last to first. A `dialog` keeps keys from the levels under it, and a `prompt` keeps
 * them from dialogs too. `beneath` hears what is left over, even by a dialog.
 */
const LEVELS = ['beneath', 'app', 'screen', 'widget', 'dialog', 'prompt', 'terminal'] as const;
export type Level = (typeof LEVELS)[number];

export interface Layer {
  map: KeyMap;
  level: Level;
  /** The bindings that do something just now. */
  enabled: readonly string[];
  run(name: string): void;
  /** Hears the keys that no binding of this layer took, and says whether it used them. */
  fallback(key: Key): boolean;
  /** Whether its fallback takes this key as text, which then does nothing in the layers under it. */
  types?(name: string): boolean;
}

export interface KeyGroup {
  title: string;
  level: Level;
  bindings: Binding[];
}

const LONGEST_HOLD_MS = 1000;

const rank = (level: Level) => LEVELS.indexOf(level);

function reachable(layers: readonly Layer[]): Layer[] {
  const floor = (['prompt', 'dialog'] as const).find((level) =>
    layers.some((layer) => layer.level === level),
  );
  return layers
    .filter((layer) =>
      layer.level === 'beneath' ? floor !== 'prompt' : rank(layer.level) >= rank(floor ?? 'app'),
    )
    .sort((a, b) => rank(b.level) - rank(a.level) || (a.map.title < b.map.title ? -1 : 1));
}

/** The keys that work just now, without those that a higher layer has taken. */
export function keyGroups(layers: readonly Layer[]): KeyGroup[] {
  const taken = new Set<string>();
  const heard = reachable(layers);
  return heard.map(({ map, level, enabled }, place) => {
    const isFree = (key: string) => !taken.has(key) && !heard.slice(0, place).some((one) => one.types?.(key));
    const bindings = Object.entries(map.bindings)
      .filter(([name]) => enabled.includes(name))
      .map(([, binding]) => ({ ...binding, keys: binding.keys.filter(isFree) }))
      .filter((binding) => binding.keys.length > 0);
    for (const key of bindings.flatMap((binding) => binding.keys)) taken.add(key);
    return { title: map.title, level, bindings };
  });
}

/** Gives each key to exactly one handler. */
export class Dispatcher {
  readonly layers = new Observable<readonly Layer[]>([]);
  /** True unless the terminal has reported that it lost the focus. */
  readonly isFocused = new Observable(true);
  private settle: () => Promise<void> = () => Promise.resolve();
  private queue = Promise.resolve();
  private held?: Promise<void>;

  constructor(
    private readonly onError: (error: unknown) => void,
    readonly moves: KeyMoves = new Map(),
  ) {}

  add(layer: Layer): () => void {
    this.layers.set([...this.layers.get(), layer]);
    return () => this.layers.set(this.layers.get().filter((other) => other !== layer));
  }

  /** `settle` resolves once the screen has caught up, so that each key of a clump meets what the last one opened. */
  settleWith(settle: () => Promise<void>): void {
    this.settle = settle;
  }

  press(key: Key): void {
    // A key counts as focus too, in case the report of it was lost.
    const isFocused = key.name !== 'focus-out';
    if (isFocused !== this.isFocused.get()) this.isFocused.set(isFocused);
    if (key.name.startsWith('focus-')) return;
    this.queue = this.queue
      .then(() => this.deliver(key))
      .then(() => this.held)
      .catch(this.onError)
      .then(() => this.settle());
  }

  /** For a key's handler: the keys typed after it wait a little for this, so that they meet what it opens. */
  holdFor(work: Promise<unknown>): void {
    this.held = new Promise((resolve) => {
      const timer = setTimeout(resolve, LONGEST_HOLD_MS);
      void work.catch(this.onError).then(() => (clearTimeout(timer), resolve()));
    });
  }

  /** Resolves once the keys pressed so far have been handled and drawn. */
  idle(): Promise<void> {
    return this.queue;
  }

  private deliver(key: Key): void {
    const layers = reachable(this.layers.get());
    for (const [place, layer] of layers.entries()) {
      const name = layer.enabled.find((known) => layer.map.bindings[known]?.keys.includes(key.name));
      if (name !== undefined) {
        // A command that the user moved to a letter must not take that letter from a text field.
        const mayType = key.text !== undefined && layer.map.bindings[name]?.moved?.includes(key.name);
        if (mayType && layers.slice(place).some((other) => other.fallback(key))) return;
        return layer.run(name);
      }
      if (layer.fallback(key)) return;
    }
  }
}

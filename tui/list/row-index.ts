import { itemOf } from '#core/engine/read/lookup';
import type { Item } from '#core/model/input';
import type { ListView } from '#core/model/view';

export interface ListRow extends Item {
  /** Unique in the list, even where the console sent no id or the same one twice. */
  key: string;
}

export interface ShownRows {
  rows: readonly ListRow[];
  /** Where each key is among `rows`. */
  places: ReadonlyMap<string, number>;
}

/** The loaded rows that pass the search. A further page costs only its own rows, and a reload keeps nothing old. */
export class RowIndex {
  private loaded: readonly unknown[] = [];
  private rows: ListRow[] = [];
  private places = new Map<string, number>();
  private readonly repeats = new Map<string, number>();

  constructor(
    private readonly view: ListView,
    private readonly keeps?: (row: unknown) => boolean,
  ) {}

  take(loaded: readonly unknown[] = []): ShownRows {
    const isLonger = loaded.length > this.loaded.length && this.loaded.every((row, at) => row === loaded[at]);
    if (!isLonger) {
      this.rows = [];
      this.places = new Map();
      this.repeats.clear();
    }
    for (const row of isLonger ? loaded.slice(this.loaded.length) : loaded) {
      if (this.keeps?.(row) ?? true) this.add(itemOf(this.view, row));
    }
    this.loaded = loaded;
    return { rows: this.rows, places: this.places };
  }

  private add(item: Item): void {
    let key = item.id || `\n${item.name}`;
    if (this.places.has(key)) {
      const count = (this.repeats.get(key) ?? 1) + 1;
      this.repeats.set(key, count);
      key = `${key}\n${count}`;
    }
    this.places.set(key, this.rows.length);
    this.rows.push({ ...item, key });
  }
}

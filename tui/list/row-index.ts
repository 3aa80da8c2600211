import { itemOf } from '#core/engine/read/lookup';
import type { Item } from '#core/model/input';
import type { ListView } from '#core/model/view';
import type { Telling } from './namesakes';

export interface ListRow extends Item {
  /** Unique in the list, even where the console sent no id or the same one twice. */
  key: string;
  /** What tells it from the other loaded rows of its name. */
  apart?: string;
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
  private readonly placesByName = new Map<string, number[]>();

  constructor(
    private readonly view: ListView,
    private readonly keeps?: (row: unknown) => boolean,
    private readonly tell?: Telling,
  ) {}

  take(loaded: readonly unknown[] = []): ShownRows {
    const isLonger = loaded.length > this.loaded.length && this.loaded.every((row, at) => row === loaded[at]);
    if (!isLonger) {
      this.rows = [];
      this.places = new Map();
      this.repeats.clear();
      this.placesByName.clear();
    }
    const from = this.rows.length;
    for (const row of isLonger ? loaded.slice(this.loaded.length) : loaded) {
      if (this.keeps?.(row) ?? true) this.add(itemOf(this.view, row));
    }
    if (this.tell) this.tellApart(from, this.tell);
    this.loaded = loaded;
    return { rows: this.rows, places: this.places };
  }

  private tellApart(from: number, tell: Telling): void {
    const shared = new Set<number[]>();
    for (const [at, { name }] of this.rows.slice(from).entries()) {
      const places = this.placesByName.get(name) ?? [];
      this.placesByName.set(name, places);
      if (places.push(from + at) > 1) shared.add(places);
    }
    for (const places of shared) {
      const rows = places.flatMap((place) => this.rows[place] ?? []);
      const words = tell(rows);
      for (const [at, row] of rows.entries())
        if (row.apart !== words[at]) this.rows[places[at] ?? 0] = { ...row, apart: words[at] };
    }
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

import { isRecord } from '#core/base/collections';
import { stringifyJson } from '#core/base/json';

/** In order of trust: a workload and its replica share an `id`, but not a `fid`. */
const ID_FIELDS = ['fid', 'activitySeriesId', 'id'];

/** A number of 53 bits, never zero. */
function fingerprint(text: string): number {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x85ebca6b);
    high = Math.imul(high ^ text.charCodeAt(at), 0xc2b2ae35);
    low ^= low >>> 15;
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}

/** A key for each row of a page. Undefined where ids do not tell the rows apart. */
export function keysOf(rows: readonly unknown[]): number[] | undefined {
  const keys: number[] = [];
  for (const row of rows) {
    const id = isRecord(row) && ID_FIELDS.map((field) => row[field]).find(Boolean);
    if (!id) return undefined;
    keys.push(fingerprint(typeof id === 'string' ? id : stringifyJson(id)));
  }
  return new Set(keys).size === keys.length ? keys : undefined;
}

/** The keys of the rows given so far. A `Set` of their ids would grow the heap by a hundred bytes a row. */
export class KeySet {
  size = 0;
  private slots = new Float64Array(1024);

  has(key: number): boolean {
    return this.slots[this.slotOf(key)] === key;
  }

  /** False where it was there already. */
  add(key: number): boolean {
    const slot = this.slotOf(key);
    if (this.slots[slot] === key) return false;
    this.slots[slot] = key;
    if (++this.size > this.slots.length * 0.75) this.grow();
    return true;
  }

  private slotOf(key: number): number {
    const { slots } = this;
    let slot = key % slots.length;
    while (slots[slot] !== 0 && slots[slot] !== key) slot = (slot + 1) % slots.length;
    return slot;
  }

  private grow(): void {
    const before = this.slots;
    this.slots = new Float64Array(before.length * 2);
    for (const key of before) if (key !== 0) this.slots[this.slotOf(key)] = key;
  }
}

import { MINUTE, SECOND } from '#core/base/clock';
import { listFields, pagesOf } from '../listing';
import { asRsctlError, isKind, type RsctlError } from '#core/base/errors';
import { recordOf } from '#core/model/field';
import type { DataRecord } from '#core/base/json';
import type { Feed } from '#core/model/resource';
import type { ListView } from '#core/model/view';
import type { Session } from '#core/console/session';
import type { Position } from './checkpoint';

const RECORDS_AT_ONCE = 500;
/** Between two reads of the whole overlap, a poll looks back only this far. */
const SWEEP_INTERVAL = 10 * MINUTE;
/** The console's filter is "later than", and may count in whole seconds. */
const MARGIN = SECOND;

interface Entry {
  key: string;
  time: number;
  record: DataRecord;
}

export interface FollowerOptions {
  view: ListView;
  feed: Feed;
  /** Resolved. */
  filters: Record<string, unknown>;
  position: Position;
  /** How late a record may arrive, in milliseconds. */
  overlap: number;
  /** False where the reader has gone, and the records were not taken. */
  emit(records: DataRecord[]): Promise<boolean>;
  /** Emit many records at once. One at a time, a stop knows exactly which were taken, and a pipe gets whole lines. */
  isBatched?: boolean;
  save(position: Position): Promise<void>;
}

/** Gives each record of a list once, by reading a window of time again and again and remembering its keys. */
export class Follower {
  emitted = 0;
  private newest = -Infinity;
  private sweptAt = -Infinity;

  constructor(
    private readonly session: Session,
    private readonly options: FollowerOptions,
  ) {}

  /** Emits what is new, oldest first. Where the read broke off, it emits what it got and returns why. */
  async poll(): Promise<RsctlError | undefined> {
    const { clock } = this.session;
    const { position, save } = this.options;
    const startedAt = clock.ticks();
    const isSweep = startedAt - this.sweptAt >= SWEEP_INTERVAL;
    const since = isSweep ? position.floor : Math.max(position.floor, this.newest - SWEEP_INTERVAL);
    const { entries, failure } = await this.read(since);
    for (let start = 0; start < entries.length; start += RECORDS_AT_ONCE) {
      const part = entries.slice(start, start + RECORDS_AT_ONCE);
      // Saved only once it is written: a kill between the two repeats records rather than losing them.
      if (!(await this.deliver(part))) return undefined;
      if (isSweep && !failure) this.raiseFloor(part.at(-1)?.time ?? -Infinity);
      await save(position);
    }
    if (failure || !isSweep) return failure;
    this.sweptAt = startedAt;
    if (this.raiseFloor(this.newest)) await save(position);
    return undefined;
  }

  /** False where the reader did not take them all. What it took is then saved. */
  private async deliver(entries: Entry[]): Promise<boolean> {
    const { position, emit, isBatched, save } = this.options;
    let isWhole = false;
    try {
      for (const batch of isBatched ? [entries] : entries.map((entry) => [entry])) {
        if (this.session.signal.aborted || !(await emit(batch.map(({ record }) => record)))) return false;
        this.emitted += batch.length;
        for (const { key, time } of batch) position.seen.set(key, time);
      }
      return (isWhole = true);
    } finally {
      if (!isWhole) await save(position);
    }
  }

  /** Newest first, as the list comes: a row that is updated meanwhile then cannot push another out of the read. */
  private async read(since: number) {
    const { session } = this;
    const { view, feed, filters, position } = this.options;
    const fields = listFields(view);
    const found = new Map<string, Entry>();
    let failure: RsctlError | undefined;
    try {
      const query = { filters: { ...filters, since: Math.max(0, since - MARGIN) }, wants: () => true };
      for await (const { rows } of pagesOf(session, view, query)) {
        for (const record of rows.map((row) => recordOf(fields, row))) {
          const key = feed.keyFields.map((name) => record[name] as string).join(':');
          const stated = Date.parse(record[feed.timeField] as string);
          const time = Number.isNaN(stated) ? session.clock.now() : stated;
          // A clock that runs ahead, here or there, must not move the window past rows that are yet to come.
          if (!Number.isNaN(stated)) this.newest = Math.max(this.newest, Math.min(time, session.clock.now()));
          if (position.seen.has(key)) position.seen.set(key, time);
          else if (time >= position.floor) found.set(key, { key, time, record: { key, ...record } });
        }
      }
    } catch (error) {
      if (isKind(error, 'interrupted')) throw error;
      failure = asRsctlError(error);
    }
    const entries = [...found.values()].sort((a, b) => a.time - b.time || (a.key < b.key ? -1 : 1));
    return { entries, failure };
  }

  private raiseFloor(reached: number): boolean {
    const { position, overlap } = this.options;
    const floor = Math.min(reached, this.newest) - overlap;
    if (floor <= position.floor) return false;
    position.floor = floor;
    for (const [key, time] of position.seen) if (time < floor) position.seen.delete(key);
    return true;
  }
}

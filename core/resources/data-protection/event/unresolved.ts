import { createHash } from 'node:crypto';
import { iso } from '#core/base/clock';
import { groupBy, mapLimited, present } from '#core/base/collections';
import { ZERO_UUID } from '#core/base/ids';
import type { Page } from '#core/console/api/paging';
import { eventType } from '#core/enums/activity';
import { asSent, bool, idsOf, pagedQuery, str, type Item, type Session } from '#core/model';
import { isCutOff, type Contact } from '../cluster/contact';
import type { Event } from '../event';

const IDS_AT_ONCE = 100;

const successes = pagedQuery(
  'activitySeriesConnection',
  { filters: 'ActivitySeriesFilter' },
  {
    activitySeriesId: str,
    fid: str,
    lastActivityType: str,
    isTransactionLogEventSeries: bool,
    startTime: str,
    lastUpdated: str,
  },
);

export const workloadNames = pagedQuery(
  'snappableConnection',
  { filter: 'SnappableFilterInput' },
  { fid: str, name: str },
);

const typeOf = (event: Event) => eventType.find(event.lastActivityType ?? '');

/** Some clusters log a backup of logs as a backup. It must not pass for one of the database. */
export const jobTypeOf = (event: Event) =>
  typeOf(event) === 'BACKUP' && event.isTransactionLogEventSeries ? 'LOG_BACKUP' : typeOf(event);

export const objectIdOf = ({ fid }: Event) => (fid && fid !== ZERO_UUID ? fid : undefined);

export const endOf = (event: Event) => Date.parse(event.lastUpdated ?? '');

const startOf = (event: Event) => Date.parse(event.startTime ?? event.lastUpdated ?? '');

const jobOf = (event: Event) => `${jobTypeOf(event)} ${event.fid}`;

const inBatches = (ids: string[]) =>
  Array.from({ length: Math.ceil(ids.length / IDS_AT_ONCE) }, (_, index) =>
    ids.slice(index * IDS_AT_ONCE, (index + 1) * IDS_AT_ONCE),
  );

/** The console's total counts the rows that are dropped here too. */
async function* keeping(pages: AsyncIterable<Page<Event>>, keep: (rows: Event[]) => Promise<Event[]>) {
  for await (const page of pages) yield { rows: await keep(page.rows), last: page.last };
}

/** The event log has no filter for SLA domains, so the console is asked which of each page's workloads they have. */
export function underSla({ api }: Session, pages: AsyncIterable<Page<Event>>, slas: Item[] | undefined) {
  if (!slas) return pages;
  const isUnder = new Map<string | null | undefined, boolean>();
  return keeping(pages, async (rows) => {
    const fresh = [...new Set(present(rows.map(objectIdOf)))].filter((id) => !isUnder.has(id));
    for (const id of fresh) isUnder.set(id, false);
    await mapLimited(inBatches(fresh), 4, async (objectFid) => {
      const filter = { objectFid, slaDomain: { id: idsOf(slas) } };
      for (const { fid } of await api.all(workloadNames, { filter })) isUnder.set(fid, true);
    });
    return rows.filter(({ fid }) => isUnder.get(fid));
  });
}

/** Knows, for the failures that it has seen, the last job of the same type and object that succeeded. */
export class Mending {
  private readonly asked = new Set<string>();
  private readonly lastSuccess = new Map<string, { start: number; end: number }>();

  constructor(
    private readonly session: Session,
    private readonly since: number,
  ) {}

  /** Keeps the failures that no job which began and ended later has mended. */
  unresolved(failures: AsyncIterable<Page<Event>>) {
    return keeping(failures, async (rows) => {
      await this.learn(rows);
      return rows.filter((failure) => {
        const success = this.lastSuccess.get(jobOf(failure));
        return !(success && success.start >= startOf(failure) && success.end > endOf(failure));
      });
    });
  }

  /** Whether the range holds a success, so that the run of failures is known to begin within it. */
  hasWorked = (failure: Event) => this.lastSuccess.has(jobOf(failure));

  private async learn(failures: Event[]) {
    const fresh = failures.filter((one) => objectIdOf(one) && typeOf(one) && !this.asked.has(jobOf(one)));
    for (const failure of fresh) this.asked.add(jobOf(failure));
    const requests = [...groupBy(fresh, jobTypeOf).values()].flatMap((alike) => {
      const types = [...new Set(present(alike.flatMap((one) => [typeOf(one), jobTypeOf(one)])))];
      return inBatches([...new Set(present(alike.map(objectIdOf)))]).map((ids) => ({ types, ids }));
    });
    await mapLimited(requests, 4, async ({ types, ids }) => {
      const pages = this.session.api.with({ pageSize: undefined }).pages(successes, {
        filters: {
          objectFid: ids,
          lastActivityType: asSent(types),
          lastActivityStatus: ['SUCCESS'],
          lastUpdatedTimeGt: iso(this.since),
        },
      });
      for await (const { rows } of pages)
        for (const row of rows)
          if (startOf(row) > (this.lastSuccess.get(jobOf(row))?.start ?? 0))
            this.lastSuccess.set(jobOf(row), { start: startOf(row), end: endOf(row) });
    });
  }
}

const shortId = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 8);

export const cutOffCause = (clusterId: string) => shortId(`disconnected ${clusterId}`);

/** A message without what differs from one workload or run to the next. */
function gistOf({ causeErrorMessage, lastActivityMessage, objectName, location }: Event) {
  const message = causeErrorMessage || (lastActivityMessage ?? '');
  return [objectName, location]
    .reduce<string>((text, own) => (own ? text.replaceAll(own, '') : text), message)
    .replace(/[\da-f]{8}-[\da-f-]{27}|\d+/gi, '');
}

/** The same for failures that have one cause, from run to run. */
export function causeOf(failure: Event, clusters: Map<string, Contact>): string {
  const clusterId = failure.clusterUuid ?? '';
  if (isCutOff(clusters.get(clusterId))) return cutOffCause(clusterId);
  return shortId(`${jobTypeOf(failure)} ${failure.causeErrorCode || gistOf(failure)}`);
}

export const withCause = (pages: AsyncIterable<Page<Event>>, id: string, clusters: Map<string, Contact>) =>
  keeping(pages, (rows) => Promise.resolve(rows.filter((row) => causeOf(row, clusters) === id)));

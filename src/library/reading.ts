import { DAY, SECOND } from '#core/base/clock';
import { usageError } from '#core/base/errors';
import type { DataRecord } from '#core/base/json';
import { loadResource } from '#core/catalog/resources';
import { withSignal, type Session } from '#core/console/session';
import { refuseUnknown } from '#core/engine/read/inputs';
import { listFields, readList, readSummary, resolveView } from '#core/engine/read/listing';
import { recordOf } from '#core/model/field';
import { listOf } from '#core/model/resource';
import type { ListView } from '#core/model/view';
import { checkListOptions, checkTailOptions } from './options';
import { typedAs } from './values';

export interface Reading {
  filters?: object;
  sort?: string;
  limit?: number;
}

async function* rowsOf(given: Session, declared: ListView, { filters, sort, limit }: Reading) {
  const { raw, session } = typedAs(given, 'filter', declared.filters, filters);
  const view = await resolveView(session, declared, raw);
  const fields = listFields(view);
  for await (const { rows } of readList(session, view, {
    filters: view === declared ? raw : {},
    sort,
    limit,
  }))
    for (const row of rows) yield recordOf(fields, row);
}

export async function* listRows(
  session: Session,
  noun: string,
  options: Reading,
): AsyncGenerator<DataRecord> {
  const view = listOf(await loadResource(noun));
  if (!view) throw usageError(`${noun} has no list.`);
  checkListOptions(options);
  yield* rowsOf(session, view, options);
}

export async function readView(given: Session, noun: string, verb: string, options: Reading) {
  const { views } = await loadResource(noun);
  refuseUnknown(`reading verb of ${noun}`, { [verb]: true }, views);
  checkListOptions(options);
  const view = views[verb];
  if (view?.kind === 'summary') {
    if (options.sort ?? options.limit)
      throw usageError(`"${noun} ${verb}" is one record: it has no sort or limit.`);
    const { raw, session } = typedAs(given, 'filter', view.filters, options.filters);
    const row = await readSummary(session, view, raw);
    const failure = view.failure?.(row);
    if (failure) throw failure;
    return recordOf(view.fields, row);
  }
  const records: DataRecord[] = [];
  if (view) for await (const record of rowsOf(given, view, options)) records.push(record);
  return records;
}

interface Tailing {
  filters?: object;
  checkpoint?: string;
  once?: boolean;
  interval?: number;
}

/** The feed waits at each record until the reader asks for the next, so the checkpoint never runs ahead of it. */
export async function* tailRows(given: Session, noun: string, options: Tailing): AsyncGenerator<DataRecord> {
  const resource = await loadResource(noun);
  const [view, { feed }] = [listOf(resource), resource];
  if (!view || !feed) throw usageError(`${noun} has no tail.`);
  checkTailOptions(options);
  const { checkTail, runTail, tailInputs } = await import('#core/engine/read/feeds/tail');
  const { checkpoint, once, interval = 15 * SECOND } = options;
  checkTail({ checkpoint, interval });
  const leaving = new AbortController();
  const { raw: filters, session } = typedAs(
    withSignal(given, leaving.signal),
    'filter',
    tailInputs(view),
    options.filters,
  );

  type Offer = { records: DataRecord[]; answer(isTaken: boolean): void };
  let offer: (next: Offer) => void = () => {};
  const nextOffer = () => new Promise<Offer>((resolve) => (offer = resolve));
  let offered = nextOffer();
  const ended = runTail(session, {
    ...{ noun, view, feed, filters, checkpoint, once, interval, overlap: DAY },
    emit: (records) =>
      new Promise((answer) => (leaving.signal.aborted ? answer(false) : offer({ records, answer }))),
    isClosed: () => leaving.signal.aborted,
    onPolled: (news) => news && session.notify(news),
  });
  ended.catch(() => {});
  let current: Offer | undefined;
  try {
    while ((current = await Promise.race([offered, ended.then(() => undefined)]))) {
      offered = nextOffer();
      yield* current.records;
      current.answer(true);
    }
  } finally {
    leaving.abort();
    current?.answer(false);
    await ended.catch(() => {});
  }
}

import { allRows, type Page } from '#core/console/api/paging';
import { foldSpelling } from '#core/base/text';
import { eventType } from '#core/enums/activity';
import type { JobRow } from './monitor';

const keyOf = (type: string) => eventType.find(type) ?? foldSpelling(type);

/** The console matches only its own spelling of a type and publishes none, so the rows are narrowed here. */
export async function* ofTypes(
  pages: AsyncIterable<Page<JobRow>>,
  words: readonly string[],
): AsyncGenerator<Page<JobRow>> {
  const wanted = new Set(words.map(keyOf));
  const isWanted = (job: JobRow) => wanted.has(keyOf(job.type ?? ''));
  if (words.every((word) => eventType.find(word))) {
    for await (const { rows, last } of pages) yield { rows: rows.filter(isWanted), last };
    return;
  }
  // A word that we do not know is a type only if some job has it.
  const rows = await allRows(pages);
  const seen = new Set(rows.map((job) => keyOf(job.type ?? '')));
  for (const word of words) if (!seen.has(keyOf(word))) eventType.parse(word);
  yield { rows: rows.filter(isWanted), last: true };
}

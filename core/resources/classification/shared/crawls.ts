import { named, num, query, str, type Data } from '#core/model';

export const crawlShape = {
  ...named,
  status: str,
  startTime: num,
  endTime: num,
  totalHits: num,
  filesAnalyzeable: num,
  filesAnalyzed: num,
  filesWithHits: num,
  failedObjectCount: num,
};
const detail = {
  ...crawlShape,
  crawlObjConnection: { nodes: [{ snappable: named, status: str, totalHits: num, error: str }] },
};
export type Crawl = Data<typeof detail>;

export const oneCrawl = query('crawl', { crawlId: 'String!' }, detail);

/** From the file counts, since the schema does not give the scale of `progress`. */
export const progressOf = ({ filesAnalyzed, filesAnalyzeable }: Crawl) =>
  filesAnalyzeable && filesAnalyzed != null ? Math.round((100 * filesAnalyzed) / filesAnalyzeable) : null;

import { present } from '#core/base/collections';
import { oneCrawl, progressOf } from './crawls';
import { defineTracker, type JobStatus } from '#core/engine/jobs/job';

const STATES: Record<string, JobStatus['state']> = {
  IN_PROGRESS: 'running',
  IN_PROGRESS_WITH_FAIL: 'running',
  COMPLETE: 'succeeded',
  COMPLETE_WITH_FAIL: 'partial',
};

export default defineTracker({
  parts: ['crawlId'],
  async poll({ api }, { crawlId }) {
    const crawl = (await api.send(oneCrawl, { crawlId })) ?? {};
    const objects = present(crawl.crawlObjConnection?.nodes);
    const failed = objects.filter(({ status }) => status === 'FAIL');
    const state = STATES[crawl.status ?? ''] ?? 'unknown';
    return {
      state: state === 'partial' && failed.length > 0 && failed.length === objects.length ? 'failed' : state,
      reported: crawl.status,
      progress: progressOf(crawl),
      error: failed.map((one) => `${one.snappable?.name}: ${one.error}`).join('; ') || null,
    };
  },
});

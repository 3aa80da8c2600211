import { oneSeries, statusOfSeries } from './event-status';
import { defineTracker, hasEnded } from './job';

/** A request to cancel an event series. It has worked only if the series ends as canceled. */
export default defineTracker({
  parts: ['activitySeriesId'],
  async poll({ api }, input) {
    const status = statusOfSeries(await api.send(oneSeries, { input }));
    if (status.state === 'canceled') return { ...status, state: 'succeeded', error: undefined };
    if (!hasEnded(status)) return { ...status, progress: undefined };
    return {
      ...status,
      state: 'failed',
      error: `it ended as "${status.reported}" before it could be canceled.`,
    };
  },
});

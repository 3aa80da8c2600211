import { oneSeries, statusOfSeries } from './event-status';
import { defineTracker } from './job';

/** An event series whose id is known. */
export default defineTracker({
  parts: ['activitySeriesId'],
  poll: async ({ api }, input) => statusOfSeries(await api.send(oneSeries, { input })),
});

import { clusterIdOf } from '../../estate/events';
import { cancelEvent, definePart, eventById, found, requires } from '../../kit';

export default definePart({
  mutations: {
    cancelActivitySeries({ input }: { input: { activitySeriesId: string; clusterUuid: string } }, context) {
      requires(context, 'CANCEL_RUNNING_ACTIVITY');
      const event = eventById(context.world, input.activitySeriesId);
      cancelEvent(
        context,
        found(input.clusterUuid === clusterIdOf(event) && event, 'Event series', event.id),
      );
      return true;
    },
  },
});

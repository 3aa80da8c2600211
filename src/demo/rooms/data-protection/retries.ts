import { definePart, found, workloadById } from '../../kit';
import { backUpAll } from '../../kit/backups';

export default definePart({
  mutations: {
    retryBackup(
      { backupObjects }: { backupObjects: { eventSeriesId: string; objectFid: string }[] },
      context,
    ) {
      const { world } = context;
      const workloads = backupObjects.map(({ eventSeriesId, objectFid }) => {
        found(world.events.get(eventSeriesId)?.object.id === objectFid, 'Event', eventSeriesId);
        return workloadById(world, objectFid);
      });
      const jobs = workloads.flatMap(({ id, objectType, slaId }) =>
        backUpAll(context, [objectType], [id], world.slas.get(slaId)?.id),
      );
      return {
        clusterResp: jobs.map(({ event }) => ({
          clusterUuid: event.cluster?.id ?? '',
          eventSeriesId: event.id,
        })),
      };
    },
  },
});

import { definePart, pollRequest } from '../../kit';
import { onCluster } from '../../kit/backups';
import { hostOf, listMounts, restoredTime, serverFields, startMount, unmount } from '../../kit/kosmos';
import type { MountInfo, RestoreInfo } from '../../kit/kosmos';
import { byFid, objectOf, recoverTo } from '../../kit/open-databases';

const TYPE = 'POSTGRES_DB_CLUSTER';
const DATABASES = ['orders', 'payments', 'postgres'];

interface Request<Config> {
  input: { id: string } & Config;
}

export default definePart({
  fields: {
    workload: (workload, context) =>
      workload.objectType === TYPE && {
        ...serverFields(context, workload, 5432, DATABASES),
        postgresHaClusterInfo: null,
      },
  },
  queries: {
    postgresDbClusterAsyncRequestStatus: pollRequest,
    postgreSQLDbCluster: byFid(TYPE),
    postgresDbClusterLiveMounts: listMounts(TYPE),
  },
  mutations: {
    takeOnDemandPostgreSQLDbClusterSnapshot: onCluster(TYPE),
    restorePostgreSqlDbCluster({ input }: Request<{ restoreConfig: { restoreInfo: RestoreInfo } }>, context) {
      const source = objectOf(context, TYPE, input.id);
      const info = input.restoreConfig.restoreInfo;
      const at = restoredTime(context, source, info, DATABASES);
      const location = hostOf(context, source, info.hostRestoreTargets?.[0]?.hostId).name;
      const copy = location === source.location ? undefined : { name: `${source.name}-restore`, location };
      const started = { id: source.id, asyncRequestStatus: recoverTo(context, source, at, copy) };
      const others = (info.hostRestoreTargets ?? []).slice(1).map(({ hostId }) => {
        hostOf(context, source, hostId);
        return { id: source.id, asyncRequestStatus: recoverTo(context, source, at) };
      });
      return { ...started, perObjectAsyncRequestStatuses: [started, ...others] };
    },
    restorePostgreSQLDbClusterToSnapshot: (
      { input }: Request<{ postgresqlDbClusterRestoreConfig: { restoreInfo: MountInfo } }>,
      context,
    ) =>
      startMount(
        context,
        objectOf(context, TYPE, input.id),
        input.postgresqlDbClusterRestoreConfig.restoreInfo,
      ),
    pitRestorePostgreSQLDbCluster: (
      { input }: Request<{ postgresqlDbClusterPitRestoreConfig: { pitRestoreInfo: MountInfo } }>,
      context,
    ) =>
      startMount(
        context,
        objectOf(context, TYPE, input.id),
        input.postgresqlDbClusterPitRestoreConfig.pitRestoreInfo,
      ),
    deletePostgreSQLDbClusterLiveMount: unmount(TYPE),
  },
});

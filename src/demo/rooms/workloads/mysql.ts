import { uniqueBy } from '#core/base/collections';
import { definePart, type Context } from '../../kit';
import { onCluster } from '../../kit/backups';
import { listMounts, restoredTime, serverFields, startMount, unmount } from '../../kit/kosmos';
import type { MountInfo, RestoreInfo } from '../../kit/kosmos';
import { byFid, listPlaces, objectOf, ofType, place, recoverTo, withId } from '../../kit/open-databases';
import { sourceListing } from '../../kit/sources';

const TYPE = 'MYSQLDB_INSTANCE';
const DATABASES = ['carts', 'shop'];
const STAGING = { ...place('mysql', 'mysql-staging'), location: 'linux-02.acme.example' };

const instances = ({ world }: Context) =>
  uniqueBy([...ofType(world, TYPE), STAGING], ({ id }) => id).map(({ id, name, location }) => ({
    id,
    name,
    location,
    hostsInfo: [{ host: place('parent', location), portNumber: 3306 }],
  }));

interface Restore {
  input: { id: string; restoreConfig: { targetMysqldbInstanceId: string; restoreInfo: RestoreInfo } };
}

interface Mount {
  input: { id: string; mysqldbInstancePitRestoreConfig: { pitRestoreInfo: MountInfo } };
}

export default definePart({
  fields: {
    workload: (workload, context) =>
      workload.objectType === TYPE && serverFields(context, workload, 3306, DATABASES),
  },
  queries: {
    mysqlInstance: byFid(TYPE),
    mysqlInstances: sourceListing('mysql', listPlaces(TYPE, instances)),
    mysqlInstanceLiveMounts: listMounts(TYPE),
  },
  mutations: {
    createOnDemandMysqldbInstanceSnapshot: onCluster(TYPE),
    createAutomatedRestoreMysqldbInstance({ input: { id, restoreConfig } }: Restore, context) {
      const source = objectOf(context, TYPE, id);
      const at = restoredTime(context, source, restoreConfig.restoreInfo, DATABASES);
      const target = withId(instances(context), 'Instance', restoreConfig.targetMysqldbInstanceId);
      return {
        id,
        asyncRequestStatus: recoverTo(context, source, at, target.id === id ? undefined : target),
      };
    },
    pitRestoreMysqlInstance: ({ input }: Mount, context) =>
      startMount(
        context,
        objectOf(context, TYPE, input.id),
        input.mysqldbInstancePitRestoreConfig.pitRestoreInfo,
      ),
    deleteMysqldbInstanceLiveMount: unmount(TYPE),
  },
});

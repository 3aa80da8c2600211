import { stableUuid } from '#demo/kit';

const cluster = { word: 'postgres', target: 'pg-orders' };

const HOST = 'linux-02.acme.example';

const automated = ({ workload, snapshot }, hostId) => ({
  root: 'restorePostgreSqlDbCluster',
  input: {
    id: workload.id,
    restoreConfig: {
      restoreInfo: {
        restoreName: 'pg-orders-restore',
        restoreEntities: ['orders', 'payments', 'postgres'],
        restoreTime: snapshot.takenAt,
        locationMap: [{ snapshotId: snapshot.id, locationId: workload.clusterId }],
        hostRestoreTargets: [{ hostId, portNumber: 5432 }],
      },
    },
  },
});

const item = { '--item orders': { restoreConfig: { restoreInfo: { restoreEntities: ['orders'] } } } };

export default [
  {
    ...cluster,
    verb: 'restore',
    expected: (known) => ({
      ...automated(known, stableUuid('parent', known.workload.location)),
      flags: item,
    }),
  },
  {
    ...cluster,
    verb: 'export',
    needs: `--host ${HOST} --overwrite`,
    expected: (known) => ({
      ...automated(known, known.idOf(HOST)),
      flags: { ...item, [`--host ${HOST}`]: {}, '--overwrite': {} },
    }),
  },
  {
    ...cluster,
    verb: 'mount',
    needs: `--host ${HOST}`,
    expected({ workload, snapshot, idOf }) {
      const onto = (target, more = {}) => ({
        postgresqlDbClusterRestoreConfig: { restoreInfo: { ...more, hostRecoveryTargets: [target] } },
      });
      return {
        root: 'restorePostgreSQLDbClusterToSnapshot',
        input: { id: workload.id, ...onto({ hostId: idOf(HOST) }, { snapshotId: snapshot.id }) },
        flags: {
          '--host linux-01.acme.example': onto({ hostId: idOf('linux-01.acme.example') }),
          '--path /mnt/pg': onto({ hostId: idOf(HOST), hostMountPaths: ['/mnt/pg'] }),
        },
      };
    },
  },
];

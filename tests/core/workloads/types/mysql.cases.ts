const instance = { word: 'mysql', target: 'mysql-shop' };

const HOST = 'linux-02.acme.example';

const automated = ({ workload, snapshot }, targetMysqldbInstanceId, flags = {}) => ({
  root: 'createAutomatedRestoreMysqldbInstance',
  input: {
    id: workload.id,
    restoreConfig: {
      targetMysqldbInstanceId,
      restoreInfo: {
        restoreName: 'mysql-shop-restore',
        restoreEntities: ['carts', 'shop'],
        restoreTime: snapshot.takenAt,
        locationMap: [{ snapshotId: snapshot.id, locationId: workload.clusterId }],
      },
    },
  },
  flags: {
    ...flags,
    '--item carts': { restoreConfig: { restoreInfo: { restoreEntities: ['carts'] } } },
    '--user dba --password-file 1': {
      restoreConfig: { mysqldbAutomatedRestoreConnectionInfo: { username: 'dba', password: '[masked]' } },
    },
  },
});

const mounted = (pitRestoreInfo) => ({ mysqldbInstancePitRestoreConfig: { pitRestoreInfo } });

export default [
  { ...instance, verb: 'restore', expected: (known) => automated(known, known.workload.id) },
  {
    ...instance,
    verb: 'export',
    needs: '--instance mysql-staging --overwrite',
    expected: (known) =>
      automated(known, known.idOf('mysql-staging'), { '--instance mysql-staging --overwrite': {} }),
  },
  {
    ...instance,
    verb: 'mount',
    needs: `--host ${HOST}`,
    expected: ({ workload, snapshot, idOf }) => ({
      root: 'pitRestoreMysqlInstance',
      input: {
        id: workload.id,
        ...mounted({ recoveryTime: snapshot.takenAt, hostRecoveryTargets: [{ hostId: idOf(HOST) }] }),
      },
      flags: {
        '--name look': mounted({ recoveryName: 'look' }),
        '--host linux-01.acme.example --path /mnt/my': mounted({
          hostRecoveryTargets: [{ hostId: idOf('linux-01.acme.example'), hostMountPaths: ['/mnt/my'] }],
        }),
      },
    }),
  },
];

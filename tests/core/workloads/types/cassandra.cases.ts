const table = { word: 'cassandra-column-family', target: 'clickstream' };

const objects = (name) => ({ databases: [{ dbName: 'analytics', tables: [name] }] });

const request = ({ workload, snapshot }, name, flags = {}) => ({
  root: 'recoverCassandraSource',
  input: {
    clusterUuid: workload.clusterId,
    recoveryData: {
      sourceName: 'cassandra-prod',
      managementObjects: objects('clickstream'),
      destinationSourceName: 'cassandra-prod',
      destinationManagementObjects: objects(name),
      destinationPath: '/stage',
      versionTime: Date.parse(snapshot.takenAt) / 1000,
      parameterEncoded: false,
    },
  },
  flags: {
    ...flags,
    '--path /other': { recoveryData: { destinationPath: '/other' } },
    '--user dba --password-file 1': {
      recoveryData: { restoreDbUsername: 'dba', restoreDbUserPwd: '[masked]' },
    },
  },
});

export default [
  { ...table, verb: 'restore', needs: '--path /stage', expected: (known) => request(known, 'clickstream') },
  {
    ...table,
    verb: 'export',
    needs: '--path /stage --name copy --overwrite',
    expected: (known) =>
      request(known, 'copy', {
        '--name other --overwrite': { recoveryData: { destinationManagementObjects: objects('other') } },
        '--instance cassandra-test': { recoveryData: { destinationSourceName: 'cassandra-test' } },
      }),
  },
];

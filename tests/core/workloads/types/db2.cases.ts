const database = { word: 'db2', target: 'DB2CLAIMS' };

const request = ({ workload, snapshot }, config) => ({
  root: 'recoverDb2DatabaseToEndOfBackup',
  input: {
    config: { sourceDbId: workload.id, snapshotId: snapshot.id, tmpDirectoryPath: '/tmp', ...config },
  },
});

export default [
  { ...database, verb: 'restore', expected: (known) => request(known, { targetDbName: 'DB2CLAIMS' }) },
  {
    ...database,
    verb: 'export',
    needs: '--name COPY --path /db2',
    expected: (known) => ({
      ...request(known, {
        targetDbName: 'COPY',
        targetInstanceId: known.idOf('db2inst1'),
        targetDatabaseDirectoryPath: '/db2',
      }),
      flags: {
        '--name other': { config: { targetDbName: 'OTHER' } },
        '--path /data': { config: { targetDatabaseDirectoryPath: '/data' } },
        '--instance db2inst2': { config: { targetInstanceId: known.idOf('db2inst2') } },
        '--overwrite': {},
      },
    }),
  },
];

const database = { word: 'hana', target: 'HANA_PRD' };

export default [
  {
    ...database,
    verb: 'restore',
    expected: ({ workload, snapshot }) => ({
      root: 'recoverSapHanaDatabaseToFullBackup',
      input: { config: { dbId: workload.id, fullSnapshotId: snapshot.id } },
      flags: { '--password-file 1': { config: { lssPassword: '[masked]' } } },
    }),
  },
  {
    ...database,
    verb: 'export',
    needs: '--instance HANA_QAS --overwrite',
    // A dry run shows the first of three calls. The others are in open-databases.test.ts.
    expected: ({ workload, idOf }) => ({
      root: 'configureSapHanaRestore',
      input: { id: idOf('HANA_QAS'), sourceConfig: { snappableId: workload.id } },
      flags: { '--instance HANA_QAS --overwrite --password-file 1': {} },
    }),
  },
  {
    word: 'hana-system',
    target: 'hana-bw',
    verb: 'restore',
    expected: ({ workload, snapshot }) => ({
      root: 'restoreSapHanaSystemStorage',
      input: { id: workload.id, config: { snapshotId: snapshot.id } },
    }),
  },
];

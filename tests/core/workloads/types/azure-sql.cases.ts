import { expect } from 'vitest';

const exportOf = (word, target, root, own) => ({
  word,
  target,
  verb: 'export',
  needs: '--user sa --password-file 1',
  expected(known) {
    const { input, flags } = own(known);
    const persistentBackupExportInput = {
      sourceSnapshotRubrikId: known.snapshot.id,
      authMechanism: 'SQL_AUTHENTICATION',
      destinationServerCredentials: { login: 'sa', password: expect.not.stringContaining('sesame') },
    };
    return {
      root,
      input: { ...input, destinationDatabaseName: known.copyName.toLowerCase(), persistentBackupExportInput },
      flags: {
        ...flags,
        '--name other': { destinationDatabaseName: 'other' },
        '--user dba --password-file 1': {
          persistentBackupExportInput: { destinationServerCredentials: { login: 'dba' } },
        },
      },
    };
  },
});

export default [
  exportOf('azure-sql', 'az-sql-loyalty', 'startExportAzureSqlDatabaseDbJob', ({ workload, idOf }) => ({
    input: {
      sourceDatabaseRubrikId: workload.id,
      destinationServerRubrikId: idOf('sql-acme-prod'),
      shouldExportTags: true,
    },
    flags: { '--instance sql-acme-test': { destinationServerRubrikId: idOf('sql-acme-test') } },
  })),
  exportOf(
    'azure-sql-mi',
    'az-mi-reports',
    'startExportAzureSqlManagedInstanceDbJob',
    ({ workload, idOf }) => {
      const on = (name, group) => ({
        destinationManagedInstanceRubrikId: idOf(name),
        destinationManagedInstanceName: name,
        destinationResourceGroupName: group,
      });
      return {
        input: { sourceManagedInstanceDatabaseRubrikId: workload.id, ...on('mi-acme-prod', 'rg-production') },
        flags: { '--instance mi-acme-test': on('mi-acme-test', 'rg-test') },
      };
    },
  ),
];

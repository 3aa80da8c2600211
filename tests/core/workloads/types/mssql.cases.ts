import { iso } from '#core/base/clock';
import { BACKUP_END_LEAD } from '#demo/rooms/workloads/mssql';

const database = { word: 'mssql', target: 'SalesDB' };

const OTHER = 'sql-02\\REPORTING';

const inputOf = ({ workload, snapshot }, config) => ({
  id: workload.id,
  config: { recoveryPoint: { date: iso(Date.parse(snapshot.takenAt) - BACKUP_END_LEAD) }, ...config },
});

const ownInstance = ({ workload, idOf }) => ({ targetInstanceId: idOf(workload.location) });

const elsewhere = ({ idOf }) => ({ [`--instance ${OTHER}`]: { config: { targetInstanceId: idOf(OTHER) } } });

export default [
  {
    ...database,
    verb: 'restore',
    expected: (known) => ({
      root: 'restoreMssqlDatabase',
      input: inputOf(known, { finishRecovery: true }),
    }),
  },
  {
    ...database,
    verb: 'export',
    needs: '--name Copy',
    expected: (known) => ({
      root: 'exportMssqlDatabase',
      input: inputOf(known, {
        ...ownInstance(known),
        targetDatabaseName: 'Copy',
        finishRecovery: true,
        allowOverwrite: false,
      }),
      flags: {
        ...elsewhere(known),
        '--name Other': { config: { targetDatabaseName: 'Other' } },
        '--path D:/Data': { config: { targetDataFilePath: 'D:/Data', targetLogFilePath: 'D:/Data' } },
        '--log-path L:/Logs': { config: { targetLogFilePath: 'L:/Logs' } },
        '--overwrite': { config: { allowOverwrite: true } },
        '--move salesdb_archive=E:\\old.ndf --path D:/Data --log-path L:/Logs': {
          config: {
            targetFilePaths: [
              { logicalName: 'SalesDB', exportPath: 'D:/Data' },
              { logicalName: 'SalesDB_archive', exportPath: 'E:\\', newFilename: 'old.ndf' },
              { logicalName: 'SalesDB_log', exportPath: 'L:/Logs' },
            ],
          },
        },
      },
    }),
  },
  {
    ...database,
    verb: 'mount',
    needs: '--name Look',
    expected: (known) => ({
      root: 'createMssqlLiveMount',
      input: inputOf(known, { ...ownInstance(known), mountedDatabaseName: 'Look' }),
      flags: { ...elsewhere(known), '--name Other': { config: { mountedDatabaseName: 'Other' } } },
    }),
  },
];

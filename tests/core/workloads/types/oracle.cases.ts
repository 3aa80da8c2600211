import { stableUuid } from '#demo/kit';

const requestOf = ({ workload, snapshot }, config) => ({
  id: workload.id,
  config: { recoveryPoint: { snapshotId: snapshot.id }, ...config },
});

const inConfig = (config) => ({ request: { config } });

const copy = (verb, root, flags) => ({
  verb,
  needs: '--host ora-test-01',
  expected: (known) => ({
    root,
    input: { request: requestOf(known, { targetOracleHostOrRacId: known.idOf('ora-test-01') }) },
    flags: { '--host ora-rac': inConfig({ targetOracleHostOrRacId: known.idOf('ora-rac') }), ...flags },
  }),
});

const cases = [
  {
    verb: 'restore',
    expected: (known) => ({
      root: 'instantRecoverOracleSnapshot',
      input: requestOf(known),
      flags: {
        '--item salespdb --item HRPDB': {
          instead: {
            root: 'createOraclePdbRestore',
            input: requestOf(known, { pdbsToRestore: ['SALESPDB', 'HRPDB'] }),
          },
        },
        '--tablespace users --path /u02/aux': {
          instead: {
            root: 'exportOracleTablespace',
            input: requestOf(known, { tablespaceName: 'USERS', auxiliaryDestinationPath: '/u02/aux' }),
          },
        },
      },
    }),
  },
  {
    verb: 'validate',
    needs: '--host ora-test-01',
    expected: (known) => ({
      root: 'validateOracleDatabaseBackups',
      input: requestOf(known, { targetOracleHostOrRacId: known.idOf('ora-test-01') }),
      flags: { '--host ora-rac': { config: { targetOracleHostOrRacId: known.idOf('ora-rac') } } },
    }),
  },
  copy('export', 'exportOracleDatabase', {
    '--name CLONE': inConfig({ cloneDbName: 'CLONE' }),
    '--item HRPDB': inConfig({ pdbsToClone: ['HRPDB'] }),
    '--path /u02': inConfig({ restoreFilesPath: '/u02' }),
  }),
  copy('mount', 'mountOracleDatabase', {
    '--name LOOK': inConfig({ lmDbName: 'LOOK' }),
    '--item HRPDB': inConfig({ pdbsToLiveMount: ['HRPDB'] }),
  }),
];

export default cases.flatMap((one) => [
  { ...one, word: 'oracle', target: 'ORCLPROD' },
  {
    ...one,
    word: 'oracle-data-guard',
    target: 'ORCL_DG',
    expected: (known) =>
      one.expected({
        ...known,
        workload: { ...known.workload, id: stableUuid(known.workload.id, 'PRIMARY') },
      }),
  },
]);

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
    expected: (known) => ({ root: 'instantRecoverOracleSnapshot', input: requestOf(known) }),
  },
  copy('export', 'exportOracleDatabase', {
    '--name CLONE': inConfig({ cloneDbName: 'CLONE' }),
    '--path /u02': inConfig({ restoreFilesPath: '/u02' }),
  }),
  copy('mount', 'mountOracleDatabase', { '--name LOOK': inConfig({ lmDbName: 'LOOK' }) }),
];

export default cases.flatMap((one) => [
  { ...one, word: 'oracle', target: 'ORCLPROD' },
  { ...one, word: 'oracle-data-guard', target: 'ORCL_DG' },
]);

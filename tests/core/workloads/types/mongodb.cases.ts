import { stableUuid } from '#demo/kit';

const native = ({ workload, snapshot, idOf }, databaseId, target, flags = {}) => ({
  root: 'recoverMongoSource',
  input: {
    input: {
      sourceMongoClusterId: idOf('mongo-rs0'),
      targetMongoClusterId: idOf('mongo-rs0'),
      sourceDatabaseIds: [databaseId],
      versionTime: snapshot.takenAt,
      isRestoreWithIndex: true,
      ...target,
    },
  },
  flags: {
    ...flags,
    '--item reviews': {
      input: { sourceDatabaseIds: undefined, sourceCollectionIds: [stableUuid(workload.id, 'reviews')] },
    },
    '--user dba --password-file 1': { input: { restoreDbUsername: 'dba', restoreDbPassword: '[masked]' } },
  },
});

const casesOf = (word, target, databaseIdOf) => [
  {
    word,
    target,
    verb: 'restore',
    expected: (known) =>
      native(known, databaseIdOf(known.workload.id), { shouldDropExistingCollection: true }),
  },
  {
    word,
    target,
    verb: 'export',
    needs: '--name copy',
    expected: (known) =>
      native(
        known,
        databaseIdOf(known.workload.id),
        { targetDatabaseName: 'copy', shouldDropExistingCollection: false },
        {
          '--name other': { input: { targetDatabaseName: 'other' } },
          '--instance mongo-rs1': { input: { targetMongoClusterId: known.idOf('mongo-rs1') } },
          '--overwrite': { input: { shouldDropExistingCollection: true } },
        },
      ),
  },
];

const source = { word: 'mongo-source', target: 'mongo-ops-prod' };

const managed = ({ workload, snapshot }, targetMongoClusterId, flags = {}) => ({
  root: 'recoverOpsManagerManagedMongoSource',
  input: {
    config: {
      sourceMongoClusterId: workload.id,
      targetMongoClusterId,
      restoreTime: new Date(Math.floor(Date.parse(snapshot.takenAt) / 1000) * 1000 + 1000).toISOString(),
    },
  },
  flags: { ...flags, '--path /oplogs': {} },
});

const ELSEWHERE = '--instance mongo-ops-test --overwrite';

export default [
  ...casesOf('mongodb', 'mongo-catalog', (id) => id),
  ...casesOf('mongodb-collections', 'mongo-sessions', (id) => stableUuid('database', id)),
  { ...source, verb: 'restore', expected: (known) => managed(known, known.workload.id) },
  {
    ...source,
    verb: 'export',
    needs: ELSEWHERE,
    expected: (known) => managed(known, known.idOf('mongo-ops-test'), { [ELSEWHERE]: {} }),
  },
];

import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup } from '../../kit/cluster';
import { recoveredBy } from '../../declaration/recovery';
import { instance, item, name, overwrite, passwordFile, path, user } from '../../kit/options';

export const OPTIONS = {
  restore: { item, user, passwordFile },
  export: { name, instance, item, overwrite, user, passwordFile },
};

export const SOURCE_OPTIONS = { restore: { path }, export: { instance, path, overwrite } };

const mongo = {
  category: 'data_center',
  slaType: 'MONGO_OBJECT_TYPE',
  backup: clusterBackup(
    'createOnDemandMongoDatabaseBackupV2',
    'CreateOnDemandMongoDatabaseSnapshotInput!',
    (slaId) => ({
      slaId,
      isFullbackup: false,
    }),
  ),
  recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
    'workload restore mongo-catalog --snapshot latest --item products --yes',
  ]),
} as const;

export default [
  {
    ...mongo,
    objectType: 'MONGO_DATABASE',
    word: 'mongodb',
    label: 'MongoDB',
    area: ['mongodb', 'MongoDB'],
    includes: ['MONGO_COLLECTION_SET'],
    containers: { physical: 'MongoCollectionSet MongoDatabase MongoSource MongodbDatabase MongodbSource' },
  },
  {
    ...mongo,
    objectType: 'MONGO_COLLECTION_SET',
    word: 'mongodb-collections',
    label: 'MongoDB collections',
    area: ['mongodb', 'MongoDB'],
  },
  {
    objectType: 'MONGO_SOURCE',
    word: 'mongo-source',
    label: 'Mongo source',
    area: ['mongodb', 'MongoDB'],
    category: 'data_center',
    slaType: 'MONGO_OBJECT_TYPE',
    backup: async (order) => (await import('./ops-manager')).backup(order),
    recovery: recoveredBy(SOURCE_OPTIONS, async () => (await import('./ops-manager')).recovery, [
      'workload restore mongo-ops-prod --snapshot latest --yes',
    ]),
  },
] satisfies WorkloadType[];

import type { WorkloadType } from '../declaration/workload-type';
import { clusterBackup } from '../kit/cluster';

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
] satisfies WorkloadType[];

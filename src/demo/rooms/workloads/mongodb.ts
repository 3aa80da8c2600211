import { definePart } from '../../kit';
import { onCluster } from '../../kit/backups';

export default definePart({
  mutations: {
    createOnDemandMongoDatabaseBackupV2: onCluster('MONGO_DATABASE', 'MONGO_COLLECTION_SET'),
  },
});

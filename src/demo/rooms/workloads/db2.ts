import { definePart, pollRequest } from '../../kit';
import { onCluster } from '../../kit/backups';

export default definePart({
  queries: {
    db2DatabaseJobStatus: pollRequest,
  },
  mutations: {
    createOnDemandDb2Backup: onCluster('Db2Database'),
  },
});

import { definePart, pollRequest } from '../../kit';
import { onCluster } from '../../kit/backups';

export default definePart({
  queries: {
    postgresDbClusterAsyncRequestStatus: pollRequest,
  },
  mutations: {
    takeOnDemandPostgreSQLDbClusterSnapshot: onCluster('POSTGRES_DB_CLUSTER'),
  },
});

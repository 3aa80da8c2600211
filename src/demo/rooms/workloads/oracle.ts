import { definePart, pollRequest } from '../../kit';
import { onCluster } from '../../kit/backups';

export default definePart({
  queries: {
    oracleDatabaseAsyncRequestDetails: pollRequest,
  },
  mutations: {
    takeOnDemandOracleDatabaseSnapshot: onCluster('OracleDatabase', 'ORACLE_DATA_GUARD_GROUP'),
  },
});

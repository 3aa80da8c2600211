import { definePart, pollRequest } from '../../kit';
import { onCluster } from '../../kit/backups';

export default definePart({
  queries: {
    mssqlJobStatus: pollRequest,
  },
  mutations: {
    createOnDemandMssqlBackup: onCluster('Mssql'),
  },
});

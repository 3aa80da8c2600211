import { definePart } from '../../kit';
import { onCluster } from '../../kit/backups';

export default definePart({
  mutations: {
    createOnDemandExchangeBackup: onCluster('ExchangeDatabase'),
  },
});

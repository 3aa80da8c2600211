import { definePart } from '../../kit';
import { onCluster } from '../../kit/backups';

export default definePart({
  mutations: {
    createDomainControllerSnapshot: onCluster('ACTIVE_DIRECTORY_DOMAIN_CONTROLLER'),
  },
});

import { definePart } from '../../kit';
import { onCluster } from '../../kit/backups';

export default definePart({
  mutations: {
    createK8sProtectionSetSnapshot: onCluster('K8S_PROTECTION_SET'),
  },
});

import type { WorkloadType } from '../declaration/workload-type';
import { clusterBackup } from '../kit/cluster';

export default [
  {
    objectType: 'ACTIVE_DIRECTORY_DOMAIN_CONTROLLER',
    word: 'ad',
    label: 'Domain controller',
    area: ['active_directory', 'Active Directory'],
    category: 'identity',
    segment: '/on_prem_ad/domain_controllers',
    also: ['ADDomainController', 'active-directory'],
    slaType: 'ACTIVE_DIRECTORY_OBJECT_TYPE',
    backup: clusterBackup('createDomainControllerSnapshot', 'CreateDomainControllerSnapshotInput!'),
    containers: { physical: 'ActiveDirectoryDomain' },
  },
] satisfies WorkloadType[];

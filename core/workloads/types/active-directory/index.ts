import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup } from '../../kit/cluster';
import { recoveredBy } from '../../declaration/recovery';
import { host, item, passwordFile, user } from '../../kit/options';

export const OPTIONS = {
  restore: {
    item,
    user,
    passwordFile,
    authoritative: {
      type: 'boolean',
      help: "Overwrite the objects of every controller in the domain with this snapshot's",
    },
    authoritativeSysvol: {
      type: 'boolean',
      help: "Overwrite the group policies and scripts of every controller in the domain with this snapshot's",
    },
    forest: { type: 'boolean', help: "Restore the forest whose root domain is this controller's" },
    controller: { type: 'text', many: true, help: 'With --forest: another controller to restore' },
  },
  export: { host },
  mount: { host, user },
} as const;

export default [
  {
    objectType: 'ACTIVE_DIRECTORY_DOMAIN_CONTROLLER',
    word: 'ad',
    label: 'Domain controller',
    area: ['active_directory', 'Active Directory'],
    also: ['ADDomainController', 'active-directory'],
    category: 'identity',
    segment: '/on_prem_ad/domain_controllers',
    slaType: 'ACTIVE_DIRECTORY_OBJECT_TYPE',
    backup: clusterBackup('createDomainControllerSnapshot', 'CreateDomainControllerSnapshotInput!'),
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload restore dc-01 --snapshot latest --item svc-reporting --yes --wait',
    ]),
    files: async () => (await import('./files')).files,
    snapshotDownloads: async () => (await import('./downloads')).downloads,
    containers: { physical: 'ActiveDirectoryDomain' },
  },
] satisfies WorkloadType[];

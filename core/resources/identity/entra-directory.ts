import { bool, defineResource, named, num, pagedQuery, str, type NodeOf } from '#core/model';
import { workloadPath } from '#core/navigation/inventory-areas';
import { findWorkloadType } from '#core/workloads/registry';
import { realSla } from '#core/workloads/workload';
import {
  backupAs,
  hierarchyArguments,
  hierarchyFilter,
  nameFilter,
  notLiveAs,
  workloadChildren,
} from './directory/shared';

const directories = pagedQuery('azureAdDirectories', hierarchyArguments, {
  ...named,
  domainName: str,
  directoryId: str,
  provisioningState: str,
  isRelic: bool,
  effectiveSlaDomain: named,
  latestSnapshotTime: str,
  latestUserCount: num,
  latestGroupCount: num,
  latestRolesCount: num,
  latestApplicationsCount: num,
});

export default defineResource<NodeOf<typeof directories>>()({
  name: 'entra-directory',
  room: 'identity',
  summary: 'Entra ID directories and their backups',
  examples: ['entra-directory list', 'entra-directory get "Acme Entra ID"'],
  access: 'inventory',
  route: 'inventory_hierarchy/identity',
  rowRoute: ({ id }) => (id ? workloadPath(id, findWorkloadType('AZURE_AD_DIRECTORY')?.word) : undefined),
  filters: nameFilter,
  list: ({ api }, { filters }) => api.pages(directories, { filter: hierarchyFilter(filters) }),
  notLiveAs,
  fields: {
    id: (one) => one.id,
    name: (one) => one.name,
    domain: (one) => one.domainName,
    tenantId: (one) => one.directoryId,
    provisioning: { kind: 'enum', value: (one) => one.provisioningState },
    sla: (one) => realSla(one.effectiveSlaDomain)?.name,
    lastBackupAt: { kind: 'time', value: (one) => one.latestSnapshotTime },
    users: { kind: 'number', value: (one) => one.latestUserCount },
    groups: { kind: 'number', value: (one) => one.latestGroupCount },
    roles: { kind: 'number', value: (one) => one.latestRolesCount },
    applications: { kind: 'number', value: (one) => one.latestApplicationsCount },
  },
  columns: ['name', 'domain', 'sla', 'lastBackupAt', 'users', 'groups'],
  children: workloadChildren,
  actions: { backup: backupAs('entra-directory backup "Acme Entra ID" --wait') },
});

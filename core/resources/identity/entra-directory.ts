import {
  bool,
  defineList,
  defineResource,
  named,
  noun,
  num,
  pagedQuery,
  str,
  type NodeOf,
} from '#core/model';
import { workloadPath } from '#core/navigation/inventory-areas';
import { findWorkloadType } from '#core/workloads/registry';
import { browsedSnapshot, snapshotSelector } from '#core/workloads/snapshots/select';
import { entraType, readObjects, type EntraObject } from '#core/workloads/types/entra-id/objects';
import { realSla, toWorkload } from '#core/workloads/workload';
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

const objects = defineList<EntraObject>()({
  summary: 'List the users, groups and other objects in a snapshot of a directory',
  examples: [
    'entra-directory objects "Acme Entra ID"',
    'entra-directory objects "Acme Entra ID" --type group --at 2d',
  ],
  access: 'inventory',
  filters: {
    directory: {
      type: 'reference',
      to: noun<NodeOf<typeof directories>>('entra-directory'),
      positional: true,
      required: true,
      help: 'The directory: a name or an id',
    },
    type: { type: 'choice', of: entraType, help: 'Only of this type' },
    ...nameFilter,
    ...snapshotSelector,
  },
  async list(session, { filters }) {
    const { id, name } = filters.directory;
    const directory = toWorkload({ objectType: 'AZURE_AD_DIRECTORY' }, { id, name });
    const snapshot = await browsedSnapshot(session, directory, filters);
    const point = { workloadFid: id, snapshotId: snapshot.id };
    const types = filters.type ? [filters.type] : entraType.keys;
    const lists = await Promise.all(types.map((type) => readObjects(session, point, type)));
    const part = filters.name?.toLowerCase() ?? '';
    return lists.flat().filter((one) => one.name.toLowerCase().includes(part));
  },
  fields: {
    id: (one) => one.id,
    name: (one) => one.name,
    type: { kind: 'enum', of: entraType, value: (one) => one.type },
    address: (one) => one.address,
    isSynced: { kind: 'boolean', value: (one) => one.isSynced },
  },
  columns: ['name', 'type', 'address', 'isSynced', 'id'],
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
  views: { objects },
  actions: { backup: backupAs('entra-directory backup "Acme Entra ID" --wait') },
});

import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { fsmoRole } from '#core/enums/identity';
import {
  bool,
  defineEnum,
  defineList,
  defineResource,
  named,
  pagedQuery,
  str,
  timeRange,
  type NodeOf,
} from '#core/model';
import { linkTo } from '#core/model/links';
import { workloadPath } from '#core/navigation/inventory-areas';
import { findWorkloadType } from '#core/workloads/registry';
import { directoryObjects as objects } from '#core/workloads/types/active-directory/objects';
import { realSla } from '#core/workloads/workload';
import {
  backupAs,
  clusterFilter,
  hierarchyArguments,
  hierarchyFilter,
  nameFilter,
  notLiveAs,
  workloadChildren,
} from './directory/shared';

const snapshot = { id: str, date: str };

const controllers = pagedQuery('activeDirectoryDomainControllers', hierarchyArguments, {
  ...named,
  activeDirectoryDomain: named,
  cluster: named,
  effectiveSlaDomain: named,
  fsmoRoles: [str],
  isGlobalCatalog: bool,
  isReadOnly: bool,
  isRelic: bool,
  isReplica: bool,
  adServiceStatus: { serviceStatus: str },
  rbsStatus: { connectivity: str },
  newestSnapshot: snapshot,
  newestCleanSnapshot: snapshot,
});

const PREFIX = 'ACTIVE_DIRECTORY_OBJECT_TYPE_';

const objectType = defineEnum(
  'directory object type',
  {
    ACTIVE_DIRECTORY_OBJECT_TYPE_USER: { label: 'User' },
    ACTIVE_DIRECTORY_OBJECT_TYPE_GROUP: { label: 'Group' },
    ACTIVE_DIRECTORY_OBJECT_TYPE_COMPUTER: { label: 'Computer' },
    ACTIVE_DIRECTORY_OBJECT_TYPE_CONTACT: { label: 'Contact' },
    ACTIVE_DIRECTORY_OBJECT_TYPE_ORGANIZATION_UNIT: { label: 'OU' },
    ACTIVE_DIRECTORY_OBJECT_TYPE_GROUP_POLICY_OBJECT: { label: 'GPO' },
  },
  'ActiveDirectoryObjectType',
);

const newestOf = ({ versions }: NodeOf<typeof objects>) =>
  present(versions).sort(
    (a, b) => Date.parse(b.snapshot?.date ?? '') - Date.parse(a.snapshot?.date ?? ''),
  )[0];

const search = defineList<NodeOf<typeof objects>>()({
  summary: "Find users, groups and other objects in a controller's snapshots",
  examples: ['domain-controller search dc-01 svc', 'domain-controller search dc-01 admin --type group'],
  access: 'inventory',
  filters: {
    controller: {
      type: 'reference',
      to: 'domain-controller',
      positional: true,
      required: true,
      help: 'The domain controller',
    },
    text: { type: 'text', positional: true, required: true, help: "A part of the object's name" },
    type: { type: 'choice', of: objectType, help: 'Only of this type' },
    ...timeRange('all'),
  },
  list: ({ api }, { filters: { controller, text, type, since, until } }) =>
    api.pages(objects, {
      id: controller.id,
      name: text,
      activeDirectoryObjectType: type,
      snapshotAfterDate: since ? iso(since) : undefined,
      snapshotBeforeDate: until ? iso(until) : undefined,
    }),
  fields: {
    name: (one) => one.name,
    type: { kind: 'enum', value: (one) => one.objectType?.replace(PREFIX, '') },
    versions: { kind: 'number', value: (one) => one.versions?.length },
    lastSeenAt: { kind: 'time', value: (one) => newestOf(one)?.snapshot?.date },
    snapshotId: (one) => newestOf(one)?.snapshot?.id,
    distinguishedName: (one) => newestOf(one)?.dn,
  },
  columns: ['name', 'type', 'lastSeenAt', 'versions', 'distinguishedName'],
});

export default defineResource<NodeOf<typeof controllers>>()({
  name: 'domain-controller',
  room: 'identity',
  summary: 'Active Directory domain controllers and their backups',
  examples: ['domain-controller list', 'domain-controller get dc-01'],
  access: 'inventory',
  route: 'inventory_hierarchy/identity',
  rowRoute: ({ id }) =>
    id ? workloadPath(id, findWorkloadType('ACTIVE_DIRECTORY_DOMAIN_CONTROLLER')?.word) : undefined,
  filters: {
    ...nameFilter,
    ...clusterFilter,
    domain: { type: 'reference', to: 'ad-domain', help: 'Only in this domain' },
  },
  async list({ api }, { filters }) {
    const rows = await api.all(controllers, { filter: hierarchyFilter(filters) });
    return rows.filter((one) => !filters.domain || one.activeDirectoryDomain?.id === filters.domain.id);
  },
  narrowBy: ['cluster', 'domain'],
  distinguishBy: ['domain', 'cluster'],
  notLiveAs,
  fields: {
    id: (one) => one.id,
    name: (one) => one.name,
    domain: (one) => one.activeDirectoryDomain?.name,
    domainId: {
      value: (one) => one.activeDirectoryDomain?.id,
      link: (one) => linkTo('ad-domain', one.activeDirectoryDomain?.id),
    },
    cluster: (one) => one.cluster?.name,
    sla: (one) => realSla(one.effectiveSlaDomain)?.name,
    service: { kind: 'enum', value: (one) => one.adServiceStatus?.serviceStatus },
    rbsStatus: { kind: 'enum', value: (one) => one.rbsStatus?.connectivity },
    roles: { kind: 'list', of: fsmoRole, value: (one) => one.fsmoRoles },
    isGlobalCatalog: { kind: 'boolean', value: (one) => one.isGlobalCatalog },
    isReadOnly: { kind: 'boolean', value: (one) => one.isReadOnly },
    lastBackupAt: { kind: 'time', value: (one) => one.newestSnapshot?.date },
    // The API's "clean" only means not corrupted, and must not be read as free of malware.
    lastUncorruptedAt: { kind: 'time', value: (one) => one.newestCleanSnapshot?.date },
    uncorruptedSnapshotId: (one) => one.newestCleanSnapshot?.id,
  },
  columns: ['name', 'domain', 'service', 'lastUncorruptedAt', 'sla', 'cluster', 'roles'],
  children: workloadChildren,
  views: { search },
  actions: { backup: backupAs('domain-controller backup dc-01 --wait') },
});

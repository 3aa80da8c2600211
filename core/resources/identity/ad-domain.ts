import { containerPath } from '#core/navigation/containers';
import { bool, defineResource, named, num, pagedQuery, str, type NodeOf } from '#core/model';
import { realSla } from '#core/workloads/workload';
import {
  clusterFilter,
  hierarchyArguments,
  hierarchyFilter,
  nameFilter,
  notLiveAs,
} from './directory/shared';

const domains = pagedQuery('activeDirectoryDomains', hierarchyArguments, {
  ...named,
  domainSid: str,
  cluster: named,
  isReplica: bool,
  effectiveSlaDomain: named,
  registeredDomainControllersCount: num,
});

export default defineResource<NodeOf<typeof domains>>()({
  name: 'ad-domain',
  title: 'AD domains',
  room: 'identity',
  summary: 'Active Directory domains',
  examples: ['ad-domain list', 'ad-domain get win-01.acme.example'],
  access: 'inventory',
  route: 'inventory_hierarchy/identity',
  rowRoute: ({ id }) => containerPath(id, 'ACTIVE_DIRECTORY_DOMAIN'),
  filters: { ...nameFilter, ...clusterFilter },
  list: ({ api }, { filters }) => api.pages(domains, { filter: hierarchyFilter(filters) }),
  narrowBy: ['cluster'],
  notLiveAs,
  fields: {
    id: (domain) => domain.id,
    name: (domain) => domain.name,
    sid: { label: 'SID', value: (domain) => domain.domainSid },
    cluster: (domain) => domain.cluster?.name,
    clusterId: (domain) => domain.cluster?.id,
    sla: (domain) => realSla(domain.effectiveSlaDomain)?.name,
    controllers: { kind: 'number', value: (domain) => domain.registeredDomainControllersCount },
    isReplica: { kind: 'boolean', value: (domain) => domain.isReplica },
  },
  columns: ['name', 'controllers', 'cluster', 'sla'],
  children: [
    {
      title: 'Domain controllers',
      resource: 'domain-controller',
      filters: ({ id }) => ({ domain: id ?? '' }),
    },
  ],
});

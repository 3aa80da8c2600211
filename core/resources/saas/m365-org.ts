import { containerPath } from '#core/navigation/containers';
import { defineResource, type NodeOf } from '#core/model';
import { realSla } from '#core/workloads/workload';
import { byName } from '#core/workloads/kit/saas';
import { analysis, analyze, profiles } from './m365-org/recovery';
import { nameFilter } from './shared/item';
import { m365Orgs } from '#core/workloads/types/m365/objects';

const CONTENTS = {
  Mailboxes: 'mailbox',
  OneDrives: 'onedrive',
  'SharePoint sites': 'sharepoint-site',
  Teams: 'team',
} as const;

export default defineResource<NodeOf<typeof m365Orgs>>()({
  name: 'm365-org',
  room: 'saas',
  title: 'Microsoft 365 organizations',
  summary: 'Microsoft 365 organizations',
  examples: ['m365-org list', 'm365-org get acme.example'],
  access: 'inventory',
  route: 'inventory_hierarchy/o365',
  rowRoute: ({ id }) => containerPath(id, 'O365Org'),
  filters: nameFilter,
  list: ({ api }, { filters }) => api.pages(m365Orgs, byName(filters.name)),
  fields: {
    id: (org) => org.id,
    name: (org) => org.name,
    status: {
      kind: 'enum',
      value: (org) => org.status,
      tone: ({ status }) => (status === 'ACTIVE' || status === 'REFRESHING' ? undefined : 'warning'),
    },
    sla: (org) => realSla(org.effectiveSlaDomain)?.name,
    unprotectedUsers: { kind: 'number', value: (org) => org.unprotectedUsersCount },
    tenantId: (org) => org.tenantId,
  },
  columns: ['name', 'status', 'unprotectedUsers', 'sla'],
  views: { profiles, analysis },
  actions: { analyze },
  children: Object.entries(CONTENTS).map(([title, resource]) => ({
    title,
    resource,
    filters: ({ id }) => ({ org: id ?? undefined }),
  })),
});

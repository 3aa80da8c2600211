import { defineEnum, defineResource } from '#core/model';
import { realSla } from '#core/workloads/workload';
import { byName } from '#core/workloads/kit/saas';
import { monitor } from './saas-org/monitor';
import { saasOrgs, type SaasOrg } from './saas-org/read';
import { apiUsage } from './shared/api-usage';
import { nameFilter } from './shared/item';

const saasApp = defineEnum('app', {
  SALESFORCE_ORGANIZATION: { label: 'Salesforce' },
  ATLASSIAN_SITE: { label: 'Jira' },
  D365_ORGANIZATION: { label: 'Dynamics 365', word: 'dynamics' },
  GOOGLE_WORKSPACE_ORGANIZATION: { label: 'Google Workspace', word: 'google' },
});

const PAGES: Record<string, (id: string) => string> = {
  SALESFORCE_ORGANIZATION: (id) => `saas/salesforce/org/${id}/monitor`,
  ATLASSIAN_SITE: (id) => `saas/jira/site/${id}/monitor`,
  GOOGLE_WORKSPACE_ORGANIZATION: (id) => `saas/google-workspace/orgs/${id}/google-drive`,
};

export default defineResource<SaasOrg>()({
  name: 'saas-org',
  room: 'saas',
  title: 'SaaS organizations',
  summary: 'Salesforce, Jira, Dynamics 365 and Google Workspace organizations',
  examples: ['saas-org list', 'saas-org list --app salesforce', 'saas-org get "Acme Sales"'],
  access: 'inventory',
  route: 'saas/apps/all',
  rowRoute: ({ id, objectType }) => (id && PAGES[objectType ?? '']?.(id)) || 'saas/apps/all',
  filters: { ...nameFilter, app: { type: 'choice', of: saasApp, many: true, help: 'Only of this app' } },
  narrowBy: ['app'],
  list: ({ api }, { filters }) => api.pages(saasOrgs, { ...byName(filters.name), typeFilter: filters.app }),
  fields: {
    id: (org) => org.id,
    name: (org) => org.name,
    app: { kind: 'enum', of: saasApp, value: (org) => org.objectType },
    environment: { kind: 'enum', value: (org) => org.environmentType },
    status: { kind: 'enum', value: (org) => org.status },
    connection: {
      kind: 'enum',
      value: (org) => org.connectionStatus?.status,
      tone: (org) => (org.connectionStatus?.status === 'CONNECTED' ? undefined : 'warning'),
    },
    workloads: { kind: 'number', value: (org) => org.numWorkloadDescendants },
    sla: (org) => realSla(org.effectiveSlaDomain)?.name,
    region: (org) => org.storageRegion,
    refreshedAt: { kind: 'time', value: (org) => org.lastRefreshTime },
  },
  views: { monitor, 'api-usage': apiUsage },
  columns: ['name', 'app', 'connection', 'status', 'environment', 'workloads', 'refreshedAt'],
});

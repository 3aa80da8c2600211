import { defineResource, noun, pagedQuery, str, type NodeOf } from '#core/model';
import { usageError } from '#core/base/errors';
import { saasOrgs } from './saas-org/read';
import { NO_RESTORE_API, restoreInBrowser } from './shared/hand-off';
import { byName, common, type SaasItem } from '#core/workloads/kit/saas';
import { acrossOrgs, asWorkload, backupWith, itemFields, nameFilter } from './shared/item';

const SALESFORCE = 'SALESFORCE_ORGANIZATION';

const objects = pagedQuery(
  'salesforceObjects',
  { orgId: 'UUID!', filter: '[Filter!]!', sortBy: 'HierarchySortByField', sortOrder: 'SortOrder' },
  { ...common, label: str, salesforceObjectType: str },
);

export default defineResource<SaasItem<NodeOf<typeof objects>>>()({
  ...asWorkload,
  name: 'salesforce-object',
  summary: 'Salesforce objects',
  examples: [
    'salesforce-object list',
    'salesforce-object list --org "Acme Sales"',
    'salesforce-object get Opportunity',
    'salesforce-object restore Opportunity  # exits 2, and says where to do it',
  ],
  route: 'saas/apps/all',
  filters: {
    ...nameFilter,
    org: {
      type: 'reference',
      to: noun<NodeOf<typeof saasOrgs>>('saas-org'),
      help: 'Only in this organization',
    },
  },
  narrowBy: ['org'],
  distinguishBy: ['org'],
  async *list({ api }, { filters: { name, org } }) {
    if (org && org.row.objectType !== SALESFORCE)
      throw usageError(
        `${org.name} is not a Salesforce organization.`,
        'See them with: rsctl saas-org list --app salesforce',
      );
    const orgs = org ? [org] : await api.all(saasOrgs, { ...byName(undefined), typeFilter: [SALESFORCE] });
    yield* acrossOrgs(orgs, (orgId) => api.pages(objects, { orgId, ...byName(name) }));
  },
  fields: { ...itemFields, label: ({ own }) => own.label, kind: ({ own }) => own.salesforceObjectType },
  columns: ['name', 'org', 'sla', 'lastBackupAt', 'label', 'kind'],
  actions: {
    backup: backupWith('salesforce-object backup Opportunity'),
    restore: restoreInBrowser(NO_RESTORE_API),
  },
});

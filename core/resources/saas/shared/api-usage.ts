import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { defineEnum, defineList, named, num, pagedQuery, str, type Data } from '#core/model';

const api = defineEnum(
  'Salesforce API',
  { SALESFORCE_REST_API: { label: 'REST' }, SALESFORCE_BULK_V2_API: { label: 'Bulk 2.0' } },
  'SaasAppApiType',
);
const usage = { apiType: str, usageCount: num, rubrikUsageLimit: num, sourceUsageLimit: num };
const orgs = pagedQuery(
  'saasAppOrganizations',
  { typeFilter: '[HierarchyObjectTypeEnum!]' },
  { ...named, '... on SalesforceOrganization': { apiUsage: { apiTypeUsages: [usage] } } },
);

export const apiUsage = defineList<Data<typeof usage> & { org?: string | null }>()({
  summary: "List how much of Salesforce's API limits the backups use",
  examples: ['saas-org api-usage', 'saas-org api-usage --org "Acme Sales"'],
  access: 'inventory',
  filters: { org: { type: 'reference', to: 'saas-org', help: 'Only of this organization' } },
  async list(session, { filters: { org } }) {
    const all = await session.api.all(orgs, { typeFilter: ['SALESFORCE_ORGANIZATION'] });
    const chosen = all.filter(({ id }) => !org || id === org.id);
    if (org && chosen.length === 0) throw usageError(`${org.name} is not a Salesforce organization.`);
    return chosen.flatMap(({ name, apiUsage }) =>
      present(apiUsage?.apiTypeUsages).map((one) => ({ ...one, org: name })),
    );
  },
  fields: {
    org: (one) => one.org,
    api: { kind: 'enum', label: 'API', of: api, value: (one) => one.apiType },
    calls: {
      kind: 'number',
      value: (one) => one.usageCount,
      tone: ({ usageCount, rubrikUsageLimit: limit }) =>
        limit && (usageCount ?? 0) >= limit ? 'critical' : undefined,
    },
    backupLimit: { kind: 'number', value: (one) => one.rubrikUsageLimit },
    salesforceLimit: { kind: 'number', value: (one) => one.sourceUsageLimit },
  },
  columns: ['org', 'api', 'calls', 'backupLimit', 'salesforceLimit'],
});

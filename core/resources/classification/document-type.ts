import { present } from '#core/base/collections';
import { asSent, bool, change, defineAction, defineResource, mutation, named, num } from '#core/model';
import { query, str, type Data, type Session } from '#core/model';
import { riskLevel } from './shared/findings';

const shape = { ...named, isActive: bool, risk: str, totalHits: num, policies: [named] };
const documentTypes = query(
  'documentTypesDetails',
  { statusFilter: 'DocumentTypeStatusFilter' },
  { documentTypes: [shape] },
);
const update = mutation('updateDocumentType', { input: 'UpdateDocumentTypeInput!' }, { details: named });

type DocumentType = Data<typeof shape>;

const list = async ({ api }: Session) =>
  present((await api.send(documentTypes, { statusFilter: 'ALL_DOCUMENT_TYPE' }))?.documentTypes);
const policyIdsOf = (policies: DocumentType['policies']) =>
  [...new Set(present(policies?.map(({ id }) => id)))].sort();

const edit = defineAction<DocumentType>()({
  summary: "Change a document type's risk, or the policies that look for it",
  examples: ['document-type edit Invoice --risk high --yes'],
  risk: 'disruptive',
  access: 'classificationConfigure',
  inputs: {
    risk: { type: 'choice', of: riskLevel, help: 'How sensitive such a document is' },
    policy: {
      type: 'reference',
      to: 'classification-policy',
      many: true,
      help: 'A policy that looks for it; together they replace all others',
    },
  },
  plan(_, type, inputs) {
    const risk = inputs.risk ?? type.risk;
    const policies = inputs.policy ?? present(type.policies);
    const dataCategoryIds = policyIdsOf(policies);
    const isAsAsked = (one: DocumentType) =>
      one.risk === risk && policyIdsOf(one.policies).join() === dataCategoryIds.join();
    if (isAsAsked(type)) return { unchanged: `${type.name} is already as asked.` };
    return change(
      update,
      { input: { id: type.id, risk: asSent(risk), dataCategoryIds } },
      {
        summary: `Change the document type ${type.name}`,
        facts: {
          Risk: riskLevel.describe(risk ?? 'UNKNOWN_RISK').label,
          Policies: policies.map(({ name }) => name).join(', ') || 'none',
        },
        verify: {
          shows: async (after) => (await list(after)).some((one) => one.id === type.id && isAsAsked(one)),
          lookWith: `document-type get ${type.id}`,
        },
      },
    );
  },
});

export default defineResource<DocumentType>()({
  name: 'document-type',
  room: 'classification',
  summary: 'Kinds of document that classification can tell apart',
  examples: ['document-type list', 'document-type get Payroll'],
  access: 'classification',
  route: 'classification/management/document_types',
  list,
  fields: {
    id: (type) => type.id,
    name: (type) => type.name,
    risk: { kind: 'enum', of: riskLevel, value: (type) => type.risk },
    isActive: { kind: 'boolean', value: (type) => type.isActive },
    hits: { kind: 'number', value: (type) => type.totalHits },
    policies: { kind: 'list', value: (type) => type.policies?.map(({ name }) => name) },
  },
  columns: ['name', 'id', 'risk', 'hits', 'policies'],
  actions: { edit },
});

import { present } from '#core/base/collections';
import { bool, defineResource, num, query, str, type Data } from '#core/model';

const label = { labelId: str, displayName: str, tenantId: str, sensitivity: num, hasProtection: bool };
const labels = query('allMipLabels', { onlyActiveFilter: 'Boolean', onlyAppliableFilter: 'Boolean' }, [
  label,
]);

export default defineResource<Data<typeof label>>()({
  name: 'sensitivity-label',
  room: 'posture',
  summary: 'The Microsoft labels that a remediation can put on files',
  examples: ['sensitivity-label list', 'sensitivity-label get Confidential'],
  access: 'posture',
  route: 'posture/data_risks/policies',
  list: async ({ api }) =>
    present(await api.send(labels, { onlyActiveFilter: true, onlyAppliableFilter: true })),
  fields: {
    id: (one) => one.labelId,
    name: (one) => one.displayName,
    rank: { kind: 'number', value: (one) => one.sensitivity },
    hasProtection: { kind: 'boolean', value: (one) => one.hasProtection },
    tenantId: (one) => one.tenantId,
  },
  columns: ['name', 'rank', 'hasProtection', 'tenantId'],
  distinguishBy: ['tenantId'],
});

import { INFERRED, pages, sharing, type RouteTable } from '../route';

const CONFIGURE = { access: 'classificationConfigure' } as const;
const VIOLATIONS = { status: ['active', 'closed'], by: ['by_policy', 'by_object'] };

export const CLASSIFICATION: RouteTable = sharing(
  { ...INFERRED, access: 'classification' },
  {
    ...pages('classification', 'classification', {
      dashboard: {},
      policies: {},
      'management/categories': {},
      'management/data_types': {},
      'management/document_types': {},
      'management/assign_resources': CONFIGURE,
      'management/policies': {},
      identity_inventory: {},
      user_access: { access: 'classificationAccess' },
      activities: {},
      objects: {},
      events: {},
      reports: {},
      analyzers: {},
    }),
    'classification-policy': { path: 'classification/policies/:policyId' },
    'classification-crawls': { path: 'classification/management/crawls{/:crawlId}' },
    'classification-identity': { path: 'classification/identity_inventory/:identityId' },
    'data-risks': { path: 'posture/data_risks{/violations{/:status{/:by}}}', values: VIOLATIONS },
    'data-risk-violation': { path: 'posture/data_risks/violation/:violationId' },
    'data-risk-policies': { path: 'posture/data_risks/policies{/:policyId}' },
    'data-risk-policy-create': { path: 'posture/data_risks/policies/create', ...CONFIGURE },
    'data-risk-policy-change': {
      path: 'posture/data_risks/policies/:policyId/:mode',
      values: { mode: ['duplicate', 'edit'] },
      ...CONFIGURE,
    },
  },
);

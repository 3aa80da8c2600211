import { INFERRED, pages, part, sharing, whole, type RouteTable } from '../route';

const CONFIGURE = { access: 'classificationConfigure' } as const;
const VIOLATIONS = { status: ['active', 'closed'] };

export const CLASSIFICATION: RouteTable = sharing(
  { ...INFERRED, access: 'classification' },
  {
    ...pages('classification', 'classification', {
      dashboard: { command: whole('classification dashboard') },
      policies: { command: whole('classification-policy list') },
      'management/categories': { command: whole('classification-policy list') },
      'management/data_types': { command: whole('data-type list') },
      'management/document_types': { command: whole('document-type list') },
      'management/assign_resources': {
        ...CONFIGURE,
        command: whole('classification-policy list'),
      },
      'management/policies': { command: whole('classification-policy list') },
      identity_inventory: { command: whole('user-access identities') },
      user_access: {
        access: 'classificationAccess',
        command: whole('user-access list'),
      },
      activities: {
        command: part(
          'user-access list',
          'Counts by user, file and day. The public API does not list each access.',
        ),
      },
      objects: { command: whole('sensitive-object list') },
      events: { command: whole('event list --room classification') },
      reports: { command: whole('report list --room classification') },
      analyzers: { command: whole('data-type list') },
    }),
    'classification-policy': {
      path: 'classification/policies/:policyId',
      command: whole('classification-policy get :policyId'),
    },
    'classification-object': {
      path: 'sonar/objects/detail/:objectId/:snapshotId{/:tab}',
      isInferred: false,
      values: { tab: ['browse', 'files'] },
      about: { workload: 'objectId', snapshot: 'snapshotId' },
      command: part(
        'sensitive-object get :objectId',
        'Shows the latest findings. For files, use `sensitive-file list`.',
      ),
    },
    'classification-crawls': {
      path: 'classification/management/crawls',
      command: whole('crawl list'),
    },
    'classification-crawl': {
      path: 'classification/management/crawls/:crawlId',
      command: whole('crawl get :crawlId'),
    },
    'classification-identity': {
      path: 'classification/identity_inventory/:identityId',
      command: whole('user-access objects :identityId'),
    },
    'data-risks': {
      path: 'posture/data_risks{/violations{/:status}}',
      values: VIOLATIONS,
      command: whole('violation list --state :status'),
    },
    'data-risks-by-policy': {
      path: 'posture/data_risks/violations/:status/by_policy',
      values: VIOLATIONS,
      command: whole('violation by-policy --state :status'),
    },
    'data-risks-by-object': {
      path: 'posture/data_risks/violations/:status/by_object',
      values: VIOLATIONS,
      command: whole('violation by-subject --state :status'),
    },
    'data-risk-violation': {
      path: 'posture/data_risks/violation/:violationId',
      command: whole('violation get :violationId'),
    },
    'data-risk-policies': {
      path: 'posture/data_risks/policies',
      command: whole('risk-policy list'),
    },
    'data-risk-policy': {
      path: 'posture/data_risks/policies/:policyId',
      command: whole('risk-policy get :policyId'),
    },
    'data-risk-policy-create': {
      path: 'posture/data_risks/policies/create',
      ...CONFIGURE,
      command: whole('risk-policy create'),
    },
    'data-risk-policy-change': {
      path: 'posture/data_risks/policies/:policyId/:mode',
      values: { mode: ['duplicate', 'edit'] },
      command: whole('risk-policy get :policyId'),
      ...CONFIGURE,
    },
  },
);

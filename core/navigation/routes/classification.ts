import { INFERRED, pages, part, sharing, varying, whole, type RouteTable } from '../route';

const CONFIGURE = { access: 'classificationConfigure' } as const;
const LATEST = 'rsctl shows the latest findings, whichever snapshot is named.';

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
        command: whole('classification-policy add-objects'),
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
          'The API counts by user, file and day, and does not list each access.',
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
      ...varying('tab', part('sensitive-object get :objectId', LATEST), {
        browse: part(
          'sensitive-file list --workload :objectId',
          'rsctl lists the latest findings, without folders.',
        ),
        files: part('sensitive-file list --workload :objectId', LATEST),
      }),
    },
    'classification-crawls': {
      path: 'classification/management/crawls{/:crawlId}',
      about: { crawl: 'crawlId' },
      command: whole('crawl list'),
    },
    'classification-identity': {
      path: 'classification/identity_inventory/:identityId',
      command: whole('user-access objects :identityId'),
    },
    'data-risks': {
      path: 'posture/data_risks{/violations{/:status{/:by}}}',
      values: { status: ['active', 'closed'], by: ['by_policy', 'by_object'] },
      ...varying('by', whole('violation list --state :status'), {
        by_policy: whole('violation by-policy --state :status'),
        by_object: whole('violation by-subject --state :status'),
      }),
    },
    'data-risk-violation': {
      path: 'posture/data_risks/violation/:violationId',
      command: whole('violation get :violationId'),
    },
    'data-risk-policies': {
      path: 'posture/data_risks/policies{/:policyId}',
      about: { 'risk-policy': 'policyId' },
      command: whole('risk-policy list'),
    },
    'data-risk-policy-create': {
      path: 'posture/data_risks/policies/create',
      ...CONFIGURE,
      command: whole('risk-policy create'),
    },
    'data-risk-policy-change': {
      path: 'posture/data_risks/policies/:policyId/:mode',
      values: { mode: ['duplicate', 'edit'] },
      about: { 'risk-policy': 'policyId' },
      ...varying('mode', whole('risk-policy edit :policyId'), {
        duplicate: whole('risk-policy duplicate :policyId'),
      }),
      ...CONFIGURE,
    },
  },
);

import { INFERRED, pages, part, sharing, whole, type RouteTable } from '../route';

const CONFIGURE = { access: 'classificationConfigure' } as const;
const VIOLATIONS = { status: ['active', 'closed'], by: ['by_policy', 'by_object'] };

export const CLASSIFICATION: RouteTable = sharing(
  { ...INFERRED, access: 'classification' },
  {
    ...pages('classification', 'classification', {
      dashboard: { command: part('classification dashboard', 'Shows no trends.') },
      policies: { command: part('classification-policy list', 'Does not edit a policy.') },
      'management/categories': { command: part('classification-policy list', 'Does not edit a policy.') },
      'management/data_types': { command: part('data-type list', 'Does not edit or delete.') },
      'management/document_types': { command: part('document-type list', 'Shows names only.') },
      'management/assign_resources': {
        ...CONFIGURE,
        command: part('classification-policy list', 'add-objects assigns workloads; nothing removes them.'),
      },
      'management/policies': { command: part('classification-policy list', 'Does not edit a policy.') },
      identity_inventory: { command: part('user-access list', 'Shows only users with recent activity.') },
      user_access: {
        access: 'classificationAccess',
        command: part('user-access list', 'Shows activity, not permissions.'),
      },
      activities: { command: part('user-access list', 'Counts activity by user and file, not each access.') },
      objects: { command: whole('sensitive-object list') },
      events: { command: whole('event list --room classification') },
      reports: { command: whole('report list --room classification') },
      analyzers: { command: part('data-type list', 'Does not edit or delete.') },
    }),
    'classification-policy': {
      path: 'classification/policies/:policyId',
      command: part('classification-policy get :policyId', 'Does not edit a policy.'),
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
      path: 'classification/management/crawls{/:crawlId}',
      command: part('crawl list', 'Shows hits by workload, not by file.'),
      about: { crawl: 'crawlId' },
    },
    'classification-identity': { path: 'classification/identity_inventory/:identityId' },
    'data-risks': {
      path: 'posture/data_risks{/violations{/:status{/:by}}}',
      values: VIOLATIONS,
      command: whole('violation list'),
    },
    'data-risk-violation': {
      path: 'posture/data_risks/violation/:violationId',
      command: whole('violation get :violationId'),
    },
    'data-risk-policies': {
      path: 'posture/data_risks/policies{/:policyId}',
      command: part('risk-policy list', 'Does not delete.'),
      about: { 'risk-policy': 'policyId' },
    },
    'data-risk-policy-create': {
      path: 'posture/data_risks/policies/create',
      ...CONFIGURE,
      command: part('risk-policy list', 'create automates tickets, but not labels.'),
    },
    'data-risk-policy-change': {
      path: 'posture/data_risks/policies/:policyId/:mode',
      values: { mode: ['duplicate', 'edit'] },
      command: part('risk-policy get :policyId', 'edit and duplicate automate tickets, but not labels.'),
      ...CONFIGURE,
    },
  },
);

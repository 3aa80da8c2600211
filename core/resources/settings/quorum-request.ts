import { present } from '#core/base/collections';
import { defineResource, table } from '#core/model';
import { namesOf } from './people/shared';
import { approve, cancel, deny, execute, submit } from './quorum-request/actions';
import { changesOf, isShown } from './quorum-request/changes';
import { readRequest, requesterOf, requests, requestStatus, type Request } from './quorum-request/read';
import { quorumRule } from './quorum-request/rules';

const templateOf = (request: Request) => request.details?.requestedChangesTemplate;

export default defineResource<Request>()({
  name: 'quorum-request',
  room: 'settings',
  summary: 'Changes that are held until others approve them',
  examples: [
    'quorum-request list --status pending',
    'quorum-request get 7a1c0de0-0000-4000-8000-000000000001',
  ],
  access: { anyOf: ['VIEW_TPR_REQUEST', 'APPROVE_TPR_REQUEST'] },
  route: 'quorum_auth_requests',
  rowRoute: (request) => `quorum_auth_requests/${request.id}/details`,
  filters: {
    status: { type: 'choice', of: requestStatus, many: true, help: 'Only those in this state' },
    mine: { type: 'boolean', help: 'Only those that you made' },
  },
  list: ({ api }, { filters }) =>
    api.pages(requests, {
      filter: { statuses: filters.status, submittedBy: filters.mine ? 'SUBMITTED' : undefined },
    }),
  get: readRequest,
  fields: {
    id: (request) => request.id,
    rule: { kind: 'enum', of: quorumRule, value: (request) => request.triggeredTprRule },
    status: { kind: 'enum', of: requestStatus, value: (request) => request.status },
    requester: requesterOf,
    org: { label: 'Organization', value: (request) => request.orgName },
    updatedAt: { kind: 'time', value: (request) => request.updatedAt },
    createdAt: { kind: 'time', detail: true, value: (request) => request.createdAt },
    expiresAt: { kind: 'time', detail: true, value: (request) => request.expiresAt },
    description: { detail: true, value: (request) => request.details?.description },
    objects: { kind: 'list', detail: true, value: (request) => namesOf(request.details?.inventoryObjects) },
    clusters: { kind: 'list', detail: true, value: (request) => namesOf(request.details?.clusters) },
    sla: { detail: true, value: (request) => request.details?.slaDomain?.name },
    newSla: { detail: true, value: (request) => request.details?.targetSlaDomain?.name },
    changes: { kind: 'list', detail: true, value: (request) => changesOf(templateOf(request)) },
    isChangeShown: { kind: 'boolean', detail: true, value: (request) => isShown(templateOf(request)) },
    execution: { kind: 'enum', detail: true, value: (request) => request.executionType },
    mayBeLastApprover: { kind: 'boolean', detail: true, value: (request) => request.isPotentialLastApprover },
    policies: table((request: Request) => present(request.triggeredTprPolicies), {
      name: (policy) => policy.name,
      status: { kind: 'enum', of: requestStatus, value: (policy) => policy.status },
      approvals: { kind: 'number', value: (policy) => policy.approverIds?.length },
      needed: { kind: 'number', value: (policy) => policy.quorumRequirement },
    }),
    history: table((request: Request) => present(request.statusLog), {
      occurredAt: { kind: 'time', label: 'Time', value: (entry) => entry.timestamp },
      action: { kind: 'enum', value: (entry) => entry.operation },
      user: (entry) => entry.authorName,
      comment: (entry) => entry.comment,
    }),
  },
  columns: ['rule', 'requester', 'status', 'updatedAt', 'id'],
  actions: { approve, deny, cancel, submit, execute },
});

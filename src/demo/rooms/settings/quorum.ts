import { DAY, iso } from '#core/base/clock';
import { byId } from '../../estate/people';
import { quorumRequests, type QuorumRequest } from '../../estate/quorum';
import {
  connection,
  definePart,
  filtered,
  invalid,
  oneOf,
  requires,
  type Context,
  type Fields,
} from '../../kit';

const approversOf = ({ log }: QuorumRequest) =>
  log.filter((entry) => entry.operation === 'APPROVE').map((entry) => entry.authorName);

function requestView(request: QuorumRequest) {
  const { id, rule, status, requester, description, needed, template, log } = request;
  const createdAt = log[0]?.time ?? 0;
  const approverIds = approversOf(request);
  const verdict = approverIds.length >= needed ? 'APPROVED' : status === 'DENIED' ? status : 'PENDING';
  return {
    id,
    requestId: id,
    status,
    orgName: 'Global',
    triggeredTprRule: rule,
    triggeredTprRules: [rule],
    requester: { email: requester, username: requester },
    createdAt: iso(createdAt),
    updatedAt: iso(log.at(-1)?.time ?? createdAt),
    expiresAt: iso(createdAt + 7 * DAY),
    executionType: request.executionType ?? 'IMMEDIATE',
    isPotentialLastApprover: status === 'PENDING' && approverIds.length + 1 >= needed,
    triggeredTprPolicies: [
      { name: 'Account security', status: verdict, quorumRequirement: needed, approverIds },
    ],
    statusLog: log.map((entry) => ({ ...entry, timestamp: iso(entry.time) })),
    details: { description, clusters: [], inventoryObjects: [], requestedChangesTemplate: template },
  };
}

function decide({ world, user, now }: Context, id: string, operation: string, comment = '') {
  const request = byId(quorumRequests(world), 'request', id);
  if (request.status !== 'PENDING') throw invalid('the request is not pending');
  if (operation !== 'CANCEL' && request.requester === user.email)
    throw invalid('others must decide on your own request');
  if (operation === 'APPROVE' && approversOf(request).includes(user.email))
    throw invalid('you have approved this request already');
  request.log.push({ time: now, operation, authorName: user.email, comment });
  return request;
}

function ownRequest({ world, user }: Context, id: string, status: string) {
  const request = byId(quorumRequests(world), 'request', id);
  if (request.requester !== user.email) throw invalid('the request is not yours');
  if (request.status !== status) throw invalid(`the request is not ${status.toLowerCase()}`);
  return request;
}

function complete({ world }: Context, request: QuorumRequest) {
  request.carryOut?.(world);
  request.status = 'COMPLETED';
}

const closing =
  (permission: string, operation: string, status: string) =>
  ({ input }: { input: { requestIds: string[]; comment?: string } }, context: Context) => {
    requires(context, permission);
    for (const id of input.requestIds) decide(context, id, operation, input.comment).status = status;
    return null;
  };

export default definePart({
  queries: {
    tprRequestSummaries(args: { first?: number; filter?: Fields }, context) {
      requires(context, 'VIEW_TPR_REQUEST');
      const requests = filtered(quorumRequests(context.world), args.filter, {
        statuses: oneOf((request) => request.status),
        submittedBy: (request, side: string) =>
          (side === 'SUBMITTED') === (request.requester === context.user.email),
      });
      return connection(requests, args, requestView);
    },
    tprRequestDetail({ tprRequestId }: { tprRequestId: string }, context) {
      requires(context, 'VIEW_TPR_REQUEST');
      return requestView(byId(quorumRequests(context.world), 'request', tprRequestId));
    },
  },
  mutations: {
    approveTprRequest({ input }: { input: { requestId: string; comment?: string } }, context) {
      requires(context, 'APPROVE_TPR_REQUEST');
      const request = decide(context, input.requestId, 'APPROVE', input.comment);
      if (approversOf(request).length < request.needed) return null;
      if (request.executionType === 'ON_DEMAND') request.status = 'APPROVED';
      else complete(context, request);
      return null;
    },
    submitTprRequest({ input }: { input: { requestId: string; executionType: string } }, context) {
      Object.assign(ownRequest(context, input.requestId, 'STAGED'), {
        status: 'PENDING',
        executionType: input.executionType,
      });
      return null;
    },
    executeTprRequests({ input }: { input: { requestIds: string[] } }, context) {
      for (const request of input.requestIds.map((id) => ownRequest(context, id, 'APPROVED')))
        complete(context, request);
      return null;
    },
    denyTprRequests: closing('APPROVE_TPR_REQUEST', 'DENY', 'DENIED'),
    cancelTprRequest: closing('CANCEL_TPR_REQUEST', 'CANCEL', 'CANCELED'),
  },
});

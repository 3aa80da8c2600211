import type { Operation } from '#core/console/api/operation';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { change, defineAction, mutation, opaque, type Session, type InputOf } from '#core/model';
import { namesOf } from '../people/shared';
import { changesOf, isShown } from './changes';
import { readRequest, requesterOf, requestStatus, rulesOf, type Request } from './read';
import { quorumRule } from './rules';

const approveRequest = mutation('approveTprRequest', { input: 'ApproveTprRequestInput!' }, opaque);
const denyRequests = mutation('denyTprRequests', { input: 'DenyTprRequestsInput!' }, opaque);
const cancelRequests = mutation('cancelTprRequest', { input: 'CancelTprRequestInput!' }, opaque);

const inputs = { comment: { type: 'text', help: "Kept in the request's history" } } as const;
const stateOf = ({ status }: Request) => requestStatus.describe(status ?? 'unknown').label.toLowerCase();
const subjectOf = (request: Request) =>
  rulesOf(request)
    .map((rule) => quorumRule.describe(rule).label)
    .join(', ');
const approvalsOf = (request: Request) =>
  present(request.statusLog).filter((entry) => entry.operation === 'APPROVE').length;

async function reread(session: Session, { id }: Request): Promise<Request> {
  const request = await readRequest(session, id ?? '');
  if (!request) throw new RsctlError('not-found', `The request ${id} is gone.`);
  return request;
}

function factsOf(request: Request) {
  const { details } = request;
  const changes = changesOf(details?.requestedChangesTemplate);
  return {
    'Requested by': requesterOf(request),
    Organization: request.orgName,
    Description: details?.description,
    Objects: namesOf(details?.inventoryObjects).join(', ') || undefined,
    Clusters: namesOf(details?.clusters).join(', ') || undefined,
    SLA: details?.slaDomain?.name,
    'New SLA': details?.targetSlaDomain?.name,
    Policy: details?.editedPolicy?.name,
    ...Object.fromEntries(
      changes.map((text, index) => [changes.length > 1 ? `Change ${index + 1}` : 'Change', text]),
    ),
  };
}

export const approve = defineAction<Request>()({
  summary: 'Approve a request, which may carry it out',
  examples: ['quorum-request approve 7a1c0de0-0000-4000-8000-000000000001 --dry-run'],
  targets: 'one',
  // What quorum authorization guards mostly destroys data or weakens its keeping.
  risk: 'destructive',
  access: { anyOf: ['APPROVE_TPR_REQUEST'] },
  inputs,
  async plan(session, row, { comment }) {
    const request = await reread(session, row);
    if (request.status !== 'PENDING') throw usageError(`The request is ${stateOf(request)}, not pending.`);
    const isLast = request.isPotentialLastApprover !== false;
    return change(
      approveRequest,
      { input: { requestId: request.id, comment } },
      {
        summary: `Approve: ${subjectOf(request)}`,
        facts: factsOf(request),
        warnings: present([
          isLast &&
            (request.executionType === 'ON_DEMAND'
              ? 'Yours may be the last approval needed: the requester can then carry it out.'
              : 'Yours may be the last approval needed: it is then carried out at once.'),
          !isShown(request.details?.requestedChangesTemplate) &&
            `rsctl cannot show all that this request changes. Read it first: rsctl quorum-request get ${request.id} --web`,
        ]),
        verify: {
          async shows(after) {
            const now = await reread(after, request);
            const data = { requestStatus: now.status ?? null };
            if (now.status === 'PENDING')
              return (
                approvalsOf(now) > approvalsOf(request) && {
                  message: 'Your approval is recorded. More are needed.',
                  data,
                }
              );
            if (now.status === 'COMPLETED') return { message: 'Approved, and carried out.', data };
            if (now.status?.startsWith('APPROVED'))
              return { message: 'Approved, and not carried out yet.', data };
            return new RsctlError(
              'failed',
              `The approval was sent, but the request's status is now: ${stateOf(now)}.`,
            );
          },
          lookWith: `quorum-request get ${request.id}`,
        },
      },
    );
  },
});

const closing = (verb: 'Deny' | 'Cancel', status: string, summary: string, operation: InputOf<'Operation'>) =>
  defineAction<Request>()({
    summary,
    examples: [
      `quorum-request ${verb.toLowerCase()} 7a1c0de0-0000-4000-8000-00000000000${verb === 'Deny' ? 1 : 3} --yes`,
    ],
    risk: 'disruptive',
    access: { anyOf: [operation] },
    inputs,
    async plan(session, row, { comment }) {
      const request = await reread(session, row);
      if (request.status === status) return { unchanged: `The request is ${stateOf(request)} already.` };
      if (['COMPLETED', 'DENIED', 'CANCELED', 'EXPIRED', 'FAILED'].includes(request.status ?? ''))
        throw usageError(`The request has ended: ${stateOf(request)}.`);
      const closeRequests: Operation<unknown, { input: 'DenyTprRequestsInput!' | 'CancelTprRequestInput!' }> =
        verb === 'Deny' ? denyRequests : cancelRequests;
      return change(
        closeRequests,
        { input: { requestIds: [request.id], comment } },
        {
          summary: `${verb}: ${subjectOf(request)}`,
          facts: factsOf(request),
          verify: {
            shows: async (after) => (await reread(after, request)).status === status,
            lookWith: `quorum-request get ${request.id}`,
          },
        },
      );
    },
  });

export const deny = closing('Deny', 'DENIED', 'Refuse requests', 'APPROVE_TPR_REQUEST');
export const cancel = closing('Cancel', 'CANCELED', 'Withdraw requests', 'CANCEL_TPR_REQUEST');

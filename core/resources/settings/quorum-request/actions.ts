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
const submitRequest = mutation('submitTprRequest', { input: 'SubmitTprRequestInput!' }, opaque);
const executeRequests = mutation('executeTprRequests', { input: 'ExecuteTprRequestsInput!' }, opaque);

const inputs = { comment: { type: 'text', help: "Kept in the request's history" } } as const;
const stateOf = ({ status }: Request) => requestStatus.describe(status ?? 'unknown').label.toLowerCase();
const subjectOf = (request: Request) =>
  rulesOf(request)
    .map((rule) => quorumRule.describe(rule).label)
    .join(', ');
const approvalsOf = (request: Request) =>
  present(request.statusLog).filter((entry) => entry.operation === 'APPROVE').length;

/** It can be made again the other way round. Any other rule, also one that is new to us, may lose data for good. */
const UNDOABLE =
  /^(ASSIGN|DISABLE|EDIT_(?!SLA|BACKUP)|ENABLE|EXCLUDE|MANAGE|MODIFY|OBJECT|PAUSE|RESTORE|REVOKE|UNLOCK)/;
const canBeUndone = (request: Request) =>
  rulesOf(request).length > 0 && rulesOf(request).every((rule) => UNDOABLE.test(rule));

/** A request has no name of its own. */
const targetOf = (request: Request) => ({
  id: request.id ?? null,
  name: subjectOf(request) || (request.id ?? ''),
});

/** Such as `1 of 2 approvals`, of the policy that lacks the most. */
function tallyOf(request: Request): string | undefined {
  const [lacking] = present(request.triggeredTprPolicies)
    .map((policy) => ({ has: policy.approverIds?.length ?? 0, needs: policy.quorumRequirement ?? 0 }))
    .filter(({ has, needs }) => has < needs)
    .sort((a, b) => b.needs - b.has - (a.needs - a.has));
  return lacking && `${lacking.has} of ${lacking.needs} approvals`;
}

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
        target: targetOf(request),
        risk: canBeUndone(request) ? 'disruptive' : 'destructive',
        facts: { ...factsOf(request), 'So far': tallyOf(request) },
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
                  message: present([tallyOf(now), 'Yours is recorded. More are needed.']).join('. '),
                  pending: true,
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

export const submit = defineAction<Request>()({
  summary: 'Send a staged request to its approvers',
  examples: ['quorum-request submit 7a1c0de0-0000-4000-8000-000000000004 --on-demand --yes'],
  targets: 'one',
  risk: 'destructive',
  inputs: { ...inputs, onDemand: { type: 'boolean', help: 'Once approved, it waits for you to execute it' } },
  async plan(session, row, { comment, onDemand }) {
    const request = await reread(session, row);
    if (request.status !== 'STAGED') throw usageError(`The request is ${stateOf(request)}, not staged.`);
    return change(
      submitRequest,
      { input: { requestId: request.id, comment, executionType: onDemand ? 'ON_DEMAND' : 'IMMEDIATE' } },
      {
        summary: `Submit: ${subjectOf(request)}`,
        target: targetOf(request),
        risk: onDemand || canBeUndone(request) ? 'disruptive' : 'destructive',
        facts: factsOf(request),
        warnings: onDemand ? [] : ['It is carried out as soon as it is approved.'],
        verify: {
          shows: async (after) =>
            ['PENDING', 'APPROVED', 'COMPLETED'].includes((await reread(after, request)).status ?? ''),
          lookWith: `quorum-request get ${request.id}`,
        },
      },
    );
  },
});

export const execute = defineAction<Request>()({
  summary: 'Carry out an approved request that waits for you',
  examples: ['quorum-request execute 7a1c0de0-0000-4000-8000-000000000005 --yes'],
  targets: 'one',
  risk: 'destructive',
  async plan(session, row) {
    const request = await reread(session, row);
    if (request.status !== 'APPROVED') throw usageError(`The request is ${stateOf(request)}, not approved.`);
    return change(
      executeRequests,
      { input: { requestIds: [request.id] } },
      {
        summary: `Carry out: ${subjectOf(request)}`,
        target: targetOf(request),
        risk: canBeUndone(request) ? 'disruptive' : 'destructive',
        facts: factsOf(request),
        verify: {
          async shows(after) {
            const { status } = await reread(after, request);
            return status === 'FAILED'
              ? new RsctlError('failed', 'The request failed.')
              : status === 'COMPLETED';
          },
          tries: 10,
          notYet: 'It is not carried out yet.',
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
          target: targetOf(request),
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

import { unnamedResult } from '#core/engine/jobs/job';
import { usageError } from '#core/base/errors';
import { humanize } from '#core/base/text';
import { change, defineAction, mutation, opaque, str, type Session, asSent } from '#core/model';
import { ACTIVE_STATUSES, isTicket, remediationType, shortValue, violationStatus } from './enums';
import type { Violation } from './violations';

const update = mutation('bulkUpdatePolicyViolations', { input: 'BulkUpdatePolicyViolationsInput!' }, opaque);
export const createRemediation = mutation(
  'createViolationRemediation',
  { input: 'CreateViolationRemediationInput!' },
  { remediationId: str },
);

const access = { anyOf: ['MANAGE_SECURITY_VIOLATIONS', 'MANAGE_IDENTITY_RESILIENCY'] } as const;

interface Context {
  noun: string;
  examples: Record<string, readonly string[]>;
  get: (session: Session, id: string) => Promise<Violation | undefined>;
  labelOf: (one: Violation) => string | null | undefined;
  subjectOf: (one: Violation) => string | undefined;
}

export function violationActions({ noun, examples, get, labelOf, subjectOf }: Context) {
  const factsOf = (one: Violation) => ({ Subject: subjectOf(one), Policy: one.policy?.name });

  const setStatus = defineAction<Violation>()({
    summary: 'Dismiss, reopen or mark as in progress or remediated',
    examples: examples['set-status'],
    risk: 'reversible',
    access,
    inputs: { status: { type: 'choice', of: violationStatus, required: true, help: 'The new status' } },
    plan(_, one, { status }) {
      const id = one.policyViolationId ?? '';
      const word = violationStatus.describe(status).label.toLowerCase();
      if (one.status === status) return { unchanged: `${labelOf(one)} is already ${word}.` };
      return change(
        update,
        { input: { policyViolationIds: [id], newPolicyViolationStatus: status } },
        {
          summary: `Mark ${labelOf(one)} as ${word}`,
          facts: factsOf(one),
          verify: {
            shows: async (after) => (await get(after, id))?.status === status,
            lookWith: `${noun} get ${id}`,
          },
        },
      );
    },
  });

  const remediate = defineAction<Violation>()({
    summary: 'Ask the console to raise a ticket or fix the cause',
    examples: examples.remediate,
    risk: 'disruptive',
    access,
    inputs: {
      with: {
        type: 'choice',
        of: remediationType,
        required: true,
        help: 'One of the remedies that get shows',
      },
      title: { type: 'text', help: "The ticket's title; defaults to the policy and the subject" },
      comment: { type: 'text', help: 'A comment for the ticket' },
      label: { type: 'reference', to: 'sensitivity-label', help: 'The label to apply' },
    },
    refuses: ({ status }) =>
      status && !ACTIVE_STATUSES.includes(asSent(status)) ? 'it is not open.' : undefined,
    async plan(session, one, { with: type, title, comment, label: mip }) {
      const id = one.policyViolationId ?? '';
      const { label } = remediationType.describe(type);
      if (!isTicket(type) && (title ?? comment) !== undefined)
        throw usageError('--title and --comment are only for tickets.');
      if ((type === 'REMEDIATION_TYPE_APPLY_MIP_LABEL') !== Boolean(mip))
        throw usageError('--with apply-label and --label go together.');
      const offered = (await get(session, id))?.possibleRemediationsForViolationTarget;
      const remedy = offered?.find((known) => known.type === type);
      if (offered && !remedy?.isAvailable)
        throw usageError(
          `The console does not offer "${label}" for ${labelOf(one)}. ${humanize(shortValue(remedy?.disabledReason) ?? 'NOT_APPLICABLE')}.`,
          `See its remedies with: rsctl ${noun} get ${id}`,
        );
      const input = {
        policyViolationId: id,
        resourceId: one.resourceId,
        resourceType: asSent(one.resourceType),
        remediationType: type,
        location: 'REMEDIATION_LOCATION_VIOLATION',
        targets: { targetType: 'REMEDIATION_TARGET_TYPE_VIOLATION', targetIds: [id] },
        ...(mip && { mipLabelInfo: { labelId: mip.id, labelName: mip.name, allowDowngrade: false } }),
        ...(isTicket(type) && {
          ticketInfo: { title: title ?? `${one.policy?.name}: ${subjectOf(one)}`, comment },
        }),
      } as const;
      return change(
        createRemediation,
        { input },
        {
          summary: `Request remediation of ${labelOf(one)}`,
          facts: { ...factsOf(one), Remedy: label, Label: mip?.name },
          warnings: isTicket(type) ? [] : ['This changes the live system, and rsctl cannot undo it.'],
          outcome(reply) {
            const remediationId = reply?.remediationId;
            if (!remediationId) throw unnamedResult('remediation');
            return {
              message: `Requested. Follow it with: rsctl ${noun} get ${labelOf(one)}`,
              data: { remediationId },
            };
          },
        },
      );
    },
  });

  return { 'set-status': setStatus, remediate };
}

import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { humanize } from '#core/base/text';
import { unnamedResult } from '#core/engine/jobs/job';
import { bool, change, defineAction, pagedQuery, str, type Session } from '#core/model';
import { shortValue } from '#core/resources/posture/shared/enums';
import { createRemediation } from '#core/resources/posture/shared/violation-actions';
import type { Activity } from '../identity-activity';

const remedies = pagedQuery(
  'activities',
  { filter: 'ListActivitiesFilter' },
  {
    id: str,
    primaryTargetEntity: { entity: { id: str, type: str } },
    remediationTypes: [{ type: str, isAvailable: bool, disabledReason: str }],
    remediationStatuses: [{ remediationId: str, remediationType: str, state: str }],
  },
);

export const REVERT = 'REMEDIATION_TYPE_IDP_EVENT_REVERT';

async function remediesOf({ api }: Session, id: string) {
  const found = (await api.all(remedies, { filter: { activityIds: [id] } })).find((one) => one.id === id);
  if (!found) throw new RsctlError('not-found', `The console no longer lists the activity ${id}.`);
  return found;
}

export const revert = defineAction<Activity>()({
  summary: 'Undo a change in the live directory',
  examples: ['identity-activity revert "Admin added" --yes'],
  risk: 'disruptive',
  access: { anyOf: ['MANAGE_IDENTITY_RESILIENCY'] },
  async plan(session, activity) {
    const id = activity.id ?? '';
    const lookWith = `identity-activity get ${id}`;
    const { remediationTypes, remediationStatuses, primaryTargetEntity } = await remediesOf(session, id);
    const last = remediationStatuses?.find(({ remediationType }) => remediationType === REVERT)?.state;
    if (last === 'REMEDIATION_STATE_SUCCESS') return { unchanged: 'It has already been reverted.' };
    if (last === 'REMEDIATION_STATE_IN_PROGRESS')
      throw usageError('It is being reverted already.', `Follow that with: rsctl ${lookWith}`);
    const offer = remediationTypes?.find(({ type }) => type === REVERT);
    const entity = primaryTargetEntity?.entity;
    if (!offer?.isAvailable || !entity?.id) {
      const reason = (!offer?.isAvailable && shortValue(offer?.disabledReason)) || 'NOT_APPLICABLE';
      throw usageError(`The console does not offer to revert "${activity.title}". ${humanize(reason)}.`);
    }
    const { entity: target, changes } = activity.primaryTargetEntity ?? {};
    const steps = present(changes).map(
      (one) => `${one.attributeName}: from ${one.newValue || 'nothing'} to ${one.oldValue || 'nothing'}`,
    );
    return change(
      createRemediation,
      {
        input: {
          resourceId: entity.id,
          resourceType: entity.type === 'TENANT' ? 'RESOURCE_TYPE_IDP' : 'RESOURCE_TYPE_IDENTITY',
          remediationType: REVERT,
          location: 'REMEDIATION_LOCATION_ACTIVITY_LOG',
          targets: { targetType: 'REMEDIATION_TARGET_TYPE_ACTIVITY_EVENT', targetIds: [id] },
        },
      },
      {
        summary: `Revert "${activity.title}" on ${target?.name}`,
        facts: {
          'Made by': activity.actorEntity?.name,
          'Made at': activity.time && session.display.exactTime(Date.parse(activity.time)),
          Reverts: steps.join('; '),
        },
        warnings: ['This changes the live system, and rsctl cannot undo it.'],
        outcome(reply) {
          if (!reply?.remediationId) throw unnamedResult('remediation');
          return { data: { remediationId: reply.remediationId } };
        },
        verify: {
          async shows(after, reply) {
            const { state } =
              (await remediesOf(after, id)).remediationStatuses?.find(
                ({ remediationId }) => remediationId === reply?.remediationId,
              ) ?? {};
            if (state === 'REMEDIATION_STATE_FAILED')
              return new RsctlError('failed', 'The console could not revert the change.');
            return state === 'REMEDIATION_STATE_SUCCESS' && { message: `Reverted "${activity.title}".` };
          },
          tries: 10,
          notYet: 'The revert is requested, but has not finished.',
          lookWith,
        },
      },
    );
  },
});

import { iso, SECOND } from '#core/base/clock';
import { ACCOUNT } from '../auth/users';
import { clusterIdOf, isUnderWay, lastStepOf } from '../estate/events';
import type { EventSeries, Fault } from '../base/model';
import { connection, type PageArguments } from '../base/lists';
import { extended, type Context, type Fields } from '../base/part';
import { stableUuid } from '../base/random';
import { clusterView } from './cluster';

/** JSON text within JSON text, as a cluster reports it. */
const infoOf = ({ code, message, reason, remedy }: Fault) =>
  JSON.stringify({
    CdmInfo: JSON.stringify({ cause: { errorCode: code, message, remedy, cause: { message: reason } } }),
  });

export function eventView(context: Context, event: EventSeries): Fields {
  const { object, cluster, fault, steps, transferredBytes } = event;
  const last = lastStepOf(event);
  const seconds = (last.time - steps[0].time) / SECOND;
  return extended(context, 'event', event, {
    id: parseInt(event.id.slice(0, 8), 16),
    activitySeriesId: event.id,
    lastActivityType: event.type,
    lastActivityStatus: last.status,
    lastActivityMessage: last.message,
    severity: event.severity,
    progress: isUnderWay(event) ? `${event.progress ?? 0}%` : null,
    startTime: iso(steps[0].time),
    lastUpdated: iso(last.time),
    fid: object.id,
    objectId: () => stableUuid('cdm', object.id),
    objectName: object.name,
    objectType: object.type,
    location: object.location,
    cluster: () => cluster && clusterView(context, cluster),
    clusterUuid: clusterIdOf(event),
    clusterName: cluster?.name ?? 'Rubrik Security Cloud',
    isPolarisEventSeries: !cluster,
    causeErrorCode: fault?.code,
    causeErrorMessage: fault?.message,
    causeErrorReason: fault?.reason,
    causeErrorRemedy: fault?.remedy,
    failureReason: fault?.reason,
    slaDomainName: event.slaName,
    username: event.username,
    isOnDemand: event.username !== undefined,
    isCancelable: isUnderWay(event),
    logicalSize: event.logicalBytes,
    dataTransferred: transferredBytes,
    effectiveThroughput: transferredBytes && seconds ? Math.round(transferredBytes / seconds) : null,
    organizations: [{ id: ACCOUNT.orgId, name: ACCOUNT.orgName }],
    activityConnection: (args: PageArguments) =>
      connection([...steps.entries()].reverse(), args, ([index, step]) => ({
        id: `${event.id}-${index}`,
        time: iso(step.time),
        status: step.status,
        message: step.message,
        activityInfo: fault && step === last ? infoOf(fault) : null,
        type: event.type,
        severity: step === last ? event.severity : 'Info',
      })),
  });
}

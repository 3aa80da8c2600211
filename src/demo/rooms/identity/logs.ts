import { HOUR, iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { reverts } from '../../estate/risks';
import { connection, contains, definePart, filtered, oneOf, requires, sorted, stableUuid } from '../../kit';
import type { Context, Fields, PageArguments, World } from '../../kit';

const INTRUDER = '203.0.113.66';
const OFFICE = '192.0.2.41';

interface Range {
  start: string;
  end: string;
}

const isWithin = (time: string, { start, end }: Range) =>
  Date.parse(time) >= Date.parse(start) && Date.parse(time) <= Date.parse(end);
const entity = (name: string) => ({ id: stableUuid('identity', name), name, type: 'IDENTITY' });

const REVERT = 'REMEDIATION_TYPE_IDP_EVENT_REVERT';

export function changesIn(world: World) {
  const { anchor } = world;
  const changed = (
    hoursAgo: number,
    title: string,
    actor: string,
    target: string,
    [attributeName, oldValue, newValue]: string[],
  ) => ({
    id: stableUuid('identity-activity', title),
    title,
    time: iso(anchor - hoursAgo * HOUR),
    status: 'EVENT_STATUS_SUCCESS',
    actionType: `EVENT_ACTION_TYPE_${attributeName === 'member' ? 'MEMBERSHIP' : 'ATTRIBUTE'}_CHANGE`,
    activityProvider: 'ON_PREM_AD_EVENT',
    actorEntity: entity(actor),
    actorIpAddress: actor === 'svc-reporting' ? INTRUDER : OFFICE,
    remediationTypes: [
      { type: REVERT, isAvailable: true, disabledReason: 'REMEDIATION_DISABLED_REASON_UNSPECIFIED' },
    ],
    remediationStatuses: present([reverts(world).get(stableUuid('identity-activity', title))]).map(
      (remediationId) => ({ remediationId, remediationType: REVERT, state: 'REMEDIATION_STATE_SUCCESS' }),
    ),
    primaryTargetEntity: { entity: entity(target), changes: [{ attributeName, oldValue, newValue }] },
  });
  return [
    changed(7.5, 'Account control changed', 'svc-reporting', 'Tom Okafor', [
      'userAccountControl',
      '512',
      '66048',
    ]),
    changed(8, 'Admin added', 'svc-reporting', 'Domain Admins', ['member', '', 'svc-reporting']),
    changed(52, 'Member added', 'Tom Okafor', 'Finance', ['member', '', 'Priya Nair']),
  ];
}

function signInsIn({ anchor }: World) {
  const signIn = (hoursAgo: number, name: string, hasFailed = false) => {
    const isIntruder = name === 'svc-reporting';
    return {
      eventId: stableUuid('sign-in', String(hoursAgo)),
      eventTimestamp: iso(anchor - hoursAgo * HOUR),
      actorDisplayName: name,
      actorPrincipalName: `${name.toLowerCase().replace(' ', '.')}@acme.example`,
      result: `SIGNIN_LOG_RESULT_${hasFailed ? 'FAILURE' : 'SUCCESS'}`,
      failureCategory: hasFailed ? 'SIGNIN_LOG_FAILURE_CATEGORY_INVALID_CREDENTIALS' : null,
      riskLevel: `SIGNIN_LOG_RISK_LEVEL_${isIntruder ? 'HIGH' : 'NONE'}`,
      ipAddress: isIntruder ? INTRUDER : OFFICE,
      city: isIntruder ? '' : 'London',
      country: isIntruder ? '' : 'GB',
      applicationName: isIntruder ? 'VPN' : 'Microsoft 365',
      mfaStatus: isIntruder ? 'Not required' : 'Satisfied',
      provider: 'ENTRA_ID_SIGNIN_LOG',
    };
  };
  return [
    signIn(1, 'Priya Nair'),
    signIn(4, 'Tom Okafor'),
    signIn(8.5, 'svc-reporting'),
    ...[8.75, 9, 9.25].map((ago) => signIn(ago, 'svc-reporting', true)),
  ];
}

function activities(
  args: PageArguments & { filter?: Fields; orderBy?: { order?: string } },
  context: Context,
) {
  requires(context, 'VIEW_IDENTITY_RESILIENCY');
  const kept = filtered(changesIn(context.world), args.filter, {
    activityIds: oneOf((one) => one.id),
    actorIds: oneOf((one) => one.actorEntity.id),
    targetEntityIds: oneOf((one) => one.primaryTargetEntity.entity.id),
    statuses: oneOf((one) => one.status),
    actorIpAddresses: oneOf((one) => one.actorIpAddress),
    activityDateRange: ({ time }, range: Range) => isWithin(time, range),
  });
  return connection(sorted(kept, { sortOrder: args.orderBy?.order }, { time: (one) => one.time }), args);
}

function signinLogs(
  args: PageArguments & { timeRange: Range; filters?: Fields; sortBy?: { order?: string } },
  context: Context,
) {
  requires(context, 'VIEW_IDENTITY_RESILIENCY');
  const inRange = signInsIn(context.world).filter((one) => isWithin(one.eventTimestamp, args.timeRange));
  const kept = filtered(inRange, args.filters, {
    eventIds: oneOf((one) => one.eventId),
    displayNameSearchTerm: (one, part: string) => contains(one.actorDisplayName, part),
    results: oneOf((one) => one.result),
    riskLevels: oneOf((one) => one.riskLevel),
    ipAddresses: oneOf((one) => one.ipAddress),
  });
  return connection(
    sorted(kept, { sortOrder: args.sortBy?.order }, { time: (one) => one.eventTimestamp }),
    args,
  );
}

export default definePart({ queries: { activities, signinLogs } });

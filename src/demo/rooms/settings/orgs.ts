import { DAY, HOUR, iso } from '#core/base/clock';
import { PERSONAS, TENANT_ORG } from '../../auth/personas';
import { byId, drop, everywhere, people, type Permission } from '../../estate/people';
import {
  clusterById,
  clusterView,
  connection,
  contains,
  definePart,
  defineState,
  found,
  invalid,
  isoOrNull,
  requires,
  stableUuid,
  type Context,
  type ListArguments,
} from '../../kit';

interface OrgInput {
  name: string;
  fullName: string;
  description: string;
  allowedClusters: string[];
  permissions: Permission[];
  shouldEnforceMfaForAll: boolean;
  userInvites?: { email: string; isOrgAdmin: boolean }[];
  existingUsers?: { id: string }[];
  existingSsoGroups?: { id: string }[];
  newSsoGroups?: { name: string; isOrgAdmin: boolean }[];
}

const blank = { description: '', allowedClusters: [], permissions: [], shouldEnforceMfaForAll: false };

const orgs = defineState('orgs', (): (OrgInput & { id: string; used?: number })[] => [
  {
    ...blank,
    id: TENANT_ORG.id,
    name: TENANT_ORG.name,
    fullName: 'Acme EMEA',
    used: 4.2e12,
    shouldEnforceMfaForAll: true,
    permissions: everywhere(PERSONAS.tenant.operations),
    userInvites: [{ email: PERSONAS.tenant.email, isOrgAdmin: true }],
  },
  { ...blank, id: stableUuid('org', 'labs'), name: 'acme-labs', fullName: 'Acme Labs' },
]);

/** The tenant has a quota in London and none in Frankfurt. */
const quotasOf = (context: Context, { used }: { used?: number }) =>
  (used ? ['london-01', 'frankfurt-01'] : []).map((name, index) => ({
    cluster: clusterView(context, clusterById(context.world, stableUuid('cluster', name))),
    currentUsageGb: (used ?? 0) / 2e9,
    quotaOpt:
      index > 0
        ? null
        : {
            clusterCapacityQuotaType: 'LOGICAL_BYTES',
            currentUsageGb: 7400,
            softLimitGb: 8000,
            hardLimitGb: 10_000,
            usageComputedAt: iso(context.world.anchor - HOUR),
          },
  }));

const orgView = (org: OrgInput & { used?: number }) => ({
  authDomainConfig: 'INHERIT_AUTH_DOMAIN',
  replicationOnlyClusters: [],
  crossAccountCapabilities: [],
  selfServicePermissions: [],
  isEnvoyRequired: false,
  isInheritIpAllowlistDisabled: false,
  isServiceAccountDisabled: false,
  ...org,
  ssoGroups: (org.newSsoGroups ?? []).map((group) => ({ ...group, id: group.name })),
  allClusterCapacityQuotas: (_: unknown, context: Context) => quotasOf(context, org),
  physicalStorageUsed: org.used ?? 0,
  mfaStatus: org.shouldEnforceMfaForAll ? 'ENFORCED_BY_GLOBAL' : 'NOT_ENFORCED',
  users: (org.userInvites ?? []).map(({ email, isOrgAdmin }) => ({ id: email, isOrgAdmin, user: { email } })),
});

interface Grant {
  id: number;
  ticketNumber: string;
  start: number;
  hours: number;
  user: { id: string; email: string };
  by: string;
  revokedAt?: number;
}

const grants = defineState('supportAccess', ({ anchor }): Grant[] => {
  const { id, email } = PERSONAS.owner;
  return [
    { id: 2, ticketNumber: '00481516', start: anchor - 5 * HOUR, hours: 96, user: { id, email }, by: email },
    { id: 1, ticketNumber: '00467230', start: anchor - 40 * DAY, hours: 24, user: { id, email }, by: email },
  ];
});

export default definePart({
  queries: {
    orgs(args: ListArguments & { nameFilter?: string }, context) {
      requires(context, 'VIEW_ORGANIZATION');
      return connection(
        orgs(context.world).filter(({ name }) => contains(name, args.nameFilter ?? '')),
        args,
        orgView,
      );
    },
    org({ orgId }: { orgId: string }, context) {
      requires(context, 'VIEW_ORGANIZATION');
      return orgView(byId(orgs(context.world), 'organization', orgId));
    },
    validateOrgName: ({ input: { name } }: { input: { name: string } }, { world }) => ({
      nameValidity: orgs(world).some((org) => org.name === name)
        ? 'ALREADY_EXISTS'
        : /^[\w-]+$/.test(name)
          ? 'VALID'
          : 'ILLEGAL',
    }),
    allAllowedOrgAdminOperations: () =>
      [
        ...new Set(['VIEW_REPORT', ...Object.values(PERSONAS).flatMap(({ operations }) => operations)]),
      ].filter((one) => one !== 'EDIT_ORGANIZATION'),
    allObjectsAlreadyAssignedToOrgs(
      args: { objectIdsForHierarchyTypes: Permission['objectsForHierarchyTypes']; targetOrgId?: string },
      { world },
    ) {
      const held = orgs(world)
        .filter(({ id }) => id !== args.targetOrgId)
        .flatMap((org) => org.permissions.flatMap((one) => one.objectsForHierarchyTypes))
        .flatMap((scope) => scope.objectIds);
      return args.objectIdsForHierarchyTypes.map((scope) => ({
        ...scope,
        objectIds: scope.objectIds.filter((id) => held.includes(id)),
      }));
    },
    supportUserAccesses(args: ListArguments, context) {
      requires(context, 'VIEW_SUPPORT_USER_SESSIONS');
      return connection(
        grants(context.world),
        args,
        ({ id, ticketNumber, start, hours, user, by, revokedAt }) => ({
          id,
          ticketNumber,
          durationInHours: hours,
          accessStatus: `SUPPORT_ACCESS_STATUS_${revokedAt ? 'REVOKED' : start + hours * HOUR > context.now ? 'OPEN' : 'CLOSED'}`,
          startTime: iso(start),
          endTime: iso(start + hours * HOUR),
          actualEndTime: isoOrNull(revokedAt),
          impersonatedUser: user,
          accessProviderUser: { email: by },
        }),
      );
    },
  },
  mutations: {
    createOrg({ input }: { input: OrgInput }, context) {
      requires(context, 'EDIT_ORGANIZATION');
      if (orgs(context.world).some(({ name }) => name === input.name))
        throw invalid('an organization has that name');
      const id = context.newId();
      orgs(context.world).push({ ...input, id });
      return { organizationId: id };
    },
    updateOrg({ input }: { input: OrgInput & { organizationId: string } }, context) {
      requires(context, 'EDIT_ORGANIZATION');
      const org = byId(orgs(context.world), 'organization', input.organizationId);
      // A member who is not named again is lost.
      const users = org.userInvites?.filter(({ email }) =>
        input.existingUsers?.some(({ id }) => id === email),
      );
      const groups = org.newSsoGroups?.filter(({ name }) =>
        input.existingSsoGroups?.some(({ id }) => id === name),
      );
      Object.assign(org, input, {
        userInvites: [...(users ?? []), ...(input.userInvites ?? [])],
        newSsoGroups: [...(groups ?? []), ...(input.newSsoGroups ?? [])],
      });
      return { organizationId: org.id };
    },
    updateSupportUserAccess({ input }: { input: { id: number; newDurationInHours: number } }, context) {
      requires(context, 'ALLOW_SUPPORT_USER_SESSIONS');
      found(
        grants(context.world).find(({ id }) => id === input.id),
        'support access',
        String(input.id),
      ).hours = input.newDurationInHours;
      return null;
    },
    deleteOrg({ input }: { input: { organizationId: string } }, context) {
      requires(context, 'EDIT_ORGANIZATION');
      if (input.organizationId === TENANT_ORG.id)
        throw invalid('the demo keeps its own sign-ins as they are');
      return drop(orgs(context.world), byId(orgs(context.world), 'organization', input.organizationId));
    },
    enableSupportUserAccess(
      { input }: { input: { ticketNumber: string; durationInHours: number; impersonatedUserId: string } },
      context,
    ) {
      requires(context, 'ALLOW_SUPPORT_USER_SESSIONS');
      const { id, name } = byId(people(context.world).users, 'user', input.impersonatedUserId);
      const all = grants(context.world);
      all.unshift({
        id: all.length + 1,
        ticketNumber: input.ticketNumber,
        start: context.now,
        hours: input.durationInHours,
        user: { id, email: name },
        by: context.user.email,
      });
      return null;
    },
    disableSupportUserAccess({ input }: { input: { id: number } }, context) {
      requires(context, 'ALLOW_SUPPORT_USER_SESSIONS');
      found(
        grants(context.world).find(({ id }) => id === input.id),
        'support access',
        String(input.id),
      ).revokedAt = context.now;
      return null;
    },
  },
});

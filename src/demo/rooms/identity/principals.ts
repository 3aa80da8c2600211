import { IDENTITIES, type Identity } from '../../estate/identities';
import { countsOf, filesOpenTo } from '../../estate/sensitive-data';
import { risks } from '../../estate/risks';
import {
  connection,
  contains,
  definePart,
  defineState,
  filtered,
  found,
  oneOf,
  requires,
  sorted,
  stableUuid,
} from '../../kit';
import type { Context, Fields, PageArguments, SortArguments } from '../../kit';

const setup = defineState('identity-setup', () => ({ isComplete: false }));
const RISKS = ['NO_RISK', 'LOW_RISK', 'MEDIUM_RISK', 'HIGH_RISK'];

function view({ world }: Context, identity: Identity) {
  const open = risks(world).violations.filter(
    ({ resourceId, status }) => resourceId === identity.principalId && /OPEN|PROGRESS/.test(status),
  );
  const alerts = open.filter(({ label }) => !label.startsWith('IV')).length;
  return {
    ...identity,
    ...countsOf(filesOpenTo(identity)),
    sensitiveObjectCount: { totalCount: new Set(filesOpenTo(identity).map(({ workload }) => workload)).size },
    department: '',
    title: '',
    identityViolationInfo: { totalCount: open.length - alerts },
    alertInfo: { totalCount: alerts },
  };
}

export default definePart({
  queries: {
    principalSummaries(args: PageArguments & { filter?: Fields; sort?: SortArguments }, context) {
      const isForData = args.filter?.featureFilter === 'DAG';
      requires(context, isForData ? 'VIEW_DATA_ACCESS_GOVERNANCE' : 'VIEW_IDENTITY_RESILIENCY');
      const kept = filtered(IDENTITIES, args.filter, {
        featureFilter: () => true,
        principalName: ({ fullName }, part: string) => contains(fullName, part),
        principalTypes: oneOf((one) => one.principalType),
        idpTypesFilter: oneOf((one) => one.idpType),
        riskLevel: oneOf((one) => one.riskLevel),
        privilegeTypesFilter: oneOf((one) => one.privilegeType),
      });
      const rows = sorted(kept, args.sort ?? {}, {
        NAME: (one) => one.fullName,
        RISK_LEVEL: (one) => RISKS.indexOf(one.riskLevel),
      });
      return connection(rows, args, (one) => view(context, one));
    },
    principalDetails({ sid }: { sid: string }, context) {
      requires(context, 'VIEW_IDENTITY_RESILIENCY');
      const identity = found(
        IDENTITIES.find(({ principalId }) => principalId === sid),
        'Principal',
        sid,
      );
      return {
        principalSummary: view(context, identity),
        directGroups: identity.groups.map((name) => ({ name, sid: stableUuid('identity', name) })),
      };
    },
    isIdentitySecurityRoleAssignmentComplete: (_: unknown, { world }) => setup(world).isComplete,
  },
  mutations: {
    setIsIdentitySecurityRoleAssignmentComplete(
      { irRoomConfigured }: { irRoomConfigured: boolean },
      context,
    ) {
      requires(context, 'MANAGE_IDENTITY_RESILIENCY');
      setup(context.world).isComplete = irRoomConfigured;
      return null;
    },
  },
});

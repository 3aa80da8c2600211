import { PERSONAS, type DemoRole } from '../../auth/personas';
import { orgOf } from '../../auth/users';
import type { DemoUser } from '../../base/model';
import { definePart } from '../../kit';

const FLAGS = {
  GranularRbacEnabled: true,
  GranularRadarRbacEnabled: true,
  OrgSelfServiceEnabled: true,
  SupportImpersonationEnabled: true,
  QuorumAuthorizationEnabled: true,
  MandatoryTotpEnabled: false,
  PasswordlessEnabled: false,
  WebAuthnEnabled: false,
  SsoLoginEnabled: true,
  LdapLoginEnabled: false,
  FederatedLoginEnabled: true,
  PausePollingEnabled: true,
  ErrorReplayEnabled: false,
  LoginRefactorEnabled: false,
  LocalizationEnabled: true,
};

const personaOf = (user: DemoUser) => Object.values(PERSONAS).find(({ id }) => id === user.id);

function rolesOf(user: DemoUser) {
  const roles: Omit<DemoRole, 'operations'>[] = personaOf(user)?.roles ?? [
    { id: user.id, name: 'Custom', isOrgAdmin: user.isOwner },
  ];
  const rbacObject = {
    clusterId: '',
    managedId: { id: 'GlobalResource', objectType: 'ROOT' },
    workloadHierarchy: 'AllSubHierarchyType',
  };
  // The user's own list is the one that is enforced.
  const effectiveRbacPermissions = [{ operations: user.operations, rbacObject }];
  return roles.map((role) => ({ ...role, description: '', orgId: orgOf(user).id, effectiveRbacPermissions }));
}

export default definePart({
  queries: {
    featureFlagAll: () => ({
      flags: Object.entries(FLAGS).map(([name, isOn]) => ({ name, variant: String(isOn) })),
    }),
    currentUser: (_, { user }) => ({
      id: user.id,
      email: user.email,
      username: user.email,
      isAccountOwner: user.isOwner,
      eulaState: { isAccepted: true },
      roles: rolesOf(user),
      allOrgs: orgOf(user).isGlobal ? [] : [orgOf(user)],
    }),
    currentOrg: (_, { user }) => ({
      ...orgOf(user),
      fullName: orgOf(user).name,
      permissions: PERSONAS[orgOf(user).isGlobal ? 'owner' : 'tenant'].operations.map((operation) => ({
        operation,
        objectsForHierarchyTypes: [],
      })),
    }),
  },
});

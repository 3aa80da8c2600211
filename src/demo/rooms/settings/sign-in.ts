import { DAY, iso } from '#core/base/clock';
import { users } from '../../auth/users';
import { samlRequestFor } from '../../browser/providers';
import { byId, drop, knownRoleIds, people, type Holder } from '../../estate/people';
import {
  connection,
  definePart,
  defineState,
  invalid,
  isSameSecret,
  refusal,
  requires,
  stableUuid,
} from '../../kit';
import type { Context, Fields, ListArguments } from '../../kit';

type Row = Fields & { id: string };

const PROVIDER = {
  isDefault: false,
  allowIdpInitiatedSso: false,
  isForceAuthnEnabled: false,
  signOutUrl: '',
  signingCertificate: '',
  idpClaimAttributes: [],
};
const DIRECTORY = { baseDn: '', dynamicDnsName: '', isTotpEnforced: false, ldapServers: [] };
/** The demo has no clock to share with an authenticator app. */
const CODE = '123456';

const domains = defineState('authDomains', ({ anchor }): Record<'providers' | 'directories', Row[]> => ({
  providers: [
    {
      ...PROVIDER,
      id: stableUuid('provider', 'acme-okta'),
      name: 'acme-okta',
      isDefault: true,
      entityId: 'https://sso.acme.example/saml',
      signInUrl: 'https://sso.acme.example/saml/login',
      signOutUrl: 'https://sso.acme.example/saml/logout',
      idpClaimAttributes: [
        { attributeType: 'EMAIL', name: 'email' },
        { attributeType: 'GROUPS', name: 'groups' },
      ],
      expirationDate: iso(anchor + 210 * DAY),
    },
  ],
  directories: [
    {
      ...DIRECTORY,
      id: stableUuid('ldap', 'corp'),
      name: 'corp',
      baseDn: 'dc=acme,dc=example',
      bindUserName: 'svc-ldap',
      userNameAttr: 'sAMAccountName',
      isTotpEnforced: true,
      ldapServers: [{ hostname: 'dc1.acme.example', port: 636, useTls: true }],
    },
  ],
}));

function domainsOf(context: Context) {
  requires(context, 'MANAGE_AUTH_DOMAIN');
  return domains(context.world);
}

const userOf = ({ world }: Context, id: string) => byId(people(world).users, 'user', id);

const forEachUser =
  <Input>(apply: (user: Holder, input: Input, context: Context) => void, reply: true | null) =>
  ({ input }: { input: Input & { userIds: string[] } }, context: Context) => {
    requires(context, 'MANAGE_USER');
    for (const user of input.userIds.map((id) => userOf(context, id))) apply(user, input, context);
    return reply;
  };

function addUser(context: Context, name: string, roleIds: string[], more: Partial<Holder> = {}) {
  requires(context, 'MANAGE_USER');
  const user = { id: context.newId(), name, roleIds: knownRoleIds(context.world, roleIds), ...more };
  people(context.world).users.push(user);
  return user.id;
}

function setMfa({ world }: Context, user: Holder, hasMfa: boolean) {
  user.hasMfa = hasMfa;
  const login = users(world).find(({ id }) => id === user.id);
  if (login) login.hasMfa = hasMfa;
}

export default definePart({
  routes: {
    'POST /api/saml/test/request': ({ url, fields }, { world, user }) => {
      if (!user) return refusal(401, url.pathname, 'UNAUTHENTICATED: sign in first');
      const provider = domains(world).providers.find(({ id }) => id === fields.idp_id);
      if (!provider) return refusal(404, url.pathname, 'NOT_FOUND: no such identity provider');
      return { json: samlRequestFor(provider.id, '/sso/request_test') };
    },
  },
  queries: {
    allCurrentOrgIdentityProviders(_, context) {
      const { users, groups } = people(context.world);
      return domainsOf(context).providers.map((provider) => ({
        ...provider,
        spInitiatedTestUrl: `https://acme-demo.example/sso/request_test?connection=${provider.id}`,
        activeUserCount: users.filter(
          (user) => user.domain === 'SSO' && user.lastLogin && provider.signOutUrl,
        ).length,
        authorizedGroupsCount: provider.signOutUrl ? groups.length : 0,
      }));
    },
    ldapIntegrationConnection: (args: ListArguments, context) =>
      connection(domainsOf(context).directories, args),
    federatedLoginStatus: () => ({ enabled: true }),
    totpConfigStatus({ userId }: { userId: string }, context) {
      const { hasMfa = false, mustUseMfa = false } = userOf(context, userId);
      return { isEnabled: hasMfa, isEnforced: mustUseMfa, isSupported: true };
    },
    passkeyInfo: (_, { world }) => ({
      passkeys: [
        {
          credentialId: 'demo-passkey',
          passkeyName: 'Work laptop',
          os: 'macOS',
          browser: 'Firefox',
          createdAt: iso(world.anchor - 60 * DAY),
          userLastValidatedAt: iso(world.anchor - DAY),
        },
      ],
    }),
  },
  mutations: {
    createUserWithPassword: ({ input }: { input: { email: string; roleIds: string[] } }, context) =>
      addUser(context, input.email, input.roleIds),
    createSsoUsers: ({ input }: { input: { userEmails: string[]; roleIds: string[] } }, context) => ({
      userIds: input.userEmails.map((email) => addUser(context, email, input.roleIds, { domain: 'SSO' })),
    }),
    lockUsersByAdmin: forEachUser(
      (user, _, { now }) => Object.assign(user, { lockedAt: now, isLockedByAdmin: true }),
      null,
    ),
    resetUsersPasswordsWithUserIds: forEachUser(
      (user, _, { world }) => delete users(world).find(({ id }) => id === user.id)?.password,
      null,
    ),
    deleteTotpConfigs: forEachUser((user, _, context) => setMfa(context, user, false), true),
    setUserLevelTotpEnforcement: forEachUser<{ isEnforced: boolean }>(
      (user, input) => (user.mustUseMfa = input.isEnforced),
      true,
    ),
    updateAccountOwner({ userId }: { userId: string }, context) {
      if (!context.user.isOwner) throw invalid('only an owner can name an owner');
      return (userOf(context, userId).isOwner = true);
    },
    changeCurrentUserPassword(
      { input }: { input: { currentPassword: string; newPassword: string } },
      context,
    ) {
      const login = byId(users(context.world), 'user', context.user.id);
      if (!isSameSecret(login.password, input.currentPassword))
        throw invalid('the current password is wrong');
      login.password = input.newPassword;
      return null;
    },
    generateTotpSecret({ userId }: { userId: string }, context) {
      const user = Object.assign(userOf(context, userId), { hasNewSecret: true });
      const secret = 'DEMOONLYDEMOONLY';
      return { secret, secretUri: `otpauth://totp/acme-demo:${user.name}?secret=${secret}&issuer=acme-demo` };
    },
    setTotpConfig({ input }: { input: { userId: string; otp: string } }, context) {
      const user = userOf(context, input.userId);
      if (!user.hasNewSecret) throw invalid('no secret has been generated');
      if (!isSameSecret(input.otp, CODE)) throw invalid(`the code is wrong: the demo takes ${CODE}`);
      setMfa(context, user, true);
      return true;
    },
    addIdentityProvider({ input }: { input: Fields }, context) {
      const provider = { ...PROVIDER, isDefault: !input.isTemp, ...input, id: context.newId() };
      domainsOf(context).providers.push(provider);
      return provider;
    },
    modifyIdentityProvider({ input: { idpId, ...values } }: { input: Fields & { idpId: string } }, context) {
      const { providers } = domainsOf(context);
      const provider = byId(providers, 'identity provider', idpId);
      if (values.isDefault) for (const other of providers) other.isDefault = false;
      Object.assign(provider, values);
      return null;
    },
    deleteIdentityProviderById({ input }: { input: { idpId: string } }, context) {
      const { providers } = domainsOf(context);
      drop(providers, byId(providers, 'identity provider', input.idpId));
      return null;
    },
    updateLdapIntegration({ id, ...values }: Fields & { id?: string }, context) {
      const { directories } = domainsOf(context);
      const old = id ? byId(directories, 'directory', id) : undefined;
      if (old) drop(directories, old);
      // What an edit leaves out is lost.
      const directory = {
        ...DIRECTORY,
        ...values,
        bindUserPassword: undefined,
        isTotpEnforced: !!old?.isTotpEnforced,
        id: id ?? context.newId(),
      };
      directories.push(directory);
      return directory.id;
    },
    setLdapMfaSetting({ input }: { input: { ldapId: string; isTotpEnforced: boolean } }, context) {
      byId(domainsOf(context).directories, 'directory', input.ldapId).isTotpEnforced = input.isTotpEnforced;
      return true;
    },
    removeLdapIntegration({ id }: { id: string }, context) {
      const { directories } = domainsOf(context);
      return drop(directories, byId(directories, 'directory', id));
    },
  },
});

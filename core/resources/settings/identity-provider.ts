import { present } from '#core/base/collections';
import { bool, defineResource, named, num, query, str, type ReplyOf } from '#core/model';

const providers = query('allCurrentOrgIdentityProviders', {}, [
  {
    ...named,
    entityId: str,
    isDefault: bool,
    activeUserCount: num,
    authorizedGroupsCount: num,
    expirationDate: str,
    signInUrl: str,
    signOutUrl: str,
    spInitiatedTestUrl: str,
    allowIdpInitiatedSso: bool,
  },
]);

export default defineResource<ReplyOf<typeof providers>[number]>()({
  name: 'identity-provider',
  room: 'settings',
  summary: 'SAML providers for single sign-on',
  examples: ['identity-provider list', 'identity-provider get acme-okta'],
  access: 'authDomains',
  route: 'settings/identity_providers',
  list: async ({ api }) => present(await api.send(providers, {})),
  fields: {
    id: (provider) => provider.id,
    name: (provider) => provider.name,
    isDefault: { kind: 'boolean', value: (provider) => provider.isDefault },
    users: { kind: 'number', value: (provider) => provider.activeUserCount },
    groups: { kind: 'number', value: (provider) => provider.authorizedGroupsCount },
    expiresAt: { kind: 'time', value: (provider) => provider.expirationDate },
    entityId: (provider) => provider.entityId,
    signInUrl: (provider) => provider.signInUrl,
    signOutUrl: (provider) => provider.signOutUrl,
    testUrl: (provider) => provider.spInitiatedTestUrl,
    canStartSignIn: { kind: 'boolean', value: (provider) => provider.allowIdpInitiatedSso },
  },
  columns: ['name', 'isDefault', 'users', 'groups', 'expiresAt'],
});

import { bool, defineResource, defineSummary, noun, query, type ReplyOf } from '#core/model';
import { actions } from './identity-provider/actions';
import { claimOf, readProviders, type Provider } from './identity-provider/read';
import { given } from './people/shared';

const federatedLogin = query('federatedLoginStatus', {}, { enabled: bool });

const test = defineSummary<Provider>()({
  summary: 'The address at which to try a sign-in',
  examples: ['identity-provider test acme-okta'],
  access: 'authDomains',
  filters: {
    provider: {
      type: 'reference',
      to: noun<Provider>('identity-provider'),
      required: true,
      positional: true,
      help: 'The provider',
    },
  },
  load: (_, { provider }) => Promise.resolve(provider.row),
  fields: {
    name: (provider) => provider.name,
    testUrl: { label: 'Sign in at', value: (provider) => provider.spInitiatedTestUrl || null },
    users: { kind: 'number', label: 'Signed in now', value: (provider) => provider.activeUserCount },
    next: {
      label: 'If that works',
      value: ({ id, isDefault }) =>
        isDefault ? null : `rsctl identity-provider make-default ${id} --tested`,
    },
  },
});

const federation = defineSummary<ReplyOf<typeof federatedLogin>>()({
  summary: "Whether the console's users can sign in to clusters",
  examples: ['identity-provider federation'],
  access: 'securityPolicy',
  load: async ({ api }) => given(await api.send(federatedLogin, {}), 'the setting'),
  fields: { isEnabled: { kind: 'boolean', value: (status) => status.enabled } },
});

export default defineResource<Provider>()({
  name: 'identity-provider',
  room: 'settings',
  summary: 'SAML providers for single sign-on',
  examples: ['identity-provider list', 'identity-provider get acme-okta'],
  access: 'authDomains',
  route: 'settings/identity_providers',
  list: (session) => readProviders(session),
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
    emailClaim: (provider) => claimOf(provider, 'EMAIL'),
    groupClaim: (provider) => claimOf(provider, 'GROUPS'),
    canStartSignIn: { kind: 'boolean', value: (provider) => provider.allowIdpInitiatedSso },
  },
  columns: ['name', 'isDefault', 'users', 'groups', 'expiresAt'],
  views: { test, federation },
  actions,
});

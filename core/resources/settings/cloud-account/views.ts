import { present } from '#core/base/collections';
import { defineEnum, defineList, noun } from '#core/model';
import { readPolicies } from './aws';
import { readRole } from './azure';
import { feature, usesOf, type Account, type Use } from './read';

export const ofAccount = {
  account: {
    type: 'reference',
    to: noun<Account>('cloud-account'),
    positional: true,
    required: true,
    help: 'The cloud account',
  },
} as const;

const status = defineEnum(
  'cloud feature status',
  {
    CONNECTED: 'success',
    CONNECTING: 'progress',
    DISABLING: 'progress',
    DISABLED: 'muted',
    DISCONNECTED: 'critical',
    MISSING_PERMISSIONS: 'warning',
  },
  'CloudAccountStatus',
);
const provider = defineEnum('provider with published permissions', { AWS: { label: 'AWS' }, AZURE: {} });

export const features = defineList<Use>()({
  summary: 'What an account is used for, and whether each use is connected',
  examples: ['cloud-account features acme-prod'],
  filters: ofAccount,
  list: (session, { filters }) => usesOf(session, filters.account.row),
  fields: {
    feature: { kind: 'enum', of: feature, value: (use) => use.feature },
    status: { kind: 'enum', of: status, value: (use) => use.status },
    nativeId: (use) => use.nativeId,
    regions: { kind: 'list', value: (use) => use.regions },
    stack: (use) => use.stackArn || null,
  },
  columns: ['feature', 'status', 'nativeId', 'regions'],
});

type Grant = Record<'scope' | 'name' | 'policy', string | null | undefined>;
const names = (list?: { permission?: string | null }[] | null) => present(list).map((one) => one.permission);

export const permissions = defineList<Grant>()({
  summary: 'The policies that AWS roles or an Azure app need',
  examples: [
    'cloud-account permissions aws -o json',
    'cloud-account permissions azure --feature exocompute -o json',
  ],
  filters: {
    provider: { type: 'choice', of: provider, positional: true, required: true, help: 'The provider' },
    feature: {
      type: 'choice',
      of: feature,
      many: true,
      default: 'protection',
      help: 'What the account is used for',
    },
  },
  async list(session, { filters }) {
    if (filters.provider === 'AWS')
      return (await readPolicies(session, filters.feature)).flatMap(
        ({ externalArtifactKey: scope, ...one }) => [
          ...present(one.awsManagedPolicies).map((policy) => ({ scope, name: 'Managed by AWS', policy })),
          ...present(one.customerManagedPolicies).map((own) => ({
            scope,
            name: own.policyName,
            policy: own.policyDocumentJson,
          })),
        ],
      );
    const grants = filters.feature.map(async (key) => {
      const role = await readRole(session, key);
      return Object.entries({
        Subscription: role?.rolePermissions,
        'Resource group': role?.resourceGroupRolePermissions,
      }).flatMap(([scope, all]) =>
        present(all).map((one) => ({
          scope,
          name: feature.describe(key).label,
          policy: JSON.stringify({
            actions: names(one.includedActionsWithUseCase),
            notActions: names(one.excludedActionsWithUseCase),
            dataActions: names(one.includedDataActionsWithUseCase),
            notDataActions: names(one.excludedDataActionsWithUseCase),
          }),
        })),
      );
    });
    return (await Promise.all(grants)).flat();
  },
  fields: { scope: (one) => one.scope, name: (one) => one.name, policy: (one) => one.policy },
  columns: ['scope', 'name', 'policy'],
});

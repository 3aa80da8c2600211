import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { requireSecret } from '#core/engine/read/secret';
import { azureAccountRegion } from '#core/workloads/kit/cloud-regions';
import { asSent, bool, change, flow, mutation, num, query, str, type Session } from '#core/model';
import { describe, forArchives, untilConnected, type Kind, type Order } from './order';
import type { Feature } from './read';

const role = [
  {
    includedActionsWithUseCase: [{ permission: str }],
    includedDataActionsWithUseCase: [{ permission: str }],
    excludedActionsWithUseCase: [{ permission: str }],
    excludedDataActionsWithUseCase: [{ permission: str }],
  },
];
const config = query(
  'azureCloudAccountPermissionConfig',
  { feature: 'CloudAccountFeature!', permissionsGroups: '[PermissionsGroup!]!' },
  {
    permissionVersion: num,
    permissionsGroupVersions: [{ permissionsGroup: str, version: num }],
    rolePermissions: role,
    resourceGroupRolePermissions: role,
  },
);
const setApp = mutation(
  'setAzureCloudAccountCustomerAppCredentials',
  { input: 'SetAzureCloudAccountCustomerAppCredentialsInput!' },
  bool,
);
const add = mutation(
  'addAzureCloudAccountWithoutOauth',
  { input: 'AddAzureCloudAccountWithoutOauthInput!' },
  { status: [{ error: str }] },
);
const createForArchives = mutation(
  'createAzureAccount',
  { input: 'CreateAzureAccountInput!' },
  { cloudAccountId: str },
);

export const SUBSCRIPTION_ID: Kind['id'] = [
  /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/,
  'a UUID in lower case',
];

export const regionsOf = (order: Order) => present(order.region).map((one) => azureAccountRegion.parse(one));

export function cloudOf([region = '']: readonly string[]) {
  if (region.startsWith('USGOV')) return 'AZUREUSGOVERNMENTCLOUD';
  return region.startsWith('CHINA') ? 'AZURECHINACLOUD' : 'AZUREPUBLICCLOUD';
}

export const readRole = ({ api }: Session, feature: Feature) =>
  api.send(config, { feature, permissionsGroups: [] });

export const subscription: Kind = {
  label: 'Azure',
  cloud: 'AZURE',
  id: SUBSCRIPTION_ID,
  needs: ['nativeId', 'tenant', 'region', 'resourceGroup'],
  takes: ['feature', 'appId', 'secretFile'],
  async plan(session, order) {
    const { name, nativeId, appId, tenant: tenantDomainName } = order;
    if (order.secretFile && !appId) throw usageError('--secret-file needs --app-id.');
    const regions = regionsOf(order);
    const [region = ''] = regions;
    const azureCloudType = cloudOf(regions);
    const appSecretKey =
      appId && (await requireSecret(session, order.secretFile, 'secretFile', "The app's secret"));
    const features = await Promise.all(
      order.features.map(async (featureType) => {
        const versions = await readRole(session, featureType);
        return {
          featureType,
          policyVersion: versions?.permissionVersion,
          permissionsGroups: asSent(versions?.permissionsGroupVersions),
          resourceGroup: { name: order.resourceGroup, region: asSent(region) },
        };
      }),
    );
    const warnings = [
      'The app must already have the roles that this prints: rsctl cloud-account permissions azure -o json',
    ];
    const storing = {
      summary: "Store the app's credentials",
      plan: () =>
        change(
          setApp,
          { input: { appId, appSecretKey, tenantDomainName, azureCloudType, shouldReplace: false } },
          {
            summary: "Store the app's credentials",
            outcome(isStored) {
              if (!isStored)
                throw new RsctlError('failed', "The console did not take the app's credentials.");
              return {};
            },
          },
        ),
    };
    return flow(session, { ...describe(order), warnings }, [
      ...(appId ? [storing] : []),
      {
        summary: 'Add the subscription',
        plan: () =>
          change(
            add,
            {
              input: {
                tenantDomainName,
                azureCloudType,
                regions: asSent(regions),
                subscriptions: [{ subscription: { name, nativeId }, features }],
              },
            },
            {
              summary: 'Add the subscription',
              verify: untilConnected('AZURE', order),
            },
          ),
      },
    ]);
  },
};

export const archiveSubscription: Kind = {
  label: 'Azure for archives',
  cloud: 'AZURE',
  id: SUBSCRIPTION_ID,
  needs: ['nativeId'],
  plan: (_, order) =>
    change(
      createForArchives,
      { input: { name: order.name, subscriptionId: order.nativeId } },
      forArchives(order),
    ),
};

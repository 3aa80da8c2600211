import {
  contains,
  definePart,
  defineState,
  filtered,
  found,
  invalid,
  requires,
  stableUuid,
  startJob,
  type Context,
  type Filter,
} from '../../kit';
import { CLOUD_ACCOUNTS } from '../data-protection/cloud-accounts';

export interface Use {
  feature: string;
  status: string;
  stackArn: string;
  regions: string[];
}
export interface Account {
  id: string;
  cloud: string;
  name: string;
  nativeId: string;
  uses: Use[];
  holdsArchives: boolean;
}

const REGIONS: Record<string, string[]> = { AWS: ['EU_WEST_2'], AZURE: ['UKSOUTH'] };

export const cloudAccounts = defineState('cloud-accounts', (): Account[] =>
  CLOUD_ACCOUNTS.map(({ id, cloud, name, nativeId }) => ({
    ...{ id, cloud, name, nativeId },
    holdsArchives: ['acme-prod', 'acme-corp'].includes(name),
    uses: ['CLOUD_NATIVE_PROTECTION', 'CLOUD_NATIVE_ARCHIVAL', 'EXOCOMPUTE'].map((feature) => ({
      feature,
      status: feature === 'CLOUD_NATIVE_ARCHIVAL' ? 'MISSING_PERMISSIONS' : 'CONNECTED',
      stackArn: name === 'acme-prod' ? `arn:aws:cloudformation:eu-west-2:${nativeId}:stack/backup` : '',
      regions: REGIONS[cloud] ?? [],
    })),
  })),
);

export const accountsOf = ({ world }: Context, cloud: string) =>
  cloudAccounts(world).filter((one) => one.cloud === cloud && one.uses.length > 0);

/** By the console's id or the provider's. */
export const accountWith = ({ world }: Context, id = '') =>
  found(
    cloudAccounts(world).find((one) => one.id === id || one.nativeId === id),
    'Cloud account',
    id,
  );

export const accountJob = (context: Context, what: string, onSuccess?: () => void) =>
  startJob(context, { type: 'Configuration', what, onSuccess }).id;

interface With<Input> {
  input: Input;
}
interface AwsOrder {
  awsChildAccounts: { accountName: string; nativeId: string }[];
  features: string[];
  awsRegions: string[];
  stackName?: string;
}
interface Named {
  name: string;
  nativeId: string;
}

const TYPES: Record<string, string> = {
  AWS: 'AwsAccount',
  AZURE: 'AzureAccount',
  GCP: 'GcpRoleBasedAccount',
};
const ROLE = 'CROSSACCOUNT_ROLE_ARN';
const apps = defineState('azure-apps', () => new Set<string>());
const view = ({ id, name, cloud, uses }: Account) => ({
  __typename: TYPES[cloud],
  cloudAccountId: id,
  name,
  cloudProvider: `CLOUD_ACCOUNT_${cloud}`,
  connectionStatus: uses.every(({ status }) => ['CONNECTED', 'MISSING_PERMISSIONS'].includes(status))
    ? 'CONNECTED'
    : 'DISCONNECTED',
});

export function enrol(
  context: Context,
  cloud: string,
  { name, nativeId }: Named,
  features: string[],
  use: Partial<Use> = {},
) {
  requires(context, `ADD_${cloud}_CLOUD_ACCOUNT`);
  const all = cloudAccounts(context.world);
  const known = all.find((one) => one.nativeId === nativeId);
  const account = known ?? { id: context.newId(), cloud, name, nativeId, uses: [], holdsArchives: false };
  if (!known) all.push(account);
  account.holdsArchives ||= features.length === 0;
  account.uses = [
    ...account.uses.filter(({ feature }) => !features.includes(feature)),
    ...features.map((feature) => ({ feature, status: 'CONNECTED', stackArn: '', regions: [], ...use })),
  ];
  return account;
}

function connect({ uses }: Account) {
  for (const use of uses) if (use.status === 'CONNECTING') use.status = 'CONNECTED';
}

function useOf(context: Context, id: string | undefined, feature = '') {
  const account = accountWith(context, id);
  requires(context, `DELETE_${account.cloud}_CLOUD_ACCOUNT`);
  return found(
    account.uses.find((use) => use.feature === feature),
    'Feature',
    feature,
  );
}

function disable(context: Context, id: string | undefined, feature: string) {
  const use = useOf(context, id, feature);
  return {
    jobId: accountJob(context, `disabling of ${feature}`, () => (use.status = 'DISABLED')),
    error: '',
  };
}

function drop(context: Context, id: string | undefined, feature = '', isForced = false) {
  const [account, use] = [accountWith(context, id), useOf(context, id, feature)];
  if (!isForced && feature.endsWith('PROTECTION') && use.status === 'CONNECTED')
    throw invalid('Disable the feature first.');
  account.uses = account.uses.filter((one) => one !== use);
}

const refreshing = (context: Context, ids: string[]) => ({
  errors: [],
  jobIds: ids.map((id) => ({ jobId: accountJob(context, `refresh of ${accountWith(context, id).name}`) })),
});
const FEATURES: Record<string, string> = {
  EC2: 'CLOUD_NATIVE_PROTECTION',
  RDS: 'RDS_PROTECTION',
  S3: 'CLOUD_NATIVE_S3_PROTECTION',
  DYNAMODB: 'CLOUD_NATIVE_DYNAMODB_PROTECTION',
};
const allowing = (Action: string) =>
  JSON.stringify({ Version: '2012-10-17', Statement: [{ Effect: 'Allow', Action }] });
const azureRole = (permission: string) => [
  {
    includedActionsWithUseCase: [{ permission }],
    includedDataActionsWithUseCase: [],
    excludedActionsWithUseCase: [],
    excludedDataActionsWithUseCase: [],
  },
];

export default definePart({
  queries: {
    allCloudAccounts({ filter, features = ['ARCHIVAL'] }: { filter?: Filter; features?: string[] }, context) {
      requires(context, 'VIEW_AWS_CLOUD_ACCOUNT', 'VIEW_AZURE_CLOUD_ACCOUNT', 'VIEW_GCP_CLOUD_ACCOUNT');
      const isAsked = (feature: string) => features.includes('ALL') || features.includes(feature);
      return filtered(cloudAccounts(context.world), filter, {
        NAME: ({ name }, { text }: { text: string }) => contains(name, text),
      })
        .filter(
          ({ holdsArchives, uses }) =>
            (holdsArchives && isAsked('ARCHIVAL')) || uses.some((use) => isAsked(use.feature)),
        )
        .map(view);
    },
    allAwsCloudAccountsWithFeatures: (_, context) =>
      accountsOf(context, 'AWS').map((one) => ({
        awsCloudAccount: { ...one, accountName: one.name },
        featureDetails: one.uses.map((use) => ({ ...use, awsRegions: use.regions })),
      })),
    allAzureCloudAccountTenants: (_, context) => [
      {
        subscriptions: accountsOf(context, 'AZURE').flatMap((one) =>
          one.uses.map((featureDetail) => ({ ...one, featureDetail })),
        ),
      },
    ],
    allGcpCloudAccountProjectsByFeature: (_, context) =>
      accountsOf(context, 'GCP').flatMap((one) =>
        one.uses.map((featureDetail) => ({ project: { ...one, projectId: one.nativeId }, featureDetail })),
      ),
    allAwsPermissionPolicies: ({ input }: With<{ features: string[] }>) =>
      [ROLE, ...(input.features.includes('EXOCOMPUTE') ? ['EXOCOMPUTE_EKS_MASTERNODE_ROLE_ARN'] : [])].map(
        (externalArtifactKey) => ({
          externalArtifactKey,
          awsManagedPolicies: [],
          customerManagedPolicies: [
            { policyName: 'Backups', policyDocumentJson: allowing('ec2:CreateSnapshot') },
          ],
        }),
      ),
    awsTrustPolicy: () => ({
      result: [
        {
          artifacts: [
            { externalArtifactKey: ROLE, errorMessage: '', trustPolicyDoc: allowing('sts:AssumeRole') },
          ],
        },
      ],
    }),
    azureCloudAccountPermissionConfig: () => ({
      permissionVersion: 7,
      permissionsGroupVersions: [{ permissionsGroup: 'BASIC', version: 2 }],
      rolePermissions: azureRole('Microsoft.Compute/disks/read'),
      resourceGroupRolePermissions: azureRole('Microsoft.Compute/snapshots/write'),
    }),
  },
  mutations: {
    validateAndCreateAwsCloudAccount({ input }: With<AwsOrder>, context) {
      requires(context, 'ADD_AWS_CLOUD_ACCOUNT');
      const nativeId = input.awsChildAccounts[0]?.nativeId ?? '';
      if (/^0+$/.test(nativeId))
        return { validateResponse: { invalidAwsAccounts: [{ message: 'AWS has no such account.' }] } };
      const templateUrl = `https://templates.example/${nativeId}.yml`;
      return {
        initiateResponse: {
          templateUrl,
          cloudFormationUrl: `https://aws.example/cloudformation#/stacks/create?templateURL=${templateUrl}`,
          externalId: stableUuid('external-id', nativeId),
          stackName: 'backup',
          awsIamPairId: '',
          featureVersions: input.features.map((feature) => ({
            feature,
            version: 3,
            permissionsGroupVersions: [],
          })),
        },
      };
    },
    finalizeAwsCloudAccountProtection(
      { input: { awsChildAccounts, features, awsRegions: regions, stackName } }: With<AwsOrder>,
      context,
    ) {
      for (const { accountName: name, nativeId } of awsChildAccounts) {
        const stackArn = stackName ? `arn:aws:cloudformation:eu-west-2:${nativeId}:stack/${stackName}` : '';
        const account = enrol(context, 'AWS', { name, nativeId }, features, {
          status: 'CONNECTING',
          regions,
          stackArn,
        });
        // Nobody creates a stack for the demo, so it comes by itself.
        if (stackName)
          accountJob(context, `stack of ${name}`, () => {
            connect(account);
          });
      }
      return { message: 'Successfully added.', awsChildAccounts: [{ message: '' }] };
    },
    registerAwsFeatureArtifacts({ input }: With<{ awsArtifacts: { awsNativeId: string }[] }>, context) {
      requires(context, 'ADD_AWS_CLOUD_ACCOUNT');
      connect(accountWith(context, input.awsArtifacts[0]?.awsNativeId));
      return { allAwsNativeIdtoRscIdMappings: [{ message: '' }] };
    },
    createAwsAccount: ({ input }: With<Named & { accessKey: string }>, context) =>
      view(enrol(context, 'AWS', { name: input.name, nativeId: input.accessKey }, [])),
    createAzureAccount: ({ input }: With<Named & { subscriptionId: string }>, context) =>
      view(enrol(context, 'AZURE', { name: input.name, nativeId: input.subscriptionId }, [])),
    setAzureCloudAccountCustomerAppCredentials({ input }: With<{ tenantDomainName: string }>, context) {
      requires(context, 'ADD_AZURE_CLOUD_ACCOUNT');
      apps(context.world).add(input.tenantDomainName);
      return true;
    },
    addAzureCloudAccountWithoutOauth(
      {
        input,
      }: With<{
        tenantDomainName: string;
        regions: string[];
        subscriptions: { subscription: Named; features: { featureType: string }[] }[];
      }>,
      context,
    ) {
      if (!apps(context.world).has(input.tenantDomainName))
        return { status: [{ error: 'The tenant has no app credentials.' }] };
      for (const { subscription, features } of input.subscriptions)
        enrol(
          context,
          'AZURE',
          subscription,
          features.map((one) => one.featureType),
          { regions: input.regions },
        );
      return { status: [{ error: '' }] };
    },
    addGcpCloudAccountManualAuthProject(
      {
        input,
      }: With<{
        gcpProjectName: string;
        gcpNativeProjectId: string;
        featuresWithPermissionGroups: { featureType: string }[];
      }>,
      context,
    ) {
      const features = input.featuresWithPermissionGroups.map((one) => one.featureType);
      return {
        cloudAccountId: enrol(
          context,
          'GCP',
          { name: input.gcpProjectName, nativeId: input.gcpNativeProjectId },
          features,
        ).id,
      };
    },
    startRefreshAwsNativeAccountsJob: ({ input }: With<{ awsAccountRubrikIds: string[] }>, context) =>
      refreshing(context, input.awsAccountRubrikIds),
    startRefreshAzureNativeSubscriptionsJob: (
      { input }: With<{ azureSubscriptionRubrikIds: string[] }>,
      context,
    ) => refreshing(context, input.azureSubscriptionRubrikIds),
    gcpNativeRefreshProjects: ({ input }: With<{ projectIds: string[] }>, context) =>
      refreshing(context, input.projectIds),
    startAwsNativeAccountDisableJob: (
      { input }: With<{ awsAccountRubrikId: string; awsNativeProtectionFeature: string }>,
      context,
    ) =>
      disable(
        context,
        input.awsAccountRubrikId,
        FEATURES[input.awsNativeProtectionFeature] ?? input.awsNativeProtectionFeature,
      ),
    startAwsExocomputeDisableJob: ({ input }: With<{ cloudAccountId: string }>, context) =>
      disable(context, input.cloudAccountId, 'EXOCOMPUTE'),
    prepareAwsCloudAccountDeletion: (
      { input }: With<{ cloudAccountId: string; feature: string }>,
      context,
    ) => ({
      cloudFormationUrl: `https://aws.example/cloudformation#/stack/detail?stackId=${useOf(context, input.cloudAccountId, input.feature).stackArn}`,
    }),
    finalizeAwsCloudAccountDeletion({ input }: With<{ cloudAccountId: string; feature: string }>, context) {
      drop(context, input.cloudAccountId, input.feature);
      return { message: 'Successfully deleted.' };
    },
    bulkDeleteAwsCloudAccountWithoutCft(
      { input }: With<{ awsNativeId: string; features: string[] }>,
      context,
    ) {
      drop(context, input.awsNativeId, input.features[0]);
      return { deleteAwsCloudAccountWithoutCftResp: [{ success: true }] };
    },
    startDisableAzureCloudAccountJob: (
      { input }: With<{ cloudAccountIds: string[]; feature: string }>,
      context,
    ) => ({
      errors: [],
      jobIds: [disable(context, input.cloudAccountIds[0], input.feature)],
    }),
    deleteAzureCloudAccountWithoutOauth(
      { input }: With<{ azureSubscriptionRubrikIds: string[]; features: string[] }>,
      context,
    ) {
      drop(context, input.azureSubscriptionRubrikIds[0], input.features[0]);
      return { status: [{ error: '' }] };
    },
    gcpCloudAccountDeleteProjectsV2: (
      { input }: With<{ features: { cloudAccountIds: string[]; feature: string }[] }>,
      context,
    ) => ({
      errors: [],
      jobIds: input.features.map(({ cloudAccountIds: [id], feature }) => {
        useOf(context, id, feature);
        return {
          jobId: accountJob(context, `removal of ${feature}`, () => {
            drop(context, id, feature, true);
          }),
        };
      }),
    }),
  },
});

import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { awsRegion, azureAccountRegion, gcpAccountRegion } from '#core/workloads/kit/cloud-regions';
import { defineEnum, named, query, str, trustingEmpty, type Data, type Session } from '#core/model';

export const account = {
  cloudAccountId: str,
  name: str,
  description: str,
  cloudProvider: str,
  connectionStatus: str,
};
export type Account = Data<typeof account>;
export type Cloud = 'AWS' | 'AZURE' | 'GCP';

export const accounts = query(
  'allCloudAccounts',
  { filter: '[CloudAccountFilterInput!]', features: '[CloudAccountFeature!]' },
  [account],
);

/** In the order of removal: the others need discovery to the end. */
export const feature = defineEnum(
  'cloud account feature',
  {
    CLOUD_NATIVE_PROTECTION: { label: 'Protection' },
    RDS_PROTECTION: { label: 'RDS' },
    CLOUD_NATIVE_S3_PROTECTION: { label: 'S3' },
    CLOUD_NATIVE_DYNAMODB_PROTECTION: { label: 'DynamoDB', word: 'dynamodb' },
    AZURE_SQL_DB_PROTECTION: { label: 'SQL database' },
    AZURE_SQL_MI_PROTECTION: { label: 'SQL instance' },
    CLOUD_NATIVE_BLOB_PROTECTION: { label: 'Blob' },
    CLOUD_NATIVE_ARCHIVAL: { label: 'Archival' },
    EXOCOMPUTE: {},
    CLOUD_DISCOVERY: { label: 'Discovery' },
  },
  'CloudAccountFeature',
);
export type Feature = (typeof feature.keys)[number];
export const wordsOf = (features: readonly string[]) =>
  features.map((key) => feature.describe(key).word).join(', ');

const state = { feature: str, status: str };
const NONE = 'There is none before the first is added. A change to one that is not listed is refused.';
const aws = trustingEmpty(
  NONE,
  query('allAwsCloudAccountsWithFeatures', { awsCloudAccountsArg: 'AwsCloudAccountsWithFeaturesInput!' }, [
    {
      awsCloudAccount: { id: str, nativeId: str, accountName: str },
      featureDetails: [{ ...state, stackArn: str, awsRegions: [str] }],
    },
  ]),
);
const azure = trustingEmpty(
  NONE,
  query(
    'allAzureCloudAccountTenants',
    { feature: 'CloudAccountFeature!', includeSubscriptionDetails: 'Boolean!' },
    [{ subscriptions: [{ ...named, nativeId: str, featureDetail: { ...state, regions: [str] } }] }],
  ),
);
const gcp = trustingEmpty(
  NONE,
  query(
    'allGcpCloudAccountProjectsByFeature',
    {
      feature: 'CloudAccountFeature',
      projectStatusFilters: '[CloudAccountStatus!]!',
      projectSearchText: 'String!',
    },
    [{ project: { ...named, projectId: str }, featureDetail: state }],
  ),
);

/** One feature of one account. `nativeId` is the provider's own id of the account. */
export type Use = Partial<
  Record<'id' | 'name' | 'nativeId' | 'feature' | 'status' | 'stackArn', string | null>
> & { regions?: string[] | null };

export async function readUses({ api }: Session, cloud: Cloud): Promise<Use[]> {
  if (cloud === 'AWS')
    return present(
      await api.send(aws, { awsCloudAccountsArg: { feature: 'ALL', statusFilters: [] } }),
    ).flatMap(({ awsCloudAccount: one, featureDetails }) =>
      present(featureDetails).map((use) => ({
        ...one,
        ...use,
        name: one?.accountName,
        regions: use.awsRegions,
      })),
    );
  if (cloud === 'AZURE')
    return present(await api.send(azure, { feature: 'ALL', includeSubscriptionDetails: true }))
      .flatMap((tenant) => present(tenant.subscriptions))
      .map((one) => ({ ...one, ...one.featureDetail }));
  return present(
    await api.send(gcp, { feature: 'ALL', projectStatusFilters: [], projectSearchText: '' }),
  ).map(({ project, featureDetail }) => ({ ...project, ...featureDetail, nativeId: project?.projectId }));
}

export function cloudOf({ cloudProvider, name }: Account): Cloud {
  const cloud = (['AWS', 'AZURE', 'GCP'] as const).find((one) => cloudProvider?.includes(one));
  if (!cloud) throw usageError(`${name} is not an AWS, Azure or GCP account.`);
  return cloud;
}

export const usesOf = async (session: Session, row: Account) =>
  (await readUses(session, cloudOf(row))).filter(({ id }) => id === row.cloudAccountId);

export const mayEdit = {
  anyOf: ['EDIT_AWS_CLOUD_ACCOUNT', 'EDIT_AZURE_CLOUD_ACCOUNT', 'EDIT_GCP_CLOUD_ACCOUNT'],
} as const;

export const REGIONS = { AWS: awsRegion, AZURE: azureAccountRegion, GCP: gcpAccountRegion };

export function refuseIf(why: string | false | null | undefined) {
  if (why) throw new RsctlError('failed', `The console refused: ${why}`);
  return {};
}

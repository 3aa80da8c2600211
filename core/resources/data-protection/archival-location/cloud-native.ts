import { awsRegion, azureStorageRegion, vaultRegion } from '#core/workloads/kit/cloud-regions';
import { asSent, change, mutation, str } from '#core/model';
import { awsClass, azureRedundancy, azureTier, vaultRedundancy, vaultTier } from './inputs';
import type { Kind, Order } from './kinds';

const mapped = { targetMapping: { id: str } };
const nativeAws = mutation(
  'createCloudNativeAwsStorageSetting',
  { input: 'CreateCloudNativeAwsStorageSettingInput!' },
  mapped,
);
const nativeAzure = mutation(
  'createCloudNativeAzureStorageSetting',
  { input: 'CreateCloudNativeAzureStorageSettingInput!' },
  mapped,
);
const nativeVault = mutation(
  'createCloudNativeRcvAzureStorageSetting',
  { input: 'CreateCloudNativeRcvAzureStorageSettingInput!' },
  mapped,
);

const placed = ({ name, region }: Order) =>
  ({ name, cloudNativeLocTemplateType: region ? 'SPECIFIC_REGION' : 'SOURCE_REGION' }) as const;

export const CLOUD_NATIVE = {
  'cloud-native-aws': {
    label: 'Cloud-native AWS',
    needs: ['account', 'bucket'],
    takes: ['region', 'storageClass', 'kmsKey'],
    plan(order, spec) {
      const input = {
        ...placed(order),
        cloudAccountId: order.account?.id,
        bucketPrefix: order.bucket,
        region: order.region ? asSent(awsRegion.parse(order.region)) : undefined,
        storageClass: awsClass.parse(order.storageClass ?? 'standard-ia'),
        kmsMasterKeyId: order.kmsKey ?? 'aws/s3',
      };
      return change(nativeAws, { input }, spec);
    },
  },
  'cloud-native-azure': {
    label: 'Cloud-native Azure',
    needs: ['account', 'subscription', 'storageAccount', 'bucket'],
    takes: ['region', 'storageClass', 'redundancy'],
    plan(order, spec) {
      const input = {
        ...placed(order),
        cloudAccountId: order.account?.id,
        subscriptionNativeId: order.subscription,
        storageAccountName: order.storageAccount,
        containerName: order.bucket,
        storageAccountRegion: order.region ? asSent(azureStorageRegion.parse(order.region)) : undefined,
        storageTier: azureTier.parse(order.storageClass ?? 'cool'),
        redundancy: azureRedundancy.parse(order.redundancy ?? 'lrs'),
      };
      return change(nativeAzure, { input }, spec);
    },
  },
  'cloud-native-vault': {
    label: 'Cloud-native vault',
    needs: ['region'],
    takes: ['storageClass', 'redundancy', 'keyFile'],
    plan(order, spec) {
      const input = {
        ...placed(order),
        region: asSent(azureStorageRegion.parse(order.region ?? '')),
        rcvRegion: asSent(vaultRegion.parse(order.region ?? '')),
        rcvTier: vaultTier.parse(order.storageClass ?? 'backup'),
        redundancy: order.redundancy ? vaultRedundancy.parse(order.redundancy) : undefined,
        rsaKey: order.keyFile,
      };
      return change(nativeVault, { input }, spec);
    },
  },
} satisfies Record<string, Kind>;

import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import type { Fit } from '#core/engine/read/kind-inputs';
import { requireSecret } from '#core/engine/read/secret';
import { awsRegion, gcpStorageRegion, vaultRegion } from '#core/workloads/kit/cloud-regions';
import { asSent, change, mutation, str, type Session } from '#core/model';
import type { Change, ChangeSpec } from '#core/model/action';
import type { Values } from '#core/model/input';
import {
  awsClass,
  azureTier,
  gcpClass,
  storeVendor,
  vaultRedundancy,
  vaultTier,
  type INPUTS,
} from './inputs';
import { COMPUTE, computeOf, PROXY, proxySettingsOf } from './network';

const made = { id: str };
const aws = mutation('createAwsTarget', { input: 'CreateAwsTargetInput!' }, made);
const awsReader = mutation('createAwsReaderTarget', { input: 'CreateAwsReaderTargetInput!' }, made);
const azure = mutation('createAzureTarget', { input: 'CreateAzureTargetInput!' }, made);
const azureReader = mutation('createAzureReaderTarget', { input: 'CreateAzureReaderTargetInput!' }, made);
const gcp = mutation('createGcpTarget', { input: 'CreateGcpTargetInput!' }, made);
const gcpReader = mutation('createGcpReaderTarget', { input: 'CreateGcpReaderTargetInput!' }, made);
const nfs = mutation('createNfsTarget', { input: 'CreateNfsTargetInput!' }, made);
const nfsReader = mutation('createNfsReaderTarget', { input: 'CreateNfsReaderTargetInput!' }, made);
const s3 = mutation('createS3CompatibleTarget', { input: 'CreateS3CompatibleTargetInput!' }, made);
const s3Reader = mutation(
  'createS3CompatibleReaderTarget',
  { input: 'CreateS3CompatibleReaderTargetInput!' },
  made,
);
const vault = mutation('createRcvLocationsFromTemplate', { input: 'CreateRcvLocationsFromTemplateInput!' }, [
  made,
]);

export interface Made {
  id?: string | null;
  targetMapping?: { id?: string | null } | null;
}
export type Order = Values<typeof INPUTS> & { name: string };

export interface Kind extends Fit<keyof typeof INPUTS> {
  plan(order: Order, spec: ChangeSpec<Made | Made[]>, session: Session): Change | Promise<Change>;
}

const READS = { readerRetrievalMethod: 'OBJECT_LIST_AND_DETAILS' } as const;
const common = ({ name, cluster }: Order) => ({ name, clusterUuid: cluster?.id });
const rsaKey = (session: Session, { keyFile }: Order) =>
  requireSecret(session, keyFile, 'keyFile', 'The RSA key that encrypts the archive');

async function encryption(session: Session, { passwordFile, keyFile, kmsKey }: Order) {
  if ([passwordFile, keyFile, kmsKey].filter(Boolean).length > 1)
    throw usageError('Give only one key or password to encrypt with.');
  const encryptionPassword =
    (keyFile ?? kmsKey)
      ? undefined
      : await requireSecret(session, passwordFile, 'passwordFile', 'The password that encrypts the archive');
  return { encryptionPassword, rsaKey: keyFile };
}

function vaultKeyOf({ keyVault: kmsKeyVaultId, keyName: text, keyFile, reader }: Order) {
  if (!kmsKeyVaultId && !text) return undefined;
  if (keyFile) throw usageError('Give only one key to encrypt with.');
  const [, keyName, keyVersion] = /^([\w-]+)(?:\/(\w+))?$/.exec(text ?? '') ?? [];
  if (!isUuid(kmsKeyVaultId ?? '') || !keyName || !keyVersion !== Boolean(reader))
    throw usageError(
      `A vault's key needs --key-vault ID and --key-name ${reader ? 'NAME' : 'NAME/VERSION'}.`,
    );
  return { key: { kmsKeyVaultId, keyName }, keyVersion };
}

export const OF_CLUSTERS = {
  aws: {
    label: 'AWS',
    needs: ['cluster', 'account', 'bucket', 'region'],
    takes: [
      'storageClass',
      'lockDays',
      'passwordFile',
      'keyFile',
      'kmsKey',
      'reader',
      'consolidate',
      ...PROXY,
      ...COMPUTE,
    ],
    asks: { passwordFile: ['keyFile', 'kmsKey'] },
    async plan(order, spec, session) {
      const { lockDays: lockDurationDays } = order;
      const input = {
        ...common(order),
        cloudAccountId: order.account?.id,
        bucketName: order.bucket,
        region: asSent(awsRegion.parse(order.region ?? '')),
        storageClass: awsClass.parse(order.storageClass ?? 'standard'),
        ...(await encryption(session, order)),
        kmsMasterKeyId: order.kmsKey,
        cloudComputeSettings: computeOf(order),
        bypassProxy: order.bypassProxy ?? false,
        proxySettings: await proxySettingsOf(session, order),
        isConsolidationEnabled: order.consolidate ?? false,
      };
      if (order.reader) return change(awsReader, { input: { ...input, ...READS } }, spec);
      const immutabilitySettings = lockDurationDays
        ? { lockDurationDays, isObjectLockEnabled: true }
        : undefined;
      return change(aws, { input: { ...input, immutabilitySettings } }, spec);
    },
  },
  azure: {
    label: 'Azure',
    needs: ['cluster', 'account', 'storageAccount', 'bucket'],
    takes: [
      'storageClass',
      'lockDays',
      'secretFile',
      'keyFile',
      'keyVault',
      'keyName',
      'azureCloud',
      'reader',
      'consolidate',
      ...PROXY,
    ],
    asks: { secretFile: [], keyFile: ['keyVault'] },
    async plan(order, spec, session) {
      const { lockDays: lockDurationDays, storageClass } = order;
      const vaultKey = vaultKeyOf(order);
      const input = {
        ...common(order),
        cloudAccountId: order.account?.id,
        storageAccountName: order.storageAccount,
        containerName: order.bucket,
        accessKey: await requireSecret(
          session,
          order.secretFile,
          'secretFile',
          "The storage account's access key",
        ),
        rsaKey: vaultKey ? undefined : await rsaKey(session, order),
        instanceType: order.azureCloud ?? 'AZURE_DEFAULT',
        immutabilitySettings: lockDurationDays ? { lockDurationDays } : undefined,
        bypassProxy: order.bypassProxy ?? false,
        proxySettings: await proxySettingsOf(session, order),
        isConsolidationEnabled: order.consolidate ?? false,
      } as const;
      if (order.reader && storageClass) throw usageError('An Azure reader does not take --storage-class.');
      if (order.reader)
        return change(azureReader, { input: { ...input, ...READS, azureKeyVaultKey: vaultKey?.key } }, spec);
      return change(
        azure,
        {
          input: {
            ...input,
            azureKeyVaultKey: vaultKey && { ...vaultKey.key, keyVersion: vaultKey.keyVersion },
            accessTier: storageClass ? azureTier.parse(storageClass) : undefined,
          },
        },
        spec,
      );
    },
  },
  gcp: {
    label: 'GCP',
    needs: ['cluster', 'bucket', 'region'],
    takes: ['storageClass', 'secretFile', 'passwordFile', 'keyFile', 'reader', ...PROXY],
    asks: { secretFile: [], passwordFile: ['keyFile'] },
    async plan(order, spec, session) {
      const input = {
        ...common(order),
        bucket: order.bucket,
        region: asSent(gcpStorageRegion.parse(order.region ?? '')),
        storageClass: gcpClass.parse(order.storageClass ?? 'standard'),
        serviceAccountJsonKey: await requireSecret(
          session,
          order.secretFile,
          'secretFile',
          "The service account's JSON key",
        ),
        ...(await encryption(session, order)),
        bypassProxy: order.bypassProxy ?? false,
        archivalProxySettings: await proxySettingsOf(session, order),
      };
      return order.reader
        ? change(gcpReader, { input: { ...input, ...READS } }, spec)
        : change(gcp, { input }, spec);
    },
  },
  nfs: {
    label: 'NFS',
    needs: ['cluster', 'host', 'exportDir', 'folder'],
    takes: ['passwordFile', 'reader', 'consolidate', 'kerberos'],
    plan(order, spec) {
      const input = {
        ...common(order),
        host: order.host,
        exportDir: order.exportDir,
        destinationFolder: order.folder,
        encryptionPassword: order.passwordFile,
        nfsAuthType: order.kerberos ? 'KERBEROS' : 'NONE',
        fileLockPeriodInSeconds: 0,
        isConsolidationEnabled: order.consolidate ?? false,
      } as const;
      if (order.reader) return change(nfsReader, { input: { ...input, ...READS } }, spec);
      const warnings = order.passwordFile
        ? spec.warnings
        : ['With no password, the archive is not encrypted.'];
      return change(nfs, { input }, { ...spec, warnings });
    },
  },
  's3-compatible': {
    label: 'S3 compatible',
    needs: ['cluster', 'endpoint', 'bucket', 'accessKey'],
    takes: [
      'vendor',
      'buckets',
      'lockDays',
      'secretFile',
      'passwordFile',
      'keyFile',
      'reader',
      'consolidate',
      'bypassProxy',
    ],
    asks: { secretFile: [], passwordFile: ['keyFile'] },
    async plan(order, spec, session) {
      const { lockDays: bucketLockDurationDays } = order;
      const input = {
        ...common(order),
        endpoint: order.endpoint,
        bucketPrefix: order.bucket,
        numberOfBuckets: order.buckets ?? 1,
        accessKey: order.accessKey,
        secretKey: await requireSecret(session, order.secretFile, 'secretFile', 'The secret key'),
        encryptionPassword: (await encryption(session, order)).encryptionPassword,
        encryptionKeyInDer: order.keyFile ?? '',
        immutabilitySettings: bucketLockDurationDays
          ? { bucketLockDurationDays, isObjectLockEnabled: true }
          : undefined,
        useSystemProxy: order.bypassProxy === false,
        subType: order.vendor ? asSent(storeVendor.parse(order.vendor)) : undefined,
        isConsolidationEnabled: order.consolidate ?? false,
      };
      return order.reader
        ? change(s3Reader, { input: { ...input, ...READS } }, spec)
        : change(s3, { input }, spec);
    },
  },
  vault: {
    label: 'Cloud vault',
    needs: ['cluster', 'region'],
    takes: ['storageClass', 'redundancy', 'lockDays', 'keyFile'],
    asks: { keyFile: [] },
    async plan(order, spec, session) {
      const input = {
        name: order.name,
        clusterUuidList: [order.cluster?.id],
        region: asSent(vaultRegion.parse(order.region ?? '')),
        tier: vaultTier.parse(order.storageClass ?? 'backup'),
        redundancy: order.redundancy ? vaultRedundancy.parse(order.redundancy) : undefined,
        lockDurationDays: order.lockDays,
        rsaKey: await rsaKey(session, order),
      };
      return change(vault, { input }, spec);
    },
  },
} satisfies Record<string, Kind>;

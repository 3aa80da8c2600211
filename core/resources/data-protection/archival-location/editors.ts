import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { asSent, change, mutation, str, type Session } from '#core/model';
import type { Change, ChangeSpec } from '#core/model/action';
import type { Values } from '#core/model/input';
import type { Enum } from '#core/enums/enum';
import { awsClass, azureTier, gcpClass, SETTINGS } from './inputs';
import { COMPUTE, computeOf, PROXY, proxySettingsOf } from './network';
import { bypassesProxy, usesKerberos, type Location } from './read';

const made = { id: str };
const aws = mutation('updateAwsTarget', { input: 'UpdateAwsTargetInput!' }, made);
const azure = mutation('updateAzureTarget', { input: 'UpdateAzureTargetInput!' }, made);
const gcp = mutation('updateGcpTarget', { input: 'UpdateGcpTargetInput!' }, made);
const nfs = mutation('updateNfsTarget', { input: 'UpdateNfsTargetInput!' }, made);
const s3 = mutation('updateS3CompatibleTarget', { input: 'UpdateS3CompatibleTargetInput!' }, made);
const vault = mutation('updateRcvTarget', { input: 'UpdateRcvTargetInput!' }, made);
const nativeAws = mutation(
  'updateCloudNativeAwsStorageSetting',
  { input: 'UpdateCloudNativeAwsStorageSettingInput!' },
  { targetMapping: made },
);
const nativeAzure = mutation(
  'updateCloudNativeAzureStorageSetting',
  { input: 'UpdateCloudNativeAzureStorageSettingInput!' },
  { targetMapping: made },
);

export const inputs = { name: { type: 'text', help: 'A new name' }, ...SETTINGS } as const;

type Edits = Values<typeof inputs>;

const known = (value?: string | null) =>
  value && !/UNKNOWN|UNSPECIFIED/.test(value) ? asSent(value) : undefined;

interface Editor {
  takes: (keyof typeof SETTINGS)[];
  classes?: Enum;
  plan(row: Location, edits: Edits, spec: ChangeSpec<unknown>, session: Session): Change | Promise<Change>;
}

/** Nothing says that these calls keep what is left out, so what can be read goes back as it is. */
const kept = (row: Location, { name, consolidate }: Edits) => ({
  id: row.id,
  name: name ?? row.name,
  isConsolidationEnabled: consolidate ?? row.isConsolidationEnabled,
});
const bypassing = (row: Location, { proxy, bypassProxy }: Edits) =>
  bypassProxy ?? (!proxy && bypassesProxy(row));

const OF_CLUSTERS: Record<string, Editor> = {
  AWS: {
    takes: ['storageClass', 'consolidate', ...PROXY, ...COMPUTE],
    classes: awsClass,
    async plan(row, edits, spec, session) {
      const input = {
        ...kept(row, edits),
        storageClass: asSent(edits.storageClass ?? row.awsClass),
        awsRetrievalTier: known(row.awsRetrievalTier),
        s3Endpoint: row.s3Endpoint || undefined,
        kmsEndpoint: row.kmsEndpoint || undefined,
        awsIamPairId: row.awsIamPairId || undefined,
        immutabilitySettings: row.awsLock?.lockDurationDays ? row.awsLock : undefined,
        bypassProxy: bypassing(row, edits),
        proxySettings: await proxySettingsOf(session, edits, row),
        cloudComputeSettings: computeOf(edits, row),
      };
      return change(aws, { input }, spec);
    },
  },
  AZURE: {
    takes: ['storageClass', 'secretFile', 'consolidate', ...PROXY],
    classes: azureTier,
    async plan(row, edits, spec, session) {
      const input = {
        ...kept(row, edits),
        accessTier: asSent(edits.storageClass),
        accessKey: edits.secretFile,
        retrievalTier: known(row.retrievalTier),
        immutabilitySettings: row.azureLock?.lockDurationDays ? row.azureLock : undefined,
        bypassProxy: bypassing(row, edits),
        proxySettings: await proxySettingsOf(session, edits, row),
      };
      return change(azure, { input }, spec);
    },
  },
  GOOGLE: {
    takes: ['storageClass', 'secretFile', ...PROXY],
    classes: gcpClass,
    async plan(row, edits, spec, session) {
      const input = {
        id: row.id,
        name: edits.name ?? row.name,
        storageClass: asSent(edits.storageClass ?? row.gcpClass),
        serviceAccountJsonKey: edits.secretFile,
        bypassProxy: bypassing(row, edits),
        archivalProxySettings: await proxySettingsOf(session, edits, row),
      };
      return change(gcp, { input }, spec);
    },
  },
  NFS: {
    takes: ['host', 'exportDir', 'consolidate', 'kerberos'],
    plan(row, edits, spec) {
      const input = {
        ...kept(row, edits),
        host: edits.host ?? row.host,
        exportDir: edits.exportDir ?? row.exportDir,
        nfsAuthType: (edits.kerberos ?? usesKerberos(row)) ? 'KERBEROS' : 'NONE',
        fileLockPeriodInSeconds: row.fileLockPeriodInSeconds,
      } as const;
      return change(nfs, { input }, spec);
    },
  },
  S3_COMPATIBLE: {
    takes: ['endpoint', 'accessKey', 'secretFile', 'consolidate', 'bypassProxy'],
    plan(row, edits, spec) {
      const { endpoint = row.endpoint, accessKey, secretFile: secretKey } = edits;
      if (accessKey && !secretKey) throw usageError('A new --access-key needs its --secret-file.');
      const input = {
        ...kept(row, edits),
        endpoint,
        accessKey,
        secretKey,
        useSystemProxy: !bypassing(row, edits),
      };
      return change(s3, { input }, spec);
    },
  },
  RCS_AZURE: {
    takes: ['lockDays'],
    plan: ({ id, immutabilityPeriodDays }, { name, lockDays }, spec) =>
      change(vault, { input: { id, name, lockDurationDays: lockDays ?? immutabilityPeriodDays } }, spec),
  },
};

const CLOUD_NATIVE: Record<string, Editor> = {
  AWS: {
    takes: ['storageClass'],
    classes: awsClass,
    plan: ({ id }, { name, storageClass }, spec) =>
      change(nativeAws, { input: { id, name, storageClass: asSent(storageClass) } }, spec),
  },
  AZURE: {
    takes: ['storageClass'],
    classes: azureTier,
    // This one replaces everything, so the tags and keys go back as they are.
    plan(row, { name, storageClass }, spec) {
      const now = row.mapping?.targetTemplate?.cloudNativeCompanion;
      const input = {
        id: row.id,
        name: name ?? row.name,
        storageTier: asSent(storageClass ?? now?.storageTier),
        networkAccessType: known(now?.networkAccessType),
        storageAccountTags: { tagList: asSent(present(now?.storageAccountTags)) },
        cmkInfo: asSent(now?.cmkInfo),
      };
      return change(nativeAzure, { input }, spec);
    },
  },
};

export const editorOf = ({ mapping, targetType }: Location) =>
  (mapping ? CLOUD_NATIVE : OF_CLUSTERS)[targetType ?? ''];

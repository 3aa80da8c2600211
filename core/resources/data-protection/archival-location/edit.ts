import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { checkFit } from '#core/engine/read/kind-inputs';
import { asSent, change, defineAction, mutation, str } from '#core/model';
import type { Change, ChangeSpec } from '#core/model/action';
import type { Values } from '#core/model/input';
import type { Enum } from '#core/enums/enum';
import { isSynced } from './create';
import { awsClass, azureTier, gcpClass, SETTINGS } from './inputs';
import { readAgain, storageClassOf, type Location } from './read';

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

const inputs = { name: { type: 'text', help: 'A new name' }, ...SETTINGS } as const;

interface Editor {
  takes: (keyof typeof SETTINGS)[];
  classes?: Enum;
  plan(row: Location, edits: Values<typeof inputs>, spec: ChangeSpec<unknown>): Change;
}

const OF_CLUSTERS: Record<string, Editor> = {
  AWS: {
    takes: ['storageClass'],
    classes: awsClass,
    plan: ({ id }, { name, storageClass }, spec) =>
      change(aws, { input: { id, name, storageClass: asSent(storageClass) } }, spec),
  },
  AZURE: {
    takes: ['storageClass', 'secretFile'],
    classes: azureTier,
    plan: ({ id, bypassProxy }, { name, storageClass, secretFile }, spec) =>
      change(
        azure,
        { input: { id, name, bypassProxy, accessTier: asSent(storageClass), accessKey: secretFile } },
        spec,
      ),
  },
  GOOGLE: {
    takes: ['storageClass', 'secretFile'],
    classes: gcpClass,
    plan: ({ id }, { name, storageClass, secretFile }, spec) =>
      change(
        gcp,
        { input: { id, name, storageClass: asSent(storageClass), serviceAccountJsonKey: secretFile } },
        spec,
      ),
  },
  NFS: {
    takes: ['host', 'exportDir'],
    plan: ({ id }, { name, host, exportDir }, spec) =>
      change(nfs, { input: { id, name, host, exportDir } }, spec),
  },
  S3_COMPATIBLE: {
    takes: ['endpoint', 'accessKey', 'secretFile'],
    plan({ id }, { name, endpoint, accessKey, secretFile: secretKey }, spec) {
      if (accessKey && !secretKey) throw usageError('A new --access-key needs its --secret-file.');
      return change(s3, { input: { id, name, endpoint, accessKey, secretKey } }, spec);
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
        networkAccessType: now?.networkAccessType?.startsWith('UNKNOWN')
          ? undefined
          : asSent(now?.networkAccessType),
        storageAccountTags: { tagList: asSent(present(now?.storageAccountTags)) },
        cmkInfo: asSent(now?.cmkInfo),
      };
      return change(nativeAzure, { input }, spec);
    },
  },
};

const editorOf = ({ mapping, targetType }: Location) =>
  (mapping ? CLOUD_NATIVE : OF_CLUSTERS)[targetType ?? ''];

export const edit = defineAction<Location>()({
  summary: "Change a location's name, storage class, address or credentials",
  examples: [
    's3-archive-eu --storage-class standard-ia',
    'azure-vault --secret-file password.txt --storage-class cold',
    'nfs-archive --cluster frankfurt-01 --host nas-2.example',
    'gcs-archive --storage-class coldline',
    'object-store --endpoint https://s3-2.example',
    'cloud-vault --name vault-uk',
    'ec2-archive --scope cloud-native --storage-class onezone-ia',
    'vm-archive --scope cloud-native --storage-class cold',
  ].map((line) => `archival-location edit ${line} --yes`),
  targets: 'one',
  risk: 'disruptive',
  access: { anyOf: ['EDIT_STORAGE_SETTINGS'] },
  inputs,
  unused: (row) =>
    Promise.resolve(
      Object.keys(SETTINGS).filter((key) => !editorOf(row)?.takes.some((taken) => taken === key)),
    ),
  plan(_, row, given) {
    const editor = editorOf(row);
    if (!editor) throw usageError(`The API cannot edit a location of the type of ${row.name}.`);
    checkFit({ label: row.name ?? 'It', takes: ['name', ...editor.takes] }, given);
    if (!Object.values(given).some(Boolean)) throw usageError('Name something to change, such as --name.');
    const edits = { ...given, storageClass: given.storageClass && editor.classes?.parse(given.storageClass) };
    const pairs = (one: Location) =>
      (
        [
          ['Name', edits.name, one.name],
          ['Storage class', edits.storageClass, storageClassOf(one)],
          ['Endpoint', edits.endpoint, one.endpoint],
          ['Host', edits.host, one.host],
          ['Export', edits.exportDir, one.exportDir],
          ['Locked days', edits.lockDays, one.immutabilityPeriodDays],
        ] as const
      ).filter(([, wanted, is]) => wanted !== undefined && wanted !== is);
    if (pairs(row).length === 0 && !edits.secretFile && !edits.accessKey)
      return { unchanged: 'Already as asked.' };
    return editor.plan(row, edits, {
      summary: `Edit ${row.name}`,
      risk: edits.lockDays ? 'destructive' : undefined,
      facts: {
        Cluster: row.clusterName,
        ...Object.fromEntries(pairs(row).map(([label, wanted, is]) => [label, `${is} → ${wanted}`])),
        Credentials: edits.secretFile && 'Replaced',
      },
      verify: {
        async shows(after) {
          const now = await readAgain(after, row);
          return now !== undefined && pairs(now).length === 0 && isSynced(now);
        },
        tries: 60,
        lookWith: `archival-location get ${row.id}`,
      },
    });
  },
});

import { DAY, iso } from '#core/base/clock';
import { definePart, found, invalid, requires, workloadById, type Context } from '../../kit';
import { AWS_ACCOUNT, cloudSnapshot, startCopy, startRecovery, workloadsOfType } from '../../kit/cloud';

const S3 = 'AWS_NATIVE_S3_BUCKET';
const BLOB = 'AZURE_STORAGE_ACCOUNT';

const ARN = 'arn:aws:s3:::';

/** A bucket that exists and is not protected. */
const SPARE_BUCKET = 'acme-restores';

const KEYS = [
  'images/banner, spring.png',
  'images/logo.png',
  'invoices/2025/0001.pdf',
  'invoices/2025/0002.pdf',
  'invoices/東京/0003.pdf',
  ...Array.from({ length: 600 }, (_, day) => `logs/${1000 + day}.gz`),
];

interface Recover {
  snapshotId: string;
  objectKeys?: string[];
}

interface Search {
  objectStoreId: string;
  snapshotId: string;
  regexPattern: string;
  pagination?: { cursor?: string; limit?: number };
}

function chosen(context: Context, { objectKeys = [] }: Recover, isWhole = false) {
  requires(context, 'RESTORE');
  if (isWhole !== (objectKeys.length === 0)) throw invalid('Recover either everything or some keys');
  for (const key of objectKeys)
    found(
      KEYS.some((known) => known.startsWith(key)),
      'Object',
      key,
    );
  return isWhole ? 'all objects' : objectKeys.join(', ');
}

function patternOf(text: string): RegExp {
  try {
    return new RegExp(text);
  } catch {
    throw invalid(`"${text}" is not a regular expression`);
  }
}

export default definePart({
  fields: {
    workload: ({ objectType, name }) =>
      objectType === S3
        ? { cloudNativeId: ARN + name, awsAccountRubrikId: AWS_ACCOUNT }
        : objectType === BLOB && {
            region: 'UK_SOUTH',
            accessTier: 'HOT',
            azureResourceGroup: { name: 'rg-production' },
          },
  },
  queries: {
    cloudNativeObjectStoreSnapshotRegexSearch({ input }: { input: Search }, context) {
      requires(context, 'VIEW_INVENTORY');
      const { id, objectType } = workloadById(context.world, input.objectStoreId);
      const { takenAt } = cloudSnapshot(context, objectType === S3 ? S3 : BLOB, input.snapshotId, id);
      const pattern = patternOf(input.regexPattern);
      const keys = KEYS.filter((key) => pattern.test(key.replace(/[^/]*$/, '')));
      const start = Number(input.pagination?.cursor ?? 0);
      const end = start + (input.pagination?.limit ?? 100);
      return {
        cursor: end < keys.length ? String(end) : '',
        data: keys.slice(start, end).map((path) => ({
          path,
          filename: path.split('/').at(-1),
          fileMode: 'FILE',
          sizeInBytes: path.length * 4099,
          lastModifiedTime: iso(takenAt - path.length * DAY),
        })),
      };
    },
  },
  mutations: {
    startRecoverS3SnapshotJob(
      {
        input,
      }: {
        input: Recover & {
          workloadId: string;
          destinationBucketArn: string;
          shouldRecoverFullBucket: boolean;
        };
      },
      context,
    ) {
      const objects = chosen(context, input, input.shouldRecoverFullBucket);
      const { workload } = cloudSnapshot(context, S3, input.snapshotId, input.workloadId);
      const arn = input.destinationBucketArn;
      const bucket = [workload.name, SPARE_BUCKET].find((name) => ARN + name === arn);
      if (!bucket) return { jobId: '', error: `The bucket ${arn} does not exist.` };
      return startRecovery(context, workload, `recovery of ${objects} to ${bucket}`);
    },
    startRecoverAzureNativeStorageAccountJob(
      {
        input,
      }: { input: Recover & { name?: string; tier: string; shouldRecoverFullStorageAccount?: boolean } },
      context,
    ) {
      const objects = chosen(context, input, input.shouldRecoverFullStorageAccount);
      const { workload } = cloudSnapshot(context, BLOB, input.snapshotId);
      if (!['HOT', 'COOL'].includes(input.tier)) throw invalid('The tier must be hot or cool');
      const { name = workload.name } = input;
      return workloadsOfType(context.world, BLOB).some((account) => account.name === name)
        ? startRecovery(context, workload, `recovery of ${objects} to ${name}`)
        : startCopy(context, workload, name);
    },
  },
});

import { usageError } from '#core/base/errors';
import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';
import { awsAccounts, known } from '../../kit/cloud-copies';
import { cloudRequest, outcome } from '../../kit/cloud-vms';
import { objectChoice, overwriteWarning } from '../../kit/object-stores';
import type { OPTIONS } from '.';

const recover = cloudRequest('startRecoverS3SnapshotJob', 'StartRecoverS3SnapshotJobInput!');

const source = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  { '... on AwsNativeS3Bucket': { cloudNativeId: str, awsAccountRubrikId: str } },
);

const common = {
  optionsAt: 'input',
  reserved: [
    ...['workloadId', 'restoreDate', 'destinationBucketArn', 'targetAwsAccountRubrikId'],
    ...['objectKeys', 'shouldRecoverFullBucket', 'regexPatterns'],
  ],
};

/** A bucket's name is taken to be in the partition of the original. */
function arnOf(bucket: string, ownArn: string): string {
  const match = /^(arn:aws[a-z-]*:s3:::)?([a-z0-9][a-z0-9.-]{1,61}[a-z0-9])$/.exec(bucket.trim());
  if (!match) throw usageError(`--bucket: "${bucket}" is not the name or ARN of a bucket.`);
  const arn = `${match[1] ?? ownArn.replace(/[^:]*$/, '')}${match[2]}`;
  if (arn === ownArn)
    throw usageError(`--bucket: ${bucket} is the original.`, 'Overwrite it with workload restore.');
  return arn;
}

async function recoverInto(order: RecoveryOrder<typeof OPTIONS.restore>, bucket?: string, account?: string) {
  const { session, workload, inputs } = order;
  const { keys, isWhole, fact } = objectChoice(inputs.item);
  const snapshotId = (await order.snapshot()).id;
  const original = await session.api.send(source, { fid: workload.id });
  const ownArn = known(workload, 'ARN', original?.cloudNativeId);
  const arn = bucket === undefined ? ownArn : arnOf(bucket, ownArn);
  const input = {
    workloadId: workload.id,
    snapshotId,
    destinationBucketArn: arn,
    targetAwsAccountRubrikId: account ?? known(workload, 'account', original?.awsAccountRubrikId),
    shouldRecoverFullBucket: isWhole,
    objectKeys: keys,
  };
  const review = { facts: { Bucket: arn, Objects: fact }, warnings: [overwriteWarning(arn)] };
  return change(recover, { input }, { ...order.changeSpec, ...review, risk: 'destructive', outcome });
}

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { account: awsAccounts('S3') },
  restore: { ...common, plan: (order) => recoverInto(order) },
  export: {
    ...common,
    async plan(order) {
      const { bucket } = order.inputs;
      if (bucket === undefined) throw usageError('--bucket is required: an existing bucket to write to.');
      return recoverInto(order, bucket, (await order.destination('account'))?.id);
    },
  },
};

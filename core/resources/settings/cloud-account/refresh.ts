import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { change, defineAction, mutation, pagedQuery, str, type Data, type InputOf } from '#core/model';
import { cloudOf, usesOf, type Account } from './read';

export const batch = { jobIds: [{ jobId: str }], errors: [{ error: str }] };
const aws = mutation(
  'startRefreshAwsNativeAccountsJob',
  { input: 'StartRefreshAwsNativeAccountsJobInput!' },
  batch,
);
const azure = mutation(
  'startRefreshAzureNativeSubscriptionsJob',
  { input: 'StartRefreshAzureNativeSubscriptionsJobInput!' },
  batch,
);
const gcp = mutation('gcpNativeRefreshProjects', { input: 'GcpNativeRefreshProjectsInput!' }, batch);
const subscriptions = pagedQuery(
  'azureNativeSubscriptions',
  {},
  { id: str, 'nativeId: azureSubscriptionNativeId': str },
);
const projects = pagedQuery('gcpNativeProjects', {}, { id: str, nativeId: str });

export const NATIVE_FEATURES: Partial<Record<string, InputOf<'AwsNativeProtectionFeature'>>> = {
  CLOUD_NATIVE_PROTECTION: 'EC2',
  RDS_PROTECTION: 'RDS',
  CLOUD_NATIVE_S3_PROTECTION: 'S3',
  CLOUD_NATIVE_DYNAMODB_PROTECTION: 'DYNAMODB',
  CLOUD_DISCOVERY: 'CLOUD_DISCOVERY',
};

export function firstJob({ jobIds, errors }: Data<typeof batch>) {
  const why = errors?.[0]?.error;
  if (why) throw new RsctlError('failed', why);
  return { job: jobHandle('taskchain', jobIds?.[0]?.jobId) };
}

export const refresh = defineAction<Account>()({
  summary: "Look again for an account's workloads",
  examples: ['cloud-account refresh acme-prod acme-corp acme-analytics --wait'],
  risk: 'reversible',
  startsJob: true,
  async plan(session, row) {
    const cloud = cloudOf(row);
    const uses = await usesOf(session, row);
    const spec = { summary: `Refresh ${row.name}`, outcome: firstJob };
    const nothing = usageError(`${row.name} protects no workloads, so there is nothing to refresh.`);
    if (cloud === 'AWS') {
      const features = present(uses.map((use) => NATIVE_FEATURES[use.feature ?? '']));
      if (features.length === 0) throw nothing;
      // One request for each, so that every job is followed.
      return features.map((one) =>
        change(
          aws,
          { input: { awsAccountRubrikIds: [row.cloudAccountId], awsNativeProtectionFeatures: [one] } },
          { ...spec, summary: `Refresh ${one} in ${row.name}` },
        ),
      );
    }
    // The inventory has its own ids for these.
    const inventory = await (cloud === 'AZURE'
      ? session.api.all(subscriptions, {})
      : session.api.all(projects, {}));
    const id = inventory.find(({ nativeId }) => nativeId && nativeId === uses[0]?.nativeId)?.id;
    if (!id) throw nothing;
    return cloud === 'AZURE'
      ? change(azure, { input: { azureSubscriptionRubrikIds: [id] } }, spec)
      : change(gcp, { input: { projectIds: [id] } }, spec);
  },
});

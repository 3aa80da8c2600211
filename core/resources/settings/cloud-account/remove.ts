import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { bool, change, defineAction, flow, mutation, str, type InputOf, type Session } from '#core/model';
import type { PlannedChange, Stage } from '#core/model/action';
import { batch, firstJob, NATIVE_FEATURES } from './refresh';
import {
  cloudOf,
  feature,
  refuseIf,
  usesOf,
  wordsOf,
  type Account,
  type Cloud,
  type Feature,
  type Use,
} from './read';

const job = { jobId: str, error: str };
const disableAws = mutation(
  'startAwsNativeAccountDisableJob',
  { input: 'StartAwsNativeAccountDisableJobInput!' },
  job,
);
const disableAwsExocompute = mutation(
  'startAwsExocomputeDisableJob',
  { input: 'StartAwsExocomputeDisableJobInput!' },
  job,
);
const prepare = mutation(
  'prepareAwsCloudAccountDeletion',
  { input: 'PrepareAwsCloudAccountDeletionInput!' },
  { cloudFormationUrl: str },
);
const finalize = mutation(
  'finalizeAwsCloudAccountDeletion',
  { input: 'FinalizeAwsCloudAccountDeletionInput!' },
  { message: str },
);
const deleteRoles = mutation(
  'bulkDeleteAwsCloudAccountWithoutCft',
  { input: 'BulkDeleteAwsCloudAccountWithoutCftInput!' },
  { deleteAwsCloudAccountWithoutCftResp: [{ success: bool }] },
);
const disableAzure = mutation(
  'startDisableAzureCloudAccountJob',
  { input: 'StartDisableAzureCloudAccountJobInput!' },
  batch,
);
const deleteAzure = mutation(
  'deleteAzureCloudAccountWithoutOauth',
  { input: 'DeleteAzureCloudAccountWithoutOauthInput!' },
  { status: [{ error: str }] },
);
const deleteGcp = mutation(
  'gcpCloudAccountDeleteProjectsV2',
  { input: 'GcpCloudAccountDeleteProjectsV2Input!' },
  batch,
);

interface Removal {
  use: Use;
  key: Feature;
  deleteSnapshots: boolean;
  summary: string;
  stackUrl?: string;
  verify: { shows(session: Session): Promise<boolean>; tries: number; lookWith: string };
}

const NOT_NEEDED = { unchanged: 'Not needed.' };
const isIdle = ({ status }: Use) => status === 'DISABLED' || status === 'CONNECTING';
const started = ({ jobId }: { jobId?: string | null }) => ({ job: jobHandle('taskchain', jobId) });

const STEPS: Record<Cloud, Record<string, (removal: Removal) => PlannedChange>> = {
  AWS: {
    Disable({ use, key, deleteSnapshots, summary }) {
      const native: InputOf<'AwsNativeProtectionFeature'> | undefined = NATIVE_FEATURES[key];
      if (isIdle(use)) return NOT_NEEDED;
      if (key === 'EXOCOMPUTE' && use.stackArn)
        return change(
          disableAwsExocompute,
          { input: { cloudAccountId: use.id } },
          { summary, outcome: started },
        );
      if (!native) return NOT_NEEDED;
      const input = {
        awsAccountRubrikId: use.id,
        awsNativeProtectionFeature: native,
        shouldDeleteNativeSnapshots: deleteSnapshots,
      };
      return change(disableAws, { input }, { summary, outcome: started });
    },
    'Prepare any stack to lose': ({ use, key, summary }) =>
      use.stackArn
        ? change(
            prepare,
            { input: { cloudAccountId: use.id, feature: key } },
            {
              summary,
              outcome: ({ cloudFormationUrl }) => ({ carry: { stackUrl: cloudFormationUrl ?? '' } }),
            },
          )
        : NOT_NEEDED,
    Remove: ({ use, key, summary, verify, stackUrl }) =>
      use.stackArn
        ? change(
            finalize,
            { input: { cloudAccountId: use.id, feature: key } },
            {
              summary,
              verify,
              outcome({ message }, after) {
                refuseIf(!/^successfully/i.test(message ?? '') && message);
                if (!stackUrl) return {};
                after.notify({
                  level: 'info',
                  message: `To take ${wordsOf([key])} out of AWS, update or delete the stack: ${stackUrl}`,
                });
                return { data: { stackUrl } };
              },
            },
          )
        : change(
            deleteRoles,
            { input: { awsNativeId: use.nativeId, features: [key] } },
            {
              summary,
              verify,
              outcome: (reply) =>
                refuseIf(
                  reply.deleteAwsCloudAccountWithoutCftResp?.some((one) => !one.success) &&
                    'it gave no reason.',
                ),
            },
          ),
  },
  AZURE: {
    Disable: ({ use, key, deleteSnapshots, summary }) =>
      isIdle(use) || key === 'CLOUD_NATIVE_ARCHIVAL'
        ? NOT_NEEDED
        : change(
            disableAzure,
            { input: { cloudAccountIds: [use.id], feature: key, deleteSnapshots } },
            { summary, outcome: firstJob },
          ),
    Remove: ({ use, key, summary, verify }) =>
      change(
        deleteAzure,
        { input: { azureSubscriptionRubrikIds: [use.id], features: [key] } },
        {
          summary,
          verify,
          outcome: ({ status }) => refuseIf(present(status).find((one) => one.error)?.error),
        },
      ),
  },
  GCP: {
    Remove: ({ use, key, deleteSnapshots, summary, verify }) =>
      change(
        deleteGcp,
        { input: { features: [{ cloudAccountIds: [use.id], feature: key, deleteSnapshots }] } },
        {
          summary,
          // A feature that holds no snapshots goes at once, with no job.
          outcome: (reply) => (reply.jobIds?.length ? firstJob(reply) : refuseIf(reply.errors?.[0]?.error)),
          verify,
        },
      ),
  },
};

async function featuresToRemove(session: Session, row: Account, asked: Feature[] | undefined) {
  if (asked && session.isInMidFlow) return asked;
  const has = present((await usesOf(session, row)).map((use) => use.feature));
  if (has.length === 0)
    throw usageError(
      `The console lists no feature of ${row.name}.`,
      'The API cannot remove an account that only holds the archives of clusters.',
    );
  const unknown = has.filter((key) => !feature.find(key));
  if (!asked && unknown.length > 0)
    throw usageError(
      `${row.name} has features that rsctl cannot remove: ${wordsOf(unknown)}.`,
      'Remove them in the console, or choose others with --feature.',
    );
  const absent = asked?.filter((key) => !has.includes(key)) ?? [];
  if (absent.length > 0)
    throw usageError(`${row.name} does not have ${wordsOf(absent)}. It has ${wordsOf(has)}.`);
  return asked ?? feature.keys.filter((key) => has.includes(key));
}

export const remove = defineAction<Account>()({
  summary: 'Remove a cloud account, or some of its features',
  examples: ['acme-prod', 'acme-dev', 'acme-corp --feature protection', 'acme-analytics'].map(
    (line) => `cloud-account remove ${line} --yes`,
  ),
  targets: 'one',
  risk: 'destructive',
  alwaysWaits: true,
  access: { anyOf: ['DELETE_AWS_CLOUD_ACCOUNT', 'DELETE_AZURE_CLOUD_ACCOUNT', 'DELETE_GCP_CLOUD_ACCOUNT'] },
  inputs: {
    feature: { type: 'choice', of: feature, many: true, help: 'Only these features' },
    deleteSnapshots: { type: 'boolean', help: 'Also delete its snapshots, which are otherwise kept' },
  },
  async plan(session, row, { feature: asked, deleteSnapshots = false }) {
    const chosen = await featuresToRemove(session, row, asked);
    const keys = feature.keys.filter((key) => chosen.includes(key));
    // A resume must find the same stages, although some features have gone by then.
    session.settle?.({ feature: keys.join(',') });
    const useOf = async (now: Session, key: Feature) =>
      (await usesOf(now, row)).find((use) => use.feature === key);
    const stages = keys.flatMap((key) =>
      Object.entries(STEPS[cloudOf(row)]).map(([verb, step]): Stage => {
        const summary = `${verb} ${wordsOf([key])}`;
        const verify = {
          shows: async (after: Session) => !(await useOf(after, key)),
          tries: 120,
          lookWith: `cloud-account features ${row.cloudAccountId}`,
        };
        return {
          summary,
          async plan(now, carry) {
            const use = await useOf(now, key);
            if (!use)
              throw new RsctlError(
                'failed',
                `The console no longer lists ${wordsOf([key])} for ${row.name}.`,
                { hint: 'Repeat the command for what is left.' },
              );
            return step({
              use,
              key,
              deleteSnapshots,
              summary,
              verify,
              stackUrl: carry.stackUrl as string | undefined,
            });
          },
        };
      }),
    );
    return flow(
      session,
      {
        summary: `Remove ${wordsOf(keys)} from ${row.name}`,
        facts: { Snapshots: deleteSnapshots ? 'Deleted for good' : 'Kept in the cloud account' },
        warnings: ['What these features protect is no longer backed up.'],
      },
      stages,
    );
  },
});

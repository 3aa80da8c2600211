import { present } from '#core/base/collections';
import { messageOf, RsctlError, usageError } from '#core/base/errors';
import { writingQuery } from '#core/console/api/operation';
import { unnamedResult } from '#core/engine/jobs/job';
import { requireSecret } from '#core/engine/read/secret';
import { awsRegion } from '#core/workloads/kit/cloud-regions';
import {
  asSent,
  change,
  flow,
  mutation,
  num,
  query,
  str,
  waiting,
  type Data,
  type Session,
} from '#core/model';
import type { Stage } from '#core/model/action';
import { connected, describe, forArchives, untilConnected, type Kind, type Order } from './order';
import { wordsOf, type Feature } from './read';

const stack = {
  cloudFormationUrl: str,
  templateUrl: str,
  externalId: str,
  stackName: str,
  awsIamPairId: str,
  featureVersions: [
    { feature: str, version: num, permissionsGroupVersions: [{ permissionsGroup: str, version: num }] },
  ],
};
const said = { message: str };
const validate = mutation(
  'validateAndCreateAwsCloudAccount',
  { input: 'ValidateAndCreateAwsCloudAccountInput!' },
  {
    initiateResponse: stack,
    validateResponse: { invalidAwsAccounts: [said], invalidAwsAdminAccount: said },
  },
);
const finalize = mutation(
  'finalizeAwsCloudAccountProtection',
  { input: 'FinalizeAwsCloudAccountProtectionInput!' },
  { ...said, awsChildAccounts: [said] },
);
const policies = query('allAwsPermissionPolicies', { input: 'AwsGetPermissionPoliciesInput!' }, [
  {
    externalArtifactKey: str,
    awsManagedPolicies: [str],
    customerManagedPolicies: [{ policyName: str, policyDocumentJson: str }],
  },
]);
const trust = writingQuery(
  'awsTrustPolicy',
  { input: 'AwsTrustPolicyInput!' },
  {
    result: [{ artifacts: [{ externalArtifactKey: str, trustPolicyDoc: str, errorMessage: str }] }],
  },
);
const register = mutation(
  'registerAwsFeatureArtifacts',
  { input: 'RegisterAwsFeatureArtifactsInput!' },
  { allAwsNativeIdtoRscIdMappings: [said] },
);
const createWithKeys = mutation(
  'createAwsAccount',
  { input: 'CreateAwsAccountInput!' },
  { cloudAccountId: str },
);

/** What the console says while AWS does not let it assume the role, as it also does for a role that is new. */
const NOT_YET = 'RBK30300003';
const ID: Kind['id'] = [/^\d{12}$/, 'twelve digits'];

export const readPolicies = async ({ api }: Session, features: Feature[]) =>
  present(await api.send(policies, { input: { features } }));

const regionsOf = ({ region = [] }: Order) => region.map((one) => awsRegion.parse(one));
function partitionOf(order: Order) {
  const [first = ''] = regionsOf(order);
  return first.startsWith('US_GOV') ? 'GOV' : first.startsWith('CN_') ? 'CHINA' : 'STANDARD';
}

const request = (order: Order) =>
  ({
    action: 'CREATE',
    awsChildAccounts: [{ accountName: order.name, nativeId: order.nativeId, cloudType: partitionOf(order) }],
    features: order.features,
    serviceType: 'AWS_CLOUD_ACCOUNT_SERVICE_TYPE_NON_BAAS',
  }) as const;

function refuseOn(messages: (string | null | undefined)[]) {
  const why = messages.filter(Boolean).join(' ');
  if (why) throw new RsctlError('failed', `The console refused the account: ${why}`);
}

const recording = (order: Order): Stage => ({
  summary: 'Record the account',
  plan(_, carry) {
    const made = (carry.stack ?? {}) as Data<typeof stack>;
    const input = {
      ...request(order),
      awsRegions: asSent(regionsOf(order)),
      externalId: made.externalId ?? '',
      stackName: made.stackName ?? '',
      awsIamPairId: made.awsIamPairId === '' ? undefined : made.awsIamPairId,
      featureVersion: asSent(made.featureVersions ?? []),
    };
    return change(
      finalize,
      { input },
      {
        summary: 'Record the account',
        outcome({ message, awsChildAccounts }) {
          if (!/^successfully/i.test(message ?? ''))
            refuseOn([message, ...present(awsChildAccounts).map((one) => one.message)]);
          return {};
        },
      },
    );
  },
});

function stackInstruction(carry: Record<string, unknown>, { nativeId }: Order) {
  const { cloudFormationUrl, stackName, templateUrl } = carry.stack as Data<typeof stack>;
  return [
    `In any browser that is signed in to the AWS account ${nativeId}, open this and submit the stack: ${cloudFormationUrl}`,
    `Or create or update the stack ${stackName}, with CAPABILITY_NAMED_IAM, from: ${templateUrl}`,
  ].join('\n');
}

export const byStack: Kind = {
  label: 'AWS by stack',
  cloud: 'AWS',
  id: ID,
  needs: ['nativeId', 'region'],
  takes: ['feature'],
  plan: (session, order) =>
    flow(session, describe(order), [
      {
        summary: 'Have the console prepare a stack',
        plan: () =>
          change(
            validate,
            { input: request(order) },
            {
              summary: 'Have the console prepare a stack',
              outcome({ initiateResponse, validateResponse: found }) {
                refuseOn(
                  [found?.invalidAwsAdminAccount, ...present(found?.invalidAwsAccounts)].map(
                    (one) => one?.message,
                  ),
                );
                if (!initiateResponse?.templateUrl) throw unnamedResult('stack');
                return { carry: { stack: initiateResponse } };
              },
            },
          ),
      },
      recording(order),
      waiting(
        'Wait until you have created the stack',
        (carry) => stackInstruction(carry, order),
        (later) => connected(later, 'AWS', order),
      ),
    ]),
};

async function artifactsOf(session: Session, { roleArn, artifact = [], features, nativeId }: Order) {
  const given = [`CROSSACCOUNT_ROLE_ARN=${roleArn}`, ...artifact].map((pair) => {
    const [, key, arn, owner] = /^(\w+)=(arn:[\w-]+:iam::(\d{12}):\S+)$/.exec(pair) ?? [];
    if (!key || !arn || owner !== nativeId)
      throw usageError(`"${pair}" does not give an IAM ARN of the account ${nativeId}.`);
    return { externalArtifactKey: key.toUpperCase(), externalArtifactValue: arn };
  });
  const missing = (await readPolicies(session, features))
    .map((one) => one.externalArtifactKey)
    .filter((key) => !given.some((one) => one.externalArtifactKey === key));
  if (missing.length > 0)
    throw usageError(`These features also need ${missing.map((key) => `--artifact ${key}=ARN`).join(' ')}.`);
  return given;
}

export const byRoles: Kind = {
  label: 'AWS by roles',
  cloud: 'AWS',
  id: ID,
  needs: ['nativeId', 'region', 'roleArn'],
  takes: ['feature', 'artifact'],
  async plan(session, order) {
    const { nativeId, features } = order;
    const artifacts = await artifactsOf(session, order);
    const cloudType = partitionOf(order);
    const input = {
      cloudType,
      awsArtifacts: [{ awsNativeId: nativeId ?? '', features, externalArtifacts: asSent(artifacts) }],
    } as const;
    const arnOf = (key?: string | null) =>
      artifacts.find((one) => one.externalArtifactKey === key)?.externalArtifactValue ?? key;
    const permissions = `rsctl cloud-account permissions aws --feature ${wordsOf(features).replaceAll(' ', '')} -o json`;

    // Registering is the only test of a role. It is repeated only after this one plain refusal.
    async function registered(later: Session) {
      try {
        refuseOn(
          present((await later.api.send(register, { input }))?.allAwsNativeIdtoRscIdMappings).map(
            (one) => one.message,
          ),
        );
      } catch (error) {
        if (messageOf(error).includes(NOT_YET)) return undefined;
        throw error;
      }
      return (
        (await untilConnected('AWS', order).shows(later)) || {
          pending: true,
          message: 'The roles are registered, but the account is not connected yet.',
        }
      );
    }

    return flow(session, describe(order), [
      recording(order),
      {
        summary: 'Get the trust policy, which fixes the external id',
        plan: () =>
          change(
            trust,
            { input: { cloudType, features, awsNativeAccounts: [{ id: nativeId }] } },
            {
              summary: 'Get the trust policy',
              outcome({ result }) {
                const all = present(result).flatMap((one) => present(one.artifacts));
                refuseOn(all.map((one) => one.errorMessage));
                if (all.length === 0) throw unnamedResult('trust policy');
                const lines = all.map(
                  (one) =>
                    `Create ${arnOf(one.externalArtifactKey)} with this trust policy: ${one.trustPolicyDoc?.replace(/\s*\n\s*/g, '')}`,
                );
                return { carry: { trust: lines.join('\n') } };
              },
            },
          ),
      },
      waiting(
        'Register the roles, once you have created them',
        (carry) => `${carry.trust as string}\nAttach the policies that this prints: ${permissions}`,
        registered,
      ),
    ]);
  },
};

export const byKeys: Kind = {
  label: 'AWS keys for archives',
  cloud: 'AWS',
  needs: ['accessKey'],
  takes: ['secretFile'],
  asks: { secretFile: [] },
  async plan(session, order) {
    const secretKey = await requireSecret(session, order.secretFile, 'secretFile', 'The secret key');
    return change(
      createWithKeys,
      { input: { name: order.name, accessKey: order.accessKey, secretKey } },
      forArchives(order),
    );
  },
};

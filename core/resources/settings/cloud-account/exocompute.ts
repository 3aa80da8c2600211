import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { checkFit } from '#core/engine/read/kind-inputs';
import { awsRegion, azureAccountRegion, gcpAccountRegion } from '#core/workloads/kit/cloud-regions';
import {
  asSent,
  bool,
  change,
  defineAction,
  defineEnum,
  defineList,
  mutation,
  opaque,
  query,
  str,
  trustingEmpty,
  type Data,
  type Session,
} from '#core/model';
import { cloudOf, usesOf, type Account } from './read';
import { ofAccount } from './views';

const health = { status: str, failureReason: str };
const config = { configUuid: str, region: str, healthCheckStatus: health };
const network = {
  region: str,
  subnetName: str,
  vpcNetworkName: str,
  clusterSecondaryRangeName: str,
  projectId: str,
};
const NONE = 'An account has none until the first region is set up.';
const ofAws = trustingEmpty(
  NONE,
  query('allAwsExocomputeConfigs', { awsNativeAccountIdOrNamePrefix: 'String!', operation: 'Operation!' }, [
    { awsCloudAccount: { id: str }, exocomputeConfigs: [config] },
  ]),
);
const ofAzure = trustingEmpty(
  NONE,
  query('allAzureExocomputeConfigsInAccount', { cloudAccountIDs: '[UUID!]' }, [{ configs: [config] }]),
);
const ofGcp = trustingEmpty(
  NONE,
  query(
    'gcpExocomputeConfigs',
    { input: 'GcpGetExocomputeConfigsReq!' },
    {
      exocomputeConfigs: [{ configId: str, healthCheckStatus: health, regionalExocomputeConfig: network }],
    },
  ),
);
const addAws = mutation(
  'createAwsExocomputeConfigs',
  { input: 'CreateAwsExocomputeConfigsInput!' },
  { exocomputeConfigs: [{ message: str }] },
);
const addAzure = mutation(
  'addAzureCloudAccountExocomputeConfigurations',
  { input: 'AddAzureCloudAccountExocomputeConfigurationsInput!' },
  { configs: [{ message: str }] },
);
const setGcp = mutation('setGcpExocomputeConfigs', { input: 'SetGcpExocomputeConfigsInput!' }, opaque);
const deleteAws = mutation(
  'deleteAwsExocomputeConfigs',
  { input: 'DeleteAwsExocomputeConfigsInput!' },
  { deletionStatus: [{ success: bool }] },
);
const deleteAzure = mutation(
  'deleteAzureCloudAccountExocomputeConfigurations',
  { input: 'DeleteAzureCloudAccountExocomputeConfigurationsInput!' },
  { deletionFailedIds: [str] },
);
const trigger = mutation(
  'triggerExocomputeHealthCheck',
  { input: 'TriggerExocomputeHealthCheckInput!' },
  { healthCheckJobId: str },
);

type Config = Data<typeof config> & { network?: Data<typeof network> | null };

async function readConfigs({ api }: Session, row: Account): Promise<Config[]> {
  const [cloud, id] = [cloudOf(row), row.cloudAccountId];
  if (cloud === 'AWS')
    return present(
      await api.send(ofAws, { awsNativeAccountIdOrNamePrefix: '', operation: 'VIEW_AWS_CLOUD_ACCOUNT' }),
    )
      .filter((one) => one.awsCloudAccount?.id === id)
      .flatMap((one) => present(one.exocomputeConfigs));
  if (cloud === 'AZURE')
    return present(await api.send(ofAzure, { cloudAccountIDs: [id] })).flatMap((one) => present(one.configs));
  const reply = await api.send(ofGcp, { input: { cloudAccountId: id, showHealthCheckStatus: true } });
  return present(reply?.exocomputeConfigs).map(
    ({ configId, healthCheckStatus, regionalExocomputeConfig: one }) => ({
      configUuid: configId,
      healthCheckStatus,
      region: one?.region,
      network: one,
    }),
  );
}

const REGIONS = { AWS: awsRegion, AZURE: azureAccountRegion, GCP: gcpAccountRegion };
const FITS = {
  AWS: { label: 'Exocompute in AWS', needs: ['network', 'subnet'] },
  AZURE: { label: 'Exocompute in Azure', needs: ['subnet'], takes: ['podRange'] },
  GCP: { label: 'Exocompute in GCP', needs: ['network', 'subnet'], takes: ['podRange'] },
};
const access = {
  anyOf: ['EDIT_AWS_CLOUD_ACCOUNT', 'EDIT_AZURE_CLOUD_ACCOUNT', 'EDIT_GCP_CLOUD_ACCOUNT'],
} as const;
const inRegion = { region: { type: 'text', required: true, help: 'The region' } } as const;

async function locate(session: Session, row: Account, typed: string) {
  const cloud = cloudOf(row);
  const region = REGIONS[cloud].parse(typed);
  const all = await readConfigs(session, row);
  const others = present(all.filter((one) => one.region !== region).map((one) => one.network));
  return {
    cloud,
    region,
    found: all.find((one) => one.region === region),
    /** GCP takes all regions at once, and drops those that are left out. */
    kept: asSent(others),
    until: (exists: boolean) => ({
      shows: async (after: Session) =>
        (await readConfigs(after, row)).some((one) => one.region === region) === exists,
      tries: 10,
      lookWith: `cloud-account exocompute ${row.cloudAccountId}`,
    }),
  };
}

function refuseIf(why: string | null | undefined) {
  if (why) throw new RsctlError('failed', `The console refused: ${why}`);
  return {};
}

const healthStatus = defineEnum(
  'exocompute health',
  {
    HEALTHY: 'success',
    UNHEALTHY: 'critical',
    JOB_UNSUCCESSFUL: 'critical',
    VERIFYING: 'progress',
    UNKNOWN: 'muted',
  },
  'ExocomputeHealthCheckStatusValue',
);

export const exocompute = defineList<Config>()({
  summary: 'The regions in which an account runs exocompute, and their health',
  examples: ['cloud-account exocompute acme-prod'],
  filters: ofAccount,
  list: (session, { filters }) => readConfigs(session, filters.account.row),
  fields: {
    id: (one) => one.configUuid,
    region: (one) => one.region,
    health: { kind: 'enum', of: healthStatus, value: (one) => one.healthCheckStatus?.status },
    problem: (one) => one.healthCheckStatus?.failureReason || null,
  },
  columns: ['region', 'health', 'problem'],
});

function zoned(text: string) {
  const [, availabilityZone, subnetId] = /^([\w-]+)=(subnet-\w+)$/.exec(text) ?? [];
  if (!subnetId) throw usageError(`"${text}" is not a zone with its subnet, such as eu-west-2a=subnet-0a1b.`);
  return { availabilityZone, subnetId };
}

export const addExocompute = defineAction<Account>()({
  summary: 'Run exocompute in a region',
  examples: [
    'acme-prod --region eu-west-1 --network vpc-0a1b --subnet eu-west-1a=subnet-01 --subnet eu-west-1b=subnet-02',
    'acme-corp --region ukwest --subnet /subscriptions/7d1f/resourceGroups/backups/subnets/exo --pod-range 10.244.0.0/16',
    'acme-analytics --region europe-west1 --network default --subnet exo',
  ].map((line) => `cloud-account add-exocompute ${line}`),
  targets: 'one',
  risk: 'reversible',
  access,
  inputs: {
    ...inRegion,
    network: { type: 'text', help: "The VPC's id in AWS, or its name in GCP" },
    subnet: { type: 'text', many: true, help: 'Two of ZONE=ID in AWS, one id in Azure, one name in GCP' },
    podRange: { type: 'text', help: "The pods' CIDR in Azure, or the name of their secondary range in GCP" },
  },
  unused: (row) =>
    Promise.resolve(
      row.cloudProvider?.includes('AWS')
        ? ['podRange']
        : row.cloudProvider?.includes('AZURE')
          ? ['network']
          : [],
    ),
  async plan(session, row, { region: typed, ...given }) {
    const { cloud, region, found, kept, until } = await locate(session, row, typed);
    const { network: vpc, subnet = [], podRange } = given;
    checkFit(FITS[cloud], given);
    if (subnet.length !== (cloud === 'AWS' ? 2 : 1))
      throw usageError(`${FITS[cloud].label} takes ${cloud === 'AWS' ? 'two subnets' : 'one subnet'}.`);
    if (found)
      throw usageError(
        `${row.name} already runs exocompute in ${typed}.`,
        'To change its network, remove it first.',
      );
    if (!(await usesOf(session, row)).some((use) => use.feature === 'EXOCOMPUTE'))
      throw usageError(
        `${row.name} does not have the exocompute feature.`,
        'Add it with: rsctl cloud-account add --feature exocompute',
      );
    const { cloudAccountId } = row;
    const spec = { summary: `Run exocompute for ${row.name} in ${typed}`, verify: until(true) };
    const place = { region: asSent(region) };
    if (cloud === 'AWS')
      return change(
        addAws,
        {
          input: {
            cloudAccountId,
            configs: [{ ...place, vpcId: vpc, subnets: subnet.map(zoned), isRscManaged: true }],
          },
        },
        { ...spec, outcome: (reply) => refuseIf(reply.exocomputeConfigs?.[0]?.message) },
      );
    if (cloud === 'AZURE')
      return change(
        addAzure,
        {
          input: {
            cloudAccountId,
            azureExocomputeRegionConfigs: [
              { ...place, subnetNativeId: subnet[0], podOverlayNetworkCidr: podRange, isRscManaged: true },
            ],
          },
        },
        { ...spec, outcome: (reply) => refuseIf(reply.configs?.[0]?.message) },
      );
    const added = {
      ...place,
      vpcNetworkName: vpc,
      subnetName: subnet[0],
      clusterSecondaryRangeName: podRange,
    };
    return change(
      setGcp,
      { input: { cloudAccountId, regionalExocomputeConfigs: [...kept, added], triggerHealthCheck: false } },
      spec,
    );
  },
});

export const removeExocompute = defineAction<Account>()({
  summary: 'Stop running exocompute in a region',
  examples: ['acme-prod --region eu-west-2', 'acme-corp --region uksouth'].map(
    (line) => `cloud-account remove-exocompute ${line} --yes`,
  ),
  targets: 'one',
  risk: 'disruptive',
  access,
  inputs: inRegion,
  async plan(session, row, { region }) {
    const { cloud, found, kept, until } = await locate(session, row, region);
    if (!found) throw usageError(`${row.name} runs no exocompute in ${region}.`);
    const spec = {
      summary: `Stop exocompute for ${row.name} in ${region}`,
      warnings: ['Indexing, file recovery and archiving there stop. Snapshots are kept.'],
      verify: until(false),
    };
    if (cloud === 'AWS')
      return change(deleteAws, { input: { configIdsToBeDeleted: [found.configUuid] } }, spec);
    // Despite its name, this key takes the ids of configurations.
    if (cloud === 'AZURE')
      return change(deleteAzure, { input: { cloudAccountIds: [found.configUuid] } }, spec);
    return change(
      setGcp,
      {
        input: {
          cloudAccountId: row.cloudAccountId,
          regionalExocomputeConfigs: kept,
          triggerHealthCheck: false,
        },
      },
      spec,
    );
  },
});

export const testExocompute = defineAction<Account>()({
  summary: 'Run the health check of exocompute in a region',
  examples: ['cloud-account test-exocompute acme-prod --region eu-west-2 --wait'],
  targets: 'one',
  risk: 'reversible',
  startsJob: true,
  access,
  inputs: inRegion,
  async plan(session, row, { region }) {
    const { cloud, found } = await locate(session, row, region);
    if (!found) throw usageError(`${row.name} runs no exocompute in ${region}.`);
    return change(
      trigger,
      { input: { cloudVendor: cloud, exocomputeConfigId: found.configUuid } },
      {
        summary: `Check exocompute for ${row.name} in ${region}`,
        outcome: ({ healthCheckJobId }) => ({
          job: jobHandle('taskchain', healthCheckJobId),
          async afterJob(after) {
            const verdict = (await locate(after, row, region)).found?.healthCheckStatus;
            if (verdict?.status === 'HEALTHY') return { message: 'Healthy.' };
            if (verdict?.status === 'VERIFYING')
              return { pending: true, message: 'The console has no verdict yet.' };
            throw new RsctlError('failed', `Exocompute is not healthy: ${verdict?.failureReason}`);
          },
        }),
      },
    );
  },
});

import { RsctlError, usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { unnamedResult } from '#core/engine/jobs/job';
import { checkFit } from '#core/engine/read/kind-inputs';
import { freePath, writeSecretFile } from '#core/engine/read/secret-file';
import { asSent, bool, change, defineAction, mutation, opaque, str } from '#core/model';
import { locate } from './exocompute-read';
import { mayEdit as access, refuseIf, usesOf, type Account } from './read';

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

// The alias has the manifest masked in a trace.
const connect = mutation(
  'exocomputeClusterConnect',
  { input: 'ExocomputeClusterConnectInput!' },
  { 'secretManifest: clusterSetupYaml': str, clusterUuid: str },
);

const OWN = { label: 'A cluster of your own', takes: ['ownCluster'] };
const FITS = {
  AWS: { label: 'Exocompute in AWS', needs: ['network', 'subnet'] },
  AZURE: { label: 'Exocompute in Azure', needs: ['subnet'], takes: ['podRange'] },
  GCP: { label: 'Exocompute in GCP', needs: ['network', 'subnet'], takes: ['podRange', 'first'] },
};
const inRegion = { region: { type: 'text', required: true, help: 'The region' } } as const;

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
    'acme-prod --region eu-west-1 --own-cluster',
  ].map((line) => `cloud-account add-exocompute ${line}`),
  targets: 'one',
  risk: 'reversible',
  access,
  inputs: {
    ...inRegion,
    network: { type: 'text', help: "The VPC's id in AWS, or its name in GCP" },
    subnet: { type: 'text', many: true, help: 'Two of ZONE=ID in AWS, one id in Azure, one name in GCP' },
    podRange: { type: 'text', help: "The pods' CIDR in Azure, or the name of their secondary range in GCP" },
    ownCluster: { type: 'boolean', help: 'AWS and Azure: use a Kubernetes cluster that you run' },
    first: { type: 'boolean', help: 'GCP: confirm that the project has no other exocompute region' },
  },
  unused: (row) =>
    Promise.resolve(
      row.cloudProvider?.includes('AWS')
        ? ['podRange', 'first']
        : row.cloudProvider?.includes('AZURE')
          ? ['network', 'first']
          : ['ownCluster'],
    ),
  async plan(session, row, { region: typed, ...given }) {
    const { cloud, region, found, others, kept, until } = await locate(session, row, typed);
    const { network: vpc, subnet = [], podRange, ownCluster, first } = given;
    checkFit(ownCluster && cloud !== 'GCP' ? OWN : FITS[cloud], given);
    if (!ownCluster && subnet.length !== (cloud === 'AWS' ? 2 : 1))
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
    const spec = {
      summary: `Run exocompute for ${row.name} in ${typed}`,
      facts: {
        'Other regions': others || 'none',
        Next: ownCluster ? 'cloud-account connect-exocompute' : undefined,
      },
      verify: until(true),
    };
    const place = { region: asSent(region) };
    if (cloud === 'AWS')
      return change(
        addAws,
        {
          input: {
            cloudAccountId,
            configs: [{ ...place, vpcId: vpc, subnets: given.subnet?.map(zoned), isRscManaged: !ownCluster }],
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
              {
                ...place,
                subnetNativeId: subnet[0],
                podOverlayNetworkCidr: podRange,
                isRscManaged: !ownCluster,
              },
            ],
          },
        },
        { ...spec, outcome: (reply) => refuseIf(reply.configs?.[0]?.message) },
      );
    // Nothing else in the API could show that an empty list is wrong.
    if (!others && !first)
      throw usageError(
        `The console lists no exocompute for ${row.name}, and in GCP this call replaces all regions.`,
        'If it has none yet, add --first.',
      );
    if (others && first)
      throw usageError(`${row.name} already runs exocompute in ${others}. Leave out --first.`);
    const added = {
      ...place,
      vpcNetworkName: vpc,
      subnetName: subnet[0],
      clusterSecondaryRangeName: podRange,
    };
    return change(
      setGcp,
      { input: { cloudAccountId, regionalExocomputeConfigs: [...kept(), added], triggerHealthCheck: false } },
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
    const { cloud, found, others, kept, until } = await locate(session, row, region);
    if (!found) throw usageError(`${row.name} runs no exocompute in ${region}.`);
    const spec = {
      summary: `Stop exocompute for ${row.name} in ${region}`,
      facts: { 'Regions that stay': others || 'none' },
      warnings: ['Indexing, file recovery and archiving there stop. Snapshots are kept.'],
      verify: until(false),
    };
    if (cloud === 'AWS')
      return change(deleteAws, { input: { configIdsToBeDeleted: [found.configUuid] } }, spec);
    // Despite its name, this key takes the ids of configurations.
    if (cloud === 'AZURE')
      return change(
        deleteAzure,
        { input: { cloudAccountIds: [found.configUuid] } },
        { ...spec, outcome: (reply) => refuseIf(!!reply.deletionFailedIds?.length && 'it gave no reason.') },
      );
    return change(
      setGcp,
      {
        input: {
          cloudAccountId: row.cloudAccountId,
          regionalExocomputeConfigs: kept(),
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

export const connectExocompute = defineAction<Account>()({
  summary: "Write the manifest that connects a cluster of your own to a region's exocompute",
  examples: [
    'cloud-account connect-exocompute acme-prod --region eu-west-2 --name eks-01 --file exo.yaml --yes',
  ],
  targets: 'one',
  risk: 'disruptive',
  access,
  inputs: {
    ...inRegion,
    name: { type: 'text', required: true, help: "The Kubernetes cluster's name" },
    file: { type: 'text', required: true, help: 'A new file for the manifest, which holds a secret' },
  },
  async plan(session, row, { region, name: clusterName, file }) {
    const { cloud, found } = await locate(session, row, region);
    if (!found)
      throw usageError(
        `${row.name} runs no exocompute in ${region}.`,
        'Add it with: rsctl cloud-account add-exocompute --own-cluster',
      );
    const path = await freePath(session, file);
    return change(
      connect,
      { input: { cloudType: cloud, clusterName, exocomputeConfigId: found.configUuid } },
      {
        summary: `Connect ${clusterName} to the exocompute of ${row.name} in ${region}`,
        warnings: ['That cluster will handle the data of your snapshots.'],
        async outcome({ secretManifest, clusterUuid }) {
          if (!secretManifest) throw unnamedResult('manifest');
          await writeSecretFile(path, secretManifest);
          return {
            message: `Wrote ${path}. Apply it with kubectl, delete it, and run: rsctl cloud-account test-exocompute ${row.cloudAccountId} --region ${region} --wait`,
            data: { clusterId: clusterUuid ?? null },
          };
        },
      },
    );
  },
});

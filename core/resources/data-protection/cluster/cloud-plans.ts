import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import { jobHandle } from '#core/engine/jobs/handle';
import { requireSecret } from '#core/engine/read/secret';
import { asSent, bool, change, mutation, query, str, type Session } from '#core/model';
import { awsRegion, azureAccountRegion } from '#core/workloads/kit/cloud-regions';
import { checkHost, listed } from './addresses';
import type { Machines, Order } from './cloud';
import { findBuild, markOf, markOfNew } from './provision.tracker';
import type { ClusterRef } from './shared';

const accepted = { success: bool, message: str };
const verdict = { isSuccessful: bool, message: str };
const sizes = { supportedInstanceTypes: [str] };

const awsReleases = query('allAwsCdmVersions', { input: 'AwsCdmVersionRequest!' }, [
  { ...sizes, version: str, productCodes: [str] },
]);
const azureReleases = query('allAzureCdmVersions', { cdmVersionRequest: 'AzureCdmVersionReq!' }, [
  { ...sizes, cdmVersion: str, version: str, sku: str },
]);
const terms = query(
  'azureMarketplaceTermsInfo',
  { input: 'CheckAzureMarketplaceTermsReq!' },
  { termsAccepted: bool, message: str },
);
const identities = query(
  'allAzureManagedIdentities',
  { managedIdentitiesRequest: 'AzureManagedIdentitiesRequest!' },
  [{ name: str, clientId: str, resourceGroup: str }],
);
const checkAws = query('validateCreateAwsClusterInput', { input: 'CreateAwsClusterInput!' }, verdict);
const checkAzure = query('validateCreateAzureClusterInput', { input: 'CreateAzureClusterInput!' }, verdict);
const createAws = mutation('createAwsCluster', { input: 'CreateAwsClusterInput!' }, accepted);
const createAzure = mutation('createAzureCluster', { input: 'CreateAzureClusterInput!' }, accepted);
const recover = mutation('recoverCloudCluster', { input: 'RecoverCloudClusterInput!' }, accepted);

const BILLED = 'The cloud provider bills its nodes from now on.';
const OWN = {
  AWS: ['instanceProfile'],
  AZURE: ['resourceGroup', 'storageAccount', 'identity', 'networkGroup'],
};

function checkFlags(inputs: Machines) {
  const { cloud, account } = inputs;
  if (!account.row.cloudProvider?.startsWith(`CLOUD_ACCOUNT_${cloud}`))
    throw usageError(`${account.name} is not an account in ${cloud.toLowerCase()}.`);
  for (const [key, value] of Object.entries(inputs)) {
    if (value !== undefined && OWN[cloud === 'AWS' ? 'AZURE' : 'AWS'].includes(key))
      throw usageError(`--${kebabCase(key)} does not go with --cloud ${cloud.toLowerCase()}.`);
  }
}

/** One subnet for all nodes, or one in each zone. */
function subnetsOf({ subnet, zone }: Machines) {
  if (!subnet === !zone) throw usageError('Give either --subnet, or --zone for each availability zone.');
  if (!zone) return { subnet };
  const subnetAzConfigs = listed(zone).map((pair) => {
    const [, availabilityZone, own] = /^([\w-]+)=([^\s=]+)$/.exec(pair) ?? [];
    if (!own)
      throw usageError(
        `--zone: "${pair}" is not ZONE=SUBNET.`,
        'Write eu-west-2a=subnet-0b2, or on Azure 1=nodes.',
      );
    return { availabilityZone, subnet: own };
  });
  const zones = new Set(subnetAzConfigs.map((one) => one.availabilityZone));
  if (zones.size < Math.max(2, subnetAzConfigs.length))
    throw usageError('--zone needs several zones, each named once.', 'For one zone, give --subnet.');
  return { subnetAzConfigs };
}

function needed(value: string | undefined, flag: string): string {
  if (value) return value;
  throw usageError(`This cloud needs ${flag}.`);
}

function offered(flag: string, given: string, choices: (string | null | undefined)[] | null | undefined) {
  const plain = (text: string) => text.toUpperCase().replaceAll('.', '_');
  const match = present(choices).find((one) => plain(one) === plain(given));
  if (match) return match;
  throw usageError(
    `${flag}: "${given}" is not on offer there.`,
    `The console offers: ${present(choices).join(', ') || 'none'}.`,
  );
}

const hosts = (flag: string, given?: string[]) => given && listed(given).map((text) => checkHost(flag, text));
const passwordOf = (session: Session, { passwordFile }: Machines) =>
  requireSecret(session, passwordFile, 'passwordFile', "The password of the cluster's administrator");

async function awsMachines({ api }: Session, inputs: Machines) {
  const instanceProfileName = needed(inputs.instanceProfile, '--instance-profile');
  const region = awsRegion.parse(inputs.region).toLowerCase().replaceAll('_', '-');
  const all = present(await api.send(awsReleases, { input: { cloudAccountId: inputs.account.id, region } }));
  const cdmVersion = offered(
    '--release',
    inputs.release,
    all.map(({ version }) => version),
  );
  const release = all.find(({ version }) => version === cdmVersion);
  const vmConfig = {
    cdmVersion,
    cdmProduct: release?.productCodes?.[0] ?? offered('--release', inputs.release, []),
    instanceType: asSent(offered('--instance-type', inputs.instanceType, release?.supportedInstanceTypes)),
    instanceProfileName,
    vmType: inputs.density,
    vpc: inputs.network,
    ...subnetsOf(inputs),
    securityGroups: listed(inputs.securityGroup),
  };
  return { region, vmConfig };
}

async function azureMachines({ api }: Session, inputs: Machines) {
  const resourceGroup = needed(inputs.resourceGroup, '--resource-group');
  const [networkSecurityGroup, another] = listed(inputs.securityGroup);
  if (another) throw usageError('Azure takes one --security-group.');
  const [cloudAccountId, location] = [inputs.account.id, azureAccountRegion.parse(inputs.region)];
  const all = present(await api.send(azureReleases, { cdmVersionRequest: { cloudAccountId, location } }));
  const cdmVersion = offered(
    '--release',
    inputs.release,
    all.map((one) => one.cdmVersion),
  );
  const release = all.find((one) => one.cdmVersion === cdmVersion);
  const agreed = await api.send(terms, { input: { cloudAccountId, cdmVersion } });
  if (!agreed?.termsAccepted)
    throw usageError(
      "The subscription has not accepted the marketplace's terms.",
      agreed?.message ?? undefined,
    );
  const networkGroup = inputs.networkGroup ?? resourceGroup;
  return {
    // Azure wants the image's own version here, not that of the software.
    cdmVersion: release?.version,
    cdmProduct: release?.sku,
    instanceType: asSent(offered('--instance-type', inputs.instanceType, release?.supportedInstanceTypes)),
    vmType: inputs.density,
    location: location.toLowerCase(),
    resourceGroup,
    vnet: inputs.network,
    ...subnetsOf(inputs),
    networkSecurityGroup,
    networkResourceGroup: networkGroup,
    vnetResourceGroup: networkGroup,
    networkSecurityResourceGroup: networkGroup,
  };
}

async function azureStorage({ api }: Session, order: Order) {
  const storageAccount = needed(order.storageAccount, '--storage-account');
  const { resourceGroup } = order;
  const all = present(
    await api.send(identities, { managedIdentitiesRequest: { cloudAccountId: order.account.id } }),
  );
  const near = all.filter((one) => one.resourceGroup === resourceGroup);
  const name = offered(
    '--identity',
    needed(order.identity, '--identity'),
    near.map((one) => one.name),
  );
  return {
    resourceGroup,
    storageAccount,
    containerName: order.bucket,
    shouldCreateContainer: false,
    enableImmutability: !!order.immutable,
    managedIdentity: { name, resourceGroup, clientId: near.find((one) => one.name === name)?.clientId },
  };
}

const factsOf = ({ account, region, release, instanceType, network, subnet, zone = [] }: Machines) => ({
  Account: account.name,
  Region: region,
  Version: release,
  Size: instanceType,
  Network: present([network, subnet, ...zone]).join(', '),
});

function assertValid(reply: { isSuccessful?: boolean | null; message?: string | null } | null) {
  if (!reply?.isSuccessful) throw usageError(`The console's check failed. ${reply?.message ?? ''}`.trim());
}

export async function planCreate(session: Session, order: Order) {
  const { name, immutable = false } = order;
  checkFlags(order);
  if (await findBuild(session, 'name', name)) throw usageError(`A cluster called ${name} exists already.`);
  const config = {
    clusterName: name,
    numNodes: order.nodes,
    userEmail: order.adminEmail,
    dnsNameServers: hosts('--dns', order.dns),
    dnsSearchDomains: [],
    ntpServers: hosts('--ntp', order.ntp),
    adminPassword: await passwordOf(session, order),
  };
  const common = {
    cloudAccountId: order.account.id,
    isEsType: true,
    isAzResilient: order.zone && true,
    keepClusterOnFailure: !!order.keepOnFailure,
    validations: ['ALL_CHECKS'],
  } as const;
  const mark = markOfNew(session);
  const spec = {
    summary: `Build the cluster ${name}`,
    target: { id: null, name },
    facts: {
      ...factsOf(order),
      Nodes: String(order.nodes),
      Storage: `${order.bucket}${immutable ? ', immutable' : ''}`,
    },
    warnings: [BILLED],
    outcome: () => ({ job: jobHandle('provision', 'create', mark, name) }),
  };
  if (order.cloud === 'AWS') {
    const awsEsConfig = {
      bucketName: order.bucket,
      shouldCreateBucket: false,
      enableImmutability: immutable,
      enableObjectLock: immutable,
    };
    const input = {
      ...common,
      ...(await awsMachines(session, order)),
      // A placement group cannot span zones.
      usePlacementGroups: order.zone && false,
      clusterConfig: { ...config, awsEsConfig },
    };
    assertValid(await session.api.send(checkAws, { input }));
    return change(createAws, { input }, spec);
  }
  const vmConfig = await azureMachines(session, order);
  const input = {
    ...common,
    vmConfig,
    clusterConfig: { ...config, azureEsConfig: await azureStorage(session, order) },
  };
  assertValid(await session.api.send(checkAzure, { input }));
  return change(createAzure, { input }, spec);
}

export async function planRecover(session: Session, { id, name }: ClusterRef, inputs: Machines) {
  checkFlags(inputs);
  const old = await findBuild(session, 'id', id);
  if (old?.cloudInfo?.vendor !== inputs.cloud)
    throw usageError(`The console does not place ${name} in ${inputs.cloud.toLowerCase()}.`);
  const last = old.ccprovisionInfo?.jobStatus;
  if (last && !['COMPLETED', 'FAILED', 'INVALID'].includes(last))
    throw usageError(`The nodes of ${name} are being worked on already.`);
  const aws = inputs.cloud === 'AWS' ? await awsMachines(session, inputs) : undefined;
  const input = {
    clusterUuid: id,
    cloudAccountId: inputs.account.id,
    awsRegion: aws?.region,
    awsVmConfig: aws?.vmConfig,
    azureVmConfig: aws ? undefined : await azureMachines(session, inputs),
    isAzResilient: inputs.zone && true,
    azureEsResourceGroup: inputs.resourceGroup,
    dnsNameServers: hosts('--dns', inputs.dns),
    ntpServers: hosts('--ntp', inputs.ntp),
    userEmail: inputs.adminEmail,
    adminPassword: await passwordOf(session, inputs),
    shouldDisableAwsApiTermination: false,
    shouldKeepClusterOnFailure: !!inputs.keepOnFailure,
  };
  return change(
    recover,
    { input },
    {
      summary: `Recover ${name} on new nodes`,
      facts: factsOf(inputs),
      warnings: [
        'The new nodes take over its storage. Make sure that the old ones are gone, not just cut off.',
        BILLED,
      ],
      outcome: () => ({ job: jobHandle('provision', 'recover', markOf(old), id) }),
    },
  );
}

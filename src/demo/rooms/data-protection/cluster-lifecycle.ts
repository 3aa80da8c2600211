import { DAY, iso, SECOND } from '#core/base/clock';
import {
  cancelEvent,
  clusterById,
  definePart,
  defineState,
  invalid,
  requires,
  startJob,
  type Cluster,
  type Context,
  type Job,
  type World,
} from '../../kit';
import { addCluster } from '../../kit/clusters';

/** The one new cluster that the demo has, whose administrator enters any token at once. */
const WAITING = 'paris-01';
/** Nodes that start here lose the console, which leaves a cluster to recover. */
const ISOLATED = 'subnet-isolated';
/** No node can start here, so the build fails and its cluster is discarded. */
const FULL = 'subnet-full';
const NO_ADDRESSES = {
  code: 'CloudClusterCreateFailed',
  message: 'The nodes did not start.',
  reason: 'The subnet has no free addresses.',
  remedy: 'Choose another subnet.',
};
const VERSION = '9.3.1-p2';

const builds = defineState(
  'cloud-clusters',
  () => new Map<string, { vendor: string; jobType: string; job: Job }>(),
);

const isTaken = ({ clusters }: World, name: string) =>
  [...clusters.values()].some((one) => one.name === name && !one.isRemoved);
const isReplicatedTo = ({ slas }: World, id: string) =>
  [...slas.values()].some((sla) => sla.replicationSpecsV2.some(({ cluster }) => cluster?.id === id));
const forcibleAt = (cluster: Cluster) =>
  cluster.status === 'Disconnected' ? cluster.lastConnectedAt + 7 * DAY : undefined;

interface Machines {
  subnet?: string;
}

interface Order {
  keepClusterOnFailure?: boolean;
  clusterConfig: { clusterName: string; numNodes: number };
  region?: string;
  vmConfig: Machines & { location?: string };
}

function problemWith(
  world: World,
  { clusterConfig: { clusterName, numNodes } }: Pick<Order, 'clusterConfig'>,
) {
  if (isTaken(world, clusterName)) return `A cluster called ${clusterName} exists.`;
  return numNodes === 2 ? 'A cluster has one node, or at least three.' : undefined;
}

function validate({ input }: { input: Partial<Order> }, { world }: Context) {
  const { clusterConfig } = input;
  const message = clusterConfig ? problemWith(world, { clusterConfig }) : 'The cluster has no name.';
  return { isSuccessful: !message, message: message ?? '' };
}

function build(context: Context, cluster: Cluster, vendor: string, jobType: string, machines?: Machines) {
  const job = startJob(context, {
    type: 'Configuration',
    cluster,
    what: `set-up of ${cluster.name}`,
    duration: 6 * SECOND,
    fails: machines?.subnet === FULL ? NO_ADDRESSES : undefined,
    onSuccess({ now }) {
      cluster.status = machines?.subnet === ISOLATED ? 'Disconnected' : 'Connected';
      cluster.lastConnectedAt = now;
    },
  });
  builds(context.world).set(cluster.id, { vendor, jobType, job });
  return { jobId: job.number, success: true, message: '' };
}

const create =
  (vendor: string) =>
  ({ input }: { input: Order }, context: Context) => {
    requires(context, 'ADD_CLUSTER');
    const message = problemWith(context.world, input);
    if (message) return { jobId: 0, success: false, message };
    const { clusterName, numNodes } = input.clusterConfig;
    const cluster = addCluster(context, context.newId(), clusterName, numNodes, {
      type: 'Cloud',
      status: input.vmConfig.subnet === ISOLATED ? 'Disconnected' : 'Initializing',
      location: input.region ?? input.vmConfig.location,
    });
    const reply = build(context, cluster, vendor, 'CLUSTER_CREATE', input.vmConfig);
    const started = builds(context.world).get(cluster.id);
    if (started && cluster.status === 'Disconnected') cancelEvent(context, started.job.event);
    if (input.vmConfig.subnet === FULL && !input.keepClusterOnFailure) cluster.isRemoved = true;
    return reply;
  };

export default definePart({
  queries: {
    canIgnoreClusterRemovalPrechecks({ clusterUuid }: { clusterUuid: string }, { world, now }) {
      const from = forcibleAt(clusterById(world, clusterUuid));
      return {
        isAirGapped: false,
        isDisconnected: from !== undefined,
        canIgnorePrecheck: from !== undefined && from <= now,
        ignorePrecheckTime: from === undefined ? null : iso(from),
      };
    },
    verifySlaWithReplicationToCluster: ({ cdmClusterUUID }: { cdmClusterUUID: string }, { world }) => ({
      isActiveSla: isReplicatedTo(world, cdmClusterUUID),
    }),
    allAwsCdmVersions: () => [
      {
        version: VERSION,
        isLatest: true,
        productCodes: ['demo-product'],
        supportedInstanceTypes: ['M6I_2XLARGE', 'M6I_4XLARGE'],
      },
    ],
    allAzureCdmVersions: () => [
      {
        cdmVersion: VERSION,
        version: '931.2.0',
        sku: 'demo-sku',
        supportedInstanceTypes: ['STANDARD_D8S_V5', 'STANDARD_D16S_V5'],
      },
    ],
    azureMarketplaceTermsInfo: () => ({ termsAccepted: true, message: '' }),
    allAzureManagedIdentities: () => [
      { name: 'backup-nodes', resourceGroup: 'rg-backup', clientId: '5f0c1d52-7a0e-4b8e-9a57-0d6a3c1f2b44' },
    ],
    validateCreateAwsClusterInput: validate,
    validateCreateAzureClusterInput: validate,
  },
  mutations: {
    generateClusterRegistrationToken(_, context) {
      requires(context, 'ADD_CLUSTER');
      const id = context.newId();
      startJob(context, {
        type: 'Configuration',
        what: `registration of ${WAITING}`,
        onSuccess(later) {
          if (!isTaken(later.world, WAITING))
            addCluster(later, id, WAITING, 4, { location: 'Paris, France', timezone: 'Europe/Paris' });
        },
      });
      return { token: `not-a-real-token-${context.newId()}` };
    },
    removeCdmCluster({ clusterUUID: id, isForce }: { clusterUUID: string; isForce: boolean }, context) {
      requires(context, 'REMOVE_CLUSTER');
      const { world, now } = context;
      const cluster = clusterById(world, id);
      const isInUse =
        isReplicatedTo(world, id) || [...world.workloads.values()].some((one) => one.cluster?.id === id);
      if (isForce && !((forcibleAt(cluster) ?? Infinity) <= now))
        throw invalid('the removal cannot be forced yet');
      if (!isForce && isInUse) throw invalid('SLA domains still use this cluster');
      cluster.isRemoved = true;
      return true;
    },
    createAwsCluster: create('AWS'),
    createAzureCluster: create('AZURE'),
    recoverCloudCluster(
      { input }: { input: { clusterUuid: string; awsVmConfig?: Machines; azureVmConfig?: Machines } },
      context,
    ) {
      requires(context, 'RECOVER_CLUSTER');
      const cluster = clusterById(context.world, input.clusterUuid);
      const vendor = builds(context.world).get(cluster.id)?.vendor;
      if (!vendor || cluster.status !== 'Disconnected')
        return { jobId: 0, success: false, message: 'Only a disconnected cloud cluster can be recovered.' };
      return build(context, cluster, vendor, 'CLUSTER_RECOVER', input.awsVmConfig ?? input.azureVmConfig);
    },
  },
  fields: {
    cluster({ id }, { world }) {
      const { job, jobType, vendor } = builds(world).get(id) ?? {};
      if (!job) return undefined;
      const ended = job.state === 'SUCCEEDED' ? 'COMPLETED' : 'FAILED';
      const jobStatus = job.endedAt === undefined ? 'NODE_CREATE' : ended;
      return {
        cloudInfo: { vendor },
        ccprovisionInfo: { vendor, jobType, jobStatus, progress: job.progress },
      };
    },
  },
});

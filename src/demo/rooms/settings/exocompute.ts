import { definePart, defineState, found, requires, stableUuid, type Context } from '../../kit';
import { CLOUD_ACCOUNTS } from '../data-protection/cloud-accounts';
import { accountJob, accountsOf, accountWith } from './cloud-onboarding';

interface Place {
  region: string;
}
interface Call<Input> {
  input: Input & { cloudAccountId: string };
}

const REGIONS: Record<string, string> = { AWS: 'EU_WEST_2', AZURE: 'UKSOUTH', GCP: 'EUROPE_WEST2' };
const NETWORK = {
  vpcNetworkName: 'default',
  subnetName: 'backups',
  clusterSecondaryRangeName: 'pods',
  projectId: '',
};

function configOf(accountId: string, place: Place) {
  const id = stableUuid('exocompute', accountId, place.region);
  return {
    __typename: 'AwsRscManagedExocomputeConfig',
    accountId,
    configUuid: id,
    configId: id,
    message: '',
    region: place.region,
    regionalExocomputeConfig: { ...NETWORK, ...place },
    healthCheckStatus: { status: 'UNKNOWN', failureReason: '' },
  };
}

const configs = defineState('exocompute', () => ({
  all: CLOUD_ACCOUNTS.map(({ id, cloud }) => configOf(id, { region: REGIONS[cloud] ?? '' })),
}));
const configsOf = ({ world }: Context, id?: string) =>
  configs(world).all.filter(({ accountId }) => accountId === id);

function add(context: Context, accountId: string, places: Place[], isReplacing = false) {
  requires(context, `EDIT_${accountWith(context, accountId).cloud}_CLOUD_ACCOUNT`);
  const state = configs(context.world);
  const added = places.map((place) => configOf(accountId, place));
  state.all = [...state.all.filter((one) => !isReplacing || one.accountId !== accountId), ...added];
  return added;
}

function drop(context: Context, cloud: string, ids: string[]) {
  requires(context, `EDIT_${cloud}_CLOUD_ACCOUNT`);
  const state = configs(context.world);
  state.all = state.all.filter(({ configId }) => !ids.includes(configId));
  return { deletionStatus: [{ success: true }], deletionFailedIds: [] };
}

export default definePart({
  queries: {
    allAwsExocomputeConfigs: (_, context) =>
      accountsOf(context, 'AWS').map(({ id }) => ({
        awsCloudAccount: { id },
        exocomputeConfigs: configsOf(context, id),
      })),
    allAzureExocomputeConfigsInAccount: ({ cloudAccountIDs }: { cloudAccountIDs?: string[] }, context) =>
      accountsOf(context, 'AZURE')
        .filter(({ id }) => cloudAccountIDs?.includes(id) ?? true)
        .map(({ id }) => ({ configs: configsOf(context, id) })),
    gcpExocomputeConfigs: ({ input }: Call<object>, context) => ({
      exocomputeConfigs: accountsOf(context, 'GCP')
        .filter(({ id }) => id === input.cloudAccountId)
        .flatMap(({ id }) => configsOf(context, id)),
    }),
  },
  mutations: {
    createAwsExocomputeConfigs: ({ input }: Call<{ configs: Place[] }>, context) => ({
      exocomputeConfigs: add(context, input.cloudAccountId, input.configs),
    }),
    addAzureCloudAccountExocomputeConfigurations: (
      { input }: Call<{ azureExocomputeRegionConfigs: Place[] }>,
      context,
    ) => ({ configs: add(context, input.cloudAccountId, input.azureExocomputeRegionConfigs) }),
    setGcpExocomputeConfigs({ input }: Call<{ regionalExocomputeConfigs: Place[] }>, context) {
      add(context, input.cloudAccountId, input.regionalExocomputeConfigs, true);
      return null;
    },
    deleteAwsExocomputeConfigs: ({ input }: Call<{ configIdsToBeDeleted: string[] }>, context) =>
      drop(context, 'AWS', input.configIdsToBeDeleted),
    deleteAzureCloudAccountExocomputeConfigurations: (
      { input }: Call<{ cloudAccountIds: string[] }>,
      context,
    ) => drop(context, 'AZURE', input.cloudAccountIds),
    exocomputeClusterConnect(
      {
        input: { exocomputeConfigId: id, clusterName },
      }: Call<{ exocomputeConfigId: string; clusterName: string }>,
      context,
    ) {
      const { accountId } = found(
        configs(context.world).all.find(({ configId }) => configId === id),
        'Exocompute',
        id,
      );
      requires(context, `EDIT_${accountWith(context, accountId).cloud}_CLOUD_ACCOUNT`);
      accountJob(context, `connection of ${clusterName}`);
      return {
        clusterUuid: context.newId(),
        clusterSetupYaml: 'kind: Secret\nstringData:\n  token: demo-tunnel-token\n',
      };
    },
    triggerExocomputeHealthCheck(
      { input: { exocomputeConfigId: id } }: Call<{ exocomputeConfigId: string }>,
      context,
    ) {
      const config = found(
        configs(context.world).all.find(({ configId }) => configId === id),
        'Exocompute',
        id,
      );
      return {
        healthCheckJobId: accountJob(
          context,
          'health check of exocompute',
          () => (config.healthCheckStatus.status = 'HEALTHY'),
        ),
      };
    },
  },
});

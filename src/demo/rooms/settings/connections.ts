import { DAY, iso } from '#core/base/clock';
import { contains, definePart, defineState, filtered, found, requires, type Context, type Filter } from '../../kit';
import { CLOUD_ACCOUNTS } from '../data-protection/cloud-accounts';

const TERABYTE = 1e12;
const TYPES: Record<string, string> = {
  AWS: 'AwsAccount',
  AZURE: 'AzureAccount',
  GCP: 'GcpRoleBasedAccount',
};

const integrations = defineState('integrations', (world) => ({
  lastId: 3,
  all: [
    { id: 1, name: 'service-desk', integrationType: 'SERVICENOW_ITSM', enabled: 'ENABLED' },
    { id: 2, name: 'endpoint-alerts', integrationType: 'CROWD_STRIKE', enabled: 'ENABLED' },
    { id: 3, name: 'log-search', integrationType: 'SPLUNK', enabled: 'DISABLED' },
  ].map((one) => ({
    ...one,
    config: {},
    createdAt: iso(world.anchor - 300 * DAY),
    updatedAt: iso(world.anchor - one.id * 11 * DAY),
  })),
}));

type Written = { input: { id: number; name: string; integrationType: string; config: object } };

function managed(context: Context) {
  requires(context, 'MANAGE_SERVICENOW_INTEGRATION', 'MANAGE_SPLUNK_INTEGRATION');
  return integrations(context.world);
}

const integrationFor = ({ input }: Written, context: Context) =>
  found(managed(context).all.find(({ id }) => id === input.id), 'Integration', String(input.id));

export default definePart({
  queries: {
    allCloudAccounts({ filter, features }: { filter?: Filter; features?: string[] }, context) {
      requires(context, 'VIEW_AWS_CLOUD_ACCOUNT', 'VIEW_AZURE_CLOUD_ACCOUNT', 'VIEW_GCP_CLOUD_ACCOUNT');
      const isForArchival = features?.includes('ARCHIVAL') ?? true;
      return filtered(CLOUD_ACCOUNTS, filter, {
        NAME: ({ name }, { text }: { text: string }) => contains(name, text),
      })
        .filter(({ name }) => !isForArchival || ['acme-prod', 'acme-corp'].includes(name))
        .map(({ id, name, cloud }) => ({
          __typename: TYPES[cloud],
          cloudAccountId: id,
          name,
          cloudProvider: `CLOUD_ACCOUNT_${cloud}`,
          connectionStatus: 'CONNECTED',
        }));
    },
    allIntegrations({ integrationTypes }: { integrationTypes: string[] }, context) {
      requires(context, 'VIEW_SYSTEM_PREFERENCE');
      const { all } = integrations(context.world);
      return { integrations: all.filter((one) => integrationTypes.includes(one.integrationType)) };
    },
    allLicensedProducts(_, context) {
      requires(context, 'VIEW_LICENSE_DASHBOARD');
      const appliances = {
        product: 'RUBRIK_APPLIANCE',
        numClusters: context.world.clusters.size,
        purchasedCapacityBytes: 600 * TERABYTE,
        registeredCapacityBytes: 480 * TERABYTE,
        nextExpiringBytes: 200 * TERABYTE,
        nextExpiringTime: iso(context.world.anchor + 140 * DAY),
      };
      return { clusterProducts: [appliances] };
    },
  },
  mutations: {
    createIntegration({ input }: Written, context) {
      const state = managed(context);
      const now = iso(context.now);
      state.all.push({ ...input, id: ++state.lastId, enabled: 'ENABLED', createdAt: now, updatedAt: now });
      return { id: state.lastId };
    },
    updateIntegration(args: Written, context) {
      Object.assign(integrationFor(args, context), args.input, { updatedAt: iso(context.now) });
      return null;
    },
    enableIntegration(args: Written, context) {
      integrationFor(args, context).enabled = 'ENABLED';
      return null;
    },
    deleteIntegration({ input }: { input: { id: number } }, context) {
      const state = managed(context);
      state.all = state.all.filter(({ id }) => id !== input.id);
      return null;
    },
  },
});

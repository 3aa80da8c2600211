import { DAY, iso } from '#core/base/clock';
import { sum } from '#core/base/collections';
import { NO_SLA } from '../../estate/workloads';
import { definePart, defineState, found, requires, type Context } from '../../kit';

const TERABYTE = 1e12;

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

type Written = {
  input: { id: number; name: string; integrationType: string; config?: { crowdStrike?: object } };
};

const stored = ({ crowdStrike, ...rest }: Written['input']['config'] = {}) => ({
  ...rest,
  crowdStrike: crowdStrike && { crowdstrikeTenantUrl: '', ...crowdStrike },
});

function managed(context: Context) {
  requires(context, 'MANAGE_SERVICENOW_INTEGRATION', 'MANAGE_SPLUNK_INTEGRATION');
  return integrations(context.world);
}

const integrationFor = ({ input }: Written, context: Context) =>
  found(
    managed(context).all.find(({ id }) => id === input.id),
    'Integration',
    String(input.id),
  );

export default definePart({
  queries: {
    allIntegrations({ integrationTypes }: { integrationTypes: string[] }, context) {
      requires(context, 'VIEW_SYSTEM_PREFERENCE');
      const { all } = integrations(context.world);
      return { integrations: all.filter((one) => integrationTypes.includes(one.integrationType)) };
    },
    licensesForClusterProductSummary({ input }: { input: { product: string } }, context) {
      requires(context, 'VIEW_LICENSE_DASHBOARD');
      const term = (quantity: number, daysLeft: number) => ({
        quantity,
        termStartDate: iso(context.world.anchor + (daysLeft - 1095) * DAY),
        termEndDate: iso(context.world.anchor + daysLeft * DAY),
      });
      const edition = {
        productType: 'Enterprise',
        bundleFeatures: ['Backup', 'Anomaly detection'],
        licenses: [term(200, 140), term(400, 620)],
      };
      return { infos: input.product === 'RUBRIK_APPLIANCE' ? [edition] : [] };
    },
    m365LicenseEntitlement(_, context) {
      requires(context, 'VIEW_LICENSE_DASHBOARD');
      return { usersEntitled: 250, capacityEntitledInBytes: 20 * TERABYTE };
    },
    o365Consumption(_, context) {
      requires(context, 'VIEW_LICENSE_DASHBOARD');
      const used = (type: string) => {
        const kept = [...context.world.workloads.values()].filter(
          ({ objectType, slaId }) => objectType.startsWith(type) && slaId !== NO_SLA,
        );
        return {
          usersProtected: new Set(kept.map(({ name }) => name)).size,
          fetbConsumed: sum(kept.map(({ logicalBytes }) => logicalBytes)),
        };
      };
      return {
        consumption: used('O365'),
        consumptionPerWorkloadType: [
          { workloadType: 'DST_EXCHANGE', consumption: used('O365Mailbox') },
          { workloadType: 'DST_ONEDRIVE', consumption: used('O365Onedrive') },
        ],
      };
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
      state.all.push({
        ...input,
        config: stored(input.config),
        id: ++state.lastId,
        enabled: 'ENABLED',
        createdAt: now,
        updatedAt: now,
      });
      return { id: state.lastId };
    },
    updateIntegration(args: Written, context) {
      const old = integrationFor(args, context);
      Object.assign(old, args.input, {
        config: stored(args.input.config ?? old.config),
        updatedAt: iso(context.now),
      });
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

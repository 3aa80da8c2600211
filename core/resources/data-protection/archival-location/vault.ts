import { present } from '#core/base/collections';
import { defineList, noun, num, query, str, type Data } from '#core/model';

const TERABYTE = 1e12;
const group = { displayName: str, aggregateCapacity: num, aggregateUsedCapacity: num };
const entitlements = query('allRcvAccountEntitlements', {}, { rcvEntitlementGroups: [group] });
const point = { timestamp: str, metricValue: num, tier: str };
const consumption = query(
  'rcsArchivalLocationsConsumptionStats',
  { rcsAzureTargetConsumptionStatsRequest: 'RcsConsumptionStatsInput!' },
  { rcsAzureConsumptionStats: [{ blobCapacityStats: [point] }] },
);
const bytes = (terabytes?: number | null) => (typeof terabytes === 'number' ? terabytes * TERABYTE : null);

export const vault = defineList<Data<typeof group>>()({
  summary: 'The cloud vault capacity that was bought, and how much is used',
  examples: ['archival-location vault'],
  access: 'storageSettings',
  list: async ({ api }) => present((await api.send(entitlements, {}))?.rcvEntitlementGroups),
  fields: {
    name: (row) => row.displayName,
    capacityBytes: { kind: 'bytes', value: (row) => bytes(row.aggregateCapacity) },
    usedBytes: { kind: 'bytes', value: (row) => bytes(row.aggregateUsedCapacity) },
  },
  columns: ['name', 'capacityBytes', 'usedBytes'],
});

export const vaultUsage = defineList<Data<typeof point>>()({
  summary: 'How much a cloud vault location has held over time',
  examples: ['archival-location vault-usage cloud-vault'],
  access: 'storageSettings',
  filters: {
    location: {
      type: 'reference',
      to: noun('archival-location'),
      positional: true,
      required: true,
      help: 'The vault location',
    },
  },
  async list({ api }, { filters: { location } }) {
    const reply = await api.send(consumption, {
      rcsAzureTargetConsumptionStatsRequest: {
        locationIds: [location.id],
        metricName: 'BLOB_CAPACITY',
        retrieveConsumptionHistory: true,
      },
    });
    return present(reply?.rcsAzureConsumptionStats).flatMap((one) => present(one.blobCapacityStats));
  },
  fields: {
    time: (row) => row.timestamp,
    tier: (row) => row.tier,
    usedBytes: { kind: 'bytes', value: (row) => row.metricValue },
  },
  columns: ['time', 'tier', 'usedBytes'],
});

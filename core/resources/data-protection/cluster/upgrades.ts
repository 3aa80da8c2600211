import { upgradeStatus, upgradeType } from '#core/enums/upgrade';
import { defineAction, defineList } from '#core/model';
import { anyClusterInput, whyUnreachable, type ClusterRef } from './shared';
import { isUnderWay, upgradeStates, upgradeStatesAt, type UpgradeState } from './upgrade-state';

export const upgradeStatusView = defineList<UpgradeState>()({
  summary: 'Installed and available versions, and upgrades that are scheduled or under way',
  examples: [
    'cluster upgrade-status',
    'cluster upgrade-status frankfurt-01',
    'cluster upgrade-status --location "Tokyo, Japan"',
  ],
  access: 'clusters',
  filters: {
    ...anyClusterInput,
    location: { type: 'text', help: 'Only at this location, as cluster list spells it' },
  },
  list({ api }, { filters: { cluster, location } }) {
    const id = cluster && [cluster.id];
    return location
      ? api.pages(upgradeStatesAt, { upgradeFilter: { id, clusterLocation: [location] } })
      : api.pages(upgradeStates, { filter: { id } });
  },
  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    version: (row) => row.version,
    status: { kind: 'enum', of: upgradeStatus, value: (row) => row.cdmUpgradeInfo?.clusterStatus?.status },
    message: (row) => row.cdmUpgradeInfo?.clusterStatus?.message,
    downloadedVersion: { label: 'Downloaded', value: (row) => row.cdmUpgradeInfo?.downloadedVersion || null },
    recommendedVersion: {
      label: 'Recommended',
      value: (row) => row.cdmUpgradeInfo?.upgradeRecommendationInfo?.recommendation || null,
    },
    availableVersions: {
      kind: 'list',
      value: (row) => row.cdmUpgradeInfo?.upgradeRecommendationInfo?.upgradability,
    },
    previousVersion: (row) => row.cdmUpgradeInfo?.previousVersion || null,
    isRollingSupported: { kind: 'boolean', value: (row) => row.cdmUpgradeInfo?.isRuSupported },
    progressPercent: {
      kind: 'percent',
      label: 'Progress',
      value: (row) => (isUnderWay(row) ? row.cdmUpgradeInfo?.overallProgress : null),
    },
    scheduledAt: { kind: 'time', value: (row) => row.cdmUpgradeInfo?.scheduleUpgradeAt },
    startedAt: { kind: 'time', value: (row) => row.cdmUpgradeInfo?.upgradeStartAt },
    endedAt: { kind: 'time', value: (row) => row.cdmUpgradeInfo?.upgradeEndAt },
  },
  columns: [
    'name',
    'version',
    'status',
    'downloadedVersion',
    'scheduledAt',
    'progressPercent',
    'recommendedVersion',
  ],
});

export const upgradeChange = {
  risk: 'disruptive',
  access: { anyOf: ['UPGRADE_CLUSTER'] },
  refuses: whyUnreachable,
} as const;
const inputs = {
  to: { type: 'text', required: true, help: 'The version to install, as upgrade-status shows it' },
  mode: {
    type: 'choice',
    of: upgradeType,
    help: "All nodes at once, or one by one (default: the cluster's preference)",
  },
} as const;
const plans = () => import('./upgrade-plans');

export const upgrade = defineAction<ClusterRef>()({
  ...upgradeChange,
  summary: 'Upgrade clusters now',
  examples: ['cluster upgrade frankfurt-01 --to 9.3.1-p2 --mode rolling --yes --wait'],
  startsJob: true,
  inputs,
  plan: async (...given) => (await plans()).planUpgrade(...given),
});

export const scheduleUpgrade = defineAction<ClusterRef>()({
  ...upgradeChange,
  summary: 'Upgrade clusters at a later time',
  examples: ['cluster schedule-upgrade frankfurt-01 --to 9.3.1-p2 --at 2040-03-03T22:00+01:00 --dry-run'],
  inputs: {
    ...inputs,
    at: {
      type: 'time',
      required: true,
      endOfDay: false,
      help: 'When to start; a date alone means its first minute',
    },
  },
  plan: async (...given) => (await plans()).planUpgrade(...given),
});

import { bool, named, num, pagedQuery, query, str, type Data } from '#core/model';

const shape = {
  ...named,
  status: str,
  version: str,
  cdmUpgradeInfo: {
    clusterStatus: { status: str, message: str },
    downloadedVersion: str,
    previousVersion: str,
    upgradeRecommendationInfo: { recommendation: str, upgradability: [str] },
    fastUpgradePreferred: bool,
    isRuSupported: bool,
    ruUnsupportabilityReason: str,
    overallProgress: num,
    scheduleUpgradeAt: str,
    stateMachineStatusAt: str,
    upgradeStartAt: str,
    upgradeEndAt: str,
  },
};

export type UpgradeState = Data<typeof shape>;

export const upgradeStates = pagedQuery('clusterConnection', { filter: 'ClusterFilterInput' }, shape);
export const upgradeStatesAt = pagedQuery(
  'clusterWithUpgradesInfo',
  { upgradeFilter: 'CdmUpgradeInfoFilterInput' },
  shape,
);
export const upgradeState = query('cluster', { clusterUuid: 'UUID!' }, shape);

export const phaseOf = (state: UpgradeState | null) => state?.cdmUpgradeInfo?.clusterStatus?.status ?? '';

export const isUnderWay = (state: UpgradeState | null) =>
  ['Upgrading', 'ResumingUpgrade', 'RollingBackUpgrade'].includes(phaseOf(state));

/** Tells a new failure from one that an earlier attempt left behind. */
export const markOf = (state: UpgradeState | null) =>
  `${phaseOf(state)}-${Date.parse(state?.cdmUpgradeInfo?.stateMachineStatusAt ?? '') || 0}`;

/** The console gives a version with or without its build number. */
export function isSameVersion(one: string | null | undefined, other: string): boolean {
  const withoutBuild = (version: string) => version.replace(/-\d+$/, '');
  return !!one && (one === other || withoutBuild(one) === other || one === withoutBuild(other));
}

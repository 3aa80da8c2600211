import { DAY, HOUR, iso, SECOND } from '#core/base/clock';
import {
  cancelEvent,
  clusterById,
  definePart,
  invalid,
  isoOrNull,
  requires,
  stableUuid,
  startJob,
  type Cluster,
  type Context,
  type Job,
} from '../../kit';
import { perCluster } from '../../kit/clusters';

const RECOMMENDED = '9.3.1-p2';
const NEWEST = '9.4.0';
const UPGRADE = 'UPGRADE_CLUSTER';
const BUSY: Record<string, string> = {
  START: 'Upgrading',
  RESUME: 'ResumingUpgrade',
  ROLLBACK: 'RollingBackUpgrade',
};

interface Upgrades {
  downloaded?: string;
  previous?: string;
  prefersFast: boolean;
  hasFailed: boolean;
  scheduledAt?: number;
  checkedAt: number;
  download?: Job;
  run?: { status: string; job: Job };
}

const upgrades = perCluster('cluster-upgrades', (cluster, { anchor }): Upgrades => {
  const hasFailed = cluster.id === stableUuid('cluster', 'tokyo-01');
  const isBehind = cluster.version !== RECOMMENDED && cluster.status === 'Connected';
  return {
    downloaded: hasFailed ? NEWEST : isBehind ? RECOMMENDED : undefined,
    prefersFast: cluster.nodes.length === 1,
    hasFailed,
    checkedAt: anchor - 3 * HOUR,
  };
});

const isRunning = (job?: Job) => !!job && job.endedAt === undefined;

function statusOf(cluster: Cluster, { run, download, hasFailed, scheduledAt, downloaded }: Upgrades) {
  if (cluster.status === 'Disconnected') return 'Disconnected';
  if (run && isRunning(run.job)) return run.status;
  if (isRunning(download)) return 'DownloadingPackage';
  if (hasFailed) return 'UpgradeFailed';
  return scheduledAt ? 'UpgradeScheduled' : downloaded ? 'ReadyForUpgrade' : 'Stable';
}

const newerThan = ({ version }: Cluster) =>
  [RECOMMENDED, NEWEST].filter((one) => one.localeCompare(version, 'en', { numeric: true }) > 0);

interface Batch {
  listClusterUuid: string[];
  version: string;
  action: string;
  scheduleAt?: string;
}

function begin(context: Context, cluster: Cluster, own: Upgrades, { action, version }: Batch) {
  function onSuccess() {
    Object.assign(own, { hasFailed: false, downloaded: undefined });
    if (action === 'ROLLBACK') return;
    own.previous = cluster.version;
    cluster.version = version;
  }
  const what = `${action === 'ROLLBACK' ? 'rollback' : 'upgrade'} of ${cluster.name}`;
  const job = startJob(context, { type: 'Upgrade', cluster, what, duration: 8 * SECOND, onSuccess });
  Object.assign(own, { run: { status: BUSY[action], job }, scheduledAt: undefined });
}

function batch(args: Batch, context: Context) {
  requires(context, UPGRADE);
  const from = args.action === 'START' ? ['ReadyForUpgrade', 'UpgradeScheduled'] : ['UpgradeFailed'];
  return args.listClusterUuid.map((uuid) => {
    const cluster = clusterById(context.world, uuid);
    const own = upgrades.of(context.world, cluster);
    const success = args.version === own.downloaded && from.includes(statusOf(cluster, own));
    if (success && args.scheduleAt) own.scheduledAt = Date.parse(args.scheduleAt);
    else if (success) begin(context, cluster, own, args);
    const message = success
      ? 'Accepted.'
      : `Version ${args.version} is not ready to install on this cluster.`;
    return { uuid, upgradeJobReply: { success, message } };
  });
}

type ByUuid = { clusterUuid: string };

const FULL = {
  precheckName: 'Free space',
  cause: 'Storage is more than 90% full.',
  remedy: 'Expire or archive snapshots.',
  upgradeBlocker: false,
};

export default definePart({
  queries: {
    getCdmReleaseDetailsForClusterFromSupportPortal(
      args: { listClusterUuid: string[]; filterVersion: string; fetchLinks: boolean },
      context,
    ) {
      requires(context, 'VIEW_CLUSTER');
      const names = newerThan(clusterById(context.world, args.listClusterUuid[0] ?? ''));
      const releaseDetails = names.map((name, index) => ({
        name,
        isRecommended: name === RECOMMENDED,
        isUpgradable: index === 0,
        releaseDate: iso(context.world.anchor - (name === NEWEST ? 20 : 140) * DAY).slice(0, 10),
        releaseNotesLink: `https://support.console.example/notes/${name}`,
        size: 6 * 2 ** 30,
        md5Sum: stableUuid('package', name).replaceAll('-', ''),
        tarDownloadLink: args.fetchLinks ? `https://downloads.console.example/${name}.tar` : '',
      }));
      return { releaseDetails: releaseDetails.filter(({ name }) => name.startsWith(args.filterVersion)) };
    },
    downloadPackageStatus({ clusterUuid }: ByUuid, context) {
      const { download: job } = upgrades.on(context, clusterUuid);
      const downloadJobInfo = job && {
        jobInstanceId: `${job.id}:::0`,
        status: job.state,
        progress: job.progress,
      };
      return { description: '', downloadJobInfo };
    },
    prechecksStatus: ({ clusterUuid }: ByUuid, context) => ({
      endTime: upgrades.on(context, clusterUuid).checkedAt,
      numPrechecks: 24,
      failureResults: clusterById(context.world, clusterUuid).systemStatus === 'WARNING' ? [FULL] : [],
    }),
  },
  mutations: {
    startUpgradeBatchJob: batch,
    scheduleUpgradeBatchJob: batch,
    cancelScheduledUpgrade({ clusterUuid }: ByUuid, context) {
      const own = upgrades.on(context, clusterUuid, UPGRADE);
      const status = own.scheduledAt !== undefined;
      own.scheduledAt = undefined;
      return { status, message: status ? '' : 'No upgrade is scheduled.' };
    },
    setUpgradeType({ input }: { input: ByUuid & { upgradeType: string } }, context) {
      upgrades.on(context, input.clusterUuid, UPGRADE).prefersFast = input.upgradeType === 'FAST';
      return { code: 'OK' };
    },
    startDownloadPackageBatchJob(
      { listClusterUuid, downloadVersion }: { listClusterUuid: string[]; downloadVersion: string },
      context,
    ) {
      const chosen = listClusterUuid.map((uuid) => ({ uuid, own: upgrades.on(context, uuid, UPGRADE) }));
      if (chosen.some(({ own }) => isRunning(own.download))) throw invalid('a download is running');
      return chosen.map(({ uuid, own }) => {
        const job = startJob(context, {
          type: 'Download',
          cluster: clusterById(context.world, uuid),
          what: `download of ${downloadVersion}`,
          duration: 30 * SECOND,
          onSuccess: () => void (own.downloaded = downloadVersion),
        });
        own.download = job;
        return { uuid, jobId: job.id };
      });
    },
    cancelDownloadPackage({ clusterUuid }: ByUuid, context) {
      const { download } = upgrades.on(context, clusterUuid, UPGRADE);
      if (!download || !isRunning(download)) return { status: false, message: 'No download is running.' };
      cancelEvent(context, download.event);
      return { status: true, message: '' };
    },
    startPeriodicUpgradePrechecksOnDemandJob({ clusterUuid }: ByUuid, context) {
      const own = upgrades.on(context, clusterUuid, UPGRADE);
      const cluster = clusterById(context.world, clusterUuid);
      const onSuccess = ({ now }: Context) => void (own.checkedAt = now);
      return {
        jobId: startJob(context, { type: 'Upgrade', cluster, what: 'upgrade prechecks', onSuccess }).id,
      };
    },
  },
  fields: {
    cluster: (cluster, { world }) => ({
      cdmUpgradeInfo() {
        const own = upgrades.of(world, cluster);
        const job = own.run?.job;
        const status = statusOf(cluster, own);
        const upgradability = newerThan(cluster).slice(0, 1);
        return {
          clusterUuid: cluster.id,
          version: cluster.version,
          clusterStatus: {
            status,
            message: status === 'UpgradeFailed' ? 'A node did not restart in time.' : null,
          },
          downloadedVersion: own.downloaded,
          previousVersion: own.previous,
          upgradeRecommendationInfo: {
            recommendation: upgradability.includes(RECOMMENDED) ? RECOMMENDED : '',
            upgradability,
          },
          fastUpgradePreferred: own.prefersFast,
          isRuSupported: cluster.nodes.length > 1,
          overallProgress: job?.progress,
          scheduleUpgradeAt: isoOrNull(own.scheduledAt),
          stateMachineStatusAt: isoOrNull(job?.startedAt),
          upgradeStartAt: isoOrNull(job?.startedAt),
          upgradeEndAt: isoOrNull(job?.endedAt),
        };
      },
    }),
  },
});

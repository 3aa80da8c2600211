import { DAY, iso, MINUTE, SECOND } from '#core/base/clock';
import { groupBy, present, sum, uniqueBy } from '#core/base/collections';
import { isLive } from '../../estate/workloads';
import {
  clusterById,
  clusterView,
  connection,
  contains,
  definePart,
  defineState,
  filtered,
  found,
  hierarchyView,
  invalid,
  isoOrNull,
  oneOf,
  requires,
  snapshotsOf,
  stableUuid,
  workloadById,
  workloadNamed,
} from '../../kit';
import type { Context, PageArguments, Snapshot, Workload } from '../../kit';
import { indicatorsOfFeed } from './intel-feeds';
import { hold, isHeld, versionOf } from './quarantine';
import { DROPPER, ENCRYPTOR, indicates, snapshotsHolding, type Indicator } from '../../estate/malware';

const DURATION = 3 * SECOND;

interface Config {
  name: string;
  notes?: string;
  threatHuntType: string;
  ioc: { feedProviderId?: string; iocList?: { indicatorsOfCompromise: Indicator[] } };
  fileScanCriteria?: { pathFilter?: { inclusions?: string[]; exclusions?: string[]; exemptions?: string[] } };
  snapshotScanLimit?: {
    scanConfig?: { startTime?: string; endTime?: string; maxSnapshotsPerObject?: number };
  };
}

interface Hunt {
  id: string;
  config: Config;
  indicators: Indicator[];
  workloads: Workload[];
  startedAt: number;
  endTicks: number;
  createdBy?: Context['user'];
  isCanceled?: boolean;
}

const hunts = defineState('threat-hunts', (world) => {
  const seed = (name: string, startedAt: number, indicator: Indicator, names: string[]): Hunt => ({
    id: stableUuid('threat-hunt', name),
    config: {
      name,
      threatHuntType: 'THREAT_HUNT_V2',
      ioc: { iocList: { indicatorsOfCompromise: [indicator] } },
    },
    indicators: [indicator],
    workloads: names.map((one) => workloadNamed(world, one)),
    startedAt,
    endTicks: -Infinity,
  });
  const legacy = seed(
    'Old miner sweep',
    world.anchor - 6 * DAY,
    { iocKind: 'IOC_FILE_PATTERN', iocValue: '**/xmrig*' },
    ['app-01'],
  );
  legacy.config.threatHuntType = 'THREAT_HUNT_V1';
  const seeds = [
    legacy,
    seed(
      'Web shell sweep',
      world.anchor - 5 * DAY,
      { iocKind: 'IOC_FILE_PATTERN', iocValue: '**/shell.aspx' },
      ['app-01'],
    ),
    seed('Dropper', world.anchor - MINUTE, { iocKind: 'IOC_HASH', iocValue: DROPPER.sha256 }, [
      'fileserver-01',
      'finance-share',
      'app-01',
    ]),
  ];
  return new Map(seeds.map((hunt) => [hunt.id, hunt]));
});

/** All that a route has too. */
export type Reading = Omit<Context, 'newId'>;

export const statusOf = (hunt: Hunt, { ticks }: Reading) =>
  hunt.isCanceled ? 'CANCELED' : ticks < hunt.endTicks ? 'IN_PROGRESS' : 'SUCCEEDED';

export function huntById(context: Reading, id: string) {
  requires(context, 'VIEW_THREAT_HUNT_RESULTS');
  return found(hunts(context.world).get(id), 'Threat hunt', id);
}

/** Limits are read back in another shape than they are sent in. */
const configView = ({ snapshotScanLimit: limit, fileScanCriteria: files, ...config }: Config) => ({
  notes: '',
  ...config,
  snapshotScanLimit: limit && {
    scanLimit: { scanConfig: { maxSnapshotsPerObject: 0, ...limit.scanConfig } },
  },
  fileScanCriteria: files && {
    ...files,
    pathFilter: { inclusions: [], exclusions: [], exemptions: [], ...files.pathFilter },
  },
});

function isRead({ fileScanCriteria }: Config, path: string) {
  const { inclusions, exclusions, exemptions } = fileScanCriteria?.pathFilter ?? {};
  const isIn = (places?: string[]) => places?.some((place) => contains(path, place.replaceAll('*', '')));
  return (isIn(inclusions) ?? true) && (!isIn(exclusions) || isIn(exemptions));
}

function scan(hunt: Hunt, workload: Workload, context: Reading) {
  const { startTime, endTime, maxSnapshotsPerObject } = hunt.config.snapshotScanLimit?.scanConfig ?? {};
  const [since, until] = [
    startTime ? Date.parse(startTime) : 0,
    endTime ? Date.parse(endTime) : hunt.startedAt,
  ];
  const selected = (statusOf(hunt, context) === 'SUCCEEDED' ? snapshotsOf(context.world, workload) : [])
    .filter(({ takenAt }) => takenAt >= since && takenAt <= until)
    .slice(0, maxSnapshotsPerObject);
  const scanned = workload.cluster?.status === 'Disconnected' ? [] : selected;
  const files = [DROPPER, ENCRYPTOR]
    .filter(({ path }) => isRead(hunt.config, path))
    .map((malware) => ({
      ...malware,
      indicators: hunt.indicators.filter((indicator) => indicates(indicator, malware)),
      snapshots: snapshotsHolding(context.world, workload, malware).filter((one) => scanned.includes(one)),
    }))
    .filter(({ indicators, snapshots }) => indicators.length > 0 && snapshots.length > 0);
  const pathsIn = (snapshot: Snapshot) =>
    files.filter(({ snapshots }) => snapshots.includes(snapshot)).length;
  return { workload, selected, scanned, files, pathsIn, matched: scanned.filter(pathsIn) };
}

export const scansOf = (hunt: Hunt, context: Reading) =>
  hunt.workloads.map((workload) => scan(hunt, workload, context));

const datesOf = (matched: Snapshot[], scanned: Snapshot[]) => ({
  earliestMatchedSnapshotDate: isoOrNull(matched.at(-1)?.takenAt),
  latestMatchedSnapshotDate: isoOrNull(matched[0]?.takenAt),
  latestSnapshotWithoutMatchDate: isoOrNull(scanned.find((one) => !matched.includes(one))?.takenAt),
});

function statsOf(hunt: Hunt, context: Context) {
  const scans = scansOf(hunt, context);
  return {
    totalAffectedObjects: scans.filter(({ files }) => files.length > 0).length,
    totalAffectedSnapshots: sum(scans.map(({ matched }) => matched.length)),
    totalObjectsScanned: scans.filter(({ scanned }) => scanned.length > 0).length,
    totalSnapshotsScanned: sum(scans.map(({ selected }) => selected.length)),
    totalUniqueMatchedPaths: sum(scans.map(({ files }) => files.length)),
  };
}

function start(context: Context, config: Config, workloads: Workload[]) {
  requires(context, 'CREATE_THREAT_HUNT');
  const { feedProviderId, iocList } = config.ioc;
  const indicators = feedProviderId
    ? indicatorsOfFeed(context.world, feedProviderId)
    : present(iocList?.indicatorsOfCompromise);
  if (indicators.length === 0) throw invalid('A hunt needs at least one indicator');
  const id = context.newId();
  const timing = { startedAt: context.now, endTicks: context.ticks + DURATION };
  hunts(context.world).set(id, { id, config, indicators, workloads, createdBy: context.user, ...timing });
  return { huntId: id };
}

type Start = { input: { baseConfig: Config; objectFids: string[] } };
type Turbo = { baseConfig: Config; objectsToScan?: { objectType: string; objectIds?: string[] }[] };

const byCluster = ({ world }: Context, ids: string[]) => [
  ...groupBy(
    ids.map((id) => workloadById(world, id)),
    ({ cluster }) => cluster,
  ).values(),
];

type OfHunt = PageArguments & { huntId: string };

export default definePart({
  queries: {
    threatHunts({ first, after, ...filter }: PageArguments, context: Context) {
      requires(context, 'VIEW_THREAT_HUNT_RESULTS');
      const rows = filtered([...hunts(context.world).values()].reverse(), filter, {
        beginTime: (hunt, time: string) => hunt.startedAt >= Date.parse(time),
        endTime: (hunt, time: string) => hunt.startedAt <= Date.parse(time),
        clusterUuidFilter: (hunt, ids: string[]) =>
          hunt.workloads.some(({ cluster }) => ids.includes(cluster?.id ?? '')),
        statusFilter: oneOf((hunt) => statusOf(hunt, context)),
        quarantinedMatchesFilter: oneOf((hunt) =>
          scansOf(hunt, context).some(({ matched }) => matched.some((one) => one.isQuarantined))
            ? 'QUARANTINED_MATCHES'
            : 'NO_QUARANTINED_MATCHES',
        ),
        matchesFoundFilter: oneOf((hunt) =>
          statsOf(hunt, context).totalAffectedObjects ? 'MATCHES_FOUND' : 'NO_MATCHES',
        ),
      });
      return connection(rows, { first, after }, (hunt) => ({
        huntId: hunt.id,
        name: hunt.config.name,
        huntType: hunt.config.threatHuntType,
        status: statusOf(hunt, context),
        startTime: iso(hunt.startedAt),
        createdBy: { email: hunt.createdBy?.email ?? 'admin@acme.example' },
        stats: () => statsOf(hunt, context),
      }));
    },
    threatHuntDetailV2({ huntId }: OfHunt, context: Context) {
      const hunt = huntById(context, huntId);
      const [stats, status] = [statsOf(hunt, context), statusOf(hunt, context)];
      const clusters = uniqueBy(present(hunt.workloads.map(({ cluster }) => cluster)), ({ id }) => id);
      return {
        status,
        baseConfig: configView(hunt.config),
        clusters: clusters.map((cluster) => clusterView(context, cluster)),
        startTime: iso(hunt.startedAt),
        endTime: status === 'SUCCEEDED' ? iso(hunt.startedAt + DURATION) : null,
        hashCatalogLimitExceeded: false,
        totalMatchedSnapshots: stats.totalAffectedSnapshots,
        totalScannedSnapshots: stats.totalSnapshotsScanned,
        totalUniqueFileMatches: stats.totalUniqueMatchedPaths,
      };
    },
    threatHuntObjectMetrics: ({ huntId }: OfHunt, context: Context) => ({
      totalObjectsUnscannable: scansOf(huntById(context, huntId), context).filter(
        ({ scanned }) => scanned.length === 0,
      ).length,
    }),
    threatHuntSummaryV2(args: OfHunt & { matchesFoundFilter?: string }, context: Context) {
      const hunt = huntById(context, args.huntId);
      const scans = filtered(
        scansOf(hunt, context),
        { found: args.matchesFoundFilter },
        {
          found: oneOf(({ files }) => (files.length > 0 ? 'MATCHES_FOUND' : 'NO_MATCHES')),
        },
      );
      const idle = statusOf(hunt, context) === 'IN_PROGRESS' ? 'OBJ_IN_PROGRESS' : 'OBJ_NOT_SCANNED';
      return connection(scans, args, ({ workload, scanned, matched, files, pathsIn }) => ({
        objectV2: hierarchyView(context, workload),
        object: null,
        clusterInfo: workload.cluster ? clusterView(context, workload.cluster) : null,
        location: workload.location,
        objectScanStatus: scanned.length > 0 ? 'OBJ_SUCCEEDED' : idle,
        hasQuarantinedMatches: matched.some((snapshot) => snapshot.isQuarantined),
        totalMatchedSnapshots: matched.length,
        totalUniqueMatchedPaths: files.length,
        ...datesOf(matched, scanned),
        snapshotsStats: scanned.map((snapshot) => ({
          snapshotFid: snapshot.id,
          snapshotDate: iso(snapshot.takenAt),
          status: 'MALWARE_SCAN_IN_SNAPSHOT_STATUS_FINISHED',
          totalMatchedPaths: pathsIn(snapshot),
        })),
      }));
    },
    threatHuntingObjectMatchedFiles(
      args: OfHunt & { objectFid: string; filenameSearchFilter?: string },
      context: Context,
    ) {
      const hunt = huntById(context, args.huntId);
      const workload = found(
        hunt.workloads.find(({ id }) => id === args.objectFid),
        'Object',
        args.objectFid,
      );
      const { files, scanned } = scan(hunt, workload, context);
      const wanted = files.filter(({ path }) => contains(path, args.filenameSearchFilter ?? ''));
      return connection(wanted, args, (file) => ({
        filepath: file.path,
        matchedFileSha256: file.sha256,
        matchedFileMd5: file.md5,
        totalSnapshotsMatched: file.snapshots.length,
        ...datesOf(file.snapshots, scanned),
        iocDetails: file.indicators.map(({ iocKind }) => ({ matchType: iocKind, threatFamily: file.family })),
        fileVersionMatchDetails: [
          {
            mtime: versionOf(context.world),
            isPathQuarantined: isHeld(context.world, file.snapshots, file.path),
          },
        ],
        matchedSnapshots: file.snapshots.map(({ id }) => ({ snapshotFid: id })),
      }));
    },
  },
  mutations: {
    startThreatHuntV2({ input }: Start, context: Context) {
      const [workloads = [], ...others] = byCluster(context, input.objectFids);
      if (others.length > 0) throw invalid('The objects of one hunt must be on one cluster');
      return start(context, input.baseConfig, workloads);
    },
    startBulkThreatHunt: ({ input }: Start, context: Context) => ({
      hunts: byCluster(context, input.objectFids).map((workloads) => ({
        ...start(context, input.baseConfig, workloads),
        status: 'HUNT_TRIGGER_SUCCEEDED',
        config: { objectFids: workloads.map(({ id }) => id) },
      })),
    }),
    startTurboThreatHunt({ input: { config } }: { input: { config: Turbo } }, context: Context) {
      const ids = config.objectsToScan?.find(({ objectType }) => objectType === 'CDM_CLUSTER')?.objectIds;
      if (!ids || !config.baseConfig.snapshotScanLimit)
        throw invalid('A turbo hunt needs objectsToScan and snapshotScanLimit');
      // No ids means every cluster.
      const clusters =
        ids.length > 0
          ? ids.map((id) => clusterById(context.world, id))
          : [...context.world.clusters.values()];
      const workloads = [...context.world.workloads.values()].filter(
        (one) => isLive(one) && one.history.count > 0 && one.cluster && clusters.includes(one.cluster),
      );
      return start(context, config.baseConfig, workloads);
    },
    quarantineThreatHuntMatches(
      { input }: { input: { threatHuntFid: string; workloadFids: string[] } },
      context: Context,
    ) {
      requires(context, 'EDIT_QUARANTINE');
      const scans = scansOf(huntById(context, input.threatHuntFid), context);
      for (const { files } of scans.filter(({ workload }) => input.workloadFids.includes(workload.id)))
        for (const { path, snapshots } of files) for (const one of snapshots) hold(context.world, one, path);
      return { isQuarantineSuccessful: true };
    },
    cancelThreatHunt({ input }: { input: { huntId: string } }, context: Context) {
      requires(context, 'CREATE_THREAT_HUNT');
      const hunt = huntById(context, input.huntId);
      if (statusOf(hunt, context) !== 'IN_PROGRESS') throw invalid('The hunt has already ended');
      hunt.isCanceled = true;
      return null;
    },
  },
});

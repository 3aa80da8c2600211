import { groupBy, present, uniqueBy } from '#core/base/collections';
import { bool, named, num, query, str, type Session } from '#core/model';
import type { HuntDetail, HuntObject } from '#core/workloads/snapshots/hunts';

/** A legacy hunt has calls of its own. These put their replies in the shapes of today's. */

const parameters = query(
  'threatHuntDetail',
  { huntId: 'String!' },
  {
    huntDetails: {
      endTime: str,
      hashCatalogLimitExceeded: bool,
      cluster: named,
      config: {
        notes: str,
        maxMatchesPerSnapshot: num,
        indicatorsOfCompromise: [{ iocKind: str, iocValue: str }],
        snapshotScanLimit: { startTime: str, endTime: str, maxSnapshotsPerObject: num },
        fileScanCriteria: {
          pathFilter: { includes: [str], excludes: [str], exceptions: [str] },
          fileSizeLimits: { minimumSizeInBytes: num, maximumSizeInBytes: num },
          fileTimeLimits: {
            earliestCreationTime: str,
            latestCreationTime: str,
            earliestModificationTime: str,
            latestModificationTime: str,
          },
        },
      },
    },
  },
);

const results = query(
  'threatHuntResult',
  { huntId: 'String!' },
  {
    config: { indicatorsOfCompromise: [{ iocKind: str, threatFamily: str }] },
    results: [
      {
        location: str,
        object: { ...named, cluster: named },
        snapshotResults: [
          {
            snapshotDate: str,
            status: str,
            quarantineDetails: { filesDetails: [{ fileName: str }] },
            matches: [{ indicatorIndex: num, paths: [{ path: str }] }],
          },
        ],
      },
    ],
  },
);

export async function legacyDetail({ api }: Session, huntId: string): Promise<HuntDetail | undefined> {
  const details = (await api.find(parameters, { huntId }))?.huntDetails;
  if (!details) return undefined;
  const { config, cluster, ...rest } = details;
  const { pathFilter: paths, ...limits } = config?.fileScanCriteria ?? {};
  return {
    ...rest,
    clusters: present([cluster]),
    baseConfig: {
      notes: config?.notes,
      maxMatchesPerSnapshot: config?.maxMatchesPerSnapshot,
      ioc: { iocList: { indicatorsOfCompromise: config?.indicatorsOfCompromise } },
      snapshotScanLimit: { scanLimit: { scanConfig: config?.snapshotScanLimit } },
      fileScanCriteria: {
        ...limits,
        pathFilter: {
          inclusions: paths?.includes,
          exclusions: paths?.excludes,
          exemptions: paths?.exceptions,
        },
      },
    },
  };
}

type Scan = { snapshotDate?: string | null; status?: string | null };

const isIn = (state: string) => (scan: Scan) => scan.status === `MALWARE_SCAN_IN_SNAPSHOT_STATUS_${state}`;
const datesOf = (scans: Scan[]) => present(scans.map(({ snapshotDate }) => snapshotDate)).sort();
const rangeOf = (scans: Scan[]) => ({
  earliestMatchedSnapshotDate: datesOf(scans)[0],
  latestMatchedSnapshotDate: datesOf(scans).at(-1),
});

function statusOf(scans: Scan[]) {
  if (scans.length === 0) return 'OBJ_NOT_SCANNED';
  if (scans.every(isIn('FINISHED'))) return 'OBJ_SUCCEEDED';
  if (scans.some(isIn('PENDING'))) return 'OBJ_PENDING';
  return scans.every(isIn('ERROR')) ? 'OBJ_FAILED' : 'OBJ_PARTIALLY_SUCCEEDED';
}

/** Snapshot ids are left out: the schema does not say that they are the ones that other calls take. */
export async function legacyResults({ api }: Session, huntId: string) {
  const reply = await api.send(results, { huntId });
  const indicators = reply?.config?.indicatorsOfCompromise ?? [];
  return present(reply?.results).map(({ object, location, snapshotResults }) => {
    const scans = present(snapshotResults);
    const hits = scans.flatMap((scan) =>
      present(scan.matches).flatMap(({ indicatorIndex, paths }) =>
        present(paths).map(({ path }) => ({ scan, path, ioc: indicators[indicatorIndex ?? -1] })),
      ),
    );
    const scansOf = (some: typeof hits) => [...new Set(some.map(({ scan }) => scan))];
    const matched = scansOf(hits);
    const files = [...groupBy(hits, ({ path }) => path)].map(([filepath, found]) => ({
      filepath,
      totalSnapshotsMatched: scansOf(found).length,
      ...rangeOf(scansOf(found)),
      iocDetails: uniqueBy(present(found.map(({ ioc }) => ioc)), (ioc) => ioc).map((ioc) => ({
        matchType: ioc.iocKind,
        threatFamily: ioc.threatFamily,
      })),
    }));
    const cleared = scans.filter(isIn('FINISHED')).filter((scan) => !matched.includes(scan));
    const row: HuntObject = {
      object,
      location,
      clusterInfo: object?.cluster,
      objectScanStatus: statusOf(scans),
      hasQuarantinedMatches: matched.some((scan) => scan.quarantineDetails?.filesDetails?.length),
      totalMatchedSnapshots: snapshotResults && matched.length,
      totalUniqueMatchedPaths: snapshotResults && files.length,
      ...rangeOf(matched),
      latestSnapshotWithoutMatchDate: datesOf(cleared).at(-1),
    };
    return { row, files };
  });
}

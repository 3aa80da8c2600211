import { DAY, HOUR, iso } from '#core/base/clock';
import { groupBy, sum } from '#core/base/collections';
import { IDENTITIES } from '../../estate/identities';
import { classification, FILES, filesOpenTo, type SensitiveFile } from '../../estate/sensitive-data';
import {
  connection,
  contains,
  definePart,
  filtered,
  found,
  hierarchyView,
  oneOf,
  requires,
  snapshotsOf,
  sorted,
  stableUuid,
  workloadById,
  workloadNamed,
} from '../../kit';
import type { Context, Fields, PageArguments, SortArguments, Workload } from '../../kit';

const USERS = [
  { username: 'svc-reporting', numActivities: 18_400, activityDelta: 18_310, hoursAgo: 7, files: FILES },
  { username: 'tom', numActivities: 64, activityDelta: -5, hoursAgo: 30, files: FILES.slice(1, 2) },
].map((user, index) => ({
  ...user,
  userSid: `S-1-5-21-1004-2210-3391-${1104 + index}`,
  email: `${user.username}@acme.example`,
}));

interface Range {
  startTime: string;
  endTime: string;
}

const lastAccessOf = ({ world }: Context, user: { hoursAgo: number }) => world.anchor - user.hoursAgo * HOUR;
const isWithin = (time: number, range: Range) =>
  time >= Date.parse(range.startTime) && time <= Date.parse(range.endTime);
const scanned = ({ world }: Context, workload: Workload) => snapshotsOf(world, workload).at(2);

export function fileView(context: Context, file: SensitiveFile, numActivities = 0) {
  const workload = workloadNamed(context.world, file.workload);
  return {
    nativePath: file.path,
    stdPath: file.path,
    filename: file.path.split('/').at(-1),
    size: file.hits * 156,
    owner: 'ACME\\finance',
    riskLevel: file.found.risk,
    openAccessType: file.openAccessType,
    lastModifiedTime: Math.floor((context.world.anchor - 3 * DAY) / 1000),
    numActivities,
    snapshotFid: scanned(context, workload)?.id ?? '',
    snappable: () => hierarchyView(context, workload),
    hits: { totalHits: file.hits },
    analyzerResults: [{ analyzer: file.found }],
  };
}

export function objectView(context: Context, workload: Workload) {
  const files = FILES.filter((file) => file.workload === workload.name);
  const isScanned = files.length > 0;
  const snapshot = isScanned ? scanned(context, workload) : undefined;
  return {
    workload,
    id: workload.id,
    snappable: () => hierarchyView(context, workload),
    objectType: workload.name === 'finance-share' ? 'SHARE_FILESET' : 'VSPHERE_VIRTUAL_MACHINE',
    riskLevel: isScanned ? 'HIGH_RISK' : 'UNKNOWN_RISK',
    scanStatus: isScanned ? 'CLASSIFIED' : 'UNSCANNED',
    analysisStatus: isScanned ? 'UP_TO_DATE' : 'INITIAL_ANALYSIS',
    snapshotFid: snapshot?.id ?? '',
    snapshotTimestamp: snapshot?.takenAt ?? 0,
    policySummaries: classification(context.world).policies.filter((one) =>
      one.hierarchyObjectIds.includes(workload.id),
    ),
    rootFileResult: {
      hits: { totalHits: sum(files.map(({ hits }) => hits)) },
      filesWithHits: { totalHits: files.length },
      openAccessFilesWithHits: {
        totalHits: files.filter((file) => file.openAccessType !== 'NOT_OPEN').length,
      },
    },
  };
}

const always = () => true;

export default definePart({
  queries: {
    dashboardSummary(_: unknown, context) {
      requires(context, 'VIEW_DATA_CLASS_GLOBAL');
      return {
        analyzerResults: FILES.map((file) => ({ analyzer: file.found, hits: { totalHits: file.hits } })),
      };
    },
    policyObjs({ first, after, ...filter }: PageArguments & Fields, context) {
      requires(context, 'VIEW_DATA_CLASS_GLOBAL');
      const ids = new Set(classification(context.world).policies.flatMap((one) => one.hierarchyObjectIds));
      const views = [...ids].map((id) => objectView(context, workloadById(context.world, id)));
      const rows = filtered(views, filter, {
        day: always,
        timezone: always,
        userAccessObjectsFilter: always,
        searchObjectName: ({ workload }, part: string) => contains(workload.name, part),
        riskLevelsFilter: oneOf((one) => one.riskLevel),
        clusterIdsFilter: oneOf(({ workload }) => workload.cluster?.id),
        policyIdsFilter: (one, wanted: string[]) => one.policySummaries.some(({ id }) => wanted.includes(id)),
      });
      return connection(rows, { first, after });
    },
    objectFiles(args: PageArguments & { filter?: Fields; sort?: SortArguments }, context) {
      requires(context, 'VIEW_DATA_CLASS_GLOBAL');
      const rows = filtered(FILES, args.filter, {
        fileCountTypes: always,
        objectIds: oneOf((file) => workloadNamed(context.world, file.workload).id),
        searchText: (file, part: string) => contains(file.path, part),
        openAccessTypes: oneOf((file) => file.openAccessType),
      });
      return connection(sorted(rows, args.sort ?? {}, { HITS: (file) => file.hits }), args, (file) =>
        fileView(context, file),
      );
    },
    sonarUsers(args: PageArguments & { filter?: Fields }, context) {
      requires(context, 'VIEW_DATA_ACCESS_GOVERNANCE');
      const rows = filtered(USERS, args.filter, {
        search: (user, part: string) => contains(user.username, part),
        timeRange: (user, range: Range) => isWithin(lastAccessOf(context, user), range),
      });
      return connection(rows, args, (user) => ({ ...user, lastAccessTime: lastAccessOf(context, user) }));
    },
    principalObjectSummaries(args: PageArguments & { sids: string[] }, context) {
      requires(context, 'VIEW_DATA_ACCESS_GOVERNANCE');
      const open = filesOpenTo(IDENTITIES.find((one) => args.sids.includes(one.principalId)));
      return connection([...groupBy(open, (file) => file.workload)], args, ([objectName, files]) => ({
        objectId: workloadNamed(context.world, objectName).id,
        objectName,
        riskLevel: 'HIGH_RISK',
        sensitiveFiles: { totalFileCount: { totalCount: files.length } },
        totalSensitiveHits: { totalHits: sum(files.map(({ hits }) => hits)) },
      }));
    },
    listAccessGrantingIdentities(args: PageArguments & { filter?: { identityId?: string } }, context) {
      requires(context, 'VIEW_DATA_ACCESS_GOVERNANCE');
      const groups = IDENTITIES.find((one) => one.principalId === args.filter?.identityId)?.groups ?? [];
      return connection(groups, args, (fullName) => ({
        principalId: stableUuid('identity', fullName),
        fullName,
        principalType: 'GROUP',
      }));
    },
    allFileActivities(args: PageArguments & { ListFileActivitiesInput: Fields }, context) {
      requires(context, 'VIEW_DATA_ACCESS_GOVERNANCE');
      const rows = filtered(USERS, args.ListFileActivitiesInput, {
        timezone: always,
        snappableFid: (user, id: string) =>
          user.files.some((file) => workloadNamed(context.world, file.workload).id === id),
        stdPath: (user, path: string) => user.files.some((file) => file.path === path),
        startDateTime: (user, time: string) => lastAccessOf(context, user) >= Date.parse(time),
      });
      return connection(rows, args, (user) => {
        const count = user.numActivities / user.files.length;
        return {
          user,
          numActivities: count,
          numActivitiesBreakdown: [{ accessType: 'READ_ACTIVITY', count }],
        };
      });
    },
    userActivityTimeline(args: PageArguments & { userId: string; startDay: string }, context) {
      requires(context, 'VIEW_DATA_ACCESS_GOVERNANCE');
      const days = USERS.filter(({ userSid }) => userSid === args.userId)
        .map((user) => ({
          day: iso(lastAccessOf(context, user)).slice(0, 10),
          activityResults: [{ accessType: 'READ_ACTIVITY', count: user.numActivities }],
          topFiles: user.files.map(({ path }) => ({ nativePath: path })),
        }))
        .filter(({ day }) => day >= args.startDay);
      return connection(days, args);
    },
    userActivities(args: PageArguments & { userId: string; timeRange?: Range }, context) {
      requires(context, 'VIEW_DATA_ACCESS_GOVERNANCE');
      const user = found(
        USERS.find(({ userSid }) => userSid === args.userId),
        'User',
        args.userId,
      );
      const files =
        !args.timeRange || isWithin(lastAccessOf(context, user), args.timeRange) ? user.files : [];
      return connection(files, args, (file) => fileView(context, file, user.numActivities / files.length));
    },
  },
});

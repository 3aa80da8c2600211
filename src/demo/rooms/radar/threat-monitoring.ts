import { iso, MINUTE } from '#core/base/clock';
import {
  clusterById,
  clusterView,
  connection,
  contains,
  definePart,
  defineState,
  filtered,
  oneOf,
  requires,
  workloadById,
} from '../../kit';
import type { Cluster, Context, PageArguments, Workload } from '../../kit';
import { detection } from './detection';
import { isHeld, versionOf } from './quarantine';
import { ENCRYPTOR, snapshotsHolding } from '../../estate/malware';

const switchedOff = defineState('threat-monitoring', () => new Set<string>());

function matchIn({ world }: Context, workload: Workload) {
  const first = snapshotsHolding(world, workload, ENCRYPTOR).at(-1);
  return first ? [{ workload, first, detectedAt: first.takenAt + 9 * MINUTE }] : [];
}

function allMatches(context: Context) {
  requires(context, 'VIEW_THREAT_HUNT_RESULTS');
  return [...context.world.workloads.values()].flatMap((workload) => matchIn(context, workload));
}

export default definePart({
  fields: {
    cluster: ({ id }: Cluster, { world }) => ({
      lambdaConfig: () => ({
        isThreatMonitoringEnabled: !switchedOff(world).has(id),
        enableAutomaticFmdUpload: !detection(world).off.has(id),
      }),
    }),
  },
  queries: {
    threatMonitoringMatchedObjects({ first, after, ...filter }: PageArguments, context: Context) {
      const matches = filtered(allMatches(context), filter, {
        beginTime: ({ detectedAt }, time: string) => detectedAt >= Date.parse(time),
        endTime: ({ detectedAt }, time: string) => detectedAt <= Date.parse(time),
        clusterUuidFilter: oneOf(({ workload }) => workload.cluster?.id),
        workloadNameSearch: ({ workload }, name: string) => contains(workload.name, name),
        matchTypeFilter: oneOf(() => 'IOC_HASH'),
        severityFilter: oneOf(() => 'CRITICAL'),
      });
      return connection(matches, { first, after }, ({ workload, detectedAt }) => ({
        objectFid: workload.id,
        objectName: workload.name,
        objectType: workload.objectType,
        cluster: workload.cluster && clusterView(context, workload.cluster),
        severity: 'CRITICAL',
        matchType: ['IOC_HASH'],
        filesMatched: 1,
        lastDetection: iso(detectedAt),
      }));
    },
    threatMonitoringMatchedFiles(
      args: PageArguments & { objectFid: string; filenameSearchFilter?: string },
      context: Context,
    ) {
      requires(context, 'VIEW_THREAT_HUNT_RESULTS');
      const matches = matchIn(context, workloadById(context.world, args.objectFid));
      const wanted = contains(ENCRYPTOR.path, args.filenameSearchFilter ?? '') ? matches : [];
      return connection(wanted, args, ({ workload, first, detectedAt }) => ({
        mtime: versionOf(context.world),
        filepath: ENCRYPTOR.path,
        fileSize: 982_528,
        matchType: 'IOC_HASH',
        severity: 'CRITICAL',
        detectedTime: iso(detectedAt),
        firstObservedSnapshotFid: first.id,
        firstObservedSnapshotDate: iso(first.takenAt),
        matchedSnapshotFid: first.id,
        matchedSnapshotDate: iso(first.takenAt),
        isFileVersionQuarantined: isHeld(
          context.world,
          snapshotsHolding(context.world, workload, ENCRYPTOR),
          ENCRYPTOR.path,
        ),
      }));
    },
  },
  mutations: {
    enableThreatMonitoring(
      { input: { status } }: { input: { status: { enabled: boolean; entityId: string } } },
      context: Context,
    ) {
      requires(context, 'CREATE_THREAT_HUNT');
      const { id } = clusterById(context.world, status.entityId);
      switchedOff(context.world)[status.enabled ? 'delete' : 'add'](id);
      return null;
    },
  },
});

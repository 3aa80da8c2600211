import { iso } from '#core/base/clock';
import { ancestorsOf, containersOf } from '../../estate/containers';
import { dntOf, IDENTITIES, sidOf } from '../../estate/identities';
import { clusterView, connection, definePart, defineState, found, invalid } from '../../kit';
import { requestStatusOf, requires, snapshotById, startJob } from '../../kit';
import type { Context, PageArguments, Snapshot, Workload } from '../../kit';
import { jobReplyOf, onCluster } from '../../kit/backups';
import { preparing } from '../../kit/file-recovery';
import { download } from '../data-protection/snapshot-changes';

const TYPE = 'ACTIVE_DIRECTORY_DOMAIN_CONTROLLER';

const shares = defineState('directory shares', () => new Map<string, Snapshot>());

interface ObjectRestore {
  id: string;
  config: { domainControllerRecoveryObjects: { dnt: number }[] };
}

interface ControllerRestore {
  domainControllerRestoreConfigs: { snapshotId: string; hostId?: string }[];
  shouldPerformAuthoritativeAdObjectsRestore: boolean;
  shouldPerformAuthoritativeSysvolRestore: boolean;
  snapshotForAuthoritativeRestore?: string;
}

interface ForestRestore {
  domainConfigs: { domainSid: string; dcConfigs: { snapshotId: string }[] }[];
  forestConfig: { forestId: string };
}

function snapshotOf({ world }: Context, id = '') {
  const snapshot = snapshotById(world, id);
  return found(snapshot?.workload.objectType === TYPE && snapshot, 'Snapshot', id);
}

const started = (context: Context, workload: Workload, what: string, onSuccess?: (end: Context) => void) =>
  requestStatusOf(startJob(context, { type: 'Recovery', workload, what, onSuccess }));

export default definePart({
  queries: {
    adVolumeExports: (args: PageArguments, context) =>
      connection([...shares(context.world)], args, ([id, { workload, takenAt }]) => ({
        id,
        isActive: true,
        isUserVisible: true,
        mountNodeIp: '10.1.0.21',
        cluster: () => workload.cluster && clusterView(context, workload.cluster),
        domainControllerId: workload.id,
        domainControllerName: workload.name,
        sourceSnapshot: { date: iso(takenAt) },
      })),
  },
  mutations: {
    createDomainControllerSnapshot: onCluster(TYPE),
    createActiveDirectoryDownloadFilesJob: preparing(/^ACTIVE_DIR/),
    downloadActiveDirectorySnapshotFromLocation: download(/^ACTIVE_DIR/, 'archive', 'replica'),
    restoreActiveDirectoryObjects({ input }: { input: ObjectRestore }, context) {
      requires(context, 'RESTORE');
      const { workload } = snapshotOf(context, input.id);
      const names = input.config.domainControllerRecoveryObjects.map(({ dnt }) => {
        const known = IDENTITIES.find(({ fullName }) => dntOf(fullName) === dnt);
        return found(known, 'Object', String(dnt)).fullName;
      });
      return started(context, workload, `restore of ${names.join(', ')} on ${workload.name}`);
    },
    restoreDomainControllerSnapshot(
      { input: { config } }: { input: { config: ControllerRestore } },
      context,
    ) {
      requires(context, 'RESTORE');
      const { snapshotId, hostId } = config.domainControllerRestoreConfigs[0] ?? {};
      const { workload } = snapshotOf(context, snapshotId);
      const host = hostId ? found(containersOf(context.world).byId.get(hostId), 'Host', hostId) : workload;
      const isAuthoritative =
        config.shouldPerformAuthoritativeAdObjectsRestore || config.shouldPerformAuthoritativeSysvolRestore;
      if (isAuthoritative) snapshotOf(context, config.snapshotForAuthoritativeRestore);
      const what = `${isAuthoritative ? 'authoritative ' : ''}restore of ${workload.name} onto ${host.name}`;
      return started(context, workload, what);
    },
    restoreActiveDirectoryForestV2({ input }: { input: ForestRestore }, context) {
      requires(context, 'RESTORE');
      const members = input.domainConfigs.flatMap(({ domainSid, dcConfigs }) =>
        dcConfigs.map(({ snapshotId }) => {
          const { workload } = snapshotOf(context, snapshotId);
          const [domain] = ancestorsOf(context.world, workload);
          if (!domain || sidOf(domain) !== domainSid)
            throw invalid(`${workload.name} is not in ${domainSid}`);
          return { workload, domainSid };
        }),
      );
      const root = members.find(({ domainSid }) => domainSid === input.forestConfig.forestId);
      if (!root) throw invalid('A controller of the root domain is required');
      const what = `forest recovery of ${members.map(({ workload }) => workload.name).join(', ')}`;
      return jobReplyOf(startJob(context, { type: 'Recovery', workload: root.workload, what }));
    },
    createActiveDirectoryLiveMount({ input }: { input: { id: string } }, context) {
      requires(context, 'MOUNT');
      const [snapshot, id] = [snapshotOf(context, input.id), context.newId()];
      const { workload } = snapshot;
      return started(context, workload, `live mount of ${workload.name}`, ({ world }) =>
        shares(world).set(id, snapshot),
      );
    },
    createActiveDirectoryUnmount({ input: { id } }: { input: { id: string } }, context) {
      requires(context, 'MOUNT');
      const { workload } = found(shares(context.world).get(id), 'Live mount', id);
      return started(context, workload, `unmount of ${workload.name}`, ({ world }) =>
        shares(world).delete(id),
      );
    },
  },
});

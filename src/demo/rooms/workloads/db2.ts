import {
  connection,
  definePart,
  defineState,
  hierarchyView,
  invalid,
  pollRequest,
  requires,
} from '../../kit';
import type { Context, PageArguments, Workload } from '../../kit';
import { onCluster } from '../../kit/backups';
import {
  byFid,
  listPlaces,
  listSpans,
  objectOf,
  ofType,
  place,
  reachedTime,
  recoverTo,
  snapshotAt,
  withId,
} from '../../kit/open-databases';
import { sourceListing } from '../../kit/sources';
import { download } from '../data-protection/snapshot-changes';

const TYPE = 'Db2Database';

const instance = (name: string, host: string, location = `${host}/${name}`) => ({
  ...place('db2', name),
  location,
  hosts: [place('parent', host)],
});

const HOME = instance('db2inst1', 'db-host-01.acme.example', 'db-host-01.acme.example');
const INSTANCES = [
  HOME,
  instance('db2inst2', 'db-host-01.acme.example'),
  instance('db2test', 'linux-02.acme.example'),
];

const instanceOf = ({ location }: Workload) => INSTANCES.find((one) => one.location === location) ?? HOME;

/** Each is a database's id and that of a host that may read its backups. */
const allowed = defineState('db2 hosts', () => new Set<string>());

interface Config {
  sourceDbId: string;
  targetDbName: string;
  targetInstanceId?: string;
  targetDatabaseDirectoryPath?: string;
  snapshotId: string;
  remoteLocationId?: string;
  recoveryPoint?: string;
}

function recover(context: Context, config: Config, timeOf: (source: Workload) => number) {
  const { world } = context;
  const source = objectOf(context, TYPE, config.sourceDbId);
  const home = instanceOf(source);
  const { hosts, location } = withId(INSTANCES, 'Instance', config.targetInstanceId ?? home.id);
  if (hosts.some(({ id }) => id !== home.hosts[0]?.id && !allowed(world).has(source.id + id)))
    throw invalid('The target host is not configured for cross-host recovery');
  const name = config.targetDbName;
  const existing = ofType(world, TYPE).find((one) => one.name === name && one.location === location);
  if (!existing && (name.length > 8 || !config.targetDatabaseDirectoryPath))
    throw invalid('A new database needs a directory, and a name of eight or fewer characters');
  return recoverTo(context, source, timeOf(source), existing === source ? undefined : { name, location });
}

export default definePart({
  fields: { workload: (workload) => workload.objectType === TYPE && { db2Instance: instanceOf(workload) } },
  queries: {
    db2DatabaseJobStatus: pollRequest,
    db2Database: byFid(TYPE),
    db2Instances: sourceListing(
      'db2',
      listPlaces(TYPE, () => INSTANCES),
    ),
    db2Instance({ id }: { id: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      const own = ofType(context.world, TYPE).filter((database) => instanceOf(database).id === id);
      return {
        ...withId(INSTANCES, 'Instance', id),
        physicalChildConnection: (args: PageArguments) =>
          connection(own, args, (one) => hierarchyView(context, one)),
      };
    },
    db2RecoverableRanges: listSpans(TYPE),
  },
  mutations: {
    createOnDemandDb2Backup: onCluster(TYPE),
    recoverDb2DatabaseToEndOfBackup: ({ input: { config } }: { input: { config: Config } }, context) =>
      recover(
        context,
        config,
        (source) => snapshotAt(context.world, source, config.snapshotId, config.remoteLocationId).takenAt,
      ),
    recoverDb2DatabaseToPointInTime: ({ input: { config } }: { input: { config: Config } }, context) =>
      recover(context, config, (source) => reachedTime(context.world, source, config.recoveryPoint)),
    configureDb2Restore(
      { input }: { input: { id: string; restoreConfig: { hostIdsToAdd: string[] } } },
      context,
    ) {
      requires(context, 'EXPORT');
      const { id } = objectOf(context, TYPE, input.id);
      for (const hostId of input.restoreConfig.hostIdsToAdd) allowed(context.world).add(id + hostId);
      return { status: 'DB2_CONFIGURE_RESTORE_RESPONSE_STATUS_OK' };
    },
    downloadDb2SnapshotV2: download(/^Db2/, 'archive', 'replica'),
  },
});

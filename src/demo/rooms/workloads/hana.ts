import { uniqueBy } from '#core/base/collections';
import {
  addWorkload,
  createRandom,
  definePart,
  defineState,
  invalid,
  requestStatusOf,
  requires,
  startJob,
} from '../../kit';
import type { Context, Workload } from '../../kit';
import { onCluster } from '../../kit/backups';
import {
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
import { download } from '../data-protection/snapshot-changes';

const TYPE = 'SapHanaDatabase';
const SYSTEM = 'SAP_HANA_SYSTEM';
const QUALITY = { ...place('hana', 'HANA_QAS'), location: 'hana-qas.acme.example' };

/** For each database that is set up for a system copy, the id of its source. */
const sourceIds = defineState('hana copies', () => new Map<string, string>());

const databases = ({ world }: Context) =>
  uniqueBy([...ofType(world, TYPE), QUALITY], ({ id }) => id).map(({ id, name, location }) => ({
    id,
    name,
    location,
    sapHanaSystem: { name: location },
  }));

interface Config {
  dbId: string;
  sourceDbConfig?: { snappableId: string };
  fullSnapshotId: string;
  remoteLocationId?: string;
  recoveryPoint?: string;
  shouldInitializeLogArea?: boolean;
}

function recover(context: Context, config: Config, timeOf: (source: Workload) => number) {
  const target = withId(databases(context), 'Database', config.dbId);
  const sourceId = config.sourceDbConfig?.snappableId;
  if (sourceIds(context.world).get(target.id) !== sourceId)
    throw invalid(`${target.name} is not configured for this source`);
  if (sourceId && config.shouldInitializeLogArea === false)
    throw invalid('A system copy must initialize the log area');
  const source = objectOf(context, TYPE, sourceId ?? target.id);
  return recoverTo(context, source, timeOf(source), sourceId ? target : undefined);
}

function setSource(context: Context, id: string, sourceId: string | undefined) {
  requires(context, 'EXPORT');
  const { name } = withId(databases(context), 'Database', id);
  const all = sourceIds(context.world);
  const { cluster } = objectOf(context, TYPE, sourceId ?? all.get(id) ?? id);
  const what = `${sourceId ? 'setup' : 'reset'} of ${name} for a system copy`;
  const onSuccess = () => (sourceId ? all.set(id, sourceId) : all.delete(id));
  return requestStatusOf(startJob(context, { type: 'Configuration', cluster, what, onSuccess }));
}

export default definePart({
  seed(world) {
    addWorkload(world, { name: 'hana-bw', objectType: SYSTEM }, createRandom(world.seed, 'hana'));
  },
  queries: {
    sapHanaDatabases: listPlaces(TYPE, databases),
    sapHanaRecoverableRanges: listSpans(TYPE),
  },
  mutations: {
    createOnDemandSapHanaBackup: onCluster(TYPE),
    createOnDemandSapHanaStorageSnapshot: onCluster(SYSTEM),
    recoverSapHanaDatabaseToFullBackup: ({ input: { config } }: { input: { config: Config } }, context) =>
      recover(
        context,
        config,
        (source) => snapshotAt(context.world, source, config.fullSnapshotId, config.remoteLocationId).takenAt,
      ),
    recoverSapHanaDatabaseToPointInTime: ({ input: { config } }: { input: { config: Config } }, context) =>
      recover(context, config, (source) => reachedTime(context.world, source, config.recoveryPoint)),
    configureSapHanaRestore: (
      { input }: { input: { id: string; sourceConfig: { snappableId: string } } },
      context,
    ) => setSource(context, input.id, input.sourceConfig.snappableId),
    unconfigureSapHanaRestore: ({ input }: { input: { id: string } }, context) =>
      setSource(context, input.id, undefined),
    restoreSapHanaSystemStorage(
      { input }: { input: { id: string; config: { snapshotId: string } } },
      context,
    ) {
      const system = objectOf(context, SYSTEM, input.id);
      return recoverTo(context, system, snapshotAt(context.world, system, input.config.snapshotId).takenAt);
    },
    downloadSapHanaSnapshotFromLocation: download(/^SapHana/, 'archive', 'replica'),
  },
});

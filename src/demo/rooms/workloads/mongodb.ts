import { uniqueBy } from '#core/base/collections';
import {
  addWorkload,
  connection,
  createRandom,
  definePart,
  found,
  invalid,
  requires,
  snapshotsOf,
  stableUuid,
} from '../../kit';
import type { Context, PageArguments, Workload } from '../../kit';
import { onCluster } from '../../kit/backups';
import {
  listPlaces,
  logSpans,
  objectOf,
  ofType,
  place,
  reachedTime,
  recoverTo,
  withId,
} from '../../kit/open-databases';
import { sourceListing } from '../../kit/sources';

const DATABASE = 'MONGO_DATABASE';
const SET = 'MONGO_COLLECTION_SET';
const SOURCE = 'MONGO_SOURCE';

const native = (name: string) => ({
  id: stableUuid('parent', `MONGO_ROOT/${name}`),
  name,
  managementType: 'NATIVE',
});
const managed = ({ id, name }: { id: string; name: string }) => ({ id, name, managementType: 'OPSMANAGER' });

const sources = ({ world }: Context) =>
  uniqueBy(
    [
      native('mongo-rs0'),
      native('mongo-rs1'),
      ...[...ofType(world, SOURCE), place('mongo', 'mongo-ops-test')].map(managed),
    ],
    ({ id }) => id,
  );

/** A collection set's database has an id of its own. */
const databaseIdOf = ({ id, objectType }: Workload) => (objectType === SET ? stableUuid('database', id) : id);

const sourceOf = ({ location }: Workload) => native(location === 'mongo-rs1' ? location : 'mongo-rs0');

const collectionsOf = (database: Workload) => ['products', 'reviews'].map((name) => place(database.id, name));

const databases = ({ world }: Context) => [...ofType(world, DATABASE), ...ofType(world, SET)];

const databaseOf = (context: Context, id = '') =>
  found(
    databases(context).find((one) => databaseIdOf(one) === id),
    'Database',
    id,
  );

interface Recovery {
  oplogDumpDirPath?: string;
  sourceMongoClusterId: string;
  targetMongoClusterId: string;
  sourceDatabaseIds?: string[];
  sourceCollectionIds?: string[];
  targetDatabaseName?: string;
  versionTime?: string;
  restoreTime?: string;
}

function targetOf(context: Context, { targetMongoClusterId }: Recovery, way: string) {
  const target = withId(sources(context), 'Source', targetMongoClusterId);
  if (target.managementType !== way) throw invalid(`${target.name} is managed in another way`);
  return target;
}

export default definePart({
  seed(world) {
    addWorkload(world, { name: 'mongo-ops-prod', objectType: SOURCE }, createRandom(world.seed, 'mongodb'));
  },
  fields: {
    workload: (workload) =>
      workload.objectType === SET && {
        physicalPath: () => [
          { fid: databaseIdOf(workload), name: workload.name, objectType: DATABASE },
          { fid: sourceOf(workload).id, name: sourceOf(workload).name, objectType: SOURCE },
        ],
      },
  },
  queries: {
    mongoSources: sourceListing('mongo', listPlaces(DATABASE, sources)),
    mongoSource({ fid }: { fid: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      return withId(sources(context), 'Source', fid);
    },
    mongoDatabase({ fid }: { fid: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      const database = databaseOf(context, fid);
      return {
        name: database.name,
        source: sourceOf(database),
        descendantConnection: (args: PageArguments) =>
          connection(collectionsOf(database), args, (one) => ({
            ...one,
            __typename: 'MongoCollection',
            objectType: 'MONGO_COLLECTION',
          })),
      };
    },
    mongoRecoverableRanges({ input }: { input: { source: string; databases?: string[] } }, context) {
      requires(context, 'VIEW_INVENTORY');
      const workload = input.databases
        ? databaseOf(context, input.databases[0])
        : objectOf(context, SOURCE, input.source);
      const spans = logSpans(context.world, workload);
      return {
        recoverableRanges: spans.map(({ startTime, endTime }) => ({ beginTime: startTime, endTime })),
      };
    },
  },
  mutations: {
    createOnDemandMongoDatabaseBackupV2: onCluster(DATABASE, SET),
    createOpsManagerManagedMongoSourceOnDemandSnapshot: onCluster(SOURCE),
    recoverMongoSource({ input: { input } }: { input: { input: Recovery } }, context) {
      const owner = databases(context).find((one) =>
        collectionsOf(one).some(({ id }) => input.sourceCollectionIds?.includes(id)),
      );
      const database = owner ?? databaseOf(context, input.sourceDatabaseIds?.[0]);
      const source = withId([sourceOf(database)], 'Source', input.sourceMongoClusterId);
      const target = targetOf(context, input, 'NATIVE');
      const name = input.targetDatabaseName ?? database.name;
      const copy =
        target.id === source.id && name === database.name ? undefined : { name, location: target.name };
      return recoverTo(context, database, reachedTime(context.world, database, input.versionTime), copy);
    },
    recoverOpsManagerManagedMongoSource({ input: { config } }: { input: { config: Recovery } }, context) {
      const source = objectOf(context, SOURCE, config.sourceMongoClusterId);
      const { id, name } = targetOf(context, config, 'OPSMANAGER');
      const copy = id === source.id ? undefined : { id, name, location: source.location };
      const before = snapshotsOf(context.world, source).find(
        ({ takenAt }) => takenAt < Date.parse(config.restoreTime ?? ''),
      );
      const at = config.oplogDumpDirPath
        ? reachedTime(context.world, source, config.restoreTime)
        : found(before, 'Snapshot before', config.restoreTime ?? '').takenAt;
      return recoverTo(context, source, at, copy);
    },
  },
});

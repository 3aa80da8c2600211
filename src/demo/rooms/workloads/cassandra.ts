import { iso, SECOND } from '#core/base/clock';
import { addWorkload, connection, createRandom, definePart, found, requires, snapshotsOf } from '../../kit';
import type { Context, PageArguments } from '../../kit';
import { byFid, listPlaces, logSpans, ofType, place, reachedTime, recoverTo } from '../../kit/open-databases';

const TYPE = 'CASSANDRA_COLUMN_FAMILY';
const SOURCES = ['cassandra-prod', 'cassandra-test'];

const tableNamed = ({ world }: Context, source: string, name = '') =>
  found(
    ofType(world, TYPE).find((table) => table.name === name && table.location === source),
    'Table',
    name,
  );

const secondsOf = (time: string) => String(Date.parse(time) / SECOND);

interface Objects {
  databases: { tables: string[] }[];
}

interface Recovery {
  sourceName: string;
  managementObjects: Objects;
  destinationSourceName: string;
  destinationManagementObjects: Objects;
  versionTime: number;
}

export default definePart({
  seed(world) {
    addWorkload(world, { name: 'clickstream', objectType: TYPE }, createRandom(world.seed, 'cassandra'));
  },
  fields: {
    workload: (table, { world }) =>
      table.objectType === TYPE && {
        clusterUuid: table.cluster?.id,
        keyspace: { name: 'analytics' },
        source: place('cassandra', table.location),
        snapshots: (args: PageArguments) =>
          connection(snapshotsOf(world, table), args, ({ id, takenAt }) => ({ id, version: iso(takenAt) })),
      },
  },
  queries: {
    cassandraColumnFamily: byFid(TYPE),
    cassandraSources: listPlaces(TYPE, ({ world }) =>
      SOURCES.map((name) => ({
        ...place('cassandra', name),
        clusterUuid: ofType(world, TYPE)[0]?.cluster?.id,
        status: 'CONNECTED',
      })),
    ),
    cassandraColumnFamilyRecoverableRange(
      { input }: { input: { recoveryRangeRequestData: { sourceName: string; tableName: string } } },
      context,
    ) {
      requires(context, 'VIEW_INVENTORY');
      const { sourceName, tableName } = input.recoveryRangeRequestData;
      const [span] = logSpans(context.world, tableNamed(context, sourceName, tableName));
      return {
        data: span && {
          earliestTimestamp: secondsOf(span.startTime),
          latestTimestamp: secondsOf(span.endTime),
        },
      };
    },
  },
  mutations: {
    recoverCassandraSource(
      { input: { recoveryData: data } }: { input: { recoveryData: Recovery } },
      context,
    ) {
      const table = tableNamed(context, data.sourceName, data.managementObjects.databases[0]?.tables[0]);
      const location = data.destinationSourceName;
      if (!SOURCES.includes(location)) return { status: false, message: `Source ${location} does not exist` };
      const name = data.destinationManagementObjects.databases[0]?.tables[0] ?? table.name;
      const at = reachedTime(context.world, table, iso(data.versionTime * SECOND));
      const copy = name === table.name && location === table.location ? undefined : { name, location };
      return { status: true, data: recoverTo(context, table, at, copy).id };
    },
  },
});

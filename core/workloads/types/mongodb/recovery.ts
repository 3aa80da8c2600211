import { chooseOne } from '#core/base/choose';
import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { pagedQuery, query } from '#core/console/api/operation';
import { named, str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { Session } from '#core/console/session';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';
import type { Workload } from '../../declaration/workload';
import { clusterRequest } from '../../kit/cluster';
import { recoveryJob } from '../../kit/cluster-recovery';
import { inPlace, loginOf, ontoItself, overwriting, told, type Placement } from '../../kit/database-copies';
import { identified } from '../../kit/destinations';
import type { OPTIONS } from './index';
import { rangesOf, sourcesManaged } from './sources';

const recover = clusterRequest('recoverMongoSource', 'RecoverMongoSourceInput!');

const pathOf = query('hierarchyObject', { fid: 'UUID!' }, { physicalPath: [{ fid: str, objectType: str }] });
const databaseById = query('mongoDatabase', { fid: 'UUID!' }, { name: str, source: named });
const contents = pagedQuery(
  'mongoDatabase',
  { fid: 'UUID!' },
  { ...named, objectType: str },
  { inside: { field: 'descendantConnection', arguments: [] } },
);

/** The call knows sources, databases and collections. A collection set stands for its database. */
async function databaseOf({ api }: Session, { id: fid, name, objectType }: Workload) {
  const path =
    objectType === 'MONGO_DATABASE' ? [{ fid, objectType }] : (await api.send(pathOf, { fid }))?.physicalPath;
  const what = `which database and source ${name} belongs to`;
  const id = told(present(path).find((one) => one.objectType === 'MONGO_DATABASE')?.fid, what);
  const database = await api.send(databaseById, { fid: id });
  const sourceId = told(database?.source?.id, what);
  return {
    id,
    name: told(database?.name, what),
    source: { id: sourceId, name: database?.source?.name ?? sourceId },
  };
}

type Database = Awaited<ReturnType<typeof databaseOf>>;
type Order = RecoveryOrder<typeof OPTIONS.restore>;

async function collectionIds({ session, inputs }: Order, database: Database) {
  if (!inputs.item) return undefined;
  const rows = await session.api.all(contents, { fid: database.id });
  const collections = identified(rows.filter(({ objectType }) => objectType === 'MONGO_COLLECTION'));
  return [
    ...new Set(
      inputs.item.map(
        (text) => chooseOne(`collection of ${database.name}`, text, collections, { flag: '--item' }).id,
      ),
    ),
  ];
}

interface Target {
  targetMongoClusterId: string;
  targetDatabaseName?: string;
  shouldDropExistingCollection: boolean;
}

async function recoverInto(order: Order, database: Database, target: Target, placement: Placement) {
  const point = await order.pointInTime();
  const sourceCollectionIds = await collectionIds(order, database);
  const login = await loginOf(order.session, order.inputs);
  const input = {
    ...target,
    sourceMongoClusterId: database.source.id,
    sourceDatabaseIds: sourceCollectionIds ? undefined : [database.id],
    sourceCollectionIds,
    versionTime: iso(point.time),
    isRestoreWithIndex: true,
    restoreDbUsername: login?.username,
    restoreDbPassword: login?.password,
  };
  const facts = {
    ...placement.facts,
    Collections: order.inputs.item?.join(', ') ?? 'All',
    User: login?.username,
  };
  return change(recover, { input: { input } }, await recoveryJob(order, { ...placement, facts }));
}

const describe = ({ inputs }: Order, database: string, source: string) =>
  `${inputs.item?.join(', ') ?? 'the collections'} in ${database} on ${source}`;

const method = {
  hasOnlySchema: true,
  optionsAt: 'input.input',
  reserved: [
    'sourceMongoClusterId',
    'sourceDatabaseIds',
    'sourceCollectionIds',
    'targetMongoClusterId',
    'targetDatabaseName',
    'shouldDropExistingCollection',
    'versionTime',
    'restoreDbUsername',
    'restoreDbPassword',
  ],
} as const;

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { instance: sourcesManaged('NATIVE') },
  async logRanges(session, workload) {
    const { id, source } = await databaseOf(session, workload);
    return rangesOf(session, { source: source.id, databases: [id] });
  },
  restore: {
    ...method,
    reserved: [...method.reserved, 'targetCollectionName', 'prefix'],
    async plan(order) {
      const database = await databaseOf(order.session, order.workload);
      const { name, source } = database;
      const target = { targetMongoClusterId: source.id, shouldDropExistingCollection: true };
      return recoverInto(order, database, target, inPlace(order, describe(order, name, source.name)));
    },
  },
  export: {
    ...method,
    async plan(order) {
      const { overwrite = false, name: given } = order.inputs;
      const database = await databaseOf(order.session, order.workload);
      const source = (await order.destination('instance')) ?? database.source;
      const name = given?.trim() || database.name;
      if (source.id === database.source.id && name === database.name) throw ontoItself(order);
      const { facts, ...placement }: Placement = overwrite
        ? overwriting(order, true, describe(order, name, source.name))
        : {
            facts: {},
            warnings: [`A collection that ${name} already has is not dropped, but may be written to.`],
          };
      const target = {
        targetMongoClusterId: source.id,
        targetDatabaseName: name,
        shouldDropExistingCollection: overwrite,
      };
      return recoverInto(order, database, target, {
        ...placement,
        facts: { ...facts, Instance: source.name, Name: name },
      });
    },
  },
};

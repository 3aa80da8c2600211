import { iso, SECOND } from '#core/base/clock';
import { RsctlError, usageError } from '#core/base/errors';
import { mutation, pagedQuery } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import { newestStart } from '#core/engine/jobs/event-status';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import type { DestinationQuery, Recovery, RecoveryOrder } from '../../declaration/recovery';
import {
  inPlace,
  loginOf,
  ontoItself,
  overwriting,
  usableRanges,
  type Placement,
} from '../../kit/database-copies';
import { identified } from '../../kit/destinations';
import type { OPTIONS } from './index';
import { rangeOf, tableOf, timeToRecover } from './table';

const recover = mutation(
  'recoverCassandraSource',
  { input: 'MosaicRestoreDataInput!' },
  { status: bool, message: str },
);

const allSources = pagedQuery('cassandraSources', {}, { ...named, clusterUuid: str, status: str });

async function sources({ session, workload }: DestinationQuery) {
  const { clusterUuid } = await tableOf(session, workload);
  return identified((await session.api.all(allSources, {})).filter((row) => row.clusterUuid === clusterUuid));
}

async function recoverAs(
  order: RecoveryOrder<typeof OPTIONS.restore>,
  { clusterUuid, keyspace, source }: Awaited<ReturnType<typeof tableOf>>,
  target: { source: string; table: string },
  placement: Placement,
) {
  const { session, workload, inputs, changeSpec } = order;
  if (!inputs.path)
    throw usageError('--path is required: the folder on the destination that the data is brought to.');
  const time = await timeToRecover(order);
  const login = await loginOf(session, inputs);
  const objects = (table: string) => ({ databases: [{ dbName: keyspace, tables: [table] }] });
  const recoveryData = {
    sourceName: source,
    managementObjects: objects(workload.name),
    destinationSourceName: target.source,
    destinationManagementObjects: objects(target.table),
    destinationPath: inputs.path,
    versionTime: Math.floor(time / SECOND),
    parameterEncoded: false,
    restoreDbUsername: login?.username,
    restoreDbUserPwd: login?.password,
  };
  const after = String(await newestStart(session, workload.id, 'RECOVERY'));
  return change(
    recover,
    { input: { clusterUuid, recoveryData } },
    {
      ...changeSpec,
      ...placement,
      facts: {
        'Recovery point': session.display.exactTime(time),
        ...placement.facts,
        Folder: inputs.path,
        User: login?.username,
      },
      outcome({ status, message }) {
        if (!status)
          throw new RsctlError('failed', `The cluster started no job: ${message ?? 'no reason given'}`);
        return { job: jobHandle('next-event', 'RECOVERY', workload.id, after) };
      },
    },
  );
}

const method = {
  hasOnlySchema: true,
  optionsAt: 'input.recoveryData',
  reserved: [
    'sourceName',
    'managementObjects',
    'destinationSourceName',
    'destinationManagementObjects',
    'destinationPath',
    'versionTime',
    'restoreDbUsername',
    'restoreDbUserPwd',
  ],
} as const;

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { instance: sources },
  async logRanges(session, workload) {
    const span = await rangeOf(session, workload);
    return usableRanges(span ? [{ startTime: iso(span.begin), endTime: iso(span.end) }] : []);
  },
  restore: {
    ...method,
    async plan(order) {
      const { name } = order.workload;
      const own = await tableOf(order.session, order.workload);
      const placement = inPlace(order, `${own.keyspace}.${name} on ${own.source}`);
      return recoverAs(order, own, { source: own.source, table: name }, placement);
    },
  },
  export: {
    ...method,
    async plan(order) {
      const { session, workload, inputs } = order;
      const own = await tableOf(session, workload);
      const source = (await order.destination('instance'))?.name ?? own.source;
      const table = inputs.name?.trim() || workload.name;
      if (source === own.source && table.toLowerCase() === workload.name.toLowerCase())
        throw ontoItself(order);
      const what = `any table ${own.keyspace}.${table} on ${source}`;
      return recoverAs(order, own, { source, table }, overwriting(order, inputs.overwrite, what));
    },
  },
};

import { iso } from '#core/base/clock';
import { pagedQuery } from '#core/console/api/operation';
import { named, str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { DestinationQuery, Recovery, RecoveryOrder } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { mountJob } from '../../kit/cluster-recovery';
import { inPlace, loginOf, ontoItself, overwriting, type Placement } from '../../kit/database-copies';
import { identified, onClusterOf } from '../../kit/destinations';
import {
  kosmosJob,
  kosmosMounts,
  kosmosRequest,
  kosmosServer,
  linuxHosts,
  mountTargets,
  RESERVED_INFO,
} from '../../kit/kosmos';
import type { OPTIONS } from './index';

const restore = kosmosRequest(
  'createAutomatedRestoreMysqldbInstance',
  'CreateAutomatedRestoreMysqldbInstanceInput!',
);
// Whatever its name says, this never restores in place.
const mount = kosmosRequest('pitRestoreMysqlInstance', 'PitRestoreMysqldbInstanceInput!');
const unmount = clusterRequest('deleteMysqldbInstanceLiveMount', 'DeleteMysqldbInstanceLiveMountInput!');

const allInstances = pagedQuery(
  'mysqlInstances',
  { filter: '[Filter!]' },
  { ...named, hostsInfo: [{ host: { name: str } }] },
);

const server = kosmosServer('mysqlInstance');

async function instances({ session, workload }: DestinationQuery) {
  const rows = await session.api.all(allInstances, { filter: onClusterOf(workload) });
  return identified(
    rows.map(({ id, name, hostsInfo }) => ({ id, name, location: hostsInfo?.[0]?.host?.name })),
  );
}

async function restoreInto(
  order: RecoveryOrder<typeof OPTIONS.restore>,
  instanceId: string,
  placement: Placement,
) {
  const { session, workload, inputs } = order;
  const { restoreInfo, review } = await server.contentOf(order, inputs.item);
  const restoreConfig = {
    targetMysqldbInstanceId: instanceId,
    restoreInfo,
    mysqldbAutomatedRestoreConnectionInfo: await loginOf(session, inputs),
  };
  const job = await kosmosJob(order, placement, review, { facts: { User: inputs.user }, warnings: [] });
  return change(restore, { input: { id: workload.id, restoreConfig } }, job);
}

const automated = {
  optionsAt: 'input.restoreConfig',
  reserved: [...RESERVED_INFO, 'targetMysqldbInstanceId', 'mysqldbAutomatedRestoreConnectionInfo'],
};

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { host: linuxHosts, instance: instances },
  logRanges: server.logRanges,
  restore: {
    ...automated,
    plan(order) {
      const { workload, inputs } = order;
      const what = inputs.item && `${inputs.item.join(', ')} in ${workload.name}`;
      return restoreInto(order, workload.id, inPlace(order, what));
    },
  },
  export: {
    ...automated,
    async plan(order) {
      const { id, name } = await order.requireDestination('instance');
      if (id === order.workload.id) throw ontoItself(order);
      const what = `${order.inputs.item?.join(', ') ?? 'the data'} in ${name}`;
      return restoreInto(order, id, overwriting(order, order.inputs.overwrite, what));
    },
  },
  mount: {
    optionsAt: 'input.mysqldbInstancePitRestoreConfig',
    reserved: ['pitRestoreInfo'],
    async plan(order) {
      const { workload, inputs } = order;
      const point = await order.pointInTime();
      const host = await order.requireDestination('host');
      const { remoteId, facts } = await order.baseOf(point);
      // With no time, the cluster would replay every log, so a snapshot's is sent too.
      const pitRestoreInfo = {
        recoveryTime: iso(point.time),
        recoveryName: inputs.name,
        hostRecoveryTargets: mountTargets(host.id, inputs.path),
        locationId: remoteId,
      };
      const job = await kosmosJob(order, {
        facts: { ...facts, Name: inputs.name, Folder: inputs.path },
        warnings: [],
      });
      return change(
        mount,
        { input: { id: workload.id, mysqldbInstancePitRestoreConfig: { pitRestoreInfo } } },
        job,
      );
    },
  },
  liveMounts: {
    list: kosmosMounts('mysqlInstanceLiveMounts'),
    unmount: async (order) => change(unmount, { input: { id: order.mount.id } }, await mountJob(order)),
  },
};

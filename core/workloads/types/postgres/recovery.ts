import { iso } from '#core/base/clock';
import { change } from '#core/model/action';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { mountJob } from '../../kit/cluster-recovery';
import { inPlace, ontoItself, overwriting, told, type Placement } from '../../kit/database-copies';
import {
  kosmosJob,
  kosmosMounts,
  kosmosRequest,
  kosmosServer,
  linuxHosts,
  mountTargets,
  RESERVED_INFO,
} from '../../kit/kosmos';
import { restoreOnAllHosts } from './high-availability';
import type { OPTIONS } from './index';

// The first two differ in little but case: one overwrites, and the other only mounts.
const restore = kosmosRequest('restorePostgreSqlDbCluster', 'RestorePostgreSqlDbClusterInput!');
const mountSnapshot = kosmosRequest(
  'restorePostgreSQLDbClusterToSnapshot',
  'RestorePostgresDbClusterSnapshotInput!',
);
const mountMoment = kosmosRequest('pitRestorePostgreSQLDbCluster', 'PitRestorePostgresDbClusterInput!');
const unmount = clusterRequest(
  'deletePostgreSQLDbClusterLiveMount',
  'DeletePostgresDbClusterLiveMountInput!',
);

const server = kosmosServer('postgreSQLDbCluster');

async function homesOf(order: RecoveryOrder) {
  const what = `which host ${order.workload.name} is on`;
  const [first, ...others] = (await server.hostsOf(order)).map(({ host, portNumber }) => ({
    hostId: told(host?.id, what),
    portNumber: told(portNumber, what),
  }));
  return [told(first, what), ...others] as const;
}

async function contentOf(order: RecoveryOrder<typeof OPTIONS.restore>) {
  const content = await server.contentOf(order, order.inputs.item);
  if (order.inputs.item)
    content.review.warnings.push(
      'The databases of a cluster share their files, so the others may be replaced too.',
    );
  return content;
}

async function restoreOnto(
  order: RecoveryOrder<typeof OPTIONS.restore>,
  target: { hostId: string; portNumber: number },
  placement: Placement,
) {
  const { restoreInfo, review } = await contentOf(order);
  const restoreConfig = { restoreInfo: { ...restoreInfo, hostRestoreTargets: [target] } };
  const job = await kosmosJob(order, placement, review, {
    facts: { Port: String(target.portNumber) },
    warnings: [],
  });
  return change(restore, { input: { id: order.workload.id, restoreConfig } }, job);
}

const automated = {
  optionsAt: 'input.restoreConfig',
  reserved: [...RESERVED_INFO, 'multiPostgresRestoreSettings'],
};

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { host: linuxHosts },
  logRanges: server.logRanges,
  restore: {
    ...automated,
    async plan(order) {
      const [home, other] = await homesOf(order);
      if (other) return restoreOnAllHosts(order, await contentOf(order));
      return restoreOnto(order, home, inPlace(order));
    },
  },
  export: {
    ...automated,
    async plan(order) {
      const host = await order.requireDestination('host');
      const homes = await homesOf(order);
      if (homes.some(({ hostId }) => hostId === host.id)) throw ontoItself(order);
      const { portNumber } = homes[0];
      const what = `any PostgreSQL cluster at ${host.name}:${portNumber}`;
      return restoreOnto(
        order,
        { hostId: host.id, portNumber },
        overwriting(order, order.inputs.overwrite, what),
      );
    },
  },
  mount: {
    optionsAt: 'input',
    reserved: [
      'postgresqlDbClusterRestoreConfig.restoreInfo',
      'postgresqlDbClusterPitRestoreConfig.pitRestoreInfo',
    ],
    async plan(order) {
      const {
        workload: { id },
        inputs,
      } = order;
      const point = await order.pointInTime();
      const hostRecoveryTargets = mountTargets((await order.requireDestination('host')).id, inputs.path);
      const placement = { facts: { Folder: inputs.path }, warnings: [] };
      if (point.snapshotId) {
        const restoreInfo = { snapshotId: point.snapshotId, hostRecoveryTargets };
        const input = { id, postgresqlDbClusterRestoreConfig: { restoreInfo } };
        return change(mountSnapshot, { input }, await kosmosJob(order, placement));
      }
      const { remoteId, facts } = await order.baseOf(point);
      const pitRestoreInfo = { recoveryTime: iso(point.time), hostRecoveryTargets, locationId: remoteId };
      const input = { id, postgresqlDbClusterPitRestoreConfig: { pitRestoreInfo } };
      return change(mountMoment, { input }, await kosmosJob(order, placement, { facts, warnings: [] }));
    },
  },
  liveMounts: {
    list: kosmosMounts('postgresDbClusterLiveMounts'),
    unmount: async (order) => change(unmount, { input: { id: order.mount.id } }, await mountJob(order)),
  },
};

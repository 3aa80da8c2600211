import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { mutation, query } from '#core/console/api/operation';
import { named, num, str } from '#core/console/api/shape';
import { requestStatus } from '#core/engine/jobs/request-status';
import { change } from '#core/model/action';
import { ONLY_SCHEMA } from '../../declaration/kinds';
import type { RecoveryOrder } from '../../declaration/recovery';
import { followRequest } from '../../kit/cluster';
import { inPlace, told } from '../../kit/database-copies';
import type { kosmosServer } from '../../kit/kosmos';

const topology = query(
  'postgreSQLDbCluster',
  { fid: 'UUID!' },
  {
    hostsInfo: [{ hostId: str, portNumber: num, host: named }],
    postgresHaClusterInfo: { replicas: [{ hostId: str, role: str }] },
  },
);

const restoreAll = mutation(
  'restorePostgreSqlDbCluster',
  { input: 'RestorePostgreSqlDbClusterInput!' },
  { perObjectAsyncRequestStatuses: [{ asyncRequestStatus: requestStatus }] },
);

/** Each host in the role that it has now. A guess could leave two primaries. */
async function membersOf({ session, workload }: RecoveryOrder) {
  const found = await session.api.send(topology, { fid: workload.id });
  const replicas = present(found?.postgresHaClusterInfo?.replicas);
  const what = `which hosts ${workload.name} is on`;
  const members = present(found?.hostsInfo).map(({ hostId, host, portNumber }) => {
    const [own, rival] = replicas.filter((one) => one.hostId && [hostId, host?.id].includes(one.hostId));
    const target = { hostId: told(host?.id, what), portNumber: told(portNumber, what) };
    return { target, name: `${host?.name}:${portNumber}`, role: rival ? undefined : own?.role };
  });
  const [primary, rival] = members.filter(({ role }) => role !== 'SECONDARY');
  if (primary?.role === 'PRIMARY' && !rival && members.length === replicas.length)
    return { primary, replicas: members.filter((one) => one !== primary) };
  throw usageError(
    `${workload.name} runs on several hosts, and the console does not show one primary with its replicas.`,
    'Use workload export or mount, or the console.',
  );
}

/** Restores a cluster in place on all its hosts, each of which gets a job of its own. */
export async function restoreOnAllHosts(
  order: RecoveryOrder,
  { restoreInfo, review }: Awaited<ReturnType<ReturnType<typeof kosmosServer>['contentOf']>>,
) {
  const { primary, replicas } = await membersOf(order);
  const members = [primary, ...replicas];
  const restoreConfig = {
    restoreInfo: { ...restoreInfo, hostRestoreTargets: members.map(({ target }) => target) },
    multiPostgresRestoreSettings: members.map((one) => ({
      ...one.target,
      restoreSettings: { shouldRestoreAsReplica: one !== primary },
    })),
  };
  const follow = await followRequest(order.session, order.workload, order.type, 'RECOVERY');
  const placement = inPlace(order);
  const roles = { Primary: primary.name, Replicas: replicas.map(({ name }) => name).join(', ') };
  return change(
    restoreAll,
    { input: { id: order.workload.id, restoreConfig } },
    {
      ...order.changeSpec,
      ...placement,
      facts: { ...placement.facts, ...review.facts, ...roles },
      warnings: [...placement.warnings, ...review.warnings, ONLY_SCHEMA],
      outcome({ perObjectAsyncRequestStatuses: started }) {
        const jobs = present(present(started).map((one) => follow(one.asyncRequestStatus ?? {}).job));
        if (new Set(jobs).size !== members.length)
          throw new RsctlError(
            'outcome-unknown',
            `The console named no job for each of the ${members.length} hosts.`,
            {
              hint: 'Look with: rsctl event list',
            },
          );
        // One job's success must not pass for that of all.
        const message = `Started as ${jobs.length} jobs. Follow them with: rsctl job wait ${jobs.join(' ')}`;
        return { pending: true, message, data: { jobs } };
      },
    },
  );
}

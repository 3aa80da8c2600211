import { requires } from '../auth/users';
import { internal } from '../base/errors';
import type { Cluster, World } from '../base/model';
import type { Context } from '../base/part';
import { defineState } from '../base/state';
import { clusterById } from '../estate/find';

export function connectedCluster(context: Context, id: string, operation: string): Cluster {
  requires(context, operation);
  const cluster = clusterById(context.world, id);
  if (cluster.status === 'Disconnected') throw internal(`Cluster ${cluster.name} is not connected`);
  return cluster;
}

/** State that each cluster has, also one that joins later. `on` asks the cluster itself, which must be connected. */
export function perCluster<State>(name: string, seed: (cluster: Cluster, world: World) => State) {
  const all = defineState(name, () => new Map<string, State>());
  function of(world: World, cluster: Cluster): State {
    const state = all(world).get(cluster.id) ?? seed(cluster, world);
    all(world).set(cluster.id, state);
    return state;
  }
  const on = (context: Context, id: string, operation = 'VIEW_CLUSTER') =>
    of(context.world, connectedCluster(context, id, operation));
  return { of, on };
}

export function addCluster(
  { world, now }: Context,
  id: string,
  name: string,
  count: number,
  own: Partial<Cluster>,
) {
  const site = world.clusters.size + 1;
  const cluster: Cluster = {
    id,
    name,
    status: 'Connected',
    systemStatus: 'OK',
    type: 'OnPrem',
    version: '9.3.1-p2',
    location: '',
    timezone: 'UTC',
    address: `${name}.acme.example`,
    registeredAt: now,
    lastConnectedAt: now,
    nodes: Array.from({ length: count }, (_, index) => ({
      id: `RVM${site}0S00${index + 1}`,
      brikId: `RBK${site}0B001`,
      status: 'OK',
      ipAddress: `10.${site}0.0.${11 + index}`,
    })),
    ...own,
  };
  world.clusters.set(id, cluster);
  return cluster;
}

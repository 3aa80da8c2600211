import { iso } from '#core/base/clock';
import { clusterView, connection, defineState, found, requestStatusOf, requires } from './index';
import { snapshotView, startJob } from './index';
import type { Context, Fields, PageArguments, Resolver, Snapshot } from './index';

interface Mount {
  id: string;
  snapshot: Snapshot;
  own: Fields;
}

/** The mounts of a type whose snapshots are shared as folders. */
export function shareMounts(kind: string) {
  const mounts = defineState(`${kind} mounts`, (): Mount[] => []);

  function start(context: Context, snapshot: Snapshot, fieldsOf: (id: string, at: string) => Fields) {
    requires(context, 'MOUNT');
    const { workload } = snapshot;
    const id = context.newId();
    const onSuccess = ({ world, now }: Context) =>
      void mounts(world).push({ id, snapshot, own: fieldsOf(id, iso(now)) });
    const what = `live mount of ${workload.name}`;
    return requestStatusOf(startJob(context, { type: 'Recovery', workload, what, onSuccess }));
  }

  const list: Resolver = (args: PageArguments, context) => {
    requires(context, 'VIEW_INVENTORY');
    return connection(mounts(context.world), args, ({ id, snapshot, own }) => ({
      id,
      name: `${snapshot.workload.name}-${id.slice(0, 4)}`,
      cluster: () => snapshot.workload.cluster && clusterView(context, snapshot.workload.cluster),
      sourceSnapshot: () => snapshotView(context, snapshot),
      ...own,
    }));
  };

  const unmount: Resolver = ({ input: { id } }: { input: { id: string } }, context) => {
    requires(context, 'MOUNT');
    const all = mounts(context.world);
    const mount = found(
      all.find((one) => one.id === id),
      'Mount',
      id,
    );
    const { workload } = mount.snapshot;
    const onSuccess = () => void (all.includes(mount) && all.splice(all.indexOf(mount), 1));
    return requestStatusOf(
      startJob(context, { type: 'Recovery', workload, what: `unmount of ${workload.name}`, onSuccess }),
    );
  };

  return { start, list, unmount };
}

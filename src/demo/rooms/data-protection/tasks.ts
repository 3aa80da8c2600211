import { iso } from '#core/base/clock';
import { ZERO_UUID } from '#core/base/ids';
import { contains, oneOf } from '../../base/lists';
import { remembered } from '../../base/state';
import { lastStepOf } from '../../estate/events';
import { seededSnapshotTime } from '../../estate/snapshots';
import { connection, definePart, filtered, invalid, requires } from '../../kit';
import type { Fields, ListArguments, Workload, World } from '../../kit';

interface Task {
  id: number;
  workload: Workload;
  time: number;
  status: string;
}

/** A success for each snapshot, and the backups whose events ended otherwise. Oldest first. */
function tasksOf(world: World): Task[] {
  const tasks: Task[] = [];
  const add = (workload: Workload, time: number, status: string) =>
    tasks.push({ id: tasks.length + 1, workload, time, status });
  for (const workload of world.workloads.values()) {
    if (workload.primaryId) continue;
    const times =
      workload.snapshots?.map(({ takenAt }) => takenAt) ??
      Array.from({ length: workload.history.count }, (_, age) => seededSnapshotTime(workload, age));
    for (const time of times) add(workload, time, 'Success');
  }
  for (const event of world.events.values()) {
    const [workload, { time, status }] = [world.workloads.get(event.object.id), lastStepOf(event)];
    if (workload && event.type === 'Backup' && ['Failure', 'Canceled'].includes(status))
      add(workload, time, status);
  }
  return tasks.sort((a, b) => a.time - b.time);
}

export default definePart({
  queries: {
    taskDetailConnection(args: ListArguments & { filter?: Fields | null }, context) {
      requires(context, 'VIEW_INVENTORY');
      const { world } = context;
      if (!args.filter?.taskCategory) throw invalid('taskCategory is required');
      const tasks = remembered(world, ['tasks', args.filter, args.sortOrder], () => {
        const kept = filtered(tasksOf(world), args.filter, {
          taskCategory: oneOf(() => 'Protection'),
          taskType: oneOf(() => 'Backup'),
          clusterUuid: oneOf(({ workload }) => workload.cluster?.id),
          searchTerm: ({ workload }, term: string) => contains(workload.name, term),
          time_gt: ({ time }, limit: string) => time > Date.parse(limit),
          time_lt: ({ time }, limit: string) => time < Date.parse(limit),
        });
        return args.sortOrder === 'ASC' ? kept : kept.reverse();
      });
      return connection(tasks, args, ({ id, workload, time, status }) => ({
        id,
        status,
        endTime: iso(time),
        objectFid: workload.id,
        objectName: workload.name,
        objectType: workload.objectType,
        clusterUuid: workload.cluster?.id ?? ZERO_UUID,
        clusterName: workload.cluster?.name ?? '',
      }));
    },
  },
});

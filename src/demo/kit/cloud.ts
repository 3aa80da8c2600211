import { NO_SLA } from '../estate/workloads';
import { addWorkload, createRandom, found, snapshotById, stableUuid, startJob } from './index';
import type { Context, Workload, World } from './index';

export const AWS_ACCOUNT = stableUuid('cloud-account', 'AWS', 'acme-prod');
export const AZURE_SUBSCRIPTION = stableUuid('cloud-account', 'AZURE', 'acme-corp');

export const workloadsOfType = (world: World, type: string) =>
  [...world.workloads.values()].filter(({ objectType }) => objectType === type);

/** A snapshot of that type, and of that workload where the request names one. */
export function cloudSnapshot({ world }: Context, type: string, id = '', ownerId?: string) {
  const snapshot = snapshotById(world, id);
  const isOwn =
    snapshot?.workload.objectType === type && snapshot.workload.id === (ownerId ?? snapshot.workload.id);
  return found(isOwn && snapshot, 'Snapshot', id);
}

export const startRecovery = (
  context: Context,
  workload: Workload,
  what: string,
  onSuccess?: () => void,
) => ({
  jobId: startJob(context, { type: 'Recovery', workload, what, onSuccess }).id,
  error: '',
});

/** A job that leaves a new workload, with no SLA. A name that is taken is refused inside a successful reply. */
export function startCopy(context: Context, source: Workload, name: string, then?: (id: string) => void) {
  const { world } = context;
  const { objectType, logicalBytes } = source;
  if (workloadsOfType(world, objectType).some((other) => other.name === name))
    return { jobId: '', error: `${name} already exists.` };
  const id = context.newId();
  return startRecovery(context, source, `export of ${source.name} as ${name}`, () => {
    addWorkload(world, { id, name, objectType, logicalBytes, sla: NO_SLA }, createRandom(world.seed, id));
    then?.(id);
  });
}

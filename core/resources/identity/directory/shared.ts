import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { idsOf, type Item } from '#core/model';
import type { Action } from '#core/model/action';
import { workloadById } from '#core/workloads/workload';
import { backup } from '#core/resources/data-protection/workload/backup';

export const hierarchyArguments = { filter: '[Filter!]' } as const;

export const nameFilter = { name: { type: 'text', help: 'Only names that contain this' } } as const;
export const clusterFilter = {
  cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
} as const;

export const hierarchyFilter = ({ name, cluster }: { name?: string; cluster?: Item[] }) =>
  present([
    name !== undefined && { field: 'NAME', texts: [name] },
    cluster && { field: 'CLUSTER_ID', texts: idsOf(cluster) },
  ]);

export const notLiveAs = ({
  isRelic,
  isReplica,
}: {
  isRelic?: boolean | null;
  isReplica?: boolean | null;
}) => (isRelic ? 'relic' : isReplica ? 'replica' : undefined);

export const workloadChildren = [
  {
    title: 'Snapshots',
    resource: 'snapshot',
    filters: ({ id }: { id?: string | null }) => ({ workload: id ?? '' }),
  },
  {
    title: 'Events',
    resource: 'event',
    filters: ({ id }: { id?: string | null }) => ({ workload: id ?? '', since: '30d' }),
  },
] as const;

/** `workload backup`, for a noun whose rows are workloads under another name. */
export const backupAs = (example: string): Action => ({
  ...backup,
  examples: [example],
  refuses: undefined,
  async plan(session, row, inputs) {
    const { id, name } = row as Item;
    const workload = await workloadById(session, id);
    if (!workload) throw new RsctlError('not-found', `${name} is not among the workloads yet.`);
    const refusal = backup.refuses?.(workload);
    if (refusal) throw usageError(`${name}: ${refusal}`);
    return backup.plan(session, workload, inputs);
  },
});

import { noun } from '#core/model';

/** What every row of `cluster` has, however it was looked up. */
export interface ClusterRef {
  id?: string | null;
  name?: string | null;
  status?: string | null;
}

export const clusterNoun = noun<ClusterRef>('cluster');

export const oneClusterInput = {
  cluster: { type: 'reference', to: clusterNoun, required: true, positional: true, help: 'The cluster' },
} as const;

export const anyClusterInput = {
  cluster: { type: 'reference', to: clusterNoun, positional: true, help: 'The cluster (default: all)' },
} as const;

export const whyUnreachable = ({ status }: ClusterRef) =>
  status === 'Disconnected' ? 'it is disconnected, so the console cannot reach it.' : undefined;

import { defineTracker } from '#core/engine/jobs/job';
import { named, num, pagedQuery, str, trustingEmpty, type NodeOf, type Session } from '#core/model';

const clusters = trustingEmpty(
  'A cluster that is yet to be built is not listed, and the console checks its name again.',
  pagedQuery(
    'clusterConnection',
    { filter: 'ClusterFilterInput' },
    {
      ...named,
      status: str,
      cloudInfo: { vendor: str },
      ccprovisionInfo: { jobType: str, jobStatus: str, progress: num },
    },
  ),
);

export async function findBuild({ api }: Session, by: 'id' | 'name', text: string) {
  const filter = by === 'id' ? { id: [text] } : { name: [text] };
  return (await api.all(clusters, { filter })).find((one) => one[by] === text);
}

/** Tells a new failure from one that an earlier attempt left behind. */
export const markOf = ({ ccprovisionInfo: info }: NodeOf<typeof clusters> = {}) =>
  `${info?.jobType ?? 'none'}-${info?.jobStatus ?? 'none'}`;

/** The job id in the reply leads nowhere, and a new cluster has only its name. */
export default defineTracker({
  parts: ['kind', 'before', 'cluster'],
  async poll(session, { kind, before, cluster: text }) {
    const cluster = await findBuild(session, kind === 'create' ? 'name' : 'id', text);
    const { jobType, jobStatus: reported, progress } = cluster?.ccprovisionInfo ?? {};
    if (jobType !== `CLUSTER_${kind.toUpperCase()}`) return { state: 'queued' };
    if (reported === 'COMPLETED' && cluster?.status === 'Connected') return { state: 'succeeded', reported };
    if (markOf(cluster) === before) return { state: 'unknown', reported };
    return { state: reported === 'FAILED' ? 'failed' : 'running', reported, progress };
  },
});

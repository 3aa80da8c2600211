import { iso } from '#core/base/clock';
import { isKind } from '#core/base/errors';
import { series, statusOfSeries } from '#core/engine/jobs/event-status';
import { defineTracker, type JobStatus } from '#core/engine/jobs/job';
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

const events = pagedQuery(
  'activitySeriesConnection',
  { filters: 'ActivitySeriesFilter' },
  { ...series, objectName: str },
);

export async function findBuild({ api }: Session, by: 'id' | 'name', text: string) {
  const filter = by === 'id' ? { id: [text] } : { name: [text] };
  return (await api.all(clusters, { filter })).find((one) => one[by] === text);
}

/** Tells a new failure from one that an earlier attempt left behind. */
export const markOf = ({ ccprovisionInfo: info }: NodeOf<typeof clusters> = {}) =>
  `${info?.jobType ?? 'none'}-${info?.jobStatus ?? 'none'}`;

/** The mark of a new cluster, which has no earlier attempt on it. */
export const markOfNew = ({ clock }: Session) => `since-${Math.floor(clock.now())}`;

/** The console discards a cluster whose build failed, so that only its event tells. */
async function whileUnlisted({ api }: Session, name: string, mark: string): Promise<JobStatus> {
  const [, since] = /^since-(\d{1,15})$/.exec(mark) ?? [];
  if (!since) return { state: 'queued' };
  const filters = {
    objectName: name,
    objectType: ['CLUSTER'],
    lastUpdatedTimeGt: iso(Number(since)),
  } as const;
  const all = await api.all(events, { filters }).catch((error: unknown) => {
    if (isKind(error, 'forbidden')) return [];
    throw error;
  });
  // The filter also finds longer names.
  const own = all.filter((one) => one.objectName === name).map((one) => statusOfSeries(one));
  if (own.some(({ state }) => state === 'queued' || state === 'running')) return { state: 'running' };
  return own.find(({ state }) => state === 'failed' || state === 'canceled') ?? { state: 'queued' };
}

/** The job id in the reply leads nowhere, and a new cluster has only its name. */
export default defineTracker({
  parts: ['kind', 'before', 'cluster'],
  async poll(session, { kind, before, cluster: text }) {
    const cluster = await findBuild(session, kind === 'create' ? 'name' : 'id', text);
    if (!cluster && kind === 'create') return whileUnlisted(session, text, before);
    const { jobType, jobStatus: reported, progress } = cluster?.ccprovisionInfo ?? {};
    if (jobType !== `CLUSTER_${kind.toUpperCase()}`) return { state: 'queued' };
    if (reported === 'COMPLETED' && cluster?.status === 'Connected') return { state: 'succeeded', reported };
    if (markOf(cluster) === before) return { state: 'unknown', reported };
    return { state: reported === 'FAILED' ? 'failed' : 'running', reported, progress };
  },
});

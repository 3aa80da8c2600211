import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import type { Session } from '#core/model';
import { findExternalCluster } from '../replication-pair/external';
import { pairs } from '../replication-pair/pairs';
import type { Settings } from './flags';

/** A cluster of another account is not among ours, so an SLA domain names it by the pairs that lead to it. */
export async function withExternalTarget<T extends Settings>(session: Session, settings: T) {
  const { externalTarget, replicateTo, replicaRetention } = settings;
  if (externalTarget === undefined) return { settings, names: [], warnings: [] };
  if (replicateTo) throw usageError('Give either --replicate-to or --external-target.');
  if (!replicaRetention) throw usageError('--external-target and --replica-retention go together.');
  const { id, name, account } = await findExternalCluster(session, externalTarget);
  const sources = (await session.api.all(pairs, { filter: { targetClusterUuids: [id] } }))
    .filter(({ targetCluster }) => targetCluster?.id === id)
    .flatMap(({ sourceCluster: one }) => (one?.id ? [[one.id, one.name ?? one.id] as const] : []));
  if (sources.length === 0)
    throw usageError(
      `No cluster is paired with ${name}.`,
      `Pair one first: rsctl replication-pair create --source CLUSTER --external-target ${id}`,
    );
  return {
    settings: {
      ...settings,
      replicateTo: { id, name, row: null },
      replicateFrom: sources.map(([sourceId]) => sourceId),
    },
    names: sources,
    warnings: [`Snapshots will be copied to ${present([name, account]).join(' of ')}, in another account.`],
  };
}

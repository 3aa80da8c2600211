import { isKind, messageOf } from '#core/base/errors';
import { pagedQuery } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { readingWhole, type Session } from '#core/console/session';
import { valueOf } from '#core/model/field';
import type { Resource } from '#core/model/resource';
import type { Step } from './plan';

const clusters = pagedQuery('clusterConnection', { filter: 'ClusterFilterInput' }, { id: str, name: str });

async function disconnectedClusters({ api, notify }: Session) {
  const warn = (why: string) =>
    notify({ level: 'warning', message: `Not checked for disconnected clusters. ${why}` });
  try {
    return await api.with({ warn }).all(clusters, { filter: { connectionState: ['Disconnected'] } });
  } catch (error) {
    if (isKind(error, 'interrupted')) throw error;
    warn(messageOf(error));
    return [];
  }
}

/** Among many targets, nobody sees that a few are out of reach. It only warns, so a read that fails stops nothing. */
export async function warnOfDisconnected(
  session: Session,
  subject: Resource,
  steps: Step[],
): Promise<Step[]> {
  const field = subject.rows?.fields.find(({ key }) => key === 'clusterId');
  const clusterOf = ({ row, change }: Step) =>
    field && row !== undefined && !('unchanged' in change) ? valueOf(field, row) : null;
  if (!steps.some(clusterOf)) return steps;
  const down = await disconnectedClusters(readingWhole(session));
  return steps.map((step) => {
    const { change } = step;
    const id = clusterOf(step);
    const cluster = id ? down.find((one) => one.id === id) : undefined;
    if (!cluster || 'unchanged' in change) return step;
    const warning = `The cluster ${cluster.name} is disconnected, so this may fail or wait until it is back.`;
    return { ...step, change: { ...change, warnings: [...(change.warnings ?? []), warning] } };
  });
}

import type { Page } from '#core/console/api/paging';
import { mapLimited } from '#core/base/collections';
import { asRsctlError, isKind, RsctlError, usageError } from '#core/base/errors';
import { named, pagedQuery, query, str, type Data, type Session } from '#core/model';
import { whyUnreachable } from '#core/resources/data-protection/cluster/shared';

const AT_ONCE = 6;
const shape = { ...named, status: str, version: str };
const clusters = pagedQuery('clusterConnection', {}, shape);
const oneCluster = query('cluster', { clusterUuid: 'UUID!' }, shape);

export type Cluster = Data<typeof shape>;

export const allClusters = ({ api }: Session) => api.all(clusters, {});

export async function reachableCluster({ api }: Session, clusterUuid: string): Promise<Cluster> {
  const cluster = await api.send(oneCluster, { clusterUuid });
  if (!cluster) throw new RsctlError('not-found', `No cluster has the id ${clusterUuid}.`);
  const why = whyUnreachable(cluster);
  if (why) throw new RsctlError('failed', `${cluster.name}: ${why}`);
  return cluster;
}

/** A cluster that fails ends the list in an error, after the rows of the others. */
export async function* acrossClusters<Row>(
  chosen: Cluster[],
  read: (cluster: Cluster) => Promise<Row[]>,
): AsyncIterable<Page<Row>> {
  const failures: [Cluster, RsctlError][] = [];
  const found = await mapLimited(chosen, AT_ONCE, (cluster) =>
    read(cluster).catch((error: unknown) => {
      if (isKind(error, 'interrupted', 'auth', 'unreachable')) throw error;
      failures.push([cluster, asRsctlError(error)]);
      return [];
    }),
  );
  const failure = failures[0]?.[1];
  if (failure && failures.length === chosen.filter((one) => !whyUnreachable(one)).length) throw failure;
  yield { rows: found.flat(), last: !failure };
  if (failure) {
    const names = failures.map(([{ name }]) => name).join(', ');
    throw new RsctlError('partial', `${names} could not be read. ${failure.message}`);
  }
}

const RELEASES = /^(5\.[23]|[67]\.0|8\.[01]|9\.[0-7])(?!\d)/;

/**
 * These inputs have one field for each release of the cluster's software, such as `snmpConfigV93`. The types are
 * checked against that of the newest.
 */
export function versionedKey<Prefix extends string>(prefix: Prefix, { name, version }: Cluster) {
  const release = RELEASES.exec(version ?? '')?.[0];
  if (release) return `${prefix}V${release.replace('.', '')}` as `${Prefix}V97`;
  throw usageError(
    `${name} runs ${version ?? 'an unknown version'}, and rsctl can change this only on 5.2 to 9.7.`,
    'Change it in the console.',
  );
}

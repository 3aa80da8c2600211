import { pagedQuery, type InputOf } from '#core/console/api/operation';
import { named, str } from '#core/console/api/shape';
import type { DestinationQuery } from '../declaration/recovery';
import { identified, onClusterOf } from './destinations';

const hosts = pagedQuery(
  'physicalHosts',
  { hostRoot: 'HostRoot!', filter: '[Filter!]' },
  { ...named, osName: str, connectionStatus: { connectivity: str } },
);

/** The hosts of one system whose agents the workload's cluster knows. */
export async function fileHosts({ session, workload }: DestinationQuery, hostRoot: InputOf<'HostRoot'>) {
  const rows = await session.api.all(hosts, { hostRoot, filter: onClusterOf(workload) });
  return identified(
    rows.map(({ id, name, osName, connectionStatus }) => ({
      id,
      name,
      location: osName,
      status: connectionStatus?.connectivity,
    })),
  );
}

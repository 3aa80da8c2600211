import { query } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import type { Destination, DestinationQuery } from '../../declaration/recovery';

const compatibleInstances = query(
  'mssqlCompatibleInstances',
  { input: 'GetCompatibleMssqlInstancesV1Input!', after: 'String' },
  { data: [{ ...named, rootProperties: { rootName: str } }], hasMore: bool, nextCursor: str },
);

/** Nearly every instance is called MSSQLSERVER, so it goes by its host as well. */
export const instanceName = (...parts: (string | null | undefined)[]) => present(parts).join('\\');

export async function instances({ session, workload, verb, time }: DestinationQuery): Promise<Destination[]> {
  const input = {
    id: workload.id,
    recoveryType: `V1_GET_COMPATIBLE_MSSQL_INSTANCES_V1_REQUEST_RECOVERY_TYPE_${verb === 'mount' ? 'MOUNT' : 'EXPORT'}`,
    recoveryTime: time === undefined ? undefined : iso(time),
  } as const;
  const found: Destination[] = [];
  const cursors: string[] = [];
  for (;;) {
    const page = await session.api.send(compatibleInstances, { input, after: cursors.at(-1) });
    for (const { id, name, rootProperties } of present(page?.data ?? []))
      if (id) found.push({ id, name: instanceName(rootProperties?.rootName, name) || id });
    if (!page?.hasMore) return found;
    if (!page.nextCursor || cursors.includes(page.nextCursor))
      throw new RsctlError('failed', 'The console has more instances, but gave no new cursor to reach them.');
    cursors.push(page.nextCursor);
  }
}

import { present } from '#core/base/collections';
import { pagedQuery, query } from '#core/console/api/operation';
import { named, str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import type { DestinationQuery } from '../../declaration/recovery';
import { usableRanges } from '../../kit/database-copies';
import { identified, onClusterOf } from '../../kit/destinations';

const sources = pagedQuery('mongoSources', { filter: '[Filter!]' }, { ...named, managementType: str });
const ranges = query(
  'mongoRecoverableRanges',
  { input: 'RecoverableRangeInput!' },
  { recoverableRanges: [{ 'startTime: beginTime': str, endTime: str }] },
);

/** A backup goes only to a source that is managed in the same way. */
export const sourcesManaged =
  (way: 'NATIVE' | 'OPSMANAGER') =>
  async ({ session, workload }: DestinationQuery) => {
    const rows = await session.api.all(sources, { filter: onClusterOf(workload) });
    return identified(
      rows.filter(({ managementType }) => managementType === way).map(({ id, name }) => ({ id, name })),
    );
  };

export const rangesOf = async ({ api }: Session, input: { source: string; databases?: string[] }) =>
  usableRanges(present((await api.send(ranges, { input }))?.recoverableRanges));

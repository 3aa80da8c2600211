import { pagedQuery } from '#core/console/api/operation';
import { named, str } from '#core/console/api/shape';
import type { DestinationQuery, Recovery } from '../../declaration/recovery';
import { identified, onClusterOf } from '../../kit/destinations';
import { fileHosts } from '../../kit/file-hosts';
import { wholeRecovery } from '../../kit/whole-files';
import { files } from './files';
import type { OPTIONS } from './index';
import { kindOf, shareTypeOf } from './source';

const share = { ...named, physicalPath: [{ name: str }] };
const nasShares = pagedQuery('nasShares', { filter: '[Filter!]' }, { ...share, shareType: str });
const hostShares = pagedQuery(
  'hostShares',
  { filter: '[Filter!]' },
  { ...share, 'shareType: nasShareType': str },
);

/** A host's files go to a host of the same system, and a share's to a share of the same protocol. */
async function places(query: DestinationQuery) {
  const { session, workload } = query;
  const kind = kindOf(workload);
  const protocol = await shareTypeOf(query);
  if (protocol === 'NoShareType')
    return fileHosts(query, kind === 'WindowsFileset' ? 'WINDOWS_HOST_ROOT' : 'LINUX_HOST_ROOT');
  const variables = { filter: onClusterOf(workload) };
  const shares = await (kind === 'ShareFileset'
    ? session.api.all(hostShares, variables)
    : session.api.all(nasShares, variables));
  return identified(
    shares
      .filter(({ shareType }) => shareType?.toUpperCase() === protocol)
      .map(({ id, name, physicalPath }) => ({ id, name, location: physicalPath?.[0]?.name })),
  );
}

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { host: places },
  ...wholeRecovery((order) => files.restore(order), {
    reserved: ['restoreConfig', 'exportPathPairs', 'hostId', 'shareId'],
  }),
};

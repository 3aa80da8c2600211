import { RsctlError } from '#core/base/errors';
import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import type { DestinationQuery } from '../../declaration/recovery';
import type { Workload } from '../../declaration/workload';

const shareFileset = query('shareFileset', { fid: 'UUID!' }, { shareType: str });
const nasFileset = query('nasFileset', { fid: 'UUID!' }, { nasShare: { shareType: str } });

/** The reporting copy may say only "Fileset". */
export const kindOf = (workload: Workload) => workload.live.objectType ?? workload.objectType;

export async function shareTypeOf({ session: { api }, workload }: DestinationQuery) {
  const kind = kindOf(workload);
  if (kind !== 'ShareFileset' && kind !== 'NAS_FILESET') return 'NoShareType';
  const fid = workload.id;
  const share =
    kind === 'ShareFileset'
      ? await api.send(shareFileset, { fid })
      : (await api.send(nasFileset, { fid }))?.nasShare;
  const protocol = share?.shareType?.toUpperCase();
  if (protocol === 'NFS' || protocol === 'SMB') return protocol;
  throw new RsctlError('failed', `The console did not say whether ${workload.name} is an NFS or SMB share.`);
}

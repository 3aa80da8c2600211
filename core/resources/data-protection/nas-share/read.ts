import { present } from '#core/base/collections';
import { bool, defineEnum, named, pagedQuery, query, str, type Data, type Session } from '#core/model';

const share = {
  ...named,
  exportPoint: str,
  shareType: str,
  cluster: named,
  nasSystem: named,
  isNasShareManuallyAdded: bool,
  isStale: bool,
  isRelic: bool,
  isReplica: bool,
  primaryFileset: {
    ...named,
    isRelic: bool,
    slaAssignment: str,
    effectiveSlaDomain: named,
    pendingSla: named,
    newestSnapshot: { date: str },
    pathsIncluded: [str],
    pathsExcluded: [str],
  },
};
export type Share = Data<typeof share>;

const shares = pagedQuery('nasShares', { filter: '[Filter!]' }, share);
const byId = query('nasShare', { fid: 'UUID!' }, share);

export const protocol = defineEnum('NAS protocol', { NFS: { label: 'NFS' }, SMB: { label: 'SMB' } });

export const shareById = ({ api }: Session, fid: string) => api.find(byId, { fid });

export const readShares = ({ api }: Session, name?: string, clusterIds?: string[]) =>
  api.all(shares, {
    filter: present([
      name !== undefined && ({ field: 'NAME', texts: [name] } as const),
      clusterIds && ({ field: 'CLUSTER_ID', texts: clusterIds } as const),
    ]),
  });

export const filesetOf = (row?: Share) =>
  row?.primaryFileset?.isRelic === false ? row.primaryFileset : undefined;

export const notLiveAs = (row: Share) => (row.isReplica ? 'replica' : row.isRelic ? 'relic' : undefined);
export const refuses = (row: Share) => notLiveAs(row) && `it is a ${notLiveAs(row)}.`;

import { named, pagedQuery, str, type NodeOf } from '#core/model';

export const targets = pagedQuery(
  'cdmMssqlLogShippingTargets',
  {},
  {
    fid: str,
    state: str,
    status: str,
    location: str,
    lastAppliedPoint: str,
    cluster: named,
    primaryDatabase: named,
    secondaryDatabase: named,
  },
);

export type Secondary = NodeOf<typeof targets>;

/** A secondary has no database until it has been seeded. */
export const nameOf = ({ secondaryDatabase, fid }: Secondary) => secondaryDatabase?.name ?? fid;

import { usageError } from '#core/base/errors';
import { pagedQuery, query } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import type { Change } from '#core/model/action';
import type { Workload } from '../../declaration/workload';

const fid = { fid: 'UUID!' } as const;

const members = pagedQuery(
  'oracleDataGuardGroup',
  fid,
  { ...named, '... on OracleDatabase': { dbUniqueName: str, dbRole: str, isRelic: bool } },
  { inside: { field: 'descendantConnection', arguments: [] } },
);

const groupOf = query('oracleDatabase', fid, { dataGuardGroup: { id: str } });

export const isGroup = ({ objectType }: Workload) => objectType !== 'OracleDatabase';

/** The snapshots of a member are listed under its group. */
export const snapshotOwner = async ({ api }: Session, id: string) =>
  (await api.send(groupOf, { fid: id }))?.dataGuardGroup?.id ?? id;

interface Order {
  session: Session;
  workload: Workload;
}

/** The database that a backup or recovery names. The vendor's guide wants a member there, never its group. */
export async function databaseOf({ session, workload }: Order) {
  if (!isGroup(workload)) return { id: workload.id, facts: {} };
  const live = (await session.api.all(members, { fid: workload.id }))
    .filter(({ isRelic }) => !isRelic)
    .map(({ id, name, dbUniqueName, dbRole }) => ({ id, name: dbUniqueName || name, role: dbRole }));
  const [primary, rival] = live.filter(({ role }) => role?.toUpperCase() === 'PRIMARY');
  if (primary?.id && !rival)
    return { id: primary.id, facts: { Member: `${primary.name}, the primary (${primary.id})` } };
  const choices = live.map(({ id, name, role }) => `${name} (${role || 'no role'}, ${id})`);
  throw usageError(
    `${workload.name} has ${rival ? 'more than one' : 'no'} primary database, so rsctl cannot tell which member is meant.`,
    live.length > 0 ? `Give a member's id in place of the group: ${choices.join(', ')}.` : undefined,
  );
}

/** Plans a backup of a group as one of its member. */
export const throughMember =
  <O extends Order>(plan: (order: O) => Change | Promise<Change>) =>
  async (order: O): Promise<Change> => {
    const { id, facts } = await databaseOf(order);
    const planned = await plan({ ...order, workload: { ...order.workload, id } });
    return { ...planned, facts: { ...planned.facts, ...facts } };
  };

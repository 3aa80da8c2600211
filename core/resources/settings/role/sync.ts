import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { asSent, bool, defineEnum, defineList, named, noun, num, query, str, type Data } from '#core/model';
import { given } from '../people/shared';
import { readRole } from './read';

const cluster = { ...named, isConnected: bool, lastSynced: str };
const page = { count: num, nodes: [cluster] };
const reach = query(
  'rscPermsToCdmInfo',
  { roleId: 'String', protectableClusters: '[String!]!', permissions: '[PermissionInput!]!' },
  { syncedClusters: page, incompatibleClusters: page, removedClusters: page },
);

const state = defineEnum('state of syncing', {
  SYNCED: 'success',
  ELIGIBLE: 'muted',
  TOO_OLD: 'warning',
  REMOVED: 'muted',
});

export const clusters = defineList<Data<typeof cluster> & { state: string }>()({
  summary: 'The clusters to which a role is synced, or would be',
  examples: ['role clusters "Backup operator"'],
  access: 'roles',
  filters: {
    role: { type: 'reference', to: noun('role'), required: true, positional: true, help: 'The role' },
  },
  async list(session, { filters }) {
    const role = given(await readRole(session, filters.role.id), 'the role');
    const reply = await session.api.send(reach, {
      roleId: role.id,
      protectableClusters: present(role.explicitProtectableClusters ?? role.protectableClusters),
      permissions: asSent(given(role.explicitlyAssignedPermissions, 'its permissions')),
    });
    const pages = {
      [role.isSynced ? 'SYNCED' : 'ELIGIBLE']: reply?.syncedClusters,
      TOO_OLD: reply?.incompatibleClusters,
      REMOVED: reply?.removedClusters,
    };
    return Object.entries(pages).flatMap(([state, one]) => {
      const nodes = present(given(one, 'the clusters').nodes);
      if (nodes.length < (one?.count ?? 0))
        throw new RsctlError('failed', `The console gave ${nodes.length} of ${one?.count} clusters.`);
      return nodes.map((node) => ({ ...node, state }));
    });
  },
  fields: {
    id: (one) => one.id,
    name: (one) => one.name,
    status: { kind: 'enum', of: state, value: (one) => one.state },
    isConnected: { kind: 'boolean', value: (one) => one.isConnected },
    syncedAt: { kind: 'time', value: (one) => one.lastSynced },
  },
  columns: ['name', 'status', 'isConnected', 'syncedAt'],
});

import { usageError } from '#core/base/errors';
import { acceptedRequestId, requestStatus } from '#core/engine/jobs/request-status';
import { requireSecret } from '#core/engine/read/secret';
import {
  change,
  defineAction,
  defineResource,
  defineUntargetedAction,
  idsOf,
  mutation,
  noun,
  opaque,
  type Data,
  type named,
  type Session,
} from '#core/model';
import { workloadScope } from '#core/workloads/filters';
import { realSla } from '#core/workloads/workload';
import { protect } from './nas-share/protect';
import { filesetOf, notLiveAs, protocol, readShares, refuses, shareById, type Share } from './nas-share/read';
import { refuseUnless, SNAPSHOTS_UNASKED } from './shared/edits';

const addShares = mutation(
  'bulkAddNasShares',
  { input: 'BulkAddNasSharesInput!' },
  { refreshNasSharesStatus: requestStatus },
);
const deleteShares = mutation('bulkDeleteNasShares', { input: 'BulkDeleteNasSharesInput!' }, opaque);

const SOURCE = noun<{ kind: { key: string }; cluster?: Data<typeof named> | null }>('source');

const add = defineUntargetedAction({
  summary: 'Add a share that its NAS system does not report by itself',
  examples: [
    '/export/video --protocol nfs',
    'Plans --protocol smb --username backup --password-file password.txt',
  ].map((line) => `nas-share add ${line} --system nas-01.acme.example`),
  risk: 'reversible',
  access: 'dataSourceSetup',
  inputs: {
    path: {
      type: 'text',
      positional: true,
      required: true,
      help: "The NFS export's path, or the SMB share's name",
    },
    system: { type: 'reference', to: SOURCE, required: true, help: 'The NAS system' },
    protocol: { type: 'choice', of: protocol, required: true, help: 'How it is shared' },
    username: { type: 'text', help: "SMB: a login other than the system's" },
    passwordFile: { type: 'secret', help: "SMB: that user's password" },
  },
  async plan(session, { path, system, protocol: type, username, passwordFile }) {
    if (system.row.kind.key !== 'nas') throw usageError(`${system.name} is not a source of the kind nas.`);
    refuseUnless(type === 'SMB', 'an SMB share', { username, passwordFile });
    if (passwordFile && !username) throw usageError('--password-file needs --username.');
    if (type === 'NFS' && !path.startsWith('/'))
      throw usageError(`An NFS export begins with a slash, and "${path}" does not.`);
    const find = async (reading: Session) =>
      (await readShares(reading, undefined, [system.row.cluster?.id ?? ''])).find(
        (one) =>
          one.nasSystem?.id === system.id &&
          one.exportPoint === path &&
          one.shareType === type &&
          !notLiveAs(one),
      );
    const had = await find(session);
    const target = { id: had?.id ?? null, name: path };
    if (had)
      return {
        target,
        unchanged: `${system.name} has it already${username ? ', and its login was left as it is' : ''}.`,
      };
    const credentials = username
      ? {
          username,
          password: await requireSecret(session, passwordFile, 'passwordFile', `The password of ${username}`),
        }
      : undefined;
    const nasShares = [
      { exportPoint: path, shareType: `CREATE_NAS_SHARE_INPUT_SHARE_TYPE_${type}` as const, credentials },
    ];
    return change(
      addShares,
      { input: { bulkAddNasShareInput: { nasSourceId: system.id, nasShares } } },
      {
        target,
        summary: `Add the ${type} share ${path} to ${system.name}`,
        outcome({ refreshNasSharesStatus: request }) {
          if (request) acceptedRequestId(request);
          return {};
        },
        verify: {
          async shows(after) {
            const added = await find(after);
            return added !== undefined && { data: { id: added.id ?? null } };
          },
          lookWith: `nas-share list --system ${system.id}`,
          tries: 30,
          notYet: 'Requested, but not shown yet.',
        },
      },
    );
  },
});

const remove = defineAction<Share>()({
  summary: 'Remove shares that were added by hand, and stop backing them up',
  examples: ['nas-share remove Scans --yes'],
  risk: 'destructive',
  access: { anyOf: ['MANAGE_DATA_SOURCE'] },
  refuses: (row) =>
    refuses(row) ??
    (row.isNasShareManuallyAdded ? undefined : 'its NAS system reports it, so it would come back.'),
  plan: (_, row) =>
    change(
      deleteShares,
      { input: { bulkDeleteNasShareRequest: { ids: [row.id] } } },
      {
        summary: `Remove ${row.name} from ${row.nasSystem?.name}`,
        facts: SNAPSHOTS_UNASKED,
        warnings: filesetOf(row) ? ['Its files will no longer be backed up.'] : [],
        verify: {
          async shows(after) {
            const now = await shareById(after, row.id ?? '');
            return !now || now.isRelic === true;
          },
          lookWith: `nas-share get ${row.id}`,
          tries: 10,
        },
      },
    ),
});

export default defineResource<Share>()({
  name: 'nas-share',
  title: 'NAS shares',
  room: 'data-protection',
  summary: 'The shares of NAS systems, and what protects each',
  route: 'inventory_hierarchy/nas',
  examples: ['nas-share list', 'nas-share list --system nas-01.acme.example', 'nas-share get Scans'],
  access: 'inventory',
  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    system: { type: 'reference', to: SOURCE, help: 'Only on this NAS system' },
    cluster: workloadScope.cluster,
    protocol: { type: 'choice', of: protocol, help: 'Only those shared this way' },
  },
  list: async (session, { filters: { name, system, cluster, protocol: type } }) =>
    (await readShares(session, name, idsOf(cluster))).filter(
      (one) => (!system || one.nasSystem?.id === system.id) && (!type || one.shareType === type),
    ),
  get: shareById,
  narrowBy: ['system', 'cluster', 'protocol'],
  distinguishBy: ['system', 'cluster', 'protocol'],
  notLiveAs,
  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    system: (row) => row.nasSystem?.name,
    protocol: { kind: 'enum', of: protocol, value: (row) => row.shareType },
    path: (row) => row.exportPoint,
    cluster: (row) => row.cluster?.name,
    clusterId: (row) => row.cluster?.id,
    filesetId: (row) => filesetOf(row)?.id,
    include: { kind: 'list', value: (row) => filesetOf(row)?.pathsIncluded },
    exclude: { kind: 'list', value: (row) => filesetOf(row)?.pathsExcluded },
    sla: (row) => realSla(filesetOf(row)?.effectiveSlaDomain)?.name,
    lastSnapshotAt: { kind: 'time', value: (row) => filesetOf(row)?.newestSnapshot?.date },
    isStale: { kind: 'boolean', value: (row) => row.isStale },
  },
  columns: ['name', 'system', 'protocol', 'sla', 'lastSnapshotAt', 'cluster'],
  actions: { add, protect, remove },
});

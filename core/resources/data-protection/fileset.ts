import { RsctlError } from '#core/base/errors';
import { bool, change, defineAction, defineResource, idsOf, mutation, noun } from '#core/model';
import { workloadPath } from '#core/navigation/inventory-areas';
import { workloadScope } from '#core/workloads/filters';
import { findWorkloadType } from '#core/workloads/registry';
import { realSla } from '#core/workloads/workload';
import { creation } from './fileset/create';
import { allFilesets, filesetById, filesetsOn, type Fileset } from './fileset/read';
import { TEMPLATE } from './fileset/templates';
import { refusalOf } from './host/actions';
import type { Host } from './host/queries';
import { deletingSnapshots, snapshotsFact } from './shared/edits';

const update = mutation(
  'updateFileset',
  { input: 'UpdateFilesetInput!' },
  { filesetUpdate: { forceFull: bool } },
);
const remove = mutation('bulkDeleteFileset', { input: 'BulkDeleteFilesetInput!' }, { success: bool });

const notLiveAs = (row: Fileset) => (row.isReplica ? 'replica' : row.isRelic ? 'relic' : undefined);

const changing = {
  access: { anyOf: ['MANAGE_DATA_SOURCE'] },
  refuses: (row: Fileset) => notLiveAs(row) && `it is a ${notLiveAs(row)}.`,
} as const;

export default defineResource<Fileset>()({
  name: 'fileset',
  room: 'data-protection',
  summary: 'What is backed up on each host: a template applied to it',
  examples: ['fileset list', 'fileset list --host linux-01.acme.example', 'fileset get home-dirs'],
  access: 'inventory',
  route: 'inventory_hierarchy/hosts_filesets/unix_like/hosts',
  rowRoute: ({ id, objectType }) => (id ? workloadPath(id, findWorkloadType(objectType)?.word) : undefined),

  filters: {
    host: { type: 'reference', to: 'host', help: 'Only on this host' },
    cluster: workloadScope.cluster,
    template: { type: 'reference', to: TEMPLATE, help: 'Only those made from this template' },
  },
  async list(session, { filters: { host, cluster, template } }) {
    const clusterIds = idsOf(cluster);
    const all = await (host ? filesetsOn(session, host.id) : allFilesets(session, clusterIds));
    return all
      .filter((row) => clusterIds?.includes(row.cluster?.id ?? '') ?? true)
      .filter((row) => !template || row.filesetTemplate?.id === template.id);
  },
  get: filesetById,
  narrowBy: ['host', 'cluster'],
  distinguishBy: ['host', 'cluster'],
  notLiveAs,

  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    host: (row) => row.host?.name,
    hostId: (row) => row.host?.id,
    cluster: (row) => row.cluster?.name,
    clusterId: (row) => row.cluster?.id,
    templateId: (row) => row.filesetTemplate?.id,
    sla: (row) => realSla(row.effectiveSlaDomain)?.name,
    lastSnapshotAt: { kind: 'time', value: (row) => row.newestSnapshot?.date },
    isRelic: { kind: 'boolean', value: (row) => row.isRelic },
  },
  columns: ['name', 'host', 'cluster', 'sla', 'lastSnapshotAt', 'isRelic'],

  children: [{ title: 'Snapshots', resource: 'snapshot', filters: ({ id }) => ({ workload: id ?? '' }) }],
  actions: {
    create: defineAction<Host>()({
      summary: 'Give hosts a fileset from a template',
      examples: ['fileset create linux-02.acme.example --template web-roots'],
      risk: 'reversible',
      access: 'dataSourceSetup',
      on: noun<Host>('host'),
      inputs: { template: { type: 'reference', to: TEMPLATE, required: true, help: 'The fileset template' } },
      refuses: refusalOf,
      plan: (session, host, { template }) => creation(session, host, template),
    }),
    'force-full': defineAction<Fileset>()({
      ...changing,
      summary: 'Make the next backup a full one',
      examples: ['fileset force-full home-dirs'],
      risk: 'reversible',
      plan: (_session, { id, name, host }) =>
        change(
          update,
          { input: { id, filesetUpdateProperties: { forceFull: true } } },
          {
            summary: `Make the next backup of ${name} on ${host?.name} a full one`,
            outcome({ filesetUpdate }) {
              if (filesetUpdate?.forceFull) return {};
              throw new RsctlError(
                'outcome-unknown',
                "The outcome is unknown: the console's reply does not confirm it.",
              );
            },
          },
        ),
    }),
    delete: defineAction<Fileset>()({
      ...changing,
      summary: 'Delete filesets, and stop backing up their files',
      examples: ['fileset delete home-dirs --yes'],
      risk: 'destructive',
      inputs: deletingSnapshots,
      plan: (_session, { id, name, host }, { deleteSnapshots }) =>
        change(
          remove,
          { input: { ids: [id], preserveSnapshots: !deleteSnapshots } },
          {
            summary: `Delete ${name} from ${host?.name}`,
            facts: snapshotsFact(deleteSnapshots),
            verify: {
              async shows(after) {
                const now = await filesetById(after, id ?? '');
                return !now || now.isRelic === true;
              },
              lookWith: `fileset get ${id}`,
              tries: 10,
            },
          },
        ),
    }),
  },
});

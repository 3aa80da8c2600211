import { complianceStatus, protectionStatus } from '../../enums/protection';
import { defineEnum, defineResource, idsOf, mapPages } from '../../model';
import { workloadPath } from '../../navigation/inventory-areas';
import { recoveryActions } from '../../recovery/actions';
import { workloadScope } from '../../workloads/filters';
import { reportedWorkloads } from '../../workloads/queries';
import { findWorkloadType, objectTypesFor, workloadCategory } from '../../workloads/registry';
import { toWorkload, withLiveDetails, workloadsNamed, type Workload } from '../../workloads/workload';
import { backup } from './workload/backup';
import { getWorkload } from './workload/details';
import { LIVE_FIELDS, workloadFields } from './workload/fields';

const STATE_FILTERS = {
  active: { objectState: ['ACTIVE'], isLocal: true },
  relic: { objectState: ['RELIC'] },
  replica: { isLocal: false },
};

export default defineResource<Workload>()({
  name: 'workload',
  room: 'data-protection',
  summary: 'VMs, databases, filesets and all else that can be protected',
  aliases: ['inventory'],
  examples: [
    'workload list --compliance out',
    'workload list --type mssql --sla Gold',
    'workload get app-01',
  ],
  access: { anyOf: ['VIEW_INVENTORY'] },
  route: 'inventory_hierarchy/all',
  rowRoute: ({ id, objectType }) => (id ? workloadPath(id, findWorkloadType(objectType)?.word) : undefined),

  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    ...workloadScope,
    category: { type: 'choice', of: workloadCategory, many: true, help: 'Only this inventory category' },
    sla: { type: 'reference', to: 'sla', many: true, help: 'Only under this SLA domain' },
    protection: { type: 'choice', of: protectionStatus, many: true, help: 'Only with this protection' },
    compliance: { type: 'choice', of: complianceStatus, many: true, help: 'Only with this compliance' },
    state: {
      type: 'choice',
      of: defineEnum('state', { active: {}, relic: {}, replica: {} }),
      help: 'Only live workloads, or only relics or replicas',
    },
  },
  sorts: {
    name: 'Name',
    type: 'ObjectType',
    cluster: 'ClusterName',
    sla: 'SlaDomainName',
    compliance: 'ComplianceStatus',
    protection: 'ProtectionStatus',
    lastBackupAt: 'LastSnapshot',
    snapshots: 'TotalSnapshots',
    missedSnapshots: 'MissedSnapshots',
    sizeBytes: 'PhysicalBytes',
  },
  list(session, { filters, sortBy = 'Name', sortOrder = 'ASC', wants }) {
    const objectType = objectTypesFor(filters.type, filters.category);
    // The console reads an empty list of types as no filter at all.
    if (objectType?.length === 0) return Promise.resolve([]);
    const filter = {
      searchTerm: filters.name,
      objectType,
      cluster: filters.cluster && { id: idsOf(filters.cluster) },
      slaDomain: filters.sla && { id: idsOf(filters.sla) },
      protectionStatus: filters.protection,
      complianceStatus: filters.compliance,
      ...(filters.state && STATE_FILTERS[filters.state]),
    };
    return mapPages(session.api.pages(reportedWorkloads, { filter, sortBy, sortOrder }), (rows) =>
      wants(...LIVE_FIELDS) ? withLiveDetails(session, rows) : rows.map((row) => toWorkload(row)),
    );
  },

  get: getWorkload,
  find: (session, name, { type, cluster }) =>
    workloadsNamed(session, name, { objectTypes: objectTypesFor(type), clusterIds: idsOf(cluster) }),
  narrowBy: ['cluster', 'type'],
  distinguishBy: ['cluster', 'type', 'location'],
  standIn: ({ state }) => (state === 'active' ? undefined : state === 'archived' ? 'removed object' : state),

  fields: workloadFields,
  columns: [
    'name',
    'type',
    'cluster',
    'compliance',
    'lastBackupAt',
    'sla',
    'slaAssignment',
    'snapshots',
    'sizeBytes',
    'sensitivity',
    'rbsStatus',
  ],
  sections: [
    {
      title: 'Protection',
      fields: [
        'sla',
        'slaId',
        'pendingSla',
        'slaAssignment',
        'protectionLevel',
        'protection',
        'compliance',
        'isPaused',
        'protectedSince',
        'lastBackupAt',
        'snapshots',
        'missedSnapshots',
        'lastArchivedAt',
        'lastReplicatedAt',
        'replicaCount',
        'logRetention',
        'continuousRetentionSeconds',
        'cdpStatus',
        'fileIndexing',
        'hasExocompute',
        'protectionSetType',
      ],
    },
    {
      title: 'Capacity',
      fields: [
        'logicalBytes',
        'provisionedBytes',
        'sizeBytes',
        'archiveBytes',
        'storageUsedBytes',
        'dataReduction',
      ],
    },
  ],

  children: [
    { title: 'Snapshots', resource: 'snapshot', filters: ({ id }) => ({ workload: id }) },
    { title: 'Events', resource: 'event', filters: ({ id }) => ({ workload: id, since: '30d' }) },
  ],
  actions: { backup, ...recoveryActions },
});

import { complianceStatus, protectionStatus } from '#core/enums/protection';
import { HIERARCHY, idsWithin } from './hierarchy/browse';
import { defineEnum, defineResource, idsOf, mapPages, asSent } from '#core/model';
import { workloadPath } from '#core/navigation/inventory-areas';
import { recoveryActions } from '#core/workloads/recovery/actions';
import { findArea, inventoryArea, inventoryTab, objectTypesIn } from '#core/workloads/areas';
import { isAt, scopeFilter, STATE_FILTERS, workloadLocation, workloadScope } from '#core/workloads/filters';
import { reportedWorkloads, type Reported } from '#core/workloads/queries';
import { findWorkloadType, objectTypesFor } from '#core/workloads/registry';
import { tagFilter, tagInput } from '#core/workloads/tags';
import {
  toWorkload,
  withLiveDetails,
  workloadsBearing,
  workloadsById,
  workloadsNamed,
  type Workload,
} from '#core/workloads/workload';
import { backup } from './workload/backup';
import { getWorkload } from './workload/details';
import { LIVE_FIELDS, workloadFields } from './workload/fields';
import { late, withLateness } from './workload/late';
import { pause, paused, resume } from './workload/pause';
import { vmActions, vmViews } from './workload/vm-settings/verbs';

/** The types that every given list has. Undefined where none is given. */
const common = (...lists: (string[] | undefined)[]) =>
  lists.reduce((kept, list) => (kept && list ? kept.filter((type) => list.includes(type)) : (kept ?? list)));

const DETAILS_AT_ONCE = 5;

export default defineResource<Workload>()({
  name: 'workload',
  room: 'data-protection',
  summary: 'VMs, databases, filesets and all else that can be protected',
  aliases: ['inventory'],
  examples: [
    'workload list --compliance out',
    'workload list --late',
    'workload list --type mssql --sla Gold',
    'workload list --within vcenter-fra.acme.example',
    'workload get app-01',
  ],
  access: 'inventory',
  route: 'inventory_hierarchy/all',
  rowRoute: ({ id, objectType, live }) =>
    id ? workloadPath(id, findWorkloadType(objectType)?.word, live) : undefined,

  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    ...workloadScope,
    location: workloadLocation,
    category: { type: 'choice', of: inventoryTab, many: true, help: 'Only this inventory category' },
    area: { type: 'choice', of: inventoryArea, many: true, help: 'Only this inventory area' },
    within: { type: 'reference', to: HIERARCHY, help: 'Only in this vCenter, host, account or other object' },
    sla: { type: 'reference', to: 'sla', many: true, help: 'Only under this SLA domain' },
    tag: tagInput,
    protection: { type: 'choice', of: protectionStatus, many: true, help: 'Only with this protection' },
    compliance: { type: 'choice', of: complianceStatus, many: true, help: 'Only with this compliance' },
    late: { type: 'boolean', help: 'Only those whose backup is late by their own SLA' },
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
  async *list(session, { filters, sortBy = 'Name', sortOrder = 'ASC', wants, singlesOut }) {
    const objectType = common(
      objectTypesFor(filters.type),
      objectTypesIn(session, filters.category),
      filters.area?.flatMap((id) => findArea(id)?.objectTypes ?? []),
    );
    const objectFid = filters.within && (await idsWithin(session, filters.within.row));
    // The console reads an empty list as no filter at all.
    if (objectType?.length === 0 || objectFid?.length === 0) {
      yield { rows: [], total: 0, last: true };
      return;
    }
    const filter = {
      ...scopeFilter(filters),
      searchTerm: filters.name,
      objectType: asSent(objectType),
      objectFid,
      protectionStatus: filters.protection ?? (filters.late ? (['Protected'] as const) : undefined),
      complianceStatus: filters.compliance,
      ...(filters.late && STATE_FILTERS.active),
      ...(filters.state && STATE_FILTERS[filters.state]),
    };
    const judges = filters.late === true || singlesOut?.('lateBySeconds') === true;
    const api = filters.late || filters.tag ? session.api.with({ pageSize: undefined }) : session.api;
    const isInParts = api.readsAhead && sortBy === 'Name';
    const reported = isInParts
      ? (await import('./workload/parts')).allByName({ ...session, api }, filter, sortOrder)
      : api.pages(reportedWorkloads, { filter, sortBy, sortOrder });
    const detailed = (rows: Reported[]) =>
      judges || wants(...LIVE_FIELDS) ? withLiveDetails(session, rows) : rows.map((row) => toWorkload(row));
    const read = mapPages(
      mapPages(reported, tagFilter(session, filters.tag)),
      detailed,
      isInParts ? DETAILS_AT_ONCE : 1,
    );
    const pages = judges ? withLateness(session, read, filters.late === true) : read;
    // The console cannot filter by location or tag, so its total would be too high.
    for await (const page of pages)
      yield filters.location || filters.tag
        ? { ...page, rows: page.rows.filter(isAt(filters.location)), total: undefined }
        : page;
  },

  get: getWorkload,
  getMany: workloadsById,
  async find(session, name, { type, cluster, location }) {
    const scope = { objectTypes: objectTypesFor(type), clusterIds: idsOf(cluster) };
    return (await workloadsNamed(session, name, scope)).filter(isAt(location));
  },
  findMany: workloadsBearing,
  fits: (workload, { type, cluster, location }) =>
    (objectTypesFor(type)?.some((one) => one === workload.objectType || one === workload.live.objectType) ??
      true) &&
    (cluster?.some(({ id }) => id === workload.cluster?.id) ?? true) &&
    isAt(location)(workload),
  narrowBy: ['cluster', 'type', 'location'],
  headers: {
    names: ['Object', 'Object Name', 'VM', 'VM Name', 'Snappable Name', 'DB', 'Database', 'Database Name'],
    ids: ['Object ID', 'Snappable ID', 'Obj ID'],
    checked: ['state'],
  },
  distinguishBy: ['cluster', 'type', 'location'],
  notLiveAs: ({ state }) =>
    state === 'active' ? undefined : state === 'archived' ? 'removed object' : state,

  fields: workloadFields,
  columns: [
    'name',
    'lastBackupAt',
    'sla',
    'compliance',
    'cluster',
    'type',
    'slaAssignment',
    'snapshots',
    'sizeBytes',
    'sensitivity',
    'rbsStatus',
  ],
  columnsFor: ({ late }) =>
    late ? ['name', 'lateBySeconds', 'sla', 'lastBackupAt', 'cluster', 'type'] : undefined,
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
    { title: 'Calendar', resource: 'snapshot', verb: 'calendar', filters: ({ id }) => ({ workload: id }) },
    { title: 'Files', resource: 'file', filters: ({ id }) => ({ workload: id }) },
  ],
  views: { late, paused, ...vmViews },
  actions: { backup, ...recoveryActions, pause, resume, ...vmActions },
});

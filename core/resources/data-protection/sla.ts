import { usageError } from '#core/base/errors';
import { present } from '#core/base/collections';
import { retentionLockMode } from '#core/enums/protection';
import { bool, defineResource, named, num, pagedQuery, query, str, table, type Data } from '#core/model';
import { assign, clear, doNotProtect } from './sla/assign';
import { audit, changes } from './sla/audit';
import { clusterStatus, pause, resume } from './sla/clusters';
import { apply } from './sla/code/apply';
import { editYaml } from './sla/code/edit';
import {
  archives,
  copiesOf,
  furtherSettings,
  localArchives,
  namesOf,
  replicas,
  settingsOf,
} from './sla/shown';
import { typeWordsOf } from './sla/compare';
import { create, edit, remove } from './sla/write';
import { describePeriod, longestRetentionOf, period, snapshotSchedule, tiersOf } from './sla/schedule';
import { local, upgrade } from './sla/upgrade';

const common = {
  protectedObjectCount: num,
  retentionLockMode: str,
  baseFrequency: period,
  snapshotSchedule,
  ...replicas,
};

const slaDomain = {
  ...named,
  '... on GlobalSlaReply': {
    ...common,
    description: str,
    objectTypes: [str],
    isDefault: bool,
    pausedClustersInfo: { pausedClustersCount: num },
    ...archives,
  },
  '... on ClusterSlaDomain': { ...common, ...localArchives, cluster: named },
};

const slaInFull = {
  ...slaDomain,
  '... on GlobalSlaReply': { ...slaDomain['... on GlobalSlaReply'], ...furtherSettings },
};

export type Sla = Data<typeof slaInFull>;

const slaDomains = pagedQuery(
  'slaDomains',
  {
    filter: '[GlobalSlaFilterInput!]',
    sortBy: 'SlaQuerySortByField',
    sortOrder: 'SortOrder',
    shouldShowProtectedObjectCount: 'Boolean',
    shouldShowPausedClusters: 'Boolean',
  },
  slaDomain,
);
const oneSla = query('slaDomain', { id: 'UUID!', shouldShowPausedClusters: 'Boolean' }, slaInFull);

export default defineResource<Sla>()({
  name: 'sla',
  headers: {
    asking: ['Assign SLA ID', 'SLA ID to assign', 'New SLA Domain', 'New SLA ID'],
    describing: [
      'SLA Domain',
      'SLA Domain Name',
      'SLA Name',
      'Effective SLA Domain',
      'Effective SLA Domain Name',
      'Current SLA',
      'SLA ID',
      'SLA Domain ID',
    ],
    nameIn(cell) {
      if (/^(unprotected|do ?_?not ?_?protect|inherit|no sla)$/i.test(cell))
        throw usageError(
          `"${cell}" is the lack of an SLA.`,
          'For that, use sla clear or sla do-not-protect.',
        );
      return cell.replace(/\s*\(Managed by Polaris\)$/i, '');
    },
  },
  title: 'SLA domains',
  room: 'data-protection',
  summary: 'SLA domains: how often to back up, and how long to keep',
  aliases: ['sla-domain', 'sla-domains'],
  examples: ['sla list', 'sla get Gold'],
  access: 'sla',
  route: 'sla/list',
  rowRoute: ({ id }) => `sla/details/${id}`,

  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    paused: { type: 'boolean', help: 'Only those paused on some cluster' },
  },
  sorts: { name: 'NAME', protectedCount: 'PROTECTED_OBJECT_COUNT' },
  list({ api }, { filters: { name, paused }, sortBy = 'NAME', sortOrder = 'ASC' }) {
    const filter = present([
      name !== undefined && { field: 'NAME', text: name },
      paused && { field: 'SHOW_PAUSED_SLAS_ONLY', text: 'true' },
    ]);
    return api.pages(slaDomains, {
      filter,
      sortBy,
      sortOrder,
      shouldShowProtectedObjectCount: true,
      shouldShowPausedClusters: true,
    });
  },
  isFew: true,
  get: ({ api }, id) => api.find(oneSla, { id, shouldShowPausedClusters: true }),

  fields: {
    id: (sla) => sla.id,
    name: (sla) => sla.name,
    description: (sla) => sla.description,
    frequency: {
      label: 'Every',
      value: (sla) =>
        sla.baseFrequency?.duration
          ? describePeriod(sla.baseFrequency)
          : tiersOf(sla.snapshotSchedule)[0]?.every,
    },
    retention: {
      label: 'Kept for',
      value: (sla) => describePeriod(longestRetentionOf(sla.snapshotSchedule)),
    },
    protectedCount: { kind: 'number', label: 'Protected', value: (sla) => sla.protectedObjectCount },
    pausedClusters: {
      kind: 'number',
      label: 'Paused on',
      value: (sla) => sla.pausedClustersInfo?.pausedClustersCount,
      tone: (sla) => (sla.pausedClustersInfo?.pausedClustersCount ? 'paused' : 'muted'),
    },
    retentionLock: {
      kind: 'enum',
      of: retentionLockMode,
      label: 'Lock',
      value: (sla) => sla.retentionLockMode,
    },
    archivalLocations: {
      kind: 'list',
      label: 'Archives to',
      value: (sla) => namesOf(sla, 'archive', 'archive of replica'),
    },
    replicationTargets: { kind: 'list', label: 'Replicates to', value: (sla) => namesOf(sla, 'replica') },
    objectTypes: {
      kind: 'list',
      value: (sla) => sla.objectTypes,
      show: (sla) => typeWordsOf(sla)?.join(', '),
    },
    isDefault: { kind: 'boolean', value: (sla) => sla.isDefault },
    cluster: { label: 'Local to cluster', value: (sla) => sla.cluster?.name },
    schedule: table((sla: Sla) => tiersOf(sla.snapshotSchedule), {
      tier: { kind: 'enum', value: (tier) => tier.name },
      every: (tier) => tier.every,
      keep: (tier) => tier.keep,
    }),
    copies: table((sla: Sla) => copiesOf(sla), {
      kind: (copy) => copy.kind,
      to: (copy) => copy.to,
      when: (copy) => copy.when,
      keep: (copy) => copy.keep,
    }),
    settings: table((sla: Sla) => settingsOf(sla), {
      setting: ([label]) => label,
      value: ([, text]) => text,
    }),
  },
  columns: [
    'name',
    'frequency',
    'retention',
    'protectedCount',
    'pausedClusters',
    'retentionLock',
    'archivalLocations',
    'replicationTargets',
  ],
  distinguishBy: ['cluster', 'frequency', 'retention'],

  children: [
    { title: 'Workloads', resource: 'workload', filters: ({ id }) => ({ sla: id ?? '' }) },
    { title: 'Clusters', resource: 'sla', verb: 'cluster-status', filters: ({ id }) => ({ sla: id ?? '' }) },
    { title: 'Audit', resource: 'sla', verb: 'audit', filters: ({ id }) => ({ sla: id ?? '' }) },
  ],
  views: { audit, changes, local, 'cluster-status': clusterStatus },
  actions: {
    create,
    edit,
    'edit-yaml': editYaml,
    apply,
    delete: remove,
    pause,
    resume,
    upgrade,
    assign,
    clear,
    'do-not-protect': doNotProtect,
  },
});

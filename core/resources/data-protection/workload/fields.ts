import {
  complianceStatus,
  connectionStatus,
  protectionStatus,
  sensitivityStatus,
  slaAssignment,
} from '#core/enums/protection';
import type { FieldSpecs } from '#core/model/field';
import { findWorkloadType, workloadCategory, workloadType } from '#core/workloads/registry';
import { ownValuesOf, type Workload } from '#core/workloads/workload';
import { anyObjectType } from '../shared/object-type';
import { describePeriod } from '../sla/schedule';

/** The fields that need the second request of each page, or are fresher for it. */
export const LIVE_FIELDS = [
  'state',
  'sla',
  'slaId',
  'slaAssignment',
  'lastBackupAt',
  'sensitivity',
  'rbsStatus',
  'isPaused',
];

export const workloadFields = {
  id: (workload) => workload.id || null,
  name: (workload) => workload.name,
  type: {
    kind: 'enum',
    of: workloadType,
    value: (workload) => workload.objectType,
    // An SLA's target may also be what holds workloads, such as a folder.
    show: ({ objectType }) => (objectType ? anyObjectType.describe(objectType).label : undefined),
  },
  category: {
    kind: 'enum',
    of: workloadCategory,
    value: ({ objectType }) => findWorkloadType(objectType)?.category,
  },
  state: { kind: 'enum', value: (workload) => workload.state },
  cluster: (workload) => workload.cluster?.name,
  clusterId: (workload) => workload.cluster?.id,
  location: ({ reported }) => reported.location,
  sla: (workload) => workload.sla?.name,
  slaId: (workload) => workload.sla?.id,
  slaAssignment: {
    kind: 'enum',
    of: slaAssignment,
    label: 'Assignment',
    value: ({ live }) => live.slaAssignment,
  },
  protection: { kind: 'enum', of: protectionStatus, value: ({ reported }) => reported.protectionStatus },
  compliance: { kind: 'enum', of: complianceStatus, value: ({ reported }) => reported.complianceStatus },
  isPaused: { kind: 'boolean', value: ({ live }) => live.objectPauseStatus?.isEffectivelyPaused },
  lastBackupAt: {
    kind: 'time',
    value: ({ live, reported }) => live.newestSnapshot?.date ?? reported.lastSnapshot,
  },
  snapshots: { kind: 'number', value: ({ reported }) => reported.totalSnapshots },
  missedSnapshots: { kind: 'number', value: ({ reported }) => reported.missedSnapshots },
  sizeBytes: { kind: 'bytes', value: ({ reported }) => reported.physicalBytes },
  sensitivity: {
    kind: 'enum',
    of: sensitivityStatus,
    value: ({ live }) => live.securityMetadata?.sensitivityStatus,
  },
  rbsStatus: {
    kind: 'enum',
    of: connectionStatus,
    value: (workload) => ownValuesOf(workload).rbsStatus,
  },
  reportedAt: { kind: 'time', label: 'Figures as of', value: ({ reported }) => reported.pullTime },
  lateBySeconds: { kind: 'seconds', value: (workload) => workload.lateBySeconds },

  pendingSla: { detail: true, value: ({ details }) => details?.pendingSla?.name },
  protectionLevel: { detail: true, value: ({ details }) => details?.effectiveSlaSourceObject?.name },
  protectedSince: { detail: true, kind: 'time', value: ({ reported }) => reported.protectedOn },
  lastArchivedAt: { detail: true, kind: 'time', value: ({ reported }) => reported.latestArchivalSnapshot },
  lastReplicatedAt: {
    detail: true,
    kind: 'time',
    value: ({ reported }) => reported.latestReplicationSnapshot,
  },
  replicaCount: { detail: true, kind: 'number', value: ({ details }) => details?.replicatedObjectCount },
  logRetention: { detail: true, value: ({ details }) => describePeriod(details?.logRetention) },
  continuousRetentionSeconds: {
    detail: true,
    kind: 'seconds',
    value: ({ details }) => details?.continuousRetentionSeconds,
  },
  cdpStatus: { detail: true, kind: 'enum', value: ({ details }) => details?.cdpStatus },
  fileIndexing: { detail: true, kind: 'enum', value: ({ details }) => details?.fileIndexing },
  hasExocompute: {
    detail: true,
    kind: 'boolean',
    label: 'Exocompute',
    value: ({ details }) => details?.hasExocompute,
  },
  protectionSetType: { detail: true, value: ({ details }) => details?.protectionSetType },
  logicalBytes: {
    detail: true,
    kind: 'bytes',
    label: 'Logical size',
    value: ({ reported }) => reported.logicalBytes,
  },
  provisionedBytes: { detail: true, kind: 'bytes', value: ({ reported }) => reported.provisionedBytes },
  archiveBytes: { detail: true, kind: 'bytes', value: ({ reported }) => reported.archiveStorage },
  storageUsedBytes: { detail: true, kind: 'bytes', value: ({ reported }) => reported.localStorage },
  dataReduction: { detail: true, kind: 'number', value: ({ reported }) => reported.dataReduction },
} satisfies FieldSpecs<Workload>;

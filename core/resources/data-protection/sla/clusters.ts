import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import {
  bool,
  change,
  defineAction,
  defineEnum,
  defineList,
  mutation,
  named,
  pagedQuery,
  str,
  type NodeOf,
} from '#core/model';
import type { Sla } from '../sla';
import { unconfirmed } from './plans';
import { refusesLocal } from './write';

const slaStatuses = pagedQuery(
  'globalSlaStatuses',
  { SlaId: 'UUID!' },
  {
    cluster: named,
    syncStatus: str,
    pauseStatus: str,
    pausedSlaInfo: { pausedBy: str, pauseStartDate: str, pauseNote: str },
  },
);
const pauseSla = mutation('pauseSla', { input: 'PauseSlaInput!' }, { success: bool });

const syncStatus = defineEnum(
  'SLA sync status',
  {
    SUCCEEDED: 'success',
    PENDING: 'progress',
    NOT_ATTEMPTED: 'muted',
    PARTIAL_SYNC_SUCCESS: 'warning',
    FAILED: 'critical',
  },
  'SlaSyncStatus',
);

const PAUSED: Record<string, boolean | undefined> = { PAUSED: true, NOT_PAUSED: false };

export const clusterStatus = defineList<NodeOf<typeof slaStatuses>>()({
  summary: 'Whether an SLA domain is synced and paused, cluster by cluster',
  examples: ['sla cluster-status Gold'],
  access: 'sla',
  filters: {
    sla: { type: 'reference', to: 'sla', positional: true, required: true, help: 'The SLA domain' },
  },
  list: ({ api }, { filters }) => api.pages(slaStatuses, { SlaId: filters.sla.id }),
  fields: {
    id: (row) => row.cluster?.id,
    name: { label: 'Cluster', value: (row) => row.cluster?.name },
    syncStatus: { kind: 'enum', of: syncStatus, label: 'Sync', value: (row) => row.syncStatus },
    isPaused: { kind: 'boolean', value: (row) => PAUSED[row.pauseStatus ?? ''] },
    pausedAt: { kind: 'time', label: 'Since', value: (row) => row.pausedSlaInfo?.pauseStartDate },
    pausedBy: (row) => row.pausedSlaInfo?.pausedBy || null,
    note: (row) => row.pausedSlaInfo?.pauseNote || null,
  },
  columns: ['name', 'syncStatus', 'isPaused', 'pausedAt', 'pausedBy'],
});

const pausing = (isPause: boolean) => {
  const verb = isPause ? 'Pause' : 'Resume';
  return defineAction<Sla>()({
    summary: isPause ? 'Stop the backups of an SLA domain on its clusters' : 'Resume a paused SLA domain',
    examples: isPause
      ? ['sla pause Bronze --yes', 'sla pause Gold --on london-01 --yes']
      : ['sla pause Bronze --yes && rsctl sla resume Bronze'],
    risk: isPause ? 'disruptive' : 'reversible',
    access: { anyOf: ['MODIFY_SLA', 'MANAGE_SLA'] },
    inputs: {
      on: {
        label: 'Cluster',
        type: 'reference',
        to: 'cluster',
        many: true,
        help: 'Only on this cluster (default: all that use it)',
      },
    },
    refuses: refusesLocal,
    async plan({ api }, sla, { on }) {
      const SlaId = sla.id ?? '';
      const statuses = await api.all(slaStatuses, { SlaId });
      const stranger = on?.find(({ id }) => !statuses.some(({ cluster }) => cluster?.id === id));
      if (stranger || statuses.length === 0) {
        throw usageError(
          `${sla.name} is not in use on ${stranger?.name ?? 'any cluster'}.`,
          'An SLA domain is paused cluster by cluster. See them with: rsctl sla cluster-status NAME',
        );
      }
      const due = statuses.filter(
        ({ cluster, pauseStatus }) =>
          PAUSED[pauseStatus ?? ''] !== isPause && (!on || on.some(({ id }) => id === cluster?.id)),
      );
      if (due.length === 0) return { unchanged: isPause ? 'Already paused.' : 'Not paused.' };
      const clusterUuids = present(due.map(({ cluster }) => cluster?.id));
      if (clusterUuids.length < due.length) {
        throw usageError(
          `The console did not name every cluster of ${sla.name}.`,
          'Choose the clusters with --on.',
        );
      }
      const where = `${sla.name} on ${due.map(({ cluster }) => cluster?.name ?? cluster?.id).join(', ')}`;
      return change(
        pauseSla,
        { input: { slaId: SlaId, clusterUuids, pauseSla: isPause } },
        {
          summary: `${verb} ${where}`,
          warnings: isPause ? ['Its workloads there get no scheduled backups until it is resumed.'] : [],
          outcome({ success }) {
            if (!success) throw unconfirmed('the change');
            return { message: `${verb}d ${where}` };
          },
          verify: {
            async shows(after) {
              const now = await after.api.all(slaStatuses, { SlaId });
              return clusterUuids.every((id) =>
                now.some(
                  ({ cluster, pauseStatus }) => cluster?.id === id && PAUSED[pauseStatus ?? ''] === isPause,
                ),
              );
            },
            lookWith: `sla cluster-status ${SlaId}`,
            notYet: 'Requested, but not shown yet.',
          },
        },
      );
    },
  });
};

export const pause = pausing(true);
export const resume = pausing(false);

import { usageError } from '#core/base/errors';
import { defineResource } from '#core/model';
import { place, remove } from './legal-hold/actions';
import { listHolds, type Hold } from './legal-hold/list';
import { isHeld } from './snapshot/copies';
import { snapshotFields } from './snapshot/fields';
import { snapshotById } from '#core/workloads/snapshots/queries';
import { byWorkload, optionalWorkload } from './snapshot/target';

const { id, workload, workloadId, cluster, takenAt, expiresAt, note } = snapshotFields;

export default defineResource<Hold>()({
  name: 'legal-hold',
  room: 'data-protection',
  summary: 'Snapshots that are kept from expiring',
  examples: [
    'legal-hold list',
    'legal-hold list --workload SalesDB',
    'legal-hold get 47b89c3c-28cb-4133-a4fb-137d47b89c2f',
  ],
  access: { anyOf: ['VIEW_INVENTORY', 'MANAGE_LEGAL_HOLD'] },
  route: 'settings/snapshots/legal_hold',
  rowRoute: (hold) => `snapshot/${hold.id}`,

  filters: { ...optionalWorkload, type: { ...optionalWorkload.type, help: 'The type of --workload' } },
  list(session, { filters }) {
    if (filters.type && !filters.workload) throw usageError('--type only narrows --workload.');
    const only = filters.cluster?.map(({ id, name }) => ({ id, name }));
    return listHolds(session, { workload: filters.workload?.row, only });
  },
  get: snapshotById,
  selector: byWorkload,

  fields: {
    id,
    workload,
    workloadId,
    cluster,
    takenAt,
    isHeld: { kind: 'boolean', label: 'Legal hold', value: isHeld },
    heldAt: { kind: 'time', label: 'Held since', value: (hold) => hold.heldAt },
    isHeldInPlace: { kind: 'boolean', value: (hold) => hold.legalHoldInfo?.shouldHoldInPlace },
    expiresAt,
    note,
  },
  columns: ['workload', 'takenAt', 'heldAt', 'note', 'cluster', 'id'],
  distinguishBy: ['workload', 'cluster'],
  actions: { place, remove },
});

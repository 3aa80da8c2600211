import { usageError } from '#core/base/errors';
import { defineAction } from '#core/model';
import { findWorkloadType, workloadType } from '#core/workloads/registry';
import type { Workload } from '#core/workloads/workload';

export const backup = defineAction<Workload>()({
  summary: 'Take an on-demand snapshot',
  examples: [
    'workload backup app-01 --wait',
    'workload backup app-01 SalesDB --sla Silver',
    'workload backup SalesDB ORCLPROD --log --wait',
    'workload list --name app-01 -o json | rsctl workload backup --from - --wait',
  ],
  risk: 'reversible',
  access: { anyOf: ['TAKE_ON_DEMAND_SNAPSHOT'] },
  startsJob: true,
  eventType: ({ log }) => (String(log) === 'true' ? 'LOG_BACKUP' : 'BACKUP'),
  inputs: {
    sla: {
      type: 'reference',
      to: 'sla',
      help: "The SLA domain that keeps the snapshot (default: the workload's own)",
    },
    log: { type: 'boolean', help: "Back up only a database's logs" },
  },
  unused: ({ objectType }) => Promise.resolve(findWorkloadType(objectType)?.logBackup ? [] : ['log']),

  refuses({ id, state, objectType }) {
    if (!id) return 'the console has not given it an id yet.';
    if (state === 'replica') return 'a replica cannot be backed up. Back up its primary.';
    if (state !== 'active') return 'its source is gone, so there is nothing to back up.';
    if (findWorkloadType(objectType)?.backup) return undefined;
    return `rsctl cannot start a backup of this type (${workloadType.describe(objectType ?? 'unknown').label}).`;
  },

  plan(session, workload, inputs) {
    const type = findWorkloadType(workload.objectType);
    if (!type?.backup) throw new Error(`${workload.objectType} has no backup`);
    if (inputs.log) {
      if (!type.logBackup)
        throw usageError(`${workload.name}: the API has no log backup for this type (${type.label}).`);
      if (inputs.sla)
        throw usageError(
          '--log and --sla cannot be used together.',
          'Logs are kept as their log settings say.',
        );
      const summary = `Back up the logs of ${workload.name}`;
      return type.logBackup({ session, workload, type, changeSpec: { summary } });
    }
    const sla = inputs.sla ?? workload.sla;
    if (type.backupTakesNoSla && (!workload.sla || sla?.id !== workload.sla.id)) {
      throw usageError(
        `${workload.name}: a ${type.label} can only be backed up under the SLA that is assigned to it.`,
        workload.sla ? 'Leave out --sla.' : 'Assign an SLA to it first.',
      );
    }
    if (!sla?.id) {
      throw usageError(
        `${workload.name} has no SLA, so its snapshot would never expire.`,
        'Choose how long to keep it with --sla. See the choices with: rsctl sla list',
      );
    }
    const summary = `Back up ${workload.name} with SLA ${sla.name ?? sla.id}`;
    return type.backup({ session, workload, type, slaId: sla.id, changeSpec: { summary } });
  },
});

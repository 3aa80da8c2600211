import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { defineUntargetedAction } from '#core/model';
import { workloadArgument } from '#core/workloads/filters';
import { followRequest } from '#core/workloads/kit/cluster';
import { findWorkloadType } from '#core/workloads/registry';

export const unmountUnlisted = defineUntargetedAction({
  summary: "Remove a Kubernetes VM's live mount, by the id that the console shows",
  examples: ['live-mount unmount-unlisted kubevirt-01 --id 6f1c2a54-8d0e-4b7a-9c35-2e41d7a90b18 --yes'],
  risk: 'destructive',
  access: { anyOf: ['MOUNT'] },
  startsJob: true,
  inputs: {
    ...workloadArgument,
    id: { type: 'text', required: true, help: 'The id of the live mount' },
    force: { type: 'boolean', help: 'Remove its record even if its host or disks have moved' },
  },
  async plan(session, { workload: { row: workload }, id, force = false }) {
    const type = findWorkloadType(workload.objectType);
    const recovery = await type?.recovery?.load();
    if (!type || !recovery?.unmountUnlisted)
      throw usageError(`${workload.name} is not a Kubernetes VM.`, 'Use: rsctl live-mount unmount');
    if (!isUuid(id)) throw usageError(`--id: "${id}" is not the id of a live mount.`);
    return recovery.unmountUnlisted(id, force, {
      summary: `Unmount ${id}`,
      target: { id: workload.id, name: workload.name },
      warnings: [
        'All that was written to the mount is lost. Its source and snapshot stay as they are.',
        `The API cannot confirm that this id is a mount of ${workload.name}.`,
      ],
      outcome: await followRequest(session, workload, type, 'RECOVERY'),
    });
  },
});

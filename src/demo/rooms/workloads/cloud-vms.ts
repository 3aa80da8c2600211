import { iso } from '#core/base/clock';
import { addWorkload, createRandom, definePart, found, requires, snapshotById } from '../../kit';
import { startJob } from '../../kit';
import { AWS_ACCOUNT } from '../../kit/cloud';
import type { Context, Fields, Resolver } from '../../kit';

const EC2 = 'AwsNativeEc2Instance';
const AZURE = 'AzureNativeVm';
const GCE = 'GcpNativeGCEInstance';

const PLACES: Record<string, Fields> = {
  [EC2]: {
    awsAccountRubrikId: AWS_ACCOUNT,
    region: 'EU_WEST_2',
    availabilityZone: 'eu-west-2a',
    instanceType: 'm6i.large',
    sshKeyPairName: 'acme-ops',
  },
  [AZURE]: { region: 'UK_SOUTH', sizeType: 'Standard_D4s_v5', azureResourceGroup: { name: 'rg-production' } },
  [GCE]: { region: 'europe-west2', zone: 'europe-west2-a' },
};

function snapshotOf({ world }: Context, type: string, id: string) {
  const snapshot = snapshotById(world, id);
  return found(snapshot?.workload.objectType === type && snapshot, 'Snapshot', id);
}

const restore =
  (type: string): Resolver =>
  ({ input }: { input: { snapshotId: string } }, context) => {
    requires(context, 'RESTORE');
    const { workload, takenAt } = snapshotOf(context, type, input.snapshotId);
    // A refusal hides in a successful reply.
    if (workload.backupRefusal)
      return { jobId: '', error: 'The instance is stopping, and cannot be restored yet.' };
    const what = `restore of ${workload.name} to ${iso(takenAt)}`;
    return { jobId: startJob(context, { type: 'Recovery', workload, what }).id, error: '' };
  };

const exportCopy =
  (objectType: string, nameKey: string): Resolver =>
  ({ input }: { input: { snapshotId: string } & Fields }, context) => {
    requires(context, 'EXPORT');
    const { world } = context;
    const { workload } = snapshotOf(context, objectType, input.snapshotId);
    const copy = { id: context.newId(), name: String(input[nameKey]), objectType, sla: 'UNPROTECTED' };
    const job = startJob(context, {
      type: 'Recovery',
      workload,
      what: `export of ${workload.name} as ${copy.name}`,
      onSuccess: () => addWorkload(world, copy, createRandom(world.seed, copy.id)),
    });
    return { jobId: job.id, error: '' };
  };

export default definePart({
  fields: { workload: ({ objectType }) => PLACES[objectType] },
  mutations: {
    startRestoreAwsNativeEc2InstanceSnapshotJob: restore(EC2),
    startRestoreAzureNativeVirtualMachineJob: restore(AZURE),
    gcpNativeRestoreGceInstance: restore(GCE),
    startEc2InstanceSnapshotExportJob: exportCopy(EC2, 'instanceName'),
    startExportAzureNativeVirtualMachineJob: exportCopy(AZURE, 'virtualMachineName'),
    gcpNativeExportGceInstance: exportCopy(GCE, 'targetInstanceName'),
  },
});

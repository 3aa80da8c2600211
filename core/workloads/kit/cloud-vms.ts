import type { Arguments } from '#core/console/api/operation';
import { mutation, query, type Operation, type GeneratedType } from '#core/console/api/operation';
import { str, type Data } from '#core/console/api/shape';
import { usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { change, type Outcome } from '#core/model/action';
import type { Recovery, RecoveryMethod, RecoveryOrder } from '../declaration/recovery';

const jobStatus = { jobId: str, error: str };

type Start = Operation<Data<typeof jobStatus>>;
type Fields = Record<string, unknown>;

const start = (root: string, input: GeneratedType): Start =>
  mutation(root, { input } as Arguments, jobStatus);

const source = {
  '... on AwsNativeEc2Instance': {
    awsAccountRubrikId: str,
    'awsRegion: region': str,
    instanceType: str,
    sshKeyPairName: str,
  },
  '... on AzureNativeVirtualMachine': {
    'azureRegion: region': str,
    sizeType: str,
    azureResourceGroup: { name: str },
  },
  '... on GcpNativeGceInstance': { zone: str },
};

const sourceOf = query('hierarchyObject', { fid: 'UUID!' }, source);

/** It would name another snapshot than the one that was checked and confirmed. */
const OTHER_SNAPSHOT = 'archivedSnapshotId';

const outcome = ({ jobId }: Data<typeof jobStatus>): Outcome => ({ job: jobHandle('taskchain', jobId) });

const powerFact = (isOn: boolean) => ({ Afterwards: isOn ? 'powered on' : 'powered off' });

const restoreWith = (operation: Start, powerKey: string, defaults: Fields): RecoveryMethod => ({
  takes: ['powerOn'],
  optionsAt: 'input',
  reserved: [OTHER_SNAPSHOT, powerKey],
  async plan(order) {
    const { name, reported } = order.workload;
    const { powerOn = true } = order.inputs;
    const input = { snapshotId: (await order.snapshot()).id, [powerKey]: powerOn, ...defaults };
    return change(
      operation,
      { input },
      {
        ...order.told,
        facts: {
          Replaces: `the instance ${name}${reported.location ? ` in ${reported.location}` : ''}`,
          ...powerFact(powerOn),
        },
        warnings: ['Every change made after the recovery point will be lost.'],
        outcome,
      },
    );
  },
});

interface Export {
  operation: Start;
  nameKey: string;
  powerOffKey: string;
  /** What is taken from the source, and so the place where the copy goes unless `--input` says otherwise. */
  defaults(original: Data<typeof source>): Fields;
  /** The keys that the API insists on, but for the name. */
  required: string[];
  /** Facts, by the key that holds each. */
  shown: Record<string, string>;
}

async function defaultsOf({ session, workload, options }: RecoveryOrder, spec: Export): Promise<Fields> {
  const all = spec.defaults((await session.api.find(sourceOf, { fid: workload.id })) ?? {});
  const defaults = Object.fromEntries(Object.entries(all).filter(([, value]) => (value ?? '') !== ''));
  const merged = { ...defaults, ...options };
  const missing = spec.required.filter((key) => (merged[key] ?? '') === '');
  if (missing.length === 0) return defaults;
  const sample = Object.fromEntries(missing.map((key) => [key, key.endsWith('Ids') ? ['...'] : '...']));
  throw usageError(
    `The export of ${workload.name} needs ${missing.join(' and ')}, which rsctl cannot take from the original.`,
    `Add --input with a file that holds: ${JSON.stringify(sample)}`,
  );
}

const exportWith = (spec: Export): RecoveryMethod => ({
  takes: ['name', 'powerOn'],
  optionsAt: 'input',
  reserved: [OTHER_SNAPSHOT, spec.nameKey, spec.powerOffKey],
  async plan(order) {
    const { powerOn = false } = order.inputs;
    const snapshotId = (await order.snapshot()).id;
    const name = order.inputs.name?.trim();
    if (!name) throw usageError('--name is required: the name of the new instance.');
    const defaults = await defaultsOf(order, spec);
    const merged = { ...defaults, ...order.options };
    const place = Object.entries(spec.shown).map(([label, key]) => [label, String(merged[key])] as const);
    const input = { ...defaults, snapshotId, [spec.nameKey]: name, [spec.powerOffKey]: !powerOn };
    const facts = { Name: name, ...Object.fromEntries(place), ...powerFact(powerOn) };
    return change(spec.operation, { input }, { ...order.told, facts, outcome });
  },
});

export const ec2Recovery: Recovery = {
  restore: restoreWith(
    start('startRestoreAwsNativeEc2InstanceSnapshotJob', 'StartRestoreAwsNativeEc2InstanceSnapshotJobInput!'),
    'shouldPowerOn',
    { shouldRestoreTags: true },
  ),
  export: exportWith({
    operation: start('startEc2InstanceSnapshotExportJob', 'StartEc2InstanceSnapshotExportJobInput!'),
    nameKey: 'instanceName',
    powerOffKey: 'exportInstanceInPoweredOffState',
    defaults: (original) => ({
      destinationAwsAccountRubrikId: original.awsAccountRubrikId,
      destinationRegionId: original.awsRegion,
      ec2InstanceType: original.instanceType,
      sshKeyPairName: original.sshKeyPairName,
      shouldCopyTags: true,
    }),
    required: ['destinationAwsAccountRubrikId', 'destinationRegionId', 'subnetId', 'securityGroupIds'],
    shown: { Account: 'destinationAwsAccountRubrikId', Region: 'destinationRegionId', Subnet: 'subnetId' },
  }),
};

export const azureRecovery: Recovery = {
  restore: restoreWith(
    start('startRestoreAzureNativeVirtualMachineJob', 'StartRestoreAzureNativeVirtualMachineJobInput!'),
    'shouldPowerOn',
    { shouldRestoreTags: true },
  ),
  export: exportWith({
    operation: start(
      'startExportAzureNativeVirtualMachineJob',
      'StartExportAzureNativeVirtualMachineJobInput!',
    ),
    nameKey: 'virtualMachineName',
    powerOffKey: 'shouldPowerOff',
    defaults: (original) => ({
      destinationRegion: original.azureRegion,
      resourceGroupName: original.azureResourceGroup?.name,
      virtualMachineSize: original.sizeType,
      shouldExportTags: true,
    }),
    required: ['destinationRegion', 'resourceGroupName', 'virtualMachineSize', 'subnetNativeId'],
    shown: { Region: 'destinationRegion', 'Resource group': 'resourceGroupName', Subnet: 'subnetNativeId' },
  }),
};

export const gceRecovery: Recovery = {
  restore: restoreWith(
    start('gcpNativeRestoreGceInstance', 'GcpNativeRestoreGceInstanceInput!'),
    'shouldStartRestoredInstance',
    { shouldRestoreLabels: true, shouldAddRubrikLabels: false },
  ),
  export: exportWith({
    operation: start('gcpNativeExportGceInstance', 'GcpNativeExportGceInstanceInput!'),
    nameKey: 'targetInstanceName',
    powerOffKey: 'shouldPowerOff',
    defaults: (original) => ({
      targetZone: original.zone,
      diskEncryptionType: 'SOURCE_DISK_ENCRYPTION',
      shouldCopyLabels: true,
      shouldAddRubrikLabels: false,
    }),
    required: ['targetZone'],
    shown: { Zone: 'targetZone' },
  }),
};

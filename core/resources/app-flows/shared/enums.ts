import { defineEnum } from '#core/enums/enum';

export const recoveryStatus = defineEnum(
  'recovery status',
  {
    QUEUED: 'progress',
    ONGOING: { label: 'Running', tone: 'progress' },
    PAUSED: 'warning',
    LOCKED: {},
    COMPLETED: {},
    DONE: {},
    CLEANUP_STARTED: { label: 'Cleaning up', tone: 'progress' },
    CLEANUP_SUCCEEDED: { label: 'Cleaned up' },
    CLEANUP_FAILED: 'critical',
    UNKNOWN: 'muted',
  },
  'RecoveryStatus',
);

export const recoveryOutcome = defineEnum(
  'recovery outcome',
  {
    SUCCEEDED: 'success',
    PARTIALLY_SUCCEEDED: { label: 'Partial', tone: 'warning' },
    FAILED: 'critical',
    UNKNOWN: 'muted',
  },
  'RecoveryOutcome',
);

export const recoveryKind = defineEnum(
  'recovery type',
  {
    TEST_FAILOVER: { label: 'Test', also: ['test-failover'] },
    FAILOVER: {},
    CYBER: { label: 'Isolated' },
    INPLACE: { label: 'In place' },
  },
  'RecoveryType',
);

export const recoveryPlatform = defineEnum(
  'recovery platform',
  {
    VSPHERE_VIRTUAL_MACHINE: { label: 'vSphere', also: ['VmwareVirtualMachine'] },
    NUTANIX_VIRTUAL_MACHINE: { label: 'Nutanix', also: ['NutanixVirtualMachine'] },
    AWS_NATIVE_EC2_INSTANCE: { label: 'EC2', also: ['aws', 'AwsNativeEc2Instance'] },
    AZURE_VIRTUAL_MACHINE: { label: 'Azure VM', also: ['azure', 'AzureNativeVm'] },
  },
  'ManagedObjectType',
);

export const recoveryStepStatus = defineEnum(
  'recovery step status',
  { PENDING: 'muted', RUNNING: 'progress', SUCCEEDED: 'success', FAILED: 'critical', UNKNOWN: 'muted' },
  'RecoveryStepStatus',
);

export const recoveryPlanType = defineEnum(
  'recovery plan type',
  {
    DISASTER_RECOVERY: { label: 'Disaster' },
    CYBER_RECOVERY: { label: 'Isolated' },
    IN_PLACE_RECOVERY: { label: 'In place' },
  },
  'RecoveryPlanType',
);

export const recoveryPlanStatus = defineEnum('recovery plan status', {
  CONFIGURED: 'success',
  INVALID: 'critical',
  MISSING_CHILDREN: { label: 'Missing workloads', tone: 'critical' },
  NOT_CONFIGURED: 'warning',
  NOT_YET_RUN: 'muted',
  UNCOMPLETED: { label: 'Incomplete', tone: 'warning' },
});

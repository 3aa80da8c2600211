import { expect } from 'vitest';
import { diskMount } from './cloud';

const vm = { word: 'ec2', target: 'api-prod' };
const network = { subnetId: 'subnet-1', securityGroupIds: ['sg-1'] };

export default [
  {
    ...vm,
    verb: 'restore',
    expected: ({ snapshot }) => ({
      root: 'startRestoreAwsNativeEc2InstanceSnapshotJob',
      input: { snapshotId: snapshot.id, shouldPowerOn: true, shouldRestoreTags: true },
      flags: { '--power-on': {}, '--no-power-on': { shouldPowerOn: false } },
    }),
  },
  {
    ...vm,
    verb: 'export',
    needs: '--name copy',
    input: network,
    expected: ({ snapshot }) => ({
      root: 'startEc2InstanceSnapshotExportJob',
      input: {
        snapshotId: snapshot.id,
        instanceName: 'copy',
        exportInstanceInPoweredOffState: true,
        destinationAwsAccountRubrikId: expect.any(String),
        destinationRegionId: 'EU_WEST_2',
        ec2InstanceType: 'm6i.large',
        sshKeyPairName: 'acme-ops',
        shouldCopyTags: true,
        ...network,
      },
      flags: {
        '--name other': { instanceName: 'other' },
        '--power-on': { exportInstanceInPoweredOffState: false },
        '--no-power-on': {},
      },
    }),
  },
  diskMount(vm, 'AWS_EC2_INSTANCE', 'api-stopped', ['AwsNativeEbsVolume', 'ebs-uploads']),
];

import { diskMount } from './cloud';

const vm = { word: 'gce', target: 'gce-ml-01' };

export default [
  {
    ...vm,
    verb: 'restore',
    expected: ({ snapshot }) => ({
      root: 'gcpNativeRestoreGceInstance',
      input: {
        snapshotId: snapshot.id,
        shouldStartRestoredInstance: true,
        shouldRestoreLabels: true,
        shouldAddRubrikLabels: false,
      },
      flags: { '--power-on': {}, '--no-power-on': { shouldStartRestoredInstance: false } },
    }),
  },
  {
    ...vm,
    verb: 'export',
    needs: '--name copy',
    expected: ({ snapshot }) => ({
      root: 'gcpNativeExportGceInstance',
      input: {
        snapshotId: snapshot.id,
        targetInstanceName: 'copy',
        shouldPowerOff: true,
        targetZone: 'europe-west2-a',
        diskEncryptionType: 'SOURCE_DISK_ENCRYPTION',
        shouldCopyLabels: true,
        shouldAddRubrikLabels: false,
      },
      flags: {
        '--name other': { targetInstanceName: 'other' },
        '--power-on': { shouldPowerOff: false },
        '--no-power-on': {},
      },
    }),
  },
  diskMount(vm, 'GCP_GCE_INSTANCE', 'gce-ml-01', ['GcpNativeDisk', 'gce-ml-data']),
];

import { diskCases } from './cloud';

export default [
  ...diskCases(
    { word: 'ebs', target: 'ebs-uploads' },
    'startExportAwsNativeEbsVolumeSnapshotJob',
    { name: 'volumeName', replace: 'shouldReplaceAttached' },
    ({ idOf }) => ({
      input: {
        destinationAwsAccountRubrikId: idOf('acme-prod'),
        destinationRegionNativeId: 'EU_WEST_2',
        availabilityZone: 'eu-west-2a',
        volumeSize: 256,
        volumeType: 'GP3',
        iops: 3000,
        shouldCopyTags: true,
      },
      flags: {
        '--account acme-dev': { destinationAwsAccountRubrikId: idOf('acme-dev') },
        '--zone us-gov-east-1b': {
          availabilityZone: 'us-gov-east-1b',
          destinationRegionNativeId: 'US_GOV_EAST_1',
        },
        '--class io2': { volumeType: 'IO2' },
      },
    }),
  ),
  ...diskCases(
    { word: 'azure-disk', target: 'az-portal-data' },
    'startExportAzureNativeManagedDiskJob',
    { name: 'diskName', replace: 'shouldReplaceAttachedManagedDisk' },
    ({ idOf }) => ({
      input: {
        destinationRegion: 'UK_SOUTH',
        destinationAvailabilityZone: '1',
        resourceGroup: 'rg-production',
        diskSize: 256,
        diskStorageTier: 'PREMIUM_LRS',
        shouldExportTags: true,
      },
      flags: {
        '--account acme-corp': { destinationSubscriptionRubrikId: idOf('acme-corp') },
        '--zone 2': { destinationAvailabilityZone: '2' },
        '--class Premium_ZRS': { diskStorageTier: 'PREMIUM_ZRS', destinationAvailabilityZone: undefined },
      },
    }),
  ),
  ...diskCases(
    { word: 'gcp-disk', target: 'gce-ml-data' },
    'gcpNativeExportDisk',
    { name: 'targetDiskName', replace: 'replaceAttached' },
    ({ idOf }) => ({
      input: {
        targetRegion: 'europe-west2',
        targetZone: 'europe-west2-a',
        targetDiskSizeGb: 256,
        targetDiskType: 'pd-ssd',
        diskEncryptionType: 'SOURCE_DISK_ENCRYPTION',
        shouldCopyLabels: true,
        shouldAddRubrikLabels: false,
      },
      flags: {
        '--account acme-analytics': { targetGcpProjectRubrikId: idOf('acme-analytics') },
        '--zone us-east1-b': { targetZone: 'us-east1-b', targetRegion: 'us-east1' },
        '--class pd-balanced': { targetDiskType: 'pd-balanced' },
      },
    }),
  ),
];

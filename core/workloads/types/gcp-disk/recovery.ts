import { usageError } from '#core/base/errors';
import { query } from '#core/console/api/operation';
import { num, str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import { factsOf, gcpProjects, ifSet, known } from '../../kit/cloud-copies';
import { diskRecovery } from '../../kit/cloud-disks';
import { cloudRequest, outcome } from '../../kit/cloud-vms';

const exportDisk = cloudRequest('gcpNativeExportDisk', 'GcpNativeExportDiskInput!');

const source = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  {
    '... on GcpNativeDisk': {
      region: str,
      zone: str,
      replicaZones: [str],
      sizeInGiBs: num,
      diskType: str,
      attachedInstances: [{ instanceName: str }],
    },
  },
);

const RESERVED = [
  ...['replaceAttached', 'targetDiskName', 'targetDiskType'],
  ...['targetGcpProjectRubrikId', 'targetRegion', 'targetZone'],
];

const SHOWN = {
  Name: 'targetDiskName',
  Region: 'targetRegion',
  Zone: 'targetZone',
  Zones: 'replicaZones',
  Class: 'targetDiskType',
  'Size (GiB)': 'targetDiskSizeGb',
};

function regionOfZone(zone: string) {
  const region = /^([a-z]+-[a-z]+\d+)-[a-z]$/.exec(zone)?.[1];
  if (!region) throw usageError(`"${zone}" is not a GCP zone.`, 'Write it like europe-west2-a.');
  return region;
}

const methods = diskRecovery(
  RESERVED,
  async ({ order, snapshotId, name, isReplacing, account, zone, diskType }) => {
    const { session, workload, options } = order;
    const original = await session.api.send(source, { fid: workload.id });
    // A regional disk has replicas in place of a zone.
    const replicaZones =
      zone === undefined && original?.replicaZones?.length ? original.replicaZones : undefined;
    const input = {
      snapshotId,
      targetDiskName: name,
      replaceAttached: isReplacing,
      targetGcpProjectRubrikId: account?.id,
      targetRegion: zone === undefined ? known(workload, 'region', original?.region) : regionOfZone(zone),
      targetZone: replicaZones ? undefined : (zone ?? known(workload, 'zone', original?.zone)),
      replicaZones,
      targetDiskSizeGb: known(workload, 'size', original?.sizeInGiBs),
      targetDiskType: ifSet(diskType?.trim()) ?? known(workload, 'type', original?.diskType),
      diskEncryptionType: 'SOURCE_DISK_ENCRYPTION' as const,
      shouldCopyLabels: true,
      shouldAddRubrikLabels: false,
    };
    return {
      change: change(
        exportDisk,
        { input },
        { ...order.changeSpec, facts: factsOf(input, options, SHOWN), outcome },
      ),
      attachedTo: original?.attachedInstances?.map((instance) => instance.instanceName) ?? [],
    };
  },
);

export const recovery = { ...methods, destinations: { account: gcpProjects } };

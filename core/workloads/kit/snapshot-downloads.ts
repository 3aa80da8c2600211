import type { Arguments, GeneratedType } from '#core/console/api/operation';
import type { Operation } from '#core/console/api/operation';
import { requestStatus, type RequestStatus } from '#core/engine/jobs/request-status';
import { mutation } from '#core/model';

interface Order {
  snapshotId: string;
  date: string;
  workloadId: string;
  locationId: string;
  slaId: string | undefined;
}

export interface DownloadCall {
  operation: Operation<RequestStatus>;
  input(order: Order): object;
  /** It takes the snapshot alone: the cluster picks the archive and the retention. */
  isBare?: boolean;
}

const start = (root: string, input: GeneratedType) => mutation(root, { input } as Arguments, requestStatus);

const fromLocation = (root: string, inputType: GeneratedType): DownloadCall => ({
  operation: start(root, inputType),
  input: ({ snapshotId, locationId, slaId }) => ({ snapshotId, locationId, downloadConfig: { slaId } }),
});

const bare = (root: string, inputType: GeneratedType): DownloadCall => ({
  operation: start(root, inputType),
  input: ({ snapshotId }) => ({ id: snapshotId }),
  isBare: true,
});

const vsphere = fromLocation(
  'vmwareDownloadSnapshotFromLocation',
  'VmwareDownloadSnapshotFromLocationInput!',
);

const fileset = {
  archived: bare('downloadFilesetSnapshot', 'DownloadFilesetSnapshotInput!'),
  replica: fromLocation('downloadFilesetSnapshotFromLocation', 'DownloadFilesetSnapshotFromLocationInput!'),
};

/** By workload type and kind of copy. Only vSphere's `FromLocation` call is documented to take an archive. */
export const DOWNLOAD_CALLS: Record<string, { archived: DownloadCall; replica?: DownloadCall }> = {
  VmwareVirtualMachine: { archived: vsphere, replica: vsphere },
  HypervVirtualMachine: {
    archived: bare('downloadHypervVirtualMachineSnapshot', 'DownloadHypervVirtualMachineSnapshotInput!'),
    replica: fromLocation('downloadHypervSnapshotFromLocation', 'DownloadHypervSnapshotFromLocationInput!'),
  },
  NutanixVirtualMachine: {
    archived: bare('downloadNutanixSnapshot', 'DownloadNutanixSnapshotInput!'),
    replica: fromLocation('downloadNutanixVmFromLocation', 'DownloadNutanixVmFromLocationInput!'),
  },
  Fileset: fileset,
  LinuxFileset: fileset,
  WindowsFileset: fileset,
  ShareFileset: fileset,
  Mssql: {
    archived: {
      operation: start('downloadFromArchiveV2', 'DownloadFromArchiveV2Input!'),
      input: ({ workloadId, locationId, date, slaId }) => ({
        id: workloadId,
        locationId,
        config: { recoveryPoint: { date }, slaId },
      }),
    },
  },
};

import type { Arguments, GeneratedType } from '#core/console/api/operation';
import { RsctlError, usageError } from '#core/base/errors';
import { requestStatus } from '#core/engine/jobs/request-status';
import { change, mutation, query, str } from '#core/model';
import type { FileRecovery, FileRestoreOrder } from '../declaration/files';
import { findWorkloadType } from '../registry';
import { isWindowsPath, parentOf } from './paths';

const request = (root: string, input: GeneratedType) => mutation(root, { input } as Arguments, requestStatus);

const restoreVsphere = request('vsphereVmRecoverFilesNew', 'VsphereVmRecoverFilesNewInput!');
const downloadVsphere = request('vsphereVmDownloadSnapshotFiles', 'VsphereVmDownloadSnapshotFilesInput!');
const restoreFileset = request('filesetRecoverFiles', 'FilesetRecoverFilesInput!');
const downloadFileset = request('filesetDownloadSnapshotFiles', 'FilesetDownloadSnapshotFilesInput!');
const shareFileset = query('shareFileset', { fid: 'UUID!' }, { shareType: str });
const nasFileset = query('nasFileset', { fid: 'UUID!' }, { nasShare: { shareType: str } });

const pairsOf = ({ paths, folder }: FileRestoreOrder) => paths.map((path) => ({ path, restorePath: folder }));

const wrappedPairsOf = (order: FileRestoreOrder) =>
  pairsOf(order).map((restorePathPair) => ({ restorePathPair }));

const vsphere: FileRecovery = {
  signsInToGuest: true,
  restore(order) {
    const { snapshotId: id, workload, guest, useAgent, told } = order;
    const config = {
      restoreConfig: wrappedPairsOf(order),
      ignoreErrors: false,
      shouldUseAgent: guest ? false : useAgent,
      ...(guest && { ...guest, shouldSaveCredentials: false }),
    };
    return change(restoreVsphere, { input: { id, clusterUuid: workload.cluster?.id, config } }, told);
  },
  download: ({ snapshotId, paths, told }) =>
    change(downloadVsphere, { input: { snapshotFid: snapshotId, paths } }, told),
};

async function shareTypeOf({ session, workload }: FileRestoreOrder, objectType: string | undefined) {
  if (objectType !== 'ShareFileset' && objectType !== 'NAS_FILESET') return 'NoShareType';
  const api = session.api.with({ complete: true });
  const fid = workload.id;
  const share =
    objectType === 'ShareFileset'
      ? await api.send(shareFileset, { fid })
      : (await api.send(nasFileset, { fid }))?.nasShare;
  const protocol = share?.shareType?.toUpperCase();
  if (protocol === 'NFS' || protocol === 'SMB') return protocol;
  throw new RsctlError('failed', `The console did not say whether ${workload.name} is an NFS or SMB share.`);
}

const fileset: FileRecovery = {
  async restore(order) {
    const { snapshotId, workload, paths, told } = order;
    // The reporting copy may say only "Fileset".
    const objectType = findWorkloadType(workload.live.objectType ?? workload.objectType)?.objectType;
    const shareType = await shareTypeOf(order, objectType);
    const isWindows = objectType === 'WindowsFileset' || shareType === 'SMB' || paths.some(isWindowsPath);
    const input = {
      snapshotFid: snapshotId,
      osType: isWindows ? 'WINDOWS' : 'LINUX',
      shareType,
      restorePathPairList: pairsOf(order),
      config: { restoreConfig: wrappedPairsOf(order), ignoreErrors: false },
    };
    return change(restoreFileset, { input }, told);
  },
  download: ({ snapshotId: id, paths, told }) =>
    change(downloadFileset, { input: { id, config: { sourceDirs: paths } } }, told),
};

/** These always need a folder to restore into, so in place means each path's own. */
function intoFolders(
  restore: ReturnType<typeof request>,
  download: ReturnType<typeof request>,
  options: Record<string, boolean>,
): FileRecovery {
  return {
    restore({ snapshotId: id, paths, folder, told }) {
      const restoreConfig = paths.map((path) => {
        const restorePath = folder ?? parentOf(path);
        if (restorePath) return { path, restorePath };
        throw usageError(`${path} is a whole drive.`, 'Name the folders in it, or add --to.');
      });
      return change(restore, { input: { id, config: { restoreConfig, ...options } } }, told);
    },
    download: ({ snapshotId: id, paths, told }) =>
      change(download, { input: { id, config: { paths } } }, told),
  };
}

/** By the inventory's spelling of the type. */
export const FILE_RECOVERY: Partial<Record<string, FileRecovery>> = {
  VmwareVirtualMachine: vsphere,
  NutanixVirtualMachine: intoFolders(
    request('restoreFilesNutanixSnapshot', 'RestoreFilesNutanixSnapshotInput!'),
    request('downloadFilesNutanixSnapshot', 'DownloadFilesNutanixSnapshotInput!'),
    { ignoreErrors: false },
  ),
  HypervVirtualMachine: intoFolders(
    request('restoreHypervVirtualMachineSnapshotFiles', 'RestoreHypervVirtualMachineSnapshotFilesInput!'),
    request('downloadHypervVirtualMachineSnapshotFiles', 'DownloadHypervVirtualMachineSnapshotFilesInput!'),
    { shouldIgnoreError: false },
  ),
  Fileset: fileset,
  LinuxFileset: fileset,
  WindowsFileset: fileset,
  ShareFileset: fileset,
  NAS_FILESET: fileset,
};

/** Their files are copied to cloud storage instead. */
export const CLOUD_FILE_TYPES = [
  'AwsNativeEc2Instance',
  'AwsNativeEbsVolume',
  'AzureNativeVm',
  'AzureNativeManagedDisk',
  'GcpNativeGCEInstance',
  'GcpNativeDisk',
];

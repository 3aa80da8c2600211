import { RsctlError } from '#core/base/errors';
import { query } from '#core/console/api/operation';
import { bool, named, num, str, type Data } from '#core/console/api/shape';
import type { Session } from '#core/console/session';

export const volume = {
  ...named,
  managedVolumeType: str,
  state: str,
  protocol: str,
  numChannels: num,
  provisionedSize: num,
  clientNamePatterns: [str],
  smbShare: { domainName: str, validIps: [str], validUsers: [str] },
  isRelic: bool,
  isReplica: bool,
  cluster: named,
  effectiveSlaDomain: named,
  newestSnapshot: { date: str },
  mainMount: { channels: [{ floatingIpAddress: str, mountPath: str }] },
};

export type Volume = Data<typeof volume>;

export const volumeById = query('managedVolume', { fid: 'UUID!' }, volume);

export async function readVolume({ api }: Session, fid: string): Promise<Volume> {
  const found = await api.send(volumeById, { fid });
  if (found?.managedVolumeType) return found;
  throw new RsctlError('failed', `The console did not say what kind of managed volume ${fid} is.`);
}

export const isAlwaysMounted = ({ managedVolumeType }: Volume) => managedVolumeType === 'ALWAYS_MOUNTED';

/** Writable, between the beginning of a snapshot and its end. */
export const isOpen = ({ state }: Volume) => state === 'MANAGED_VOLUME_STATE_SNAPSHOTTING';

export const isClosed = ({ state }: Volume) => state === 'MANAGED_VOLUME_STATE_EXPORTED';

export const newestSnapshotAt = ({ newestSnapshot }: Volume) => Date.parse(newestSnapshot?.date ?? '') || 0;

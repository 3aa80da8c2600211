import type { AccessRule } from '#core/access/rule';
import { roomAccess } from '#core/access/areas';

export const access: AccessRule = roomAccess['app-flows'];

const PLATFORMS: Record<string, string> = {
  VSPHERE_VIRTUAL_MACHINE: 'vsphere',
  NUTANIX_VIRTUAL_MACHINE: 'nutanix',
  AZURE_VIRTUAL_MACHINE: 'azure/virtual_machines',
  AWS_NATIVE_EC2_INSTANCE: 'aws/ec2',
};

const KINDS: Record<string, string> = {
  DISASTER_RECOVERY: 'disaster-recovery',
  FAILOVER: 'disaster-recovery',
  TEST_FAILOVER: 'disaster-recovery',
  CYBER_RECOVERY: 'isolated-recovery',
  CYBER: 'isolated-recovery',
  IN_PLACE_RECOVERY: 'in-place-recovery',
  INPLACE: 'in-place-recovery',
};

type Text = string | null | undefined;

/** The page of a plan or a recovery, where all its parts are known. */
export function pageOf(workloadType: Text, list: string, type: Text, ...ids: Text[]) {
  const parts = ['appflows', PLATFORMS[workloadType ?? ''], list, KINDS[type ?? ''], ...ids];
  return parts.every(Boolean) ? parts.join('/') : undefined;
}

import { recoveredBy } from '../../declaration/recovery';
import type { WorkloadType } from '../../declaration/workload-type';
import { name, powerOn } from '../../kit/options';

export const OPTIONS = {
  export: {
    name,
    powerOn,
    nodeId: { type: 'text', isPlace: true, help: "The node's id, from the console" },
    networkId: { type: 'text', isPlace: true, help: "The network's id, from the console" },
  },
} as const;

export default [
  {
    objectType: 'PROXMOX_VIRTUAL_MACHINE',
    word: 'proxmox',
    label: 'Proxmox VM',
    area: ['proxmox', 'Proxmox'],
    category: 'data_center',
    outsideHierarchy: true,
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload export pve-lab-01 --snapshot latest --node-id 3b9d6c1e-52a7-4f08-b6d4-7c0e9a1f5d23 --network-id 8e2f4a70-1c6b-4d95-a3e8-5b7d0c9f2e41 --yes',
    ]),
  },
] satisfies WorkloadType[];

import { defineEnum, noun } from '#core/model';
import type { Values } from '#core/model/input';
import type { Host } from '#core/resources/data-protection/host/queries';

export const nasVendor = defineEnum('NAS vendor', {
  GENERIC: {},
  NETAPP: { label: 'NetApp' },
  NETAPP_7_MODE: { label: 'NetApp 7-Mode' },
  ISILON: { also: ['powerscale'] },
  FLASHBLADE: { label: 'FlashBlade' },
  FLASHARRAY: { label: 'FlashArray' },
  NUTANIX_FILESERVER: { label: 'Nutanix Files' },
  QUMULO: {},
  VAST_DATA: { label: 'VAST' },
  GPFS: { label: 'GPFS' },
  FSXN: { label: 'FSxN' },
});

const protocol = defineEnum('share protocol', { NFS: { label: 'NFS' }, SMB: { label: 'SMB' } });

/** All that any kind is told. Each kind names those that it needs and those that it takes. */
export const SETTINGS = {
  cluster: { type: 'reference', to: 'cluster', help: 'The cluster that will protect it' },
  address: { type: 'text', help: 'Its new host name or IP address' },
  displayName: { type: 'text', help: 'The name that the console shows for it' },
  host: {
    type: 'reference',
    to: noun<Host>('host'),
    many: true,
    help: 'Each registered host that it runs on',
  },
  port: { type: 'integer', min: 1, max: 65535, help: 'The port that it listens on' },
  username: { type: 'text', help: 'The user that the cluster signs in as' },
  passwordFile: { type: 'secret', help: "A file with that user's password" },
  tokenFile: { type: 'secret', help: 'A file with the API or access token' },
  caFile: { type: 'file', help: 'The certificates to trust it by, as PEM' },
  standalone: { type: 'boolean', help: 'It is an ESXi host with no vCenter' },
  element: { type: 'text', many: true, help: "Nutanix's own UUID of a cluster" },
  runAs: { type: 'text', help: 'The Run As account' },
  deployAgent: { type: 'boolean', negatable: true, help: 'Install the agent on its Hyper-V servers' },
  vendor: { type: 'choice', of: nasVendor, help: 'Who makes it' },
  protocol: { type: 'choice', of: protocol, many: true, help: 'What its shares are served over' },
  smbUsername: { type: 'text', help: 'The user that reads SMB shares' },
  smbPasswordFile: { type: 'secret', help: "A file with the SMB user's password" },
  share: { type: 'text', many: true, help: 'The path of a share to add to a generic system' },
  kubeconfigFile: { type: 'secret', help: 'A kubeconfig with the rights to install the agent' },
  credentialsFile: { type: 'secret', help: "A service account's JSON file, for a manifest" },
  distribution: { type: 'text', help: 'The Kubernetes distribution, as the console spells it' },
  transport: { type: 'text', help: 'How the cluster reaches it, such as NodePort' },
  nodeIp: { type: 'text', help: 'The address of a control node, for NodePort' },
  registry: { type: 'text', help: "The registry that holds the agent's images" },
  instanceNumber: { type: 'text', help: 'Its instance number, such as 00' },
  systemUser: { type: 'text', help: 'The user of the operating system that runs it' },
  socket: { type: 'text', help: 'The path of its socket, to use in place of TCP' },
  sharded: { type: 'boolean', help: 'It is a sharded cluster, not a replica set' },
  opsGroup: { type: 'text', help: 'The id of its project in Ops Manager' },
  opsCluster: { type: 'text', help: 'The id of its deployment in Ops Manager' },
  opsNode: { type: 'text', many: true, help: 'The address of an Ops Manager node' },
  region: { type: 'text', help: 'The Azure region that will hold the backups' },
  file: { type: 'text', help: 'A new file, for the manifest or the state of the consent' },
} as const;

export type Setting = keyof typeof SETTINGS;
export type Given = Values<typeof SETTINGS>;

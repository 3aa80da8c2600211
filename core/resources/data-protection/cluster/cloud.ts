import { defineAction, defineEnum, defineUntargetedAction, noun } from '#core/model';
import type { Values } from '#core/model/input';
import type { ClusterRef } from './shared';

const cloud = defineEnum('cloud of a cluster', { AWS: { label: 'AWS' }, AZURE: {} });
const density = defineEnum('node density', { STANDARD: {}, DENSE: {}, EXTRA_DENSE: {} }, 'VmType');

const machines = {
  cloud: { type: 'choice', of: cloud, required: true, help: 'Where it runs' },
  account: {
    type: 'reference',
    to: noun<{ cloudProvider?: string | null }>('cloud-account'),
    required: true,
    help: 'The cloud account that pays for it',
  },
  region: { type: 'text', required: true, help: 'The region, such as eu-west-2 or uksouth' },
  release: { type: 'text', required: true, help: 'The version of the cluster software' },
  instanceType: {
    type: 'text',
    required: true,
    help: "The nodes' size, such as m6i.2xlarge or Standard_D8s_v5",
  },
  density: { type: 'choice', of: density, default: 'dense', help: 'How much each node stores' },
  network: { type: 'text', required: true, help: "The VPC's id, or the virtual network's name" },
  subnet: { type: 'text', help: "The subnet's id on AWS, or its name on Azure" },
  zone: { type: 'text', many: true, help: 'Or each of several availability zones, as ZONE=SUBNET' },
  securityGroup: { type: 'text', many: true, required: true, help: 'A security group. Azure takes one' },
  instanceProfile: { type: 'text', help: "AWS: the nodes' instance profile" },
  resourceGroup: { type: 'text', help: 'Azure: the resource group of the nodes and the storage' },
  networkGroup: { type: 'text', help: 'Azure: the resource group of the network, if it is another' },
  adminEmail: { type: 'text', required: true, help: "The address of the cluster's administrator" },
  passwordFile: { type: 'secret', help: "A file with that administrator's password" },
  dns: { type: 'text', many: true, help: 'A DNS server' },
  ntp: { type: 'text', many: true, help: 'An NTP server' },
  keepOnFailure: { type: 'boolean', help: 'Leave the nodes running if the set-up fails' },
} as const;

const order = {
  name: { type: 'text', required: true, positional: true, help: "The cluster's name" },
  ...machines,
  dns: { ...machines.dns, required: true },
  ntp: { ...machines.ntp, required: true },
  nodes: { type: 'integer', min: 1, default: '3', help: 'How many nodes' },
  bucket: { type: 'text', required: true, help: 'The existing bucket or container for its snapshots' },
  immutable: { type: 'boolean', help: 'Lock what it stores there' },
  storageAccount: { type: 'text', help: "Azure: the container's storage account" },
  identity: { type: 'text', help: "Azure: the nodes' managed identity" },
} as const;

export type Machines = Values<typeof machines>;
export type Order = Values<typeof order>;

const where = { title: 'Nodes', inputs: ['release', 'instanceType', 'density', 'keepOnFailure'] } as const;
const network = {
  title: 'Network',
  inputs: ['network', 'subnet', 'zone', 'securityGroup', 'dns', 'ntp'],
} as const;
const aws = {
  title: 'AWS',
  when: { cloud: 'AWS' },
  inputs: ['instanceProfile'],
  needs: ['instanceProfile'],
} as const;
const admin = {
  title: 'Administrator',
  inputs: ['adminEmail', 'passwordFile'],
  needs: ['passwordFile'],
} as const;

const plans = () => import('./cloud-plans');

const ON_AWS =
  '--cloud aws --account acme-prod --region eu-west-2 --release 9.3.1-p2 --instance-type m6i.2xlarge --instance-profile backup-nodes --network vpc-0a1 --security-group sg-0c3 --admin-email ops@acme.example --password-file password.txt';
const NEW = '--bucket acme-cloud-01 --dns 10.0.0.2 --ntp 10.0.0.3 --yes';

export const create = defineUntargetedAction({
  summary: 'Build a cluster in AWS or Azure',
  examples: [
    `cluster create cloud-01 ${ON_AWS} --subnet subnet-0b2 ${NEW} --wait`,
    `cluster create cloud-03 ${ON_AWS} --zone eu-west-2a=subnet-0b2,eu-west-2b=subnet-0b3,eu-west-2c=subnet-0b4 ${NEW}`,
    `cluster create cloud-02 --cloud azure --account acme-corp --region uksouth --release 9.3.1-p2 --instance-type Standard_D8s_v5 --resource-group rg-backup --identity backup-nodes --storage-account acmebackup --network vnet-backup --subnet nodes --security-group nsg-backup --admin-email ops@acme.example --password-file password.txt ${NEW}`,
  ],
  risk: 'disruptive',
  access: { anyOf: ['ADD_CLUSTER'] },
  startsJob: true,
  inputs: order,
  steps: [
    { title: 'Cluster', inputs: ['name', 'cloud', 'account', 'region', 'nodes'] },
    where,
    network,
    { title: 'Storage', inputs: ['bucket', 'immutable'] },
    aws,
    {
      title: 'Azure',
      when: { cloud: 'AZURE' },
      inputs: ['resourceGroup', 'networkGroup', 'storageAccount', 'identity'],
      needs: ['resourceGroup', 'storageAccount', 'identity'],
    },
    admin,
  ],
  plan: async (...given) => (await plans()).planCreate(...given),
});

export const recover = defineAction<ClusterRef & { type?: string | null }>()({
  summary: 'Build new nodes for a lost cloud cluster, on the storage that it left',
  examples: [
    `cluster create cloud-01 ${ON_AWS} --subnet subnet-isolated ${NEW} && rsctl cluster recover cloud-01 ${ON_AWS} --subnet subnet-0b2 --yes --wait`,
  ],
  risk: 'destructive',
  access: { anyOf: ['RECOVER_CLUSTER'] },
  targets: 'one',
  startsJob: true,
  refuses({ type, status }) {
    if (type !== 'Cloud') return 'it is not a cloud cluster.';
    return status === 'Disconnected' ? undefined : 'only a disconnected cluster can be recovered.';
  },
  inputs: machines,
  steps: [
    { title: 'Cluster', inputs: ['cloud', 'account', 'region'] },
    where,
    network,
    aws,
    {
      title: 'Azure',
      when: { cloud: 'AZURE' },
      inputs: ['resourceGroup', 'networkGroup'],
      needs: ['resourceGroup'],
    },
    admin,
  ],
  plan: async (...given) => (await plans()).planRecover(...given),
});

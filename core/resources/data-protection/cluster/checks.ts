import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import {
  bool,
  change,
  defineAction,
  defineEnum,
  defineList,
  defineSummary,
  mutation,
  named,
  num,
  pagedQuery,
  query,
  str,
  type NodeOf,
  type ReplyOf,
} from '#core/model';
import { anyClusterInput, oneClusterInput, whyUnreachable, type ClusterRef } from './shared';

const urls = { urls: [{ url: str, isReachable: bool }] };
const links = pagedQuery(
  'clusterConnection',
  { filter: 'ClusterFilterInput' },
  {
    ...named,
    passesConnectivityCheck: bool,
    connectivityLastUpdated: str,
    globalManagerConnectivityStatus: urls,
  },
);
const protections = pagedQuery(
  'clusterConnection',
  { filter: 'ClusterFilterInput' },
  {
    ...named,
    configProtectionInfo: {
      configProtectionStatus: str,
      lastSuccessfulBackupTime: str,
      replicationTargetName: str,
      uploadLocation: str,
    },
  },
);
const refresh = mutation('refreshGlobalManagerConnectivityStatus', { clusterUuid: 'UUID!' }, urls);
const addresses = query('allDeploymentIpAddresses', {}, [str]);
const image = query(
  'ncdVmImageUrl',
  { input: 'VmImageUrlInput!' },
  { downloadUrl: str, sha256: str, size: num },
);

const urlsOf = (status: ReplyOf<typeof refresh> | null | undefined, reached: boolean) =>
  present(status?.urls?.map(({ url, isReachable }) => !!isReachable === reached && url));

export const connectivity = defineList<NodeOf<typeof links>>()({
  summary: "Which of the console's addresses each cluster reached at its last check",
  examples: ['cluster connectivity'],
  access: 'clusters',
  filters: anyClusterInput,
  list: ({ api }, { filters: { cluster } }) => api.pages(links, { filter: { id: cluster && [cluster.id] } }),
  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    isPassing: { kind: 'boolean', value: (row) => row.passesConnectivityCheck },
    checkedAt: { kind: 'time', value: (row) => row.connectivityLastUpdated },
    unreachable: { kind: 'list', value: (row) => urlsOf(row.globalManagerConnectivityStatus, false) },
    reachable: { kind: 'list', value: (row) => urlsOf(row.globalManagerConnectivityStatus, true) },
  },
  columns: ['name', 'isPassing', 'checkedAt', 'unreachable'],
});

export const checkConnectivity = defineAction<ClusterRef>()({
  summary: "Have a cluster try the console's addresses now",
  examples: ['cluster check-connectivity london-01'],
  risk: 'reversible',
  access: 'clusters',
  refuses: whyUnreachable,
  plan: (_, { id, name }) =>
    change(
      refresh,
      { clusterUuid: id },
      {
        summary: `Check the connectivity of ${name}`,
        outcome(reply) {
          const [reached, missed] = [urlsOf(reply, true), urlsOf(reply, false)];
          if (missed.length > 0) throw new RsctlError('failed', `${name} cannot reach ${missed.join(', ')}.`);
          if (reached.length === 0) throw new RsctlError('failed', `${name} reported no result.`);
          return { message: `It reaches ${reached.join(', ')}` };
        },
      },
    ),
});

export const firewall = defineList<string>()({
  summary: "The console's IP addresses, for a firewall to allow",
  examples: ['cluster firewall'],
  access: 'clusters',
  list: async ({ api }) => present(await api.send(addresses, {})),
  fields: { ipAddress: (address) => address },
  columns: ['ipAddress'],
});

export const configProtection = defineList<NodeOf<typeof protections>>()({
  summary: "Backups of the clusters' own configuration",
  examples: ['cluster config-protection'],
  access: 'configProtection',
  filters: anyClusterInput,
  list: ({ api }, { filters: { cluster } }) =>
    api.pages(protections, { filter: { id: cluster && [cluster.id] } }),
  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    status: { kind: 'enum', value: (row) => row.configProtectionInfo?.configProtectionStatus },
    lastBackupAt: { kind: 'time', value: (row) => row.configProtectionInfo?.lastSuccessfulBackupTime },
    location: { kind: 'enum', value: (row) => row.configProtectionInfo?.uploadLocation },
    replicationTarget: (row) => row.configProtectionInfo?.replicationTargetName,
  },
  columns: ['name', 'status', 'lastBackupAt', 'replicationTarget'],
});

const hypervisor = defineEnum('hypervisor', {
  VMWARE: { label: 'VMware' },
  HYPERV: { label: 'Hyper-V' },
  KVM: { label: 'KVM' },
  NUTANIX_AHV: { label: 'Nutanix AHV' },
});

export const vmImage = defineSummary<ReplyOf<typeof image> | null>()({
  summary: 'Where to download the virtual machine image of a Cloud Direct cluster',
  examples: ['cluster vm-image london-01 --hypervisor kvm'],
  access: 'clusters',
  filters: {
    ...oneClusterInput,
    hypervisor: { type: 'choice', of: hypervisor, default: 'vmware', help: 'What it will run on' },
  },
  load: ({ api }, { cluster, hypervisor }) =>
    api.send(image, { input: { clusterUuid: cluster.id, hypervisorType: `${hypervisor}_HYPERVISOR_TYPE` } }),
  fields: {
    url: (row) => row?.downloadUrl,
    sha256: { label: 'SHA-256', value: (row) => row?.sha256 },
    sizeBytes: { kind: 'bytes', value: (row) => row?.size },
  },
});

import { chooseOne } from '#core/base/choose';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { deepMerge } from '#core/base/files/structured';
import { bool, named, num, pagedQuery, query, str, type Data, type Session } from '#core/model';
import { onClusterOf } from '#core/workloads/kit/destinations';
import { clusters, containers } from '#core/workloads/types/nutanix/recovery';
import { hosts, listDatastores } from '#core/workloads/types/vsphere/recovery';
import type { Wishes } from './file';
import type { Member } from './settings';

export const PLATFORMS = {
  VSPHERE_VIRTUAL_MACHINE: { objectType: 'VmwareVirtualMachine', key: 'vmwareVm', at: 'CDM' },
  NUTANIX_VIRTUAL_MACHINE: { objectType: 'NutanixVirtualMachine', key: 'nutanixVm', at: 'CDM' },
  AWS_NATIVE_EC2_INSTANCE: { objectType: 'AwsNativeEc2Instance', key: 'awsEc2Instance', at: 'AWS' },
  AZURE_VIRTUAL_MACHINE: { objectType: 'AzureNativeVm', key: 'azureVm', at: 'AZURE' },
} as const;

export type Platform = keyof typeof PLATFORMS;

export const isPlatform = (type: string | null | undefined): type is Platform =>
  Object.hasOwn(PLATFORMS, type ?? '');

const machine = { memoryMbs: num, numCpus: num };
const hardware = {
  vmwareVm: {
    ...machine,
    networkInterfaces: [{ key: num }],
    storageVolumes: [{ key: num, label: str, capacityKbs: num }],
  },
  nutanixVm: { ...machine, 'nics: networkInterfaces': [{ key: str }], storageVolumes: [{ label: str }] },
  awsNativeEc2Instance: { instanceType: str },
  azureNativeVm: { sizeType: str, isAcceleratedNetworkingEnabled: bool },
};
const resourceSpecs = query('allWorkloadResourceSpecs', { input: 'ListWorkloadResourceSpecsInput!' }, [
  { workloadId: str, spec: hardware },
]);
const networksOfHost = pagedQuery(
  'vSphereHost',
  { fid: 'UUID!', typeFilter: '[HierarchyObjectTypeEnum!]' },
  { '... on VsphereNetwork': { ...named, moid: str } },
  { inside: { field: 'descendantConnection', arguments: ['typeFilter'] } },
);
const nutanixNetworks = query(
  'nutanixClusterNetworks',
  { input: 'GetNutanixNetworksInput!' },
  { data: [{ name: str, naturalId: str }], hasMore: bool },
);

type Spec = NonNullable<NonNullable<Member['workloadRecoverySpec']>['spec']>;
type Vm = NonNullable<Spec['vmwareVm']>;
type NutanixVm = NonNullable<Spec['nutanixVm']>;

const KB_PER_GB = 1024 * 1024;

/** A workload's own size, disks and adapters, as the settings of a copy that is placed nowhere yet. */
function likeSource(source: Data<typeof hardware>): Spec {
  const { vmwareVm: vm, nutanixVm: ahv, awsNativeEc2Instance: ec2, azureNativeVm: azure } = source;
  return {
    vmwareVm: vm && {
      vcpus: vm.numCpus,
      memoryMbs: vm.memoryMbs,
      nics: present(vm.networkInterfaces).map(({ key }, at) => ({
        key: String(key),
        isPrimaryNic: at === 0,
      })),
      volumes: present(vm.storageVolumes).map(({ key, label, capacityKbs }) => ({
        key: String(key),
        label,
        sizeGbs: (capacityKbs ?? 0) / KB_PER_GB,
      })),
    },
    nutanixVm: ahv && {
      vCpus: ahv.numCpus,
      memoryMbs: ahv.memoryMbs,
      nics: ahv.nics,
      volumes: present(ahv.storageVolumes).map(() => ({})),
    },
    awsEc2Instance: ec2,
    azureVm: azure && {
      sizeType: azure.sizeType,
      shouldEnableAcceleratedNetworking: azure.isAcceleratedNetworkingEnabled,
    },
  };
}

export async function sourceSpecs({ api }: Session, workloadType: Platform, ids: string[]) {
  const input = { workloadType, workloadRecoveryPoints: ids.map((workloadId) => ({ workloadId })) };
  const rows = ids.length > 0 ? present(await api.send(resourceSpecs, { input })) : [];
  return new Map(rows.map(({ workloadId, spec }) => [workloadId, spec && likeSource(spec)]));
}

const PARENTS = {
  vcenter: 'VSphereVCenter',
  datacenter: 'VSphereDatacenter',
  computeCluster: 'VSphereComputeCluster',
};

function whole(
  reply:
    | { data?: { name?: string | null; naturalId?: string | null }[] | null; hasMore?: boolean | null }
    | null
    | undefined,
) {
  if (reply?.hasMore)
    throw new RsctlError('failed', 'The console listed only some of the Nutanix resources.');
  return present(reply?.data).map(({ naturalId, name }) => ({ id: naturalId, name }));
}

/** Turns names into the resources that the target reaches. Each list is read once, however many workloads ask. */
export function placer(session: Session, platform: Platform, target: { id: string; name: string }) {
  const { api } = session;
  const owner = { name: target.name, cluster: target };
  const lists = new Map<string, Promise<unknown>>();
  async function choose<T extends Data<typeof named>>(
    what: string,
    text: string,
    on: { id?: string | null; name?: string | null },
    load: (id: string) => Promise<T[]>,
  ) {
    if (!on.id) throw usageError(`A ${what} is chosen on a host.`, 'Give --host, or host in the file.');
    const key = `${what} ${on.id}`;
    if (!lists.has(key)) lists.set(key, load(on.id));
    return chooseOne(`${what} of ${on.name}`, text, (await lists.get(key)) as T[]);
  }

  /** Storage and networks belong to a host, so those of the old one must not stay. */
  function assertMovesWhole(wishes: Wishes, hasStorage: boolean, hasNetwork: boolean) {
    const stale = present([
      hasStorage && !wishes.datastore && 'datastore',
      hasNetwork && !wishes.network && 'network',
    ]);
    if (stale.length > 0) throw usageError(`Another host needs its ${stale.join(' and ')} chosen again.`);
  }

  async function vsphere(before: Vm, wishes: Wishes): Promise<Vm> {
    const { host, datastore, network, cpus, memoryMb, postScript } = wishes;
    const vm: Vm = { ...before, ...deepMerge({}, { vcpus: cpus, memoryMbs: memoryMb, postScript }) };
    const [nics, volumes] = [present(vm.nics), present(vm.volumes)];
    const chosen =
      host && (await choose('host', host, target, () => api.all(hosts, { filter: onClusterOf(owner) })));
    if (chosen && chosen.id !== vm.target?.hostId) {
      assertMovesWhole(
        wishes,
        volumes.some((one) => one.dataStoreId || one.datastoreClusterId),
        nics.some((one) => one.networkId),
      );
      vm.target = { hostId: chosen.id, hostName: chosen.name };
      for (const [key, type] of Object.entries(PARENTS)) {
        const parent = chosen.physicalPath?.find(({ objectType }) => objectType === type);
        Object.assign(vm.target, { [`${key}Id`]: parent?.fid, [`${key}Name`]: parent?.name });
      }
    }
    const on = { id: vm.target?.hostId, name: vm.target?.hostName };
    if (datastore) {
      if (volumes.length === 0) throw usageError('The console shows no disk to put on the datastore.');
      const { id } = await choose('datastore', datastore, on, (hostId) =>
        listDatastores(session, owner, hostId),
      );
      vm.volumes = volumes.map(({ key, label, sizeGbs }) => ({ key, label, sizeGbs, dataStoreId: id }));
    }
    if (!network) return vm;
    vm.enableNetworkDisconnect = network === 'none';
    vm.enableNetworkPreserve = network === 'keep';
    if (network !== 'keep') vm.enableMacPreserveOnly = false;
    if (network === 'none' || network === 'keep')
      return { ...vm, nics: nics.map((nic) => ({ ...nic, networkId: null, networkMoid: null })) };
    if (nics.length === 0) throw usageError('The console shows no adapter to put on the network.');
    const { id, moid } = await choose('network', network, on, (fid) =>
      api.all(networksOfHost, { fid, typeFilter: ['VSphereNetwork'] }),
    );
    const joined = { networkId: id, networkMoid: moid };
    return {
      ...vm,
      nics: nics.map((nic) => ({ ...nic, ...joined, networkType: nic.networkType ?? 'DHCP' })),
    };
  }

  async function nutanix(before: NutanixVm, wishes: Wishes): Promise<NutanixVm> {
    const { host, datastore, network, cpus, memoryMb } = wishes;
    const vm: NutanixVm = { ...before, ...deepMerge({}, { vCpus: cpus, memoryMbs: memoryMb }) };
    const [nics, volumes] = [present(vm.nics), present(vm.volumes)];
    const chosen =
      host && (await choose('host', host, target, () => api.all(clusters, { filter: onClusterOf(owner) })));
    if (chosen && chosen.id !== vm.target?.clusterId) {
      assertMovesWhole(
        wishes,
        volumes.some((one) => one.storageContainerId),
        nics.some((one) => one.networkUuid),
      );
      vm.clusterId = chosen.id;
      vm.target = { clusterId: chosen.id, clusterName: chosen.name };
    }
    const on = { id: vm.target?.clusterId, name: vm.target?.clusterName };
    if (datastore) {
      if (volumes.length === 0) throw usageError('The console shows no disk to put in the container.');
      const found = await choose('container', datastore, on, async (id) =>
        whole(await api.send(containers, { input: { id } })),
      );
      vm.volumes = volumes.map(() => ({ storageContainerId: found.id, storageContainerName: found.name }));
    }
    if (!network) return vm;
    vm.removeAllNetwork = network === 'none';
    if (network === 'none') return { ...vm, nics: nics.map(({ key }) => ({ key })) };
    const found = await choose('network', network, on, async (id) =>
      whole(await api.send(nutanixNetworks, { input: { id } })),
    );
    return { ...vm, nics: nics.map(({ key }) => ({ key, networkUuid: found.id, networkName: found.name })) };
  }

  return async (before: Spec, wishes: Wishes): Promise<Spec> => {
    const { key, at } = PLATFORMS[platform];
    if (wishes.postScript && key !== 'vmwareVm') throw usageError('Only a vSphere VM takes a post script.');
    const byName = (['host', 'datastore', 'network', 'cpus', 'memoryMb'] as const).find((one) => wishes[one]);
    if (at !== 'CDM' && byName)
      throw usageError(`A cloud machine takes no ${byName}.`, 'Give its settings under spec in --file.');
    const placed =
      key === 'vmwareVm'
        ? await vsphere(before.vmwareVm ?? {}, wishes)
        : key === 'nutanixVm'
          ? await nutanix(before.nutanixVm ?? {}, wishes)
          : before[key];
    return { ...before, [key]: deepMerge({ ...placed }, wishes.spec ?? {}) };
  };
}

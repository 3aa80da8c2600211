import { isRecord, present } from '#core/base/collections';
import { bool, named, num, query, str, type Data, type InputOf, type Session } from '#core/model';
import { liveWorkloads } from '#core/workloads/queries';
import { orWithoutHierarchy } from '#core/workloads/workload';

// A run takes a copy of the plan's settings, so these shapes hold every field that both the reply and the input have.
const vmwareVm = {
  enableMacPreserveOnly: bool,
  enableNetworkDisconnect: bool,
  enableNetworkPreserve: bool,
  memoryMbs: num,
  vcpus: num,
  postScript: str,
  nics: [
    {
      adapterType: str,
      dnsInfos: [str],
      gateway: str,
      ipv4Address: str,
      ipv6Address: str,
      isPrimaryNic: bool,
      key: str,
      netmask: str,
      networkId: str,
      networkMoid: str,
      networkType: str,
    },
  ],
  target: {
    computeClusterId: str,
    computeClusterName: str,
    datacenterId: str,
    datacenterName: str,
    hostId: str,
    hostName: str,
    resourcePoolId: str,
    resourcePoolName: str,
    vcenterId: str,
    vcenterName: str,
  },
  volumes: [
    { dataStoreCdmId: str, dataStoreId: str, datastoreClusterId: str, key: str, label: str, sizeGbs: num },
  ],
};

const nutanixVm = {
  clusterId: str,
  memoryMbs: num,
  vCpus: num,
  preserveMacAddress: bool,
  removeAllNetwork: bool,
  nics: [{ key: str, networkName: str, networkUuid: str }],
  target: { clusterId: str, clusterName: str },
  volumes: [{ storageContainerId: str, storageContainerName: str }],
};

const azureVm = {
  availabilitySetNativeId: str,
  availabilityZone: str,
  diskEncryptionSetNativeId: str,
  networkSecurityGroupNativeId: str,
  resourceGroup: str,
  shouldEnableAcceleratedNetworking: bool,
  sizeType: str,
  snapshotType: str,
  subnetNativeId: str,
};

const awsEc2Instance = {
  iamInstanceProfileArn: str,
  instanceType: str,
  kmsKeyId: str,
  securityGroupNativeIds: [str],
  snapshotType: str,
  sshKeyPairName: str,
  subnetNativeId: str,
  vpcNativeId: str,
};

/** Read only to notice them: no plan that has one is edited. */
const others = { addc: { version: num }, adfr: { version: num }, awsRdsInstance: { version: num } };

const member = {
  workloadId: str,
  bootPriority: num,
  postFailoverSlaId: str,
  workloadRecoverySpec: { spec: { vmwareVm, nutanixVm, azureVm, awsEc2Instance, ...others } },
};

const place = { locationId: str, recoveryLocationType: str };
const locationDetails = { cdmCluster: named, awsAccount: named, azureSubscription: named };

const settings = {
  recoveryType: str,
  recoverySpecType: str,
  childRecoverySpecs: [member],
  config: { configList: [{ key: str, value: str }] },
  pauseBetweenPriorityGroups: [num],
  sourceLocationInfo: place,
  targetLocationInfo: place,
  'target: targetLocationInfo': { locationDetails },
  userData: str,
};

const recoverySpecs = query('recoverySpecs', { input: 'RecoverySpecsInput!' }, { recoverySpecs: [settings] });

export type Settings = Data<typeof settings>;
export type Member = Data<typeof member>;

/** One for each type of recovery that the plan is set up for. */
export async function settingsOf(
  { api }: Session,
  recoveryPlanId: string,
  getInvalidSpecs?: true,
): Promise<Settings[]> {
  const input = { recoveryPlanId, recoverySpecType: ['TEMPLATE'], getInvalidSpecs } as const;
  return present((await api.with({ complete: true }).send(recoverySpecs, { input }))?.recoverySpecs);
}

/** What a recovery ran with. */
export async function settingsOfRun({ api }: Session, recoveryId: string): Promise<Settings[]> {
  const input = { recoveryId, recoverySpecType: ['INSTANCE'] } as const;
  return present((await api.send(recoverySpecs, { input }))?.recoverySpecs);
}

export const membersIn = (all: Settings[]) =>
  all.flatMap(({ recoveryType, childRecoverySpecs }) =>
    present(childRecoverySpecs).map((one) => ({ ...one, recoveryType })),
  );

/** A workload that is gone has no name. */
export async function namesOf(session: Session, all: Settings[]) {
  const fids = [...new Set(present(membersIn(all).map(({ workloadId }) => workloadId)))];
  const live =
    fids.length > 0 ? await orWithoutHierarchy(session, session.api.send(liveWorkloads, { fids })) : [];
  return fids.map((id) => ({ id, name: live?.find((one) => one.id === id)?.name }));
}

export function networkOf({ workloadRecoverySpec }: Member) {
  const { vmwareVm: vm, nutanixVm } = workloadRecoverySpec?.spec ?? {};
  if (vm?.enableNetworkDisconnect || nutanixVm?.removeAllNetwork) return 'none';
  if (vm?.enableNetworkPreserve) return 'keep';
  const names = [
    ...present(vm?.nics).map((nic) => nic.networkMoid),
    ...present(nutanixVm?.nics).map((nic) => nic.networkName),
  ];
  return [...new Set(names.filter(Boolean))].join(', ') || null;
}

export const postScriptOf = (one: Member) => one.workloadRecoverySpec?.spec?.vmwareVm?.postScript || null;

export function describeMember(one: Member) {
  const [destination, network] = [destinationOf(one), networkOf(one)];
  const parts = [
    `Boot group ${one.bootPriority}`,
    destination && `to ${destination}`,
    network && `network ${network}`,
  ];
  return present([...parts, postScriptOf(one) && 'with a post script']).join(', ');
}

/** What tells settings apart, without the defaults that the console fills in. */
export function gistOf(all: Settings[]) {
  const members = membersIn(all).map((one) => {
    const { vmwareVm: vm, nutanixVm: ahv } = one.workloadRecoverySpec?.spec ?? {};
    const storage = [
      ...present(vm?.volumes).map((disk) => disk.dataStoreId),
      ...present(ahv?.volumes).map((disk) => disk.storageContainerId),
    ];
    return [
      one.recoveryType,
      one.workloadId,
      describeMember(one),
      postScriptOf(one),
      storage.filter(Boolean),
    ];
  });
  const pauses = all.map((one) => [one.recoveryType, one.pauseBetweenPriorityGroups?.filter(Boolean) ?? []]);
  return [...members, ...pauses]
    .map((one) => JSON.stringify(one))
    .sort()
    .join();
}

export const settingsInput = (one: Settings) =>
  asInput({ ...one, target: null }) as InputOf<'RecoveryPlanRecoverySpecMapInput'>;

export function destinationOf({ workloadRecoverySpec }: Member) {
  const { vmwareVm, nutanixVm, azureVm, awsEc2Instance } = workloadRecoverySpec?.spec ?? {};
  const { vcenterName, computeClusterName, hostName } = vmwareVm?.target ?? {};
  const names = [
    vcenterName,
    hostName || computeClusterName,
    nutanixVm?.target?.clusterName,
    azureVm?.resourceGroup,
    awsEc2Instance?.subnetNativeId,
  ];
  return names.filter(Boolean).join(' / ') || null;
}

/** A reply as an input: what is unset comes as null or empty text, and is left out. */
export function asInput(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asInput);
  if (!isRecord(value)) return value;
  const set = Object.entries(value).filter(
    ([key, inner]) => inner != null && (inner !== '' || key === 'value'),
  );
  return Object.fromEntries(set.map(([key, inner]) => [key, asInput(inner)]));
}

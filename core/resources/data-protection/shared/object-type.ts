import { defineEnum } from '#core/enums/enum';
import { WORKLOAD_TYPES } from '#core/workloads/registry';

/** Workload types, what holds workloads, and what else an event can be about. */
export const anyObjectType = defineEnum('object type', {
  ...Object.fromEntries(WORKLOAD_TYPES.map((type) => [type.objectType, type])),
  AGENT_CLOUD_POLICY: { label: 'Agent policy' },
  AGENT_CLOUD_VIOLATION: { label: 'Agent violation' },
  AwsNativeAccount: { label: 'AWS account' },
  AzureNativeSubscription: { label: 'Azure subscription' },
  Cluster: {},
  Db2Instance: { label: 'Db2 instance' },
  GcpNativeProject: { label: 'GCP project' },
  HypervCluster: { label: 'Hyper-V cluster' },
  HypervSCVMM: { label: 'SCVMM' },
  HypervServer: { label: 'Hyper-V host' },
  K8S_CLUSTER: { label: 'Kubernetes cluster' },
  MssqlInstance: { label: 'SQL Server instance' },
  NasShare: { label: 'NAS share' },
  NasSystem: { label: 'NAS system' },
  NutanixCluster: { label: 'Nutanix cluster' },
  O365Org: { label: 'M365 organization' },
  OracleHost: { label: 'Oracle host' },
  OracleRac: { label: 'Oracle RAC' },
  PhysicalHost: { label: 'Host' },
  Vcd: { label: 'Cloud Director' },
  VSphereComputeCluster: { label: 'vSphere cluster' },
  VSphereDatacenter: { label: 'vSphere data center' },
  VSphereFolder: { label: 'vSphere folder' },
  VSphereHost: { label: 'ESXi host' },
  VSphereTag: { label: 'vSphere tag' },
  VSphereVCenter: { label: 'vCenter' },
});

interface ContainerPage {
  path: string;
  aliases?: string[];
  /** The types of hierarchy object whose page it is. */
  of?: string[];
}

const ROOT = 'inventory_hierarchy';

/** By route name, the console's pages of things that hold workloads. */
export const CONTAINER_PAGES: Record<string, ContainerPage> = {
  host: { path: `${ROOT}/host/:id`, of: ['PhysicalHost', 'MSSQL_HOST'] },
  vcenter: { path: `${ROOT}/vsphere/folders/vcenter/:id`, of: ['VSphereVCenter'] },
  'vcenter-tags': { path: `${ROOT}/vsphere/tags/vcenter/:id` },
  'compute-cluster': { path: `${ROOT}/vsphere/hosts/computecluster/:id`, of: ['VSphereComputeCluster'] },
  'esxi-host': { path: `${ROOT}/vsphere/hosts/host/:id`, of: ['VSphereHost'] },
  'mssql-host': { path: `${ROOT}/mssql/hosts_instances/host/:id` },
  'mssql-instance': { path: `${ROOT}/mssql/hosts_instances/instance/:id`, of: ['MssqlInstance'] },
  'oracle-host': {
    path: `${ROOT}/oracle/hosts_rac/host_rac/:id`,
    aliases: [`${ROOT}/hosts_rac/host_rac/:id`],
    of: ['OracleHost'],
  },
  'db2-instance': { path: `${ROOT}/db2/INSTANCES/:id{/overview}`, of: ['Db2Instance'] },
  'aws-account-ec2': { path: `${ROOT}/aws/EC2/account/:id`, of: ['AwsNativeAccount'] },
  'aws-account-rds': { path: `${ROOT}/aws/RDS/account/:id` },
  'azure-subscription-vms': {
    path: `${ROOT}/azure/subscriptions/:id/virtual_machines`,
    of: ['AzureNativeSubscription'],
  },
  'azure-subscription-blobs': { path: `${ROOT}/azure/blob/subscriptions/:id` },
  'azure-subscription-databases': { path: `${ROOT}/azure_sql/db/subscriptions/:id/databases` },
  'gcp-project': {
    path: 'gcp/project/:id/gce_instances',
    aliases: [`${ROOT}/gcp/project/:id/gce_instances`],
    of: ['GcpNativeProject'],
  },
  'm365-org-users': { path: `${ROOT}/o365/org/:id/users`, of: ['O365Org'] },
  'ad-domain': {
    path: 'on_prem_ad/domains/:id{/overview}',
    aliases: [`${ROOT}/on_prem_ad/domains/:id{/overview}`],
    of: ['ACTIVE_DIRECTORY_DOMAIN'],
  },
};

export function containerPath(id: string | null | undefined, objectType: string | null | undefined) {
  const page = Object.values(CONTAINER_PAGES).find(({ of }) => of?.includes(objectType ?? ''));
  return id ? page?.path.replace(/[{}]/g, '').replace(':id', encodeURIComponent(id)) : undefined;
}

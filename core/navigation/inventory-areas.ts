/** The parts of the inventory: the path of each, its title, and the workload types (as `--type` spells them) in it. */
export const INVENTORY_AREAS: readonly [path: string, title: string, types: string][] = [
  ['aws/ec2', 'EC2 instances', 'ec2'],
  ['aws/ebs', 'EBS volumes', 'ebs'],
  ['aws/rds', 'RDS instances', 'rds'],
  ['aws/dynamodb', 'DynamoDB tables', 'dynamodb'],
  ['aws/s3', 'S3 buckets', 's3'],
  ['azure/sql_mi', 'Azure SQL managed instances', 'azure-sql-mi'],
  ['azure/sql_db', 'Azure SQL databases', 'azure-sql'],
  ['azure/blob', 'Azure blob storage', 'azure-blob'],
  ['azure/devops', 'Azure DevOps', 'azure-devops'],
  ['azure/managed_disks', 'Azure managed disks', 'azure-disk'],
  ['azure/virtual_machines', 'Azure VMs', 'azure-vm'],
  ['gcp', 'GCP', 'gce,gcp-disk,cloud-sql,bigquery'],
  ['m365/sharepoint', 'SharePoint', 'sharepoint,sharepoint-library,sharepoint-list'],
  ['m365/onedrive', 'OneDrive', 'onedrive'],
  ['m365/teams', 'Teams', 'teams'],
  ['m365/exchange', 'Exchange Online', 'mailbox,calendar'],
  ['exchange', 'Microsoft Exchange', 'exchange'],
  ['informix', 'Informix', 'informix'],
  ['mssql', 'SQL Server', 'mssql'],
  ['hyperv', 'Hyper-V', 'hyperv'],
  ['proxmox', 'Proxmox', 'proxmox'],
  ['sap_hana', 'SAP HANA', 'hana'],
  ['sap_hana/systems', 'SAP HANA systems', 'hana-system'],
  ['mongodb', 'MongoDB', 'mongodb,mongodb-collections,mongo-source,mongo-collection'],
  ['nutanix', 'Nutanix', 'nutanix'],
  ['db2', 'Db2', 'db2'],
  ['vcd/vapps', 'Cloud Director vApps', 'vapp'],
  ['active_directory', 'Active Directory', 'ad,ad-forest'],
  ['azure_ad', 'Entra ID', 'entra-id'],
  ['okta', 'Okta', 'okta'],
  ['olvm', 'Oracle Linux VMs', 'olvm'],
  ['nas', 'NAS', 'nas,share-fileset'],
  ['kubernetes', 'Kubernetes (v1)', 'k8s-namespace'],
  ['kubernetes_v2', 'Kubernetes (v2)', 'k8s,k8s-vm'],
  ['openstack', 'OpenStack', 'openstack'],
  ['oracle', 'Oracle', 'oracle'],
  ['oracle/data_guard_groups', 'Oracle Data Guard groups', 'oracle-data-guard'],
  ['vsphere', 'vSphere', 'vsphere'],
  ['volume_groups', 'Windows volume groups', 'volume-group,windows-volume-group'],
  ['postgresql', 'PostgreSQL', 'postgres'],
  ['mysql', 'MySQL', 'mysql'],
  ['snapmirror', 'SnapMirror', 'snapmirror'],
  ['ncd/shares', 'NAS Cloud Direct shares', 'ncd-share,ncd-export,ncd-bucket'],
];

const FILESET_AREAS: Record<string, string> = {
  'windows-fileset': 'hosts/windows',
  'linux-fileset': 'hosts/unix_like',
};

/** A workload's page, in the area of its type. */
export function workloadPath(id: string, type = ''): string {
  const area = INVENTORY_AREAS.find(([, , types]) => types.split(',').includes(type))?.[0];
  return `inventory_hierarchy/${area ?? FILESET_AREAS[type] ?? 'objects'}/${encodeURIComponent(id)}/overview`;
}

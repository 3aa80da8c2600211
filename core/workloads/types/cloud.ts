import { mutation } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import type { WorkloadType } from '../declaration/workload-type';

const takeSnapshot = mutation(
  'takeOnDemandSnapshot',
  { input: 'TakeOnDemandSnapshotInput!' },
  { taskchainUuids: [{ workloadId: str, taskchainUuid: str }], errors: [{ workloadId: str, error: str }] },
);

const backup: WorkloadType['backup'] = ({ workload, slaId, told }) =>
  change(
    takeSnapshot,
    { input: { workloadIds: [workload.id], slaId } },
    {
      ...told,
      outcome: ({ taskchainUuids }) => ({
        job: jobHandle(
          'taskchain',
          taskchainUuids?.find((job) => job.workloadId === workload.id)?.taskchainUuid,
        ),
      }),
    },
  );

const native = (
  objectType: string,
  word: string,
  label: string,
  slaType: string,
  ...also: string[]
): WorkloadType => ({
  objectType,
  word,
  label,
  category: 'cloud',
  slaType: `${slaType}_OBJECT_TYPE`,
  also,
  backup,
});

const recoveredBy = (name: `${'ec2' | 'azure' | 'gce'}Recovery`): WorkloadType['recovery'] => ({
  verbs: ['restore', 'export'],
  load: async () => (await import('../kit/cloud-vms'))[name],
});

export const CLOUD_WORKLOADS: WorkloadType[] = [
  {
    ...native('AwsNativeEc2Instance', 'ec2', 'AWS EC2 instance', 'AWS_EC2_EBS', 'awsEc2'),
    recovery: recoveredBy('ec2Recovery'),
  },
  native('AwsNativeEbsVolume', 'ebs', 'EBS volume', 'AWS_EC2_EBS', 'awsEbs'),
  native('AwsNativeRdsInstance', 'rds', 'RDS instance', 'AWS_RDS'),
  native('AWS_NATIVE_DYNAMODB_TABLE', 'dynamodb', 'DynamoDB table', 'AWS_DYNAMODB'),
  native('AWS_NATIVE_S3_BUCKET', 's3', 'S3 bucket', 'AWS_S3'),
  {
    ...native('AzureNativeVm', 'azure-vm', 'Azure VM', 'AZURE', 'AZURE_NATIVE_VIRTUAL_MACHINE'),
    recovery: recoveredBy('azureRecovery'),
  },
  native('AzureNativeManagedDisk', 'azure-disk', 'Azure disk', 'AZURE', 'AzureNativeDisk'),
  native('AZURE_SQL_DATABASE_DB', 'azure-sql', 'Azure SQL DB', 'AZURE_SQL_DATABASE', 'AzureSqlDatabase'),
  native(
    'AZURE_SQL_MANAGED_INSTANCE_DB',
    'azure-sql-mi',
    'Azure SQL MI DB',
    'AZURE_SQL_MANAGED_INSTANCE',
    'AzureSqlManagedInstanceDatabase',
  ),
  native('AZURE_STORAGE_ACCOUNT', 'azure-blob', 'Azure blob', 'AZURE_BLOB', 'AzureNativeStorageAccount'),
  native(
    'AZURE_POSTGRES_FLEXIBLE_SERVER',
    'azure-postgres',
    'Azure PostgreSQL',
    'AZURE_POSTGRES_FLEXIBLE_SERVER',
  ),
  { ...native('GcpNativeGCEInstance', 'gce', 'GCE instance', 'GCP'), recovery: recoveredBy('gceRecovery') },
  native('GcpNativeDisk', 'gcp-disk', 'GCP disk', 'GCP'),
  native('GCP_CLOUD_SQL_INSTANCE', 'cloud-sql', 'Cloud SQL', 'GCP_CLOUD_SQL'),
  {
    ...native('GCP_BIGQUERY_DATASET', 'bigquery', 'BigQuery dataset', 'GCP_BIGQUERY'),
    outsideHierarchy: true,
  },
];

import { present } from '#core/base/collections';
import { findWorkloadType } from '#core/workloads/registry';
import type { Workload } from '#core/workloads/workload';
import { otherAccount } from './copies';
import type { WholeSla } from './read';
import { typeChecks } from './type-limits';

/** What will not work as the SLA domain says, for this workload, as far as the two themselves show it. */
export function protectionWarnings(sla: WholeSla, { objectType, cluster }: Workload): string[] {
  const type = findWorkloadType(objectType);
  const { archivalSpecs, replicationSpecsV2, objectSpecificConfigs: configs } = sla;
  const isHosted = type?.category === 'cloud' || type?.category === 'saas';
  const isHere = (other: { id?: string | null } | null | undefined) =>
    !!cluster?.id && other?.id === cluster.id;
  const isLocked = sla.isRetentionLockedSla || (sla.retentionLockMode ?? 'NO_MODE') !== 'NO_MODE';
  const hasNoArchiveHere = archivalSpecs?.some(
    ({ storageSetting, archivalLocationToClusterMapping: mappings }) =>
      mappings?.length
        ? !mappings.some((mapping) => isHere(mapping.cluster) && mapping.location)
        : !storageSetting,
  );
  const hasNoPair = replicationSpecsV2?.some(
    ({ replicationPairs: pairs }) => pairs?.length && !pairs.some((pair) => isHere(pair.sourceCluster)),
  );
  const toCluster = replicationSpecsV2?.some((spec) => spec.cluster || spec.replicationPairs?.length);
  const hasWindow = sla.backupWindows?.length || sla.backupWindowSpec?.backupWindows?.length;
  const archivesFromClusters = archivalSpecs?.some((spec) => spec.archivalLocationToClusterMapping?.length);
  const toOtherAccount = replicationSpecsV2?.some(
    ({ awsTarget, azureTarget }) =>
      otherAccount(awsTarget?.accountId) ?? otherAccount(azureTarget?.subscriptionId),
  );
  const checks: [unknown, string][] = [
    ...(type ? typeChecks(sla, type) : []),
    [
      replicationSpecsV2?.some((spec) => isHere(spec.cluster)),
      `It replicates to ${cluster?.name}, the workload's own cluster, so that makes no second copy.`,
    ],
    [
      cluster && hasNoPair,
      `It has no replication pair from ${cluster?.name}, so the workload will not be replicated.`,
    ],
    [
      cluster && hasNoArchiveHere,
      `It lacks an archival location for ${cluster?.name}, so archival will not apply in full.`,
    ],
    [isHosted && toCluster, 'Replication to a cluster does not apply to cloud and SaaS workloads.'],
    [
      type?.category === 'saas' && archivalSpecs?.length,
      'Its archival settings may not apply to SaaS workloads.',
    ],
    [
      type?.category === 'cloud' && archivesFromClusters,
      "A cluster's archival locations do not apply to cloud workloads.",
    ],
    [
      type?.category === 'cloud' && toOtherAccount,
      'It replicates to another cloud account, which must be set up to receive copies from this one.',
    ],
    [
      type?.slaType === 'AWS_RDS_OBJECT_TYPE' && archivalSpecs?.length,
      'Of RDS databases, only PostgreSQL and Aurora PostgreSQL are archived.',
    ],
    [
      type?.slaType === 'AWS_S3_OBJECT_TYPE' &&
        !configs?.awsNativeS3SlaConfig?.archivalLocationId &&
        !sla.backupLocationSpecs?.length,
      'It names no backup location for S3, so the console may reject the assignment.',
    ],
    [isHosted && sla.snapshotSchedule?.minute, 'Its schedule by the minute may not be kept for this type.'],
    [type?.category === 'saas' && hasWindow, 'Its backup windows may not be kept for this type.'],
    [
      configs?.vmwareVmConfig?.logRetentionSeconds && type?.slaType !== 'VSPHERE_OBJECT_TYPE',
      'Its continuous data protection applies only to vSphere VMs.',
    ],
    [isLocked && type?.slaType === 'DB2_OBJECT_TYPE', 'Retention lock may not be supported for Db2.'],
    [
      type?.word.startsWith('ncd-') && !Object.values(configs?.ncdSlaConfig ?? {}).some((ids) => ids?.length),
      'It names no Cloud Direct target to back up to.',
    ],
    [
      type?.slaType === 'AWS_RDS_OBJECT_TYPE' && !configs?.awsRdsConfig?.logRetention,
      'It sets no log retention for RDS, which point-in-time recovery needs.',
    ],
    [
      type?.slaType === 'MYSQLDB_OBJECT_TYPE' &&
        !(
          configs?.mysqldbSlaConfig?.logFrequency?.duration && configs.mysqldbSlaConfig.logRetention?.duration
        ),
      'It lacks a log frequency or retention for MySQL, so the console may reject the assignment.',
    ],
    [
      type?.slaType === 'AZURE_BLOB_OBJECT_TYPE' &&
        !configs?.azureBlobConfig?.backupLocationId &&
        !sla.backupLocationSpecs?.length,
      'It names no backup location for Azure Blob storage, so the console may reject the assignment.',
    ],
    [
      (type?.slaType === 'AZURE_SQL_DATABASE_OBJECT_TYPE' &&
        !configs?.azureSqlDatabaseDbConfig?.logRetentionInDays) ||
        (type?.slaType === 'AZURE_SQL_MANAGED_INSTANCE_OBJECT_TYPE' &&
          !configs?.azureSqlManagedInstanceDbConfig?.logRetentionInDays),
      'It sets no point-in-time window for Azure SQL.',
    ],
    [
      isLocked,
      'It is retention-locked: its snapshots cannot be expired early, and the assignment may not be undone.',
    ],
  ];
  return present(checks.map(([applies, text]) => Boolean(applies) && text));
}

import type { WorkloadType } from '#core/workloads/declaration/workload-type';
import type { WholeSla } from './read';

interface Limits {
  leastHours?: number;
  hasNoArchive?: true;
  hasNoReplica?: true;
  /** Its SLA domain may cover no other type. */
  standsAlone?: true;
}

const NO_COPIES = { hasNoArchive: true, hasNoReplica: true } as const;

/** By the type in an SLA domain, or else by the first part of the type's word. From the vendor's Terraform provider. */
const LIMITS: Record<string, Limits> = {
  ACTIVE_DIRECTORY_OBJECT_TYPE: { leastHours: 4 },
  AWS_DYNAMODB_OBJECT_TYPE: { hasNoReplica: true },
  AWS_S3_OBJECT_TYPE: { ...NO_COPIES, standsAlone: true },
  AZURE_BLOB_OBJECT_TYPE: { ...NO_COPIES, standsAlone: true },
  AZURE_SQL_DATABASE_OBJECT_TYPE: { hasNoReplica: true },
  AZURE_SQL_MANAGED_INSTANCE_OBJECT_TYPE: NO_COPIES,
  GCP_OBJECT_TYPE: { hasNoReplica: true },
  O365_OBJECT_TYPE: { leastHours: 8, hasNoReplica: true },
  OKTA_OBJECT_TYPE: NO_COPIES,
  cassandra: NO_COPIES,
  olvm: { hasNoArchive: true },
};

/** Each a condition, and what to say where it holds. */
export function typeChecks(sla: WholeSla, { slaType, word, label }: WorkloadType): [unknown, string][] {
  const limits = LIMITS[slaType ?? word.split('-')[0] ?? ''] ?? {};
  const { minute, hourly } = sla.snapshotSchedule ?? {};
  const hours = minute
    ? (minute.basicSchedule?.frequency ?? NaN) / 60
    : (hourly?.basicSchedule?.frequency ?? NaN);
  return [
    [
      hours < (limits.leastHours ?? 0),
      `It asks for backups more often than every ${limits.leastHours} hours, the most that this type (${label}) allows.`,
    ],
    [
      limits.hasNoArchive && sla.archivalSpecs?.length,
      `This type (${label}) is not archived, whatever the SLA domain says.`,
    ],
    [
      limits.hasNoReplica && sla.replicationSpecsV2?.length,
      `This type (${label}) is not replicated, whatever the SLA domain says.`,
    ],
    [
      limits.standsAlone && (sla.objectTypes?.length ?? 0) > 1,
      `This type (${label}) needs an SLA domain that covers no other, so the console may reject the assignment.`,
    ],
  ];
}

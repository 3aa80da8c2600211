import { defineEnum } from './enum';

export const downloadType = defineEnum(
  'download type',
  {
    ANOMALY_DETAILS_CSV: { label: 'Anomaly details CSV' },
    CDM_API_METRICS_CSV: { label: 'CDM API metrics CSV' },
    CLOUD_DIRECT_TASK_REPORT: {},
    ENTRA_ID_DOWNLOAD_SNAPSHOT: { label: 'Entra ID download snapshot' },
    ENTRA_ID_RESTORE_SUMMARY: { label: 'Entra ID restore summary' },
    INVESTIGATION_FILE_CHANGE_EVENTS_CSV: { label: 'Investigation file change events CSV' },
    POLICY_VIOLATIONS_CSV: { label: 'Policy violations CSV' },
    REMEDIATION_ACTIONS_LOG_CSV: { label: 'Remediation actions log CSV' },
    REMEDIATION_PERMISSIONS_CSV: { label: 'Remediation permissions CSV' },
    REPORT: {},
    SAAS_APPS: { label: 'SaaS apps' },
    SLA_WITH_REPLICATION: { label: 'SLA with replication' },
    SNAPSHOT_RESULTS_CSV: { label: 'Snapshot results CSV' },
    TABLE_EXPORT_CSV: { label: 'Table export CSV' },
    THREAT_HUNT_RESULT_CSV: { label: 'Threat hunt result CSV' },
    USER_DETAILS_CSV: { label: 'User details CSV' },
    UNKNOWN: {},
  },
  'FileTypeEnumType',
);

export const downloadTargetType = defineEnum('download target type', {
  ARCHIVAL: {},
  BACKUP: {},
  LOCAL: {},
  REPLICATION: {},
  SOURCE: {},
});

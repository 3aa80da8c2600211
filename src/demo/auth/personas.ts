import type { DemoOrg } from '../base/model';
import { stableUuid } from '../base/random';

export interface DemoRole {
  id: string;
  name: string;
  isOrgAdmin: boolean;
  operations: string[];
}

export interface Persona {
  id: string;
  title: string;
  email: string;
  password: string;
  clientId: string;
  clientSecret: string;
  isOwner: boolean;
  org: DemoOrg;
  roles: DemoRole[];
  /** Those of all the roles together. */
  operations: string[];
}

export const GLOBAL_ORG: DemoOrg = { id: stableUuid('org', 'global'), name: 'Global', isGlobal: true };
export const TENANT_ORG: DemoOrg = { id: stableUuid('org', 'emea'), name: 'acme-emea', isGlobal: false };

const words = (text: string) => text.trim().split(/\s+/);

const LOOK_AROUND = words(`
  VIEW_DASHBOARD VIEW_CLUSTER VIEW_INVENTORY VIEW_SLA VIEW_REPORT VIEW_SYSTEM_EVENT VIEW_NON_SYSTEM_EVENT`);

const BACK_UP_AND_RECOVER = words(`
  TAKE_ON_DEMAND_SNAPSHOT MANAGE_PROTECTION REFRESH_DATA_SOURCE CANCEL_RUNNING_ACTIVITY BROWSE_WORKLOAD_CONTENTS
  RESTORE RESTORE_TO_ORIGIN GRANULAR_RECOVERY INSTANT_RECOVER MOUNT EXPORT EXPORT_FILES EXPORT_SNAPSHOTS DOWNLOAD
  DOWNLOAD_FROM_ARCHIVAL_LOCATION PROVISION_ON_INFRASTRUCTURE VIEW_ARCHIVAL_LOCATION VIEW_REPLICATION_SETTINGS
  VIEW_ORCHESTRATED_RECOVERY_APP MANAGE_ORCHESTRATED_RECOVERY MANAGE_RECOVERY_PLAN ACCESS_CDM_CLUSTER`);

const READ_FINDINGS = words(`
  VIEW_AUDIT_LOG VIEW_ANOMALY_DETECTION_RESULTS VIEW_THREAT_HUNT_RESULTS VIEW_DATA_CLASS_GLOBAL
  VIEW_DATA_ACCESS_GOVERNANCE VIEW_DATA_SECURITY_DETAILS VIEW_DATA_SECURITY_POSTURE_RESULTS
  VIEW_IDENTITY_RESILIENCY`);

const READ_SETTINGS = words(`
  VIEW_USER VIEW_ROLE VIEW_SERVICE_ACCOUNT VIEW_SECURITY_POLICY VIEW_CERTIFICATE VIEW_CORS_SETTINGS VIEW_TAG
  VIEW_DL_EMAIL_SETTINGS VIEW_SNMP VIEW_SYSLOG VIEW_WEBHOOKS VIEW_STORAGE_SETTINGS VIEW_ARCHIVAL_LOCATION
  VIEW_REPLICATION_SETTINGS VIEW_LICENSE_DASHBOARD VIEW_CLUSTER_LICENSES VIEW_SYSTEM_PREFERENCE VIEW_ORGANIZATION
  VIEW_ORCHESTRATED_RECOVERY_APP VIEW_TPR_POLICY VIEW_TPR_CONFIGURATION VIEW_TPR_REQUEST VIEW_CROSS_ACCOUNT_PAIR
  VIEW_AWS_CLOUD_ACCOUNT VIEW_AZURE_CLOUD_ACCOUNT VIEW_GCP_CLOUD_ACCOUNT`);

const INVESTIGATE = words(`
  VIEW_ANOMALY_DETECTION_FILE_DETAILS MANAGE_ANOMALY_DETECTION DOWNLOAD_ANOMALY_FORENSICS CREATE_THREAT_HUNT
  EDIT_QUARANTINE BROWSE_WORKLOAD_CONTENTS CONFIGURE_DATA_CLASS_GLOBAL MANAGE_SECURITY_POLICIES
  MANAGE_SECURITY_VIOLATIONS MANAGE_IDENTITY_RESILIENCY CREATE_REPORT`);

const RUN_A_TENANT = words(`
  MANAGE_SLA CREATE_SLA MODIFY_SLA DELETE_SLA MANAGE_DATA_SOURCE ADD_INVENTORY VIEW_AUDIT_LOG CREATE_REPORT
  VIEW_USER MANAGE_USER VIEW_ROLE MANAGE_ROLE ASSIGN_ROLE VIEW_SERVICE_ACCOUNT MANAGE_SERVICE_ACCOUNT
  VIEW_ORGANIZATION`);

function persona(key: string, title: string, grants: string[][], org = GLOBAL_ORG): Persona {
  const operations = [...new Set([...LOOK_AROUND, ...grants.flat()])];
  const isOwner = key === 'owner';
  return {
    id: stableUuid('user', key),
    title,
    email: `${key}@acme.example`,
    password: `not-a-real-password-${key}`,
    clientId: `client|${stableUuid('client', key)}`,
    clientSecret: `not-a-real-secret-${key}`,
    isOwner,
    org,
    roles: [{ id: stableUuid('role', key), name: title, isOrgAdmin: isOwner || !org.isGlobal, operations }],
    operations,
  };
}

export const PERSONAS = {
  owner: persona('owner', 'Owner', [
    BACK_UP_AND_RECOVER,
    READ_FINDINGS,
    READ_SETTINGS,
    INVESTIGATE,
    RUN_A_TENANT,
  ]),
  operator: persona('operator', 'Backup operator', [BACK_UP_AND_RECOVER]),
  auditor: persona('auditor', 'Read-only auditor', [READ_FINDINGS, READ_SETTINGS]),
  analyst: persona('analyst', 'Security analyst', [READ_FINDINGS, INVESTIGATE]),
  tenant: persona('tenant', 'Tenant admin', [BACK_UP_AND_RECOVER, RUN_A_TENANT], TENANT_ORG),
};

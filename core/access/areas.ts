import type { InputOf } from '#core/console/api/operation';
import type { AccessRule, Conditions, Permission } from './rule';
import type { Room } from './rooms';

const any = (...anyOf: Permission[]): Conditions => ({ anyOf });
const all = (...allOf: Permission[]): Conditions => ({ allOf });
const setUp = (...roots: InputOf<'InventorySubHierarchyRootEnum'>[]): Conditions => ({
  anyOf: ['MANAGE_DATA_SOURCE', 'ADD_INVENTORY'],
  roots,
});

/** Before granular permissions, one broad operation covered a whole group of pages. */
const granular = (operation: Permission, broad: Permission): Conditions => ({
  byFlag: { flag: 'granularRbac', on: any(operation), off: any(operation, broad) },
});

const ADMIN: Conditions = { role: 'admin' };
const OWNER: Conditions = { role: 'owner' };
const SLA = any('VIEW_SLA', 'MANAGE_SLA');
const RADAR = any('VIEW_ANOMALY_DETECTION_RESULTS', 'VIEW_THREAT_HUNT_RESULTS');
const CERTIFICATES_MANAGE = granular('MANAGE_CERTIFICATE', 'EDIT_SECURITY_SETTINGS');
const HUNTS = any('VIEW_THREAT_HUNT_RESULTS');

/** The console's access checks, by the part of it that each guards. */
export const AREAS = {
  everyone: {},
  inventory: any('VIEW_INVENTORY'),
  clusters: any('VIEW_CLUSTER'),
  activities: any('VIEW_SYSTEM_EVENT', 'VIEW_NON_SYSTEM_EVENT', 'VIEW_AUDIT_LOG'),
  downloads: any('VIEW_REPORT'),
  reports: any('VIEW_REPORT'),
  reportCreate: all('VIEW_REPORT', 'CREATE_REPORT'),
  sla: SLA,
  slaAudit: { ...SLA, allOf: ['VIEW_REPORT'] },
  slaUpgrade: { anyOf: ['VIEW_SLA'], org: 'global' },

  radar: { byFlag: { flag: 'granularRadarRbac', on: RADAR, off: { either: [RADAR, { org: 'global' }] } } },
  radarFiles: any('VIEW_ANOMALY_DETECTION_FILE_DETAILS'),
  threatHunts: HUNTS,
  threatMonitoring: HUNTS,
  intelFeeds: HUNTS,
  classification: any('VIEW_DATA_CLASS_GLOBAL'),
  classificationConfigure: any('CONFIGURE_DATA_CLASS_GLOBAL'),
  classificationAccess: all('VIEW_DATA_CLASS_GLOBAL', 'VIEW_DATA_ACCESS_GOVERNANCE'),
  posture: any('VIEW_DATA_SECURITY_POSTURE_RESULTS', 'VIEW_DATA_CLASS_GLOBAL'),
  commandCenter: any('VIEW_DATA_SECURITY_DETAILS'),
  identity: {
    either: [
      any('VIEW_IDENTITY_RESILIENCY'),
      { anyOf: ['VIEW_INVENTORY'], roots: ['ACTIVE_DIRECTORY_ROOT', 'AZURE_AD_ROOT', 'OKTA_ROOT'] },
    ],
  },

  users: granular('VIEW_USER', 'VIEW_USER_MANAGEMENT'),
  serviceAccounts: granular('VIEW_SERVICE_ACCOUNT', 'VIEW_USER_MANAGEMENT'),
  roles: granular('VIEW_ROLE', 'VIEW_USER_MANAGEMENT'),
  authDomains: granular('MANAGE_AUTH_DOMAIN', 'EDIT_USER_MANAGEMENT'),
  securityPolicy: granular('VIEW_SECURITY_POLICY', 'VIEW_SECURITY_SETTINGS'),
  securityPolicyManage: granular('MANAGE_SECURITY_POLICY', 'EDIT_SECURITY_SETTINGS'),
  certificates: granular('VIEW_CERTIFICATE', 'VIEW_SECURITY_SETTINGS'),
  certificatesAdd: { either: [any('ADD_CERTIFICATE'), CERTIFICATES_MANAGE] },
  certificatesManage: CERTIFICATES_MANAGE,
  cors: granular('VIEW_CORS_SETTINGS', 'VIEW_SECURITY_SETTINGS'),

  notifications: any('VIEW_DL_EMAIL_SETTINGS', 'VIEW_SNMP', 'VIEW_SYSLOG', 'VIEW_WEBHOOKS'),
  emailSettings: any('VIEW_DL_EMAIL_SETTINGS'),
  emailSettingsManage: any('MANAGE_DL_EMAIL_SETTINGS'),
  snmp: any('VIEW_SNMP'),
  snmpManage: any('MANAGE_SNMP'),
  syslog: any('VIEW_SYSLOG'),
  syslogManage: any('MANAGE_SYSLOG'),
  webhooks: any('VIEW_WEBHOOKS'),
  webhooksManage: any('MANAGE_WEBHOOKS'),

  dataSourceSetup: any('MANAGE_DATA_SOURCE', 'ADD_INVENTORY'),
  vsphereSetup: setUp('VSPHERE_ROOT'),
  mssqlSetup: setUp('MSSQL_ROOT'),
  oracleSetup: setUp('ORACLE_ROOT'),
  hostSetup: {
    byParam: {
      param: 'hostType',
      cases: { windows: setUp('WINDOWS_HOST_ROOT'), unix_like: setUp('LINUX_HOST_ROOT') },
    },
  },
  azureAdSetup: setUp('AZURE_AD_ROOT'),
  oktaSetup: setUp('OKTA_ROOT'),
  m365Setup: setUp('O365_ROOT'),
  nasSetup: setUp('NAS_ROOT'),
  kubernetesSetup: setUp('K8S_ROOT', 'KUPR_ROOT'),
  azureSetup: setUp('AZURENATIVE_ROOT'),
  gcpSetup: setUp('GCPNATIVE_ROOT'),
  onPremAdSetup: setUp('ACTIVE_DIRECTORY_ROOT'),

  storageSettings: any('VIEW_STORAGE_SETTINGS'),
  archivalLocations: any('VIEW_ARCHIVAL_LOCATION'),
  licenses: any('VIEW_LICENSE_DASHBOARD'),
  clusterLicenses: any('VIEW_CLUSTER_LICENSES'),
  systemPreferences: any('VIEW_SYSTEM_PREFERENCE'),
  orchestratedRecovery: any('VIEW_ORCHESTRATED_RECOVERY_APP'),
  tags: any('VIEW_TAG'),
  quorumPolicies: any('VIEW_TPR_POLICY'),
  quorumConfiguration: any('VIEW_TPR_CONFIGURATION'),
  migration: any('MANAGE_MIGRATION_DASHBOARD'),
  chatbots: any('VIEW_CHATBOT', 'CHAT_WITH_CHATBOT', 'MANAGE_CHATBOT'),
  chatbotManagement: any('MANAGE_CHATBOT'),
  selfServiceRestore: any('SELF_SERVICE_RESTORE'),
  crossAccountPairing: any('VIEW_CROSS_ACCOUNT_PAIR'),
  organizations: any('VIEW_ORGANIZATION'),

  supportAccess: ADMIN,
  storageArrays: ADMIN,
  cdmSled: ADMIN,
  configProtection: ADMIN,
  assistantSettings: ADMIN,
  appFlows: ADMIN,
  ticketing: ADMIN,
  policyBanners: ADMIN,
  inventoryAccess: OWNER,
  featureManagement: OWNER,

  overview: { either: [{ org: 'global' }, ADMIN] },
  globalDashboard: { org: 'global' },
  cloudWorkloadsDashboard: { org: 'global' },
} satisfies Record<string, Conditions>;

export type AreaName = keyof typeof AREAS;

export const conditionsOf = (rule: AccessRule): Conditions => (typeof rule === 'string' ? AREAS[rule] : rule);

export const roomAccess: Record<Room, AccessRule> = {
  'data-protection': 'everyone',
  classification: 'classification',
  posture: 'posture',
  radar: 'radar',
  saas: 'inventory',
  'app-flows': { either: [AREAS.orchestratedRecovery, AREAS.appFlows] },
  'ai-bots': 'chatbots',
  'agent-rewind': 'activities',
  identity: 'identity',
  'command-center': 'commandCenter',
  'global-dashboard': 'globalDashboard',
  gps: 'clusters',
  reports: 'reports',
  // Everyone has preferences of their own.
  settings: 'everyone',
};

// Written by `npm run generate`. Do not edit.
import accessJson from './catalogues/access.json';
import activityJson from './catalogues/activity.json';
import appFlowsAndIdentityJson from './catalogues/app-flows-and-identity.json';
import archivalJson from './catalogues/archival.json';
import cloudAccountsJson from './catalogues/cloud-accounts.json';
import cloudRecoveryJson from './catalogues/cloud-recovery.json';
import clustersJson from './catalogues/clusters.json';
import commonJson from './catalogues/common.json';
import dataProtectionJson from './catalogues/data-protection.json';
import dataSourcesJson from './catalogues/data-sources.json';
import databaseRecoveryJson from './catalogues/database-recovery.json';
import enumsJson from './catalogues/enums.json';
import equivalentCommandJson from './catalogues/equivalent-command.json';
import filesJson from './catalogues/files.json';
import hostsJson from './catalogues/hosts.json';
import inventoryBrowsingJson from './catalogues/inventory-browsing.json';
import managedVolumesJson from './catalogues/managed-volumes.json';
import openDatabasesJson from './catalogues/open-databases.json';
import overviewJson from './catalogues/overview.json';
import permissionsJson from './catalogues/permissions.json';
import postureJson from './catalogues/posture.json';
import quorumJson from './catalogues/quorum.json';
import radarJson from './catalogues/radar.json';
import recoveryPlansJson from './catalogues/recovery-plans.json';
import recoveryJson from './catalogues/recovery.json';
import regionsJson from './catalogues/regions.json';
import reportsJson from './catalogues/reports.json';
import rolesJson from './catalogues/roles.json';
import routesJson from './catalogues/routes.json';
import runbooksJson from './catalogues/runbooks.json';
import saasJson from './catalogues/saas.json';
import sensitiveDataJson from './catalogues/sensitive-data.json';
import slaJson from './catalogues/sla.json';
import snapshotsJson from './catalogues/snapshots.json';
import systemSettingsJson from './catalogues/system-settings.json';
import terminalUiJson from './catalogues/terminal-ui.json';
import terminalsJson from './catalogues/terminals.json';
import threatHuntsJson from './catalogues/threat-hunts.json';
import vmRecoveryJson from './catalogues/vm-recovery.json';
import workloadTypesJson from './catalogues/workload-types.json';
import type { Catalogue } from './translate';

export const CATALOGUES: Catalogue[] = [
  accessJson,
  activityJson,
  appFlowsAndIdentityJson,
  archivalJson,
  cloudAccountsJson,
  cloudRecoveryJson,
  clustersJson,
  commonJson,
  dataProtectionJson,
  dataSourcesJson,
  databaseRecoveryJson,
  enumsJson,
  equivalentCommandJson,
  filesJson,
  hostsJson,
  inventoryBrowsingJson,
  managedVolumesJson,
  openDatabasesJson,
  overviewJson,
  permissionsJson,
  postureJson,
  quorumJson,
  radarJson,
  recoveryPlansJson,
  recoveryJson,
  regionsJson,
  reportsJson,
  rolesJson,
  routesJson,
  runbooksJson,
  saasJson,
  sensitiveDataJson,
  slaJson,
  snapshotsJson,
  systemSettingsJson,
  terminalUiJson,
  terminalsJson,
  threatHuntsJson,
  vmRecoveryJson,
  workloadTypesJson,
];

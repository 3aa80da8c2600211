// Written by `npm run generate`. Do not edit.
import accountAccess from './rooms/account/access';
import accountClusterLogin from './rooms/account/cluster-login';
import accountOauth from './rooms/account/oauth';
import accountPages from './rooms/account/pages';
import accountPassword from './rooms/account/password';
import accountProducts from './rooms/account/products';
import accountSaml from './rooms/account/saml';
import accountSettings from './rooms/account/settings';
import accountSignIn from './rooms/account/sign-in';
import accountVersion from './rooms/account/version';
import agentRewindAlerts from './rooms/agent-rewind/alerts';
import appFlowsPlanChanges from './rooms/app-flows/plan-changes';
import appFlowsPlans from './rooms/app-flows/plans';
import appFlowsRecoveries from './rooms/app-flows/recoveries';
import classificationFindings from './rooms/classification/findings';
import classificationPolicies from './rooms/classification/policies';
import classificationTrends from './rooms/classification/trends';
import commandCenterScores from './rooms/command-center/scores';
import dataProtectionArchivalLocations from './rooms/data-protection/archival-locations';
import dataProtectionArchiveChanges from './rooms/data-protection/archive-changes';
import dataProtectionAudit from './rooms/data-protection/audit';
import dataProtectionCancel from './rooms/data-protection/cancel';
import dataProtectionCdp from './rooms/data-protection/cdp';
import dataProtectionCloudAccounts from './rooms/data-protection/cloud-accounts';
import dataProtectionCloudDirectFigures from './rooms/data-protection/cloud-direct-figures';
import dataProtectionClusterCapacity from './rooms/data-protection/cluster-capacity';
import dataProtectionClusterLifecycle from './rooms/data-protection/cluster-lifecycle';
import dataProtectionClusterNetwork from './rooms/data-protection/cluster-network';
import dataProtectionClusterSettings from './rooms/data-protection/cluster-settings';
import dataProtectionClusterUpgrades from './rooms/data-protection/cluster-upgrades';
import dataProtectionClusters from './rooms/data-protection/clusters';
import dataProtectionEvents from './rooms/data-protection/events';
import dataProtectionFiles from './rooms/data-protection/files';
import dataProtectionFilesets from './rooms/data-protection/filesets';
import dataProtectionHierarchy from './rooms/data-protection/hierarchy';
import dataProtectionHosts from './rooms/data-protection/hosts';
import dataProtectionJobs from './rooms/data-protection/jobs';
import dataProtectionLogShipping from './rooms/data-protection/log-shipping';
import dataProtectionNasShares from './rooms/data-protection/nas-shares';
import dataProtectionPauses from './rooms/data-protection/pauses';
import dataProtectionRegions from './rooms/data-protection/regions';
import dataProtectionReplicationPairs from './rooms/data-protection/replication-pairs';
import dataProtectionRetries from './rooms/data-protection/retries';
import dataProtectionSlaChanges from './rooms/data-protection/sla-changes';
import dataProtectionSlaUpgrades from './rooms/data-protection/sla-upgrades';
import dataProtectionSlas from './rooms/data-protection/slas';
import dataProtectionSnapshotChanges from './rooms/data-protection/snapshot-changes';
import dataProtectionSnapshots from './rooms/data-protection/snapshots';
import dataProtectionTagRules from './rooms/data-protection/tag-rules';
import dataProtectionTags from './rooms/data-protection/tags';
import dataProtectionTasks from './rooms/data-protection/tasks';
import dataProtectionUnmanaged from './rooms/data-protection/unmanaged';
import dataProtectionVaultEndpoints from './rooms/data-protection/vault-endpoints';
import dataProtectionWorkloads from './rooms/data-protection/workloads';
import identityDirectories from './rooms/identity/directories';
import identityLogs from './rooms/identity/logs';
import identityPrincipals from './rooms/identity/principals';
import postureViolations from './rooms/posture/violations';
import radarAnomalies from './rooms/radar/anomalies';
import radarDetection from './rooms/radar/detection';
import radarHuntReports from './rooms/radar/hunt-reports';
import radarIntelFeeds from './rooms/radar/intel-feeds';
import radarQuarantine from './rooms/radar/quarantine';
import radarThreatHunts from './rooms/radar/threat-hunts';
import radarThreatMonitoring from './rooms/radar/threat-monitoring';
import reportsDownloads from './rooms/reports/downloads';
import reportsMail from './rooms/reports/mail';
import reportsReports from './rooms/reports/reports';
import saasItems from './rooms/saas/items';
import saasMassRecovery from './rooms/saas/mass-recovery';
import saasOrganizations from './rooms/saas/organizations';
import saasRestores from './rooms/saas/restores';
import settingsAccountPairs from './rooms/settings/account-pairs';
import settingsAgents from './rooms/settings/agents';
import settingsCertificates from './rooms/settings/certificates';
import settingsCloudConsent from './rooms/settings/cloud-consent';
import settingsCloudEdits from './rooms/settings/cloud-edits';
import settingsCloudOnboarding from './rooms/settings/cloud-onboarding';
import settingsConnections from './rooms/settings/connections';
import settingsExocompute from './rooms/settings/exocompute';
import settingsHelp from './rooms/settings/help';
import settingsKeys from './rooms/settings/keys';
import settingsMigration from './rooms/settings/migration';
import settingsNotifications from './rooms/settings/notifications';
import settingsOrgs from './rooms/settings/orgs';
import settingsQuorum from './rooms/settings/quorum';
import settingsQuorumPolicies from './rooms/settings/quorum-policies';
import settingsServiceAccounts from './rooms/settings/service-accounts';
import settingsSignIn from './rooms/settings/sign-in';
import settingsSignInPolicies from './rooms/settings/sign-in-policies';
import settingsSources from './rooms/settings/sources';
import settingsSupport from './rooms/settings/support';
import settingsTenants from './rooms/settings/tenants';
import settingsUsers from './rooms/settings/users';
import workloadsActiveDirectory from './rooms/workloads/active-directory';
import workloadsCassandra from './rooms/workloads/cassandra';
import workloadsCloud from './rooms/workloads/cloud';
import workloadsCloudDatabases from './rooms/workloads/cloud-databases';
import workloadsCloudDirect from './rooms/workloads/cloud-direct';
import workloadsCloudDisks from './rooms/workloads/cloud-disks';
import workloadsCloudVms from './rooms/workloads/cloud-vms';
import workloadsDb2 from './rooms/workloads/db2';
import workloadsDevops from './rooms/workloads/devops';
import workloadsEntraId from './rooms/workloads/entra-id';
import workloadsExchange from './rooms/workloads/exchange';
import workloadsFileset from './rooms/workloads/fileset';
import workloadsHana from './rooms/workloads/hana';
import workloadsHyperv from './rooms/workloads/hyperv';
import workloadsKubernetes from './rooms/workloads/kubernetes';
import workloadsM365 from './rooms/workloads/m365';
import workloadsManagedVolume from './rooms/workloads/managed-volume';
import workloadsMongodb from './rooms/workloads/mongodb';
import workloadsMssql from './rooms/workloads/mssql';
import workloadsMysql from './rooms/workloads/mysql';
import workloadsNutanix from './rooms/workloads/nutanix';
import workloadsObjectStores from './rooms/workloads/object-stores';
import workloadsOracle from './rooms/workloads/oracle';
import workloadsOtherVms from './rooms/workloads/other-vms';
import workloadsPostgres from './rooms/workloads/postgres';
import workloadsSaasApps from './rooms/workloads/saas-apps';
import workloadsVmSettings from './rooms/workloads/vm-settings';
import workloadsVolumeGroup from './rooms/workloads/volume-group';
import workloadsVsphere from './rooms/workloads/vsphere';

export const PARTS = [
  accountAccess,
  accountClusterLogin,
  accountOauth,
  accountPages,
  accountPassword,
  accountProducts,
  accountSaml,
  accountSettings,
  accountSignIn,
  accountVersion,
  agentRewindAlerts,
  appFlowsPlanChanges,
  appFlowsPlans,
  appFlowsRecoveries,
  classificationFindings,
  classificationPolicies,
  classificationTrends,
  commandCenterScores,
  dataProtectionArchivalLocations,
  dataProtectionArchiveChanges,
  dataProtectionAudit,
  dataProtectionCancel,
  dataProtectionCdp,
  dataProtectionCloudAccounts,
  dataProtectionCloudDirectFigures,
  dataProtectionClusterCapacity,
  dataProtectionClusterLifecycle,
  dataProtectionClusterNetwork,
  dataProtectionClusterSettings,
  dataProtectionClusterUpgrades,
  dataProtectionClusters,
  dataProtectionEvents,
  dataProtectionFiles,
  dataProtectionFilesets,
  dataProtectionHierarchy,
  dataProtectionHosts,
  dataProtectionJobs,
  dataProtectionLogShipping,
  dataProtectionNasShares,
  dataProtectionPauses,
  dataProtectionRegions,
  dataProtectionReplicationPairs,
  dataProtectionRetries,
  dataProtectionSlaChanges,
  dataProtectionSlaUpgrades,
  dataProtectionSlas,
  dataProtectionSnapshotChanges,
  dataProtectionSnapshots,
  dataProtectionTagRules,
  dataProtectionTags,
  dataProtectionTasks,
  dataProtectionUnmanaged,
  dataProtectionVaultEndpoints,
  dataProtectionWorkloads,
  identityDirectories,
  identityLogs,
  identityPrincipals,
  postureViolations,
  radarAnomalies,
  radarDetection,
  radarHuntReports,
  radarIntelFeeds,
  radarQuarantine,
  radarThreatHunts,
  radarThreatMonitoring,
  reportsDownloads,
  reportsMail,
  reportsReports,
  saasItems,
  saasMassRecovery,
  saasOrganizations,
  saasRestores,
  settingsAccountPairs,
  settingsAgents,
  settingsCertificates,
  settingsCloudConsent,
  settingsCloudEdits,
  settingsCloudOnboarding,
  settingsConnections,
  settingsExocompute,
  settingsHelp,
  settingsKeys,
  settingsMigration,
  settingsNotifications,
  settingsOrgs,
  settingsQuorum,
  settingsQuorumPolicies,
  settingsServiceAccounts,
  settingsSignIn,
  settingsSignInPolicies,
  settingsSources,
  settingsSupport,
  settingsTenants,
  settingsUsers,
  workloadsActiveDirectory,
  workloadsCassandra,
  workloadsCloud,
  workloadsCloudDatabases,
  workloadsCloudDirect,
  workloadsCloudDisks,
  workloadsCloudVms,
  workloadsDb2,
  workloadsDevops,
  workloadsEntraId,
  workloadsExchange,
  workloadsFileset,
  workloadsHana,
  workloadsHyperv,
  workloadsKubernetes,
  workloadsM365,
  workloadsManagedVolume,
  workloadsMongodb,
  workloadsMssql,
  workloadsMysql,
  workloadsNutanix,
  workloadsObjectStores,
  workloadsOracle,
  workloadsOtherVms,
  workloadsPostgres,
  workloadsSaasApps,
  workloadsVmSettings,
  workloadsVolumeGroup,
  workloadsVsphere,
];

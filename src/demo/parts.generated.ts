// Written by `npm run generate`. Do not edit.
import accountAccess from './rooms/account/access';
import accountClusterLogin from './rooms/account/cluster-login';
import accountOauth from './rooms/account/oauth';
import accountPages from './rooms/account/pages';
import accountPassword from './rooms/account/password';
import accountSaml from './rooms/account/saml';
import accountSettings from './rooms/account/settings';
import accountSignIn from './rooms/account/sign-in';
import dataProtectionBackups from './rooms/data-protection/backups';
import dataProtectionCloudRecovery from './rooms/data-protection/cloud-recovery';
import dataProtectionClusters from './rooms/data-protection/clusters';
import dataProtectionDatabaseRecovery from './rooms/data-protection/database-recovery';
import dataProtectionEvents from './rooms/data-protection/events';
import dataProtectionHierarchy from './rooms/data-protection/hierarchy';
import dataProtectionHosts from './rooms/data-protection/hosts';
import dataProtectionJobs from './rooms/data-protection/jobs';
import dataProtectionPauses from './rooms/data-protection/pauses';
import dataProtectionSlas from './rooms/data-protection/slas';
import dataProtectionSnapshotChanges from './rooms/data-protection/snapshot-changes';
import dataProtectionSnapshots from './rooms/data-protection/snapshots';
import dataProtectionVmDestinations from './rooms/data-protection/vm-destinations';
import dataProtectionVmRecovery from './rooms/data-protection/vm-recovery';
import dataProtectionWorkloads from './rooms/data-protection/workloads';

export const PARTS = [
  accountAccess,
  accountClusterLogin,
  accountOauth,
  accountPages,
  accountPassword,
  accountSaml,
  accountSettings,
  accountSignIn,
  dataProtectionBackups,
  dataProtectionCloudRecovery,
  dataProtectionClusters,
  dataProtectionDatabaseRecovery,
  dataProtectionEvents,
  dataProtectionHierarchy,
  dataProtectionHosts,
  dataProtectionJobs,
  dataProtectionPauses,
  dataProtectionSlas,
  dataProtectionSnapshotChanges,
  dataProtectionSnapshots,
  dataProtectionVmDestinations,
  dataProtectionVmRecovery,
  dataProtectionWorkloads,
];

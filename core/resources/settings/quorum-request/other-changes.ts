import { present } from '#core/base/collections';
import { humanize } from '#core/base/text';
import { bool, named, num, str, type Data } from '#core/model';

const both = <const Shape>(shape: Shape) => ({ oldValue: shape, newValue: shape });
const policy = { exemptServiceAccounts: both([{ name: str }]), quorumRequirement: both(str) };
const rules = both([str]);
const gateway = { address: str, ports: [num] };
const pairing = {
  setupType: str,
  useIpv6: bool,
  sourceGateway: gateway,
  targetGateway: gateway,
  networkInterface: { sourceInterfaceName: str, targetInterfaceName: str },
  sourceNetworkInterfaceDetails: { interfaceName: str },
  targetNetworkInterfaceDetails: { interfaceName: str },
};
const windows = {
  terminateBackupsExceedingBackupWindow: bool,
  backupWindows: [
    {
      backupWindowType: str,
      durationInHours: num,
      startTimeAttributes: { dayOfWeek: { day: str }, hour: num, minute: num },
    },
  ],
};
const fileset = {
  name: str,
  includes: [str],
  excludes: [str],
  exceptions: [str],
  preBackupScript: str,
  postBackupScript: str,
  backupScriptErrorHandling: str,
  backupScriptTimeout: num,
  shouldRetryPrescriptIfBackupFails: bool,
  shouldOverrideClusterWideBlocklistedFilesystemPaths: bool,
  templateAllowlistFilesystemPaths: str,
  templateBlocklistFilesystemTypes: str,
  templateBlocklistedFilesystemPaths: str,
  filesetOptions: {
    allowBackupHiddenFoldersInNetworkMounts: bool,
    allowBackupNetworkMounts: bool,
    useWindowsVss: bool,
  },
};

/** The kinds that are a thing to name, or values before and after. */
export const otherShapes = {
  '... on RemoveClusterTprReqChangesTemplate': { tprClusterRemovalDetails: { ...named, isForce: bool } },
  '... on RemoveNodesTprReqChangesTemplate': {
    clusterNodeDetails: [{ nodeId: str, resetAfterRemoveType: str, useQuickDrain: bool }],
  },
  '... on CloudAccountsTprReqChangesTemplate': {
    requestedAction: str,
    cloudVendor: str,
    features: [str],
    cloudAccountsDetails: [{ name: str, nativeId: str }],
  },
  '... on SaaSOrgTprReqChangesTemplate': { requestedAction: str, orgId: str },
  '... on RcvActionsTprReqChangesTemplate': {
    requestedAction: str,
    vaultName: str,
    currentTier: str,
    requestedTier: str,
    currentRedundancy: str,
    requestedRedundancy: str,
  },
  '... on MutateRoleReqChangesTemplate': {
    roleName: str,
    oldPolicies: [{ name: str }],
    newPolicies: [{ name: str }],
  },
  '... on PamIntegrationReqChangesTemplate': {
    prevEnabled: bool,
    newEnabled: bool,
    prevPamServerIps: [str],
    newPamServerIps: [str],
  },
  '... on EditReplicationPairTprReqChangesTemplate': {
    requestedAction: str,
    sourceClusterName: str,
    targetClusterName: str,
    existingConfigDetails: pairing,
    newConfigDetails: pairing,
  },
  '... on EditFilesetTemplateTprReqChangesTemplate': {
    requestedAction: str,
    templateChanges: [{ templateDisplayName: str, ...both(fileset) }],
  },
  '... on SetObjectBackupWindowsTprReqChangesTemplate': {
    oldBackupWindowGroup: windows,
    newBackupWindowGroup: windows,
  },
  '... on UpdateTprPolicyDataMangementClusterReqChangesTemplate': {
    ...policy,
    tprRules: rules,
    selectedClusters: both([{ name: str }]),
  },
  '... on UpdateTprPolicyDataMangementObjectReqChangesTemplate': {
    ...policy,
    tprRules: rules,
    selectedObjects: both([{ objectId: str }]),
  },
  '... on UpdateTprPolicyDataMangementSlaReqChangesTemplate': {
    ...policy,
    tprRules: rules,
    selectedSlaDomains: both([{ name: str }]),
  },
  '... on UpdateTprPolicySystemConfigReqChangesTemplate': {
    ...policy,
    clusterTprRules: rules,
    globalTprRules: rules,
    selectedClusters: both([{ name: str }]),
  },
};

type Values = Record<string, unknown>;
type Pair = { oldValue?: unknown; newValue?: unknown } | null | undefined;

function shown(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (Array.isArray(value)) return value.map(shown).join(', ');
  const entries = Object.entries(value ?? {}).filter(([, one]) => one != null);
  const labelled = ([key, one]: [string, unknown]) => `${humanize(key).toLowerCase()} ${shown(one)}`;
  return entries.length > 1
    ? `(${entries.map(labelled).join(', ')})`
    : entries.map(([, one]) => shown(one)).join();
}

const fact = (label: string, value: unknown) => !!shown(value) && `${label}: ${shown(value)}`;
const moved = (label: string, before: unknown, after: unknown) =>
  shown(before) !== shown(after) && `${label}: ${shown(before) || 'none'} -> ${shown(after) || 'none'}`;
const changed = (label: string, pair: Pair) => moved(label, pair?.oldValue, pair?.newValue);
const eachMoved = (before: Values | null | undefined, after: Values | null | undefined) =>
  Object.keys({ ...before, ...after }).map((key) => moved(humanize(key), before?.[key], after?.[key]));

export function otherLines(one: Data<typeof otherShapes>): string[] {
  const cluster = one.tprClusterRemovalDetails;
  return present([
    !!cluster && `Removes the cluster: ${cluster.name} (${cluster.id})`,
    fact('By force', cluster?.isForce),
    ...present(one.clusterNodeDetails).map(
      ({ nodeId, ...how }) => `Removes the node: ${nodeId} ${shown(how)}`,
    ),
    fact('Cloud', one.cloudVendor),
    ...present(one.cloudAccountsDetails).map(({ name, nativeId }) => `Account: ${name} (${nativeId})`),
    fact('Features', one.features),
    fact('SaaS organization', one.orgId),
    fact('Vault', one.vaultName),
    moved('Tier', one.currentTier, one.requestedTier || one.currentTier),
    moved('Redundancy', one.currentRedundancy, one.requestedRedundancy || one.currentRedundancy),
    fact('Role', one.roleName),
    moved('Quorum policies', one.oldPolicies, one.newPolicies),
    moved('Enabled', one.prevEnabled, one.newEnabled),
    moved('PAM servers', one.prevPamServerIps, one.newPamServerIps),
    ...eachMoved(one.existingConfigDetails, one.newConfigDetails),
    ...present(one.templateChanges).flatMap(({ templateDisplayName, oldValue, newValue }) => [
      fact('Fileset template', templateDisplayName),
      ...eachMoved(oldValue, newValue),
    ]),
    ...eachMoved(one.oldBackupWindowGroup, one.newBackupWindowGroup),
    changed('Approvals', one.quorumRequirement),
    changed('Guards', one.tprRules),
    changed('Guards on clusters', one.clusterTprRules),
    changed('Guards on the account', one.globalTprRules),
    changed('Clusters', one.selectedClusters),
    changed('SLA domains', one.selectedSlaDomains),
    changed('Objects', one.selectedObjects),
    changed('Exempt', one.exemptServiceAccounts),
  ]);
}

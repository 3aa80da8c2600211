import type { Route } from '../route';

/** By route name, where the vendor's scripts find a page that the tables have elsewhere, or only guess at. */
const SEEN_AT: Record<string, string> = {
  'inventory-hosts': 'inventory_hierarchy/hosts_filesets/:hostType/hosts',
  'inventory-azure-blob': 'inventory_hierarchy/azure/blob/storage_accounts',
  'inventory-m365': 'inventory_hierarchy/o365',
  'cluster-node': 'clusters/:id/nodes/:nodeId',
  anomaly: 'radar/investigations/:snappableType/:snappableFid/snapshot/:snapshotFid{/summary}',
  'threat-hunts': 'radar/investigations/threat_hunts',
  'threat-hunt': 'radar/investigations/threat_hunts/:threatHuntFid{/details}',
  'classification-policy': 'sonar/management/policies/:policyId',
  'classification-objects': 'sonar/objects/data_center/overview',
  'settings-users-access': 'users',
  'settings-groups': 'groups',
  'settings-replication-targets': 'remote_configs/replication_targets',
  'access-roles': 'roles{/:roleId}',
  'access-service-accounts': 'service_accounts',
  'security-support-access': 'support_access',
};

/** The table's path still leads to the page, and still decides its room. */
export function whereSeen(route: Route): Route {
  const path = SEEN_AT[route.name];
  if (!path) return route;
  return { ...route, path, aliases: [route.path, ...(route.aliases ?? [])], isInferred: false };
}

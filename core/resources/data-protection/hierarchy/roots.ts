import { defineEnum, type KeyOf } from '#core/enums/enum';
import { inventoryRoot } from '#core/enums/inventory';

/** Where the API's spelling would read badly. */
const LABELS: Record<string, string> = {
  ACTIVE_DIRECTORY_ROOT: 'Active Directory',
  AWSNATIVE_ROOT: 'AWS',
  AZURENATIVE_ROOT: 'Azure',
  AZURE_AD_ROOT: 'Entra ID',
  CLOUD_NATIVE_TAG_RULE_ROOT: 'Tag rules',
  D365_ROOT: 'Dynamics 365',
  GCPNATIVE_ROOT: 'GCP',
  GOOGLE_WORKSPACE_ROOT: 'Google Workspace',
  HYPERV_ROOT: 'Hyper-V',
  K8S_ROOT: 'Kubernetes',
  KUPR_ROOT: 'Kubernetes v1',
  LINUX_HOST_ROOT: 'Linux hosts',
  MARIADB_ROOT: 'MariaDB',
  MYSQLDB_ROOT: 'MySQL',
  NAS_HOST_ROOT: 'NAS hosts',
  O365_ROOT: 'M365',
  OLVM_ROOT: 'OLVM',
  OPENSTACK_ROOT: 'OpenStack',
  PHYSICAL_HOST_ROOT: 'Physical hosts',
  POSTGRES_ROOT: 'PostgreSQL',
  VCD_ROOT: 'Cloud Director',
  WINDOWS_HOST_ROOT: 'Windows hosts',
};

export const hierarchyRoot = defineEnum(
  'hierarchy root',
  Object.fromEntries(
    inventoryRoot.keys.map((key) => [
      key,
      { label: LABELS[key] ?? inventoryRoot.describe(key).label.replace(/ root$/, '') },
    ]),
  ) as Record<KeyOf<typeof inventoryRoot>, { label: string }>,
  'InventorySubHierarchyRootEnum',
);

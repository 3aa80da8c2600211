import { defineEnum } from './enum';

export const clusterProductType = defineEnum('cluster product type', { CLOUD: {}, APPLIANCE: {}, EDGE: {} });

export const cloudClusterStep = defineEnum(
  'cloud cluster step',
  {
    BOOTSTRAPPING: 'progress',
    COMPLETED: 'success',
    FAILED: 'critical',
    INITIALIZING: 'progress',
    INVALID: 'muted',
    NODE_CONNECTION_VERIFICATION: 'progress',
    NODE_CREATE: 'progress',
    NODE_INFO_EXTRACTION: 'progress',
    ROTATE_TOKEN: 'progress',
  },
  'CcpJobStatus',
);

export const cloudDirectPlatform = defineEnum('cloud direct platform', {
  AWS_EC2: { label: 'AWS EC2' },
  AZURE_VM: { label: 'Azure VM' },
  HYPER_V: { label: 'Hyper-V' },
  KVM: { label: 'KVM' },
  NUTANIX_AHV: { label: 'Nutanix AHV' },
  VMWARE: { label: 'VMware' },
});

export const networkScheme = defineEnum(
  'network scheme',
  { DHCP: { label: 'DHCP' }, STATIC: {} },
  'NetworkType',
);

export const networkInterfaceType = defineEnum('network interface type', {
  DATA: { also: ['NETWORK_INTERFACE_TYPE_DATA'] },
  MANAGEMENT: { also: ['NETWORK_INTERFACE_TYPE_MANAGEMENT'] },
  SERVICE: { also: ['NETWORK_INTERFACE_TYPE_SERVICE'] },
  SHARED: { also: ['NETWORK_INTERFACE_TYPE_SHARED'] },
  OTHER: { also: ['NETWORK_INTERFACE_TYPE_OTHER'] },
});

export const clusterCardState = defineEnum('cluster card state', {
  DISCONNECTED: 'critical',
  CREATION_FAILED: 'critical',
  INITIALIZING: 'progress',
  UPGRADE_AVAILABLE: 'info',
  SCHEDULED: {},
  UPGRADING: 'progress',
  UPGRADE_ERROR: 'critical',
  UPGRADE_PRECHECK_ERROR: 'critical',
  UPGRADE_ROLLBACK: 'warning',
});

export const clusterAlert = defineEnum('cluster alert', {
  CREATE_FAILED: 'critical',
  DISCONNECTED: 'critical',
  ISOLATED_AND_DISCONNECTED: 'critical',
  MISCONFIGURED: 'critical',
  REMOVING: 'progress',
  SYNC_DELAY: 'warning',
});

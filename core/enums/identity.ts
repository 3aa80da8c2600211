import { defineEnum } from './enum';

export const identityType = defineEnum('identity type', {
  ALL: {},
  USERS: {},
  GROUPS: {},
  SERVICE_ACCOUNTS: {},
  APPLICATIONS: {},
});

export const identityProviderType = defineEnum(
  'identity provider type',
  {
    AWS: { label: 'AWS' },
    ENTRA_ID: { label: 'Entra ID' },
    LOCAL_AD: { label: 'Local AD' },
    OKTA: {},
    ON_PREM_AD: { label: 'On prem AD' },
    PING_FEDERATE: {},
    SHAREPOINT: { label: 'SharePoint' },
    SYSTEM: {},
    IDP_UNSPECIFIED: { label: 'Unspecified' },
  },
  'IdpType',
);

export const fsmoRole = defineEnum(
  'FSMO role',
  {
    DOMAIN_NAMING_MASTER: {},
    INFRASTRUCTURE_MASTER: {},
    PDC_EMULATOR: { label: 'PDC emulator' },
    RID_MASTER: { label: 'RID master' },
    SCHEMA_MASTER: {},
    UNKNOWN_ROLE: { label: 'Unknown' },
  },
  'FsmoRoles',
);

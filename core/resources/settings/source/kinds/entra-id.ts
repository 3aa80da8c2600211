import { freePath } from '#core/engine/read/secret-file';
import { asSent, bool, change, defineEnum, mutation, named, pagedQuery, str } from '#core/model';
import { awaitConsent } from '../consent';
import { addressIn, call, defineKind } from '../kind';

const start = mutation(
  'startAzureAdAppSetup',
  { input: 'StartAzureAdAppSetupInput!' },
  { appId: str, csrfToken: str, tenantCloudType: str },
);
const remove = mutation(
  'deleteAzureAdDirectory',
  { input: 'DeleteAzureAdDirectoryInput!' },
  { taskchainId: str },
);

const REGIONS =
  `AUSTRALIAEAST BRAZILSOUTH CANADACENTRAL CENTRALINDIA CENTRALUS EASTASIA EASTUS EASTUS2 FRANCECENTRAL
  GERMANYWESTCENTRAL ISRAELCENTRAL JAPANEAST KOREACENTRAL NORTHEUROPE NORWAYEAST POLANDCENTRAL QATARCENTRAL
  SOUTHAFRICANORTH SOUTHEASTASIA SWEDENCENTRAL SWITZERLANDNORTH UAENORTH UKSOUTH USGOVARIZONA USGOVTEXAS USGOVVIRGINIA
  WESTEUROPE WESTUS2`.split(/\s+/);
const regions = defineEnum(
  'Entra ID region',
  Object.fromEntries(REGIONS.map((key) => [key, {}])),
  'AzureAdRegion',
);

export const entraId = defineKind({
  key: 'entra-id',
  label: 'Entra ID',
  also: ['azure-ad'],
  list: pagedQuery(
    'azureAdDirectories',
    {},
    { ...named, provisioningState: str, domainName: str, isRelic: bool },
  ),
  details: (node) => ({ status: node.provisioningState, address: node.domainName, isRemoved: node.isRelic }),
  add: {
    needs: ['region', 'file'],
    async plan({ name, region = '', file = '' }, session) {
      const tenant = addressIn(name);
      const path = await freePath(session, file);
      return change(
        start,
        { input: { domainName: tenant, region: asSent(regions.parse(region)) } },
        {
          summary: `Begin the set-up of Entra ID for ${tenant}`,
          target: { id: null, name: tenant },
          facts: { Region: region },
          outcome: ({ appId, csrfToken: stateToken, tenantCloudType }, later) =>
            awaitConsent(
              later,
              path,
              { for: 'entra-id', tenant, stateToken },
              [appId],
              tenantCloudType === 'AZUREUSGOVERNMENTCLOUD',
            ),
        },
      );
    },
  },
  delete: ({ id }) =>
    call(remove, { input: { workloadFid: id } }, ({ taskchainId }) => ({ taskchain: taskchainId })),
  snapshots: 'at risk',
});

import type { AccessRule } from '#core/access/rule';
import { present } from '#core/base/collections';
import { defineEnum, num, query, str, type Data, type InputOf, type Session } from '#core/model';

export const type = defineEnum(
  'integration type',
  {
    CROWD_STRIKE: { label: 'CrowdStrike' },
    DATA_LOSS_PREVENTION: {},
    GOOGLE_SECOPS: { label: 'Google SecOps' },
    MICROSOFT_DEFENDER: { label: 'Microsoft Defender' },
    MICROSOFT_PURVIEW: { label: 'Microsoft Purview' },
    OKTA: {},
    PAN_XSOAR: { label: 'Cortex XSOAR' },
    PRIVILEGED_ACCESS_MANAGEMENT: {},
    SAIL_POINT: { label: 'SailPoint' },
    SERVICENOW_ITSM: { label: 'ServiceNow' },
    SPLUNK: {},
    WORKDAY: {},
  },
  'IntegrationType',
);
export const status = defineEnum(
  'integration status',
  { ENABLED: 'success', DISABLED: {}, ENABLED_STATUS_UNSUPPORTED: { label: 'Not applicable' } },
  'IntegrationEnabledStatus',
);

const siem = { configType: str, webhookId: num };
// Of `config`, which also holds credentials, only what an edit keeps.
const integration = {
  id: num,
  name: str,
  integrationType: str,
  enabled: str,
  createdAt: str,
  updatedAt: str,
  config: { crowdStrike: { crowdstrikeTenantUrl: str }, splunk: siem, googleSecops: siem },
  settings: { crowdStrike: { minSeverity: str }, microsoftDefender: { minSeverity: str } },
};
const integrations = query(
  'allIntegrations',
  { integrationTypes: '[IntegrationType!]!' },
  { integrations: [integration] },
);

const MANAGING = [
  'MANAGE_DSPM_INTEGRATIONS',
  'MANAGE_GOOGLE_SECOPS_INTEGRATION',
  'MANAGE_OKTA_INTEGRATION',
  'MANAGE_PAM_INTEGRATION',
  'MANAGE_PAN_XSOAR_INTEGRATION',
  'MANAGE_SERVICENOW_INTEGRATION',
  'MANAGE_SPLUNK_INTEGRATION',
  'MANAGE_ZSCALER_DLP_INTEGRATION',
] as const;

/** Some products have no operation of their own. */
export const MANAGE: AccessRule = { either: [{ anyOf: MANAGING }, { role: 'admin' }] };

export type Integration = Data<typeof integration>;

export const read = async ({ api }: Session, integrationTypes: InputOf<'[IntegrationType!]'> = type.keys) =>
  present((await api.send(integrations, { integrationTypes }))?.integrations);

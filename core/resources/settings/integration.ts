import { present } from '#core/base/collections';
import {
  change,
  defineAction,
  defineEnum,
  defineResource,
  mutation,
  num,
  opaque,
  query,
  str,
  type InputOf,
  asSent,
} from '#core/model';
import type { Data, Session } from '#core/model';

const type = defineEnum(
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
const status = defineEnum(
  'integration status',
  { ENABLED: 'success', DISABLED: {}, ENABLED_STATUS_UNSUPPORTED: { label: 'Not applicable' } },
  'IntegrationEnabledStatus',
);

// `config` holds credentials, so it is never asked for.
const integration = {
  id: num,
  name: str,
  integrationType: str,
  enabled: str,
  createdAt: str,
  updatedAt: str,
};
const integrations = query(
  'allIntegrations',
  { integrationTypes: '[IntegrationType!]!' },
  { integrations: [integration] },
);
const deleteIntegration = mutation('deleteIntegration', { input: 'DeleteIntegrationInput!' }, opaque);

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

type Integration = Data<typeof integration>;

const read = async ({ api }: Session, integrationTypes: InputOf<'[IntegrationType!]'> = type.keys) =>
  present((await api.send(integrations, { integrationTypes }))?.integrations);

export default defineResource<Integration>()({
  name: 'integration',
  room: 'settings',
  summary: 'Connections to security and ticketing products',
  examples: ['integration list', 'integration list --type splunk', 'integration get service-desk'],
  route: 'settings/integrations',
  isId: (text) => /^\d+$/.test(text),
  filters: { type: { type: 'choice', of: type, many: true, help: 'Only of this type' } },
  narrowBy: ['type'],
  list: (session, { filters }) => read(session, filters.type),
  fields: {
    id: (one) => one.id?.toString(),
    name: (one) => one.name,
    type: { kind: 'enum', of: type, value: (one) => one.integrationType },
    status: { kind: 'enum', of: status, value: (one) => one.enabled },
    createdAt: { kind: 'time', value: (one) => one.createdAt },
    updatedAt: { kind: 'time', value: (one) => one.updatedAt },
  },
  columns: ['name', 'type', 'status', 'updatedAt'],
  actions: {
    delete: defineAction<Integration>()({
      summary: 'Delete an integration',
      examples: ['integration delete service-desk --yes'],
      risk: 'destructive',
      // Some products have no operation of their own.
      access: { either: [{ anyOf: MANAGING }, { role: 'admin' }] },
      plan(_, { id, name, integrationType }) {
        return change(
          deleteIntegration,
          { input: { id } },
          {
            summary: `Delete the integration ${name}`,
            facts: { Type: integrationType && type.describe(integrationType).label },
            warnings: ['Setting it up again needs the console and its credentials.'],
            verify: {
              shows: async (after) =>
                !(await read(after, present([asSent(integrationType)]))).some((one) => one.id === id),
              lookWith: 'integration list',
            },
          },
        );
      },
    }),
  },
});

import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { requireSecret } from '#core/engine/read/secret';
import {
  bool,
  change,
  defineAction,
  defineEnum,
  defineResource,
  defineUntargetedAction,
  mutation,
  str,
  type Session,
} from '#core/model';
import { readApps, type App } from './m365-app/read';
import { freePath } from './service-account/credentials-file';
import { awaitConsent } from './source/consent';

const kickOff = mutation(
  'createO365AppKickoff',
  { input: 'CreateO365AppKickoffInput!' },
  { appClientId: str, csrfToken: str, o365TenantId: str },
);
const insert = mutation('insertCustomerO365App', { input: 'InsertCustomerO365AppInput!' }, { success: bool });
const deleteApp = mutation(
  'deleteO365AzureApp',
  { o365AppClientId: 'String!', o365AppType: 'String!' },
  { success: bool },
);

const status = defineEnum(
  'app status',
  { FULLY_AUTHENTICATED: 'success', PARTIALLY_AUTHENTICATED: 'warning', UNAUTHENTICATED: 'critical' },
  'AppAuthStatus',
);

const has = async (session: Session, id: unknown, type: unknown) =>
  (await readApps(session)).some(({ appId, appType }) => appId === id && appType === type);

const add = defineUntargetedAction({
  summary: 'Add an app: a new one that needs a consent, or one of your own',
  examples: [
    'm365-app add onedrive --org acme.example --client-id 0b9f6c1e-52d4-4a7b-9e38-c7a1d2f40b65 --secret-file password.txt',
  ],
  risk: 'reversible',
  access: 'm365Setup',
  inputs: {
    type: { type: 'text', required: true, positional: true, help: 'What it backs up, such as onedrive' },
    org: { type: 'reference', to: 'm365-org', required: true, help: 'The organization that it reads' },
    file: { type: 'text', help: 'For a new app: a new file for the state of the consent' },
    clientId: { type: 'text', help: 'The id of an app of your own' },
    secretFile: { type: 'secret', help: "A file with that app's secret" },
  },
  async plan(session, { type, org, file, clientId, secretFile }) {
    const appType = type.toUpperCase();
    const spec = { summary: `Add an app for ${appType} to ${org.name}`, target: { id: null, name: appType } };
    if (file && !clientId && secretFile === undefined) {
      const path = await freePath(session, file);
      return change(
        kickOff,
        { input: { appType, orgId: org.id } },
        {
          ...spec,
          outcome: ({ appClientId: appId, csrfToken: stateToken, o365TenantId: tenant }, later) =>
            awaitConsent(later, path, { for: 'm365-app', tenant, stateToken, appId }, [appId]),
        },
      );
    }
    if (file || !clientId) throw usageError('Give either --file, or --client-id with its secret.');
    if (!isUuid(clientId)) throw usageError(`"${clientId}" is not an app's id.`);
    const appClientId = clientId.toLowerCase();
    const appClientSecret = await requireSecret(session, secretFile, 'secretFile', "The app's secret");
    return change(
      insert,
      { input: { appType, appClientId, appClientSecret, subscriptionId: org.id } },
      {
        ...spec,
        verify: { shows: (after) => has(after, appClientId, appType), lookWith: 'm365-app list', tries: 5 },
      },
    );
  },
});

const remove = defineAction<App>()({
  summary: 'Delete an app from the console',
  examples: ['m365-app delete 4e7a9d20-6c13-4b85-a0f2-91d3b8c5e746 --yes'],
  risk: 'disruptive',
  access: 'm365Setup',
  plan: (_, { appId, appType, subscription }) =>
    change(
      deleteApp,
      { o365AppClientId: appId ?? '', o365AppType: appType ?? '' },
      {
        summary: `Delete the ${appType} app ${appId} of ${subscription}`,
        warnings: ['Backups of this type stop if it is the last such app.'],
        verify: {
          shows: async (after) => !(await has(after, appId, appType)),
          lookWith: 'm365-app list',
          tries: 5,
        },
      },
    ),
});

export default defineResource<App>()({
  name: 'm365-app',
  title: 'Microsoft 365 apps',
  room: 'settings',
  summary: 'The Entra apps through which Microsoft 365 is backed up',
  examples: ['m365-app list', 'm365-app get 4e7a9d20-6c13-4b85-a0f2-91d3b8c5e746'],
  access: 'm365Setup',
  route: 'o365/app_management',
  list: readApps,
  fields: {
    id: (app) => app.appId,
    type: (app) => app.appType,
    org: (app) => app.subscription,
    owner: { kind: 'enum', value: (app) => app.appOwner },
    status: { kind: 'enum', of: status, value: (app) => app.appAuthStatus },
    credentials: { kind: 'enum', value: (app) => app.credsState?.replace('CREDS_STATE_', '') },
    addedAt: { kind: 'time', value: (app) => app.addedAt },
  },
  columns: ['id', 'type', 'org', 'status', 'credentials'],
  actions: { add, delete: remove },
});

import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { requireSecret } from '#core/engine/read/secret';
import { freePath } from '#core/engine/read/secret-file';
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
import type { Values } from '#core/model/input';
import { readApps, type App } from './m365-app/read';
import { awaitConsent } from './source/consent';

const kickOff = mutation(
  'createO365AppKickoff',
  { input: 'CreateO365AppKickoffInput!' },
  { appClientId: str, csrfToken: str, o365TenantId: str },
);
const insert = mutation('insertCustomerO365App', { input: 'InsertCustomerO365AppInput!' }, { success: bool });
const markAuthenticated = mutation(
  'updateO365AppAuthStatus',
  { input: 'UpdateO365AppAuthStatusInput!' },
  { success: bool },
);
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

const credentials = {
  secretFile: { type: 'secret', help: "A file with that app's secret" },
  certificateFile: { type: 'file', help: "For SharePoint: the app's certificate, as PEM" },
  keyFile: { type: 'secret', help: "For SharePoint: the certificate's private key, as PEM" },
} as const;

const base64 = (text: string) => Buffer.from(text).toString('base64');

async function credentialsOf(
  session: Session,
  { secretFile, certificateFile, keyFile }: Values<typeof credentials>,
) {
  if (!certificateFile !== !keyFile) throw usageError('--certificate-file and --key-file go together.');
  if (
    certificateFile &&
    (!certificateFile.includes('BEGIN CERTIFICATE') || certificateFile.includes('PRIVATE KEY'))
  )
    throw usageError('--certificate-file must hold a PEM certificate, and no key.');
  if (keyFile) session.secrets.add(base64(keyFile));
  return {
    appClientSecret: await requireSecret(session, secretFile, 'secretFile', "The app's secret"),
    base64AppCertificate: certificateFile && base64(certificateFile),
    base64AppPrivateKey: keyFile && base64(keyFile),
  };
}

const add = defineUntargetedAction({
  summary: 'Add an app: a new one that needs a consent, or one of your own',
  examples: [
    'm365-app add onedrive --org acme.example --client-id 0b9f6c1e-52d4-4a7b-9e38-c7a1d2f40b65 --secret-file password.txt',
    'm365-app add sharepoint --org acme.example --client-id 0b9f6c1e-52d4-4a7b-9e38-c7a1d2f40b65 --secret-file password.txt --certificate-file ca.pem --key-file archive-key.pem',
  ],
  risk: 'reversible',
  access: 'm365Setup',
  inputs: {
    type: { type: 'text', required: true, positional: true, help: 'What it backs up, such as onedrive' },
    org: { type: 'reference', to: 'm365-org', required: true, help: 'The organization that it reads' },
    file: { type: 'text', help: 'For a new app: a new file for the state of the consent' },
    clientId: { type: 'text', help: 'The id of an app of your own' },
    ...credentials,
  },
  async plan(session, { type, org, file, clientId, ...given }) {
    const appType = type.toUpperCase();
    const spec = { summary: `Add an app for ${type} to ${org.name}`, target: { id: null, name: appType } };
    if (file && !clientId && !Object.values(given).some(Boolean)) {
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
    return change(
      insert,
      { input: { appType, appClientId, subscriptionId: org.id, ...(await credentialsOf(session, given)) } },
      {
        ...spec,
        verify: { shows: (after) => has(after, appClientId, appType), lookWith: 'm365-app list', tries: 5 },
      },
    );
  },
});

const EXPIRED = 'c81d4b37-0e5a-4f92-b6d8-2a7f9e13c054';
const appNow = async (session: Session, row: App) =>
  (await readApps(session)).find(({ appId, appType }) => appId === row.appId && appType === row.appType);

const edit = defineAction<App>()({
  summary: 'Replace the secret and certificate of an app of your own',
  examples: [`m365-app edit ${EXPIRED} --secret-file password.txt --yes`],
  targets: 'one',
  risk: 'disruptive',
  access: 'm365Setup',
  inputs: credentials,
  refuses: ({ appOwner }) => (appOwner === 'CUSTOMER' ? undefined : 'it is not an app of your own.'),
  plan: async (session, row, given) =>
    change(
      insert,
      {
        input: {
          appType: row.appType,
          appClientId: row.appId,
          subscriptionId: row.subscriptionId,
          updateAppCredentials: true,
          ...(await credentialsOf(session, given)),
        },
      },
      {
        summary: `Replace the credentials of the ${row.appType} app ${row.appId}`,
        warnings: ['Its backups fail if these are wrong.'],
        verify: {
          shows: async (after) => (await appNow(after, row))?.credsState === 'CREDS_STATE_ACTIVE',
          lookWith: 'm365-app list',
          tries: 5,
        },
      },
    ),
});

const authenticate = defineAction<App>()({
  summary: 'Tell the console that an administrator has consented to an app again',
  examples: [`m365-app authenticate ${EXPIRED} --yes`],
  risk: 'disruptive',
  access: 'm365Setup',
  plan: (_, row) =>
    row.appAuthStatus === 'FULLY_AUTHENTICATED'
      ? { unchanged: 'Already authenticated.' }
      : change(
          markAuthenticated,
          { input: { o365AppId: row.appId, o365OrgId: row.subscriptionId } },
          {
            summary: `Mark the ${row.appType} app ${row.appId} as authenticated`,
            warnings: [
              `This grants nothing. First have a global administrator of ${row.subscription} accept: https://login.microsoftonline.com/organizations/adminconsent?client_id=${row.appId}`,
            ],
            verify: {
              shows: async (after) => (await appNow(after, row))?.appAuthStatus === 'FULLY_AUTHENTICATED',
              lookWith: 'm365-app list',
              tries: 5,
            },
          },
        ),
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
  actions: { add, edit, authenticate, delete: remove },
});

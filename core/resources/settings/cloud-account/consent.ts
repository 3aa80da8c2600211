// Azure and GCP without credentials of one's own: an administrator signs in at the provider, in any browser.
import * as z from 'zod/mini';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { unnamedResult } from '#core/engine/jobs/job';
import { freePath, parseSecret, writeSecretFile } from '#core/engine/read/secret-file';
import {
  asSent,
  bool,
  change,
  defineEnum,
  defineUntargetedAction,
  flow,
  mutation,
  str,
  type Session,
} from '#core/model';
import { grantOf } from '../system/grant';
import { cloudOf, regionsOf, SUBSCRIPTION_ID } from './azure';
import { gcpFeaturesOf } from './gcp';
import { describe, untilConnected, type Kind, type Order } from './order';

const startAzure = mutation(
  'startAzureCloudAccountOauth',
  { input: 'StartAzureCloudAccountOauthInput!' },
  { clientId: str, sessionId: str },
);
const completeAzure = mutation(
  'completeAzureCloudAccountOauth',
  { input: 'CompleteAzureCloudAccountOauthInput!' },
  { isSuccess: bool, subscriptions: [{ nativeId: str, isAuthorized: bool }] },
);
const addSubscription = mutation(
  'addAzureCloudAccount',
  { input: 'AddAzureCloudAccountInput!' },
  { status: [{ error: str }] },
);
const startGcp = mutation(
  'gcpCloudAccountOauthInitiate',
  { input: 'GcpCloudAccountOauthInitiateInput!' },
  { clientId: str, redirectUrl: str, scope: [str], sessionId: str, state: str },
);
const completeGcp = mutation(
  'gcpCloudAccountOauthComplete',
  { input: 'GcpCloudAccountOauthCompleteInput!' },
  { userInfo: { emailId: str } },
);
const addProjects = mutation(
  'gcpCloudAccountAddProjects',
  { input: 'GcpCloudAccountAddProjectsInput!' },
  { details: [{ error: str }] },
);

const text = z.string().check(z.minLength(1));
const consentFile = z.object({
  version: z.literal(1),
  for: z.enum(['azure', 'gcp']),
  tenant: z.optional(text),
  sessionId: text,
  redirectUrl: text,
  state: text,
});
type Consent = z.infer<typeof consentFile>;

const provider = defineEnum('provider that takes a consent', {
  azure: { label: 'Azure' },
  gcp: { label: 'GCP' },
});

/** Saves what `add` needs, and gives the link. */
async function begun(
  session: Session,
  path: string,
  given: Partial<Record<keyof Consent, unknown>>,
  { site, clientId, scope }: { site: string; clientId?: string | null; scope: string },
) {
  const consent = consentFile.safeParse({ version: 1, ...given }).data;
  if (!consent || !clientId) throw unnamedResult('sign-in');
  await writeSecretFile(path, `${JSON.stringify(consent)}\n`);
  const { redirectUrl, state } = consent;
  const query = { client_id: clientId, response_type: 'code', redirect_uri: redirectUrl, scope, state };
  const link = `${site}?${new URLSearchParams(query).toString()}`;
  const next = `rsctl cloud-account add NAME --kind ${consent.for}-consent --consent-file ${path}`;
  const message = `Have an owner of the account open the link and agree. Then give the address that the browser ends on to: ${next}`;
  session.notify({ level: 'info', message });
  return { message: 'Not added yet', data: { link } };
}

export const authorize = defineUntargetedAction({
  summary: 'Get the link at which the owner of an Azure or GCP account gives consent',
  examples: [
    'cloud-account authorize azure --tenant acme.example --file azure.json',
    'cloud-account authorize gcp --file gcp.json',
  ],
  risk: 'reversible',
  access: { anyOf: ['ADD_AZURE_CLOUD_ACCOUNT', 'ADD_GCP_CLOUD_ACCOUNT'] },
  inputs: {
    provider: { type: 'choice', of: provider, positional: true, required: true, help: 'The provider' },
    tenant: { type: 'text', help: "The Azure tenant's primary domain" },
    file: { type: 'text', required: true, help: 'A new file for the state of the consent' },
  },
  async plan(session, { provider: key, tenant, file }) {
    if ((key === 'azure') !== Boolean(tenant))
      throw usageError(tenant ? 'GCP does not take --tenant.' : 'Azure needs --tenant.');
    const path = await freePath(session, file);
    const name = tenant ?? 'GCP';
    const spec = {
      summary: `Get a link for the consent of ${name}`,
      target: { id: null, name },
      warnings: [
        'No guide describes this link. If the provider refuses it, add the account with credentials.',
      ],
    };
    if (!tenant)
      return change(
        startGcp,
        { input: { customerUrl: session.origin } },
        {
          ...spec,
          outcome: ({ clientId, scope, ...reply }, later) =>
            begun(
              later,
              path,
              { for: key, ...reply },
              {
                site: 'https://accounts.google.com/o/oauth2/v2/auth',
                clientId,
                scope: present(scope).join(' '),
              },
            ),
        },
      );
    const site = `https://login.microsoftonline.com/${encodeURIComponent(tenant)}/oauth2/v2.0/authorize`;
    const redirectUrl = `${session.origin}/setup_azure`;
    return change(
      startAzure,
      { input: { tenantDomainName: tenant, azureCloudType: 'AZUREPUBLICCLOUD' } },
      {
        ...spec,
        outcome: ({ clientId, sessionId }, later) =>
          begun(
            later,
            path,
            { for: key, tenant, sessionId, redirectUrl, state: sessionId },
            { site, clientId, scope: 'https://management.azure.com/user_impersonation offline_access' },
          ),
      },
    );
  },
});

/** The consent that was begun, with the code that the provider gave for that very one. */
async function granted(session: Session, order: Order, key: Consent['for']) {
  const start = `rsctl cloud-account authorize ${key}`;
  const consent = consentFile.safeParse(parseSecret(order.consentFile)).data;
  if (consent?.for !== key) throw usageError(`--consent-file is not a file that ${start} wrote.`);
  const { code, state } = await grantOf(session, order.addressFile, start);
  if (state !== consent.state)
    throw usageError('That address belongs to another link than --consent-file.', `Start with: ${start}`);
  const { sessionId, redirectUrl, tenant } = consent;
  session.secrets.add(sessionId);
  return { tenant, sessionId, grant: { sessionId, redirectUrl, authorizationCode: code } };
}

const HANDING_OVER = 'Hand over the consent';

export const subscriptionByConsent: Kind = {
  label: 'Azure by consent',
  cloud: 'AZURE',
  id: SUBSCRIPTION_ID,
  needs: ['nativeId', 'region', 'resourceGroup', 'consentFile'],
  takes: ['feature', 'addressFile'],
  asks: { addressFile: [] },
  async plan(session, order) {
    const { name, nativeId, features } = order;
    const regions = regionsOf(order);
    if (cloudOf(regions) !== 'AZUREPUBLICCLOUD')
      throw usageError("A consent is for Azure's public cloud.", 'Use --kind azure.');
    const { tenant: tenantDomainName, sessionId, grant } = await granted(session, order, 'azure');
    const resourceGroup = { name: order.resourceGroup, region: asSent(regions[0] ?? '') };
    const subscription = {
      subscription: { name, nativeId },
      features: features.map((featureType) => ({ featureType, resourceGroup })),
    };
    const handOver = () =>
      change(
        completeAzure,
        { input: { ...grant, tenantDomainName, features, shouldSkipPermissionChecks: false } },
        {
          summary: HANDING_OVER,
          outcome({ subscriptions }) {
            if (!present(subscriptions).some((one) => one.nativeId === nativeId && one.isAuthorized))
              throw new RsctlError('failed', `Whoever agreed may not grant access to ${nativeId}.`);
            return {};
          },
        },
      );
    const summary = 'Add the subscription';
    const add = () =>
      change(
        addSubscription,
        { input: { sessionId, tenantDomainName, regions: asSent(regions), subscriptions: [subscription] } },
        { summary, verify: untilConnected('AZURE', order) },
      );
    return flow(session, describe(order), [
      { summary: HANDING_OVER, plan: handOver },
      { summary, plan: add },
    ]);
  },
};

export const projectByConsent: Kind = {
  label: 'GCP by consent',
  cloud: 'GCP',
  needs: ['nativeId', 'consentFile'],
  takes: ['feature', 'addressFile'],
  asks: { addressFile: [] },
  async plan(session, order) {
    const { sessionId, grant } = await granted(session, order, 'gcp');
    const projectIds = [order.nativeId ?? ''];
    const summary = 'Add the project';
    const add = () =>
      change(
        addProjects,
        { input: { sessionId, projectIds, featuresWithPermissionGroups: gcpFeaturesOf(order) } },
        { summary, verify: untilConnected('GCP', order) },
      );
    const warnings = ['The console lists it under the name that it has in GCP.'];
    return flow(session, { ...describe(order), warnings }, [
      { summary: HANDING_OVER, plan: () => change(completeGcp, { input: grant }, { summary: HANDING_OVER }) },
      { summary, plan: add },
    ]);
  },
};

import { definePart, defineState, invalid, requires, type Context } from '../../kit';
import { enrol } from './cloud-onboarding';

/** Nobody signs in at a provider for the demo, so there is one sign-in, and one code that ends it. */
const SESSION = 'demo-cloud-consent';
const CODE = 'demo-code';
const SUBSCRIPTIONS = [
  { nativeId: '0b6c1d0e-6f0a-4a57-8d55-3c1f3e9a7b20', isAuthorized: true },
  { nativeId: '7d41e9b2-03c8-4f6a-9a17-5be2c0d8f634', isAuthorized: false },
];

const agreed = defineState('cloud-consents', () => new Set<string>());

interface With<Input> {
  input: Input & { sessionId: string };
}
type Features = { featureType: string }[];

function agree(context: Context, cloud: string, { input }: With<{ authorizationCode: string }>) {
  requires(context, `ADD_${cloud}_CLOUD_ACCOUNT`);
  if (input.sessionId !== SESSION || input.authorizationCode !== CODE) throw invalid('The code has expired.');
  agreed(context.world).add(cloud);
}

const typesOf = (features: Features) => features.map((one) => one.featureType);
const NO_CONSENT = [{ error: 'The session has no consent.' }];

export default definePart({
  mutations: {
    startAzureCloudAccountOauth(_, context) {
      requires(context, 'ADD_AZURE_CLOUD_ACCOUNT');
      return { clientId: 'demo-azure-app', sessionId: SESSION };
    },
    completeAzureCloudAccountOauth(args: With<{ authorizationCode: string }>, context) {
      agree(context, 'AZURE', args);
      return { isSuccess: true, subscriptions: SUBSCRIPTIONS };
    },
    addAzureCloudAccount(
      {
        input: { regions, subscriptions },
      }: With<{
        regions: string[];
        subscriptions: { subscription: { name: string; nativeId: string }; features: Features }[];
      }>,
      context,
    ) {
      if (!agreed(context.world).has('AZURE')) return { status: NO_CONSENT };
      for (const { subscription, features } of subscriptions)
        enrol(context, 'AZURE', subscription, typesOf(features), { regions });
      return { status: [{ error: '' }] };
    },
    gcpCloudAccountOauthInitiate(_, context) {
      requires(context, 'ADD_GCP_CLOUD_ACCOUNT');
      return {
        clientId: 'demo-gcp-app',
        redirectUrl: 'https://consent.console.example/gcp',
        scope: ['email', 'https://www.googleapis.com/auth/cloud-platform'],
        sessionId: SESSION,
        state: SESSION,
      };
    },
    gcpCloudAccountOauthComplete(args: With<{ authorizationCode: string }>, context) {
      agree(context, 'GCP', args);
      return {};
    },
    gcpCloudAccountAddProjects(
      { input }: With<{ projectIds: string[]; featuresWithPermissionGroups: Features }>,
      context,
    ) {
      if (!agreed(context.world).has('GCP')) return { details: NO_CONSENT };
      for (const nativeId of input.projectIds)
        enrol(context, 'GCP', { name: nativeId, nativeId }, typesOf(input.featuresWithPermissionGroups));
      return { details: [{ error: '' }] };
    },
  },
});

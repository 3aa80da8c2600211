import { INFERRED, part, sharing, whole, type Params, type RouteTable } from '../route';

const at = (id: string | undefined, page: (id: string) => string, list: string) =>
  id ? page(encodeURIComponent(id)) : list;

const eventPage = (id?: string) => at(id, (event) => `events/details/${event}`, 'events/logs');

const NOTIFIED: Record<string, (id?: string) => string> = {
  QUORUM_AUTH_CONFIGURATION: () => 'settings/quorum_authorization',
  QUORUM_AUTH_REQUEST: (id) =>
    at(id, (request) => `quorum_auth_requests/${request}/details`, 'quorum_auth_requests'),
  DEFAULT_AUDIT_EVENT: () => 'events/auditlog',
  IDENTITY_PROVIDER: () => 'settings/identity_providers',
  DEFAULT_CDM_EVENT: eventPage,
  DEFAULT_EVENT: eventPage,
};

const notifiedPage = ({ resource_type = '', resource_id }: Params) =>
  NOTIFIED[resource_type]?.(resource_id) ?? '';

const LANDING = part('status', 'rsctl follows the chosen landing page only in the terminal UI.');

export const PLAYGROUND = part('api', 'rsctl sends requests, but has no editor for them.');

export const TOP_LEVEL: RouteTable = {
  home: { path: '', command: LANDING },
  ...sharing(
    { hasSecrets: true },
    {
      login: { path: 'login', title: 'Sign in', command: whole('auth login') },
      'totp-setup': { path: 'totp/setup', title: 'Set up MFA', command: whole('mfa setup') },
      'totp-admin-flow': {
        path: 'totp/admin_flow',
        title: 'Set up MFA for the account',
        command: whole('mfa-policy get'),
      },
      'reset-password': { path: 'reset_password', command: whole('auth update-password') },
      'sso-request': { path: 'sso/request', title: 'SSO sign-in', command: whole('auth login --web') },
      'sso-request-test': {
        path: 'sso/request_test',
        title: 'SSO test',
        command: part('auth test-sso', 'The API tests a sign-in only through a browser.'),
      },
      'sso-wizard': {
        path: 'sso_wizard',
        title: 'Set up SSO',
        access: 'authDomains',
        command: whole('identity-provider add'),
      },
      'sso-redirect': {
        path: 'security/temp_sso_redirect',
        redirect: { summary: 'Onward, after an SSO sign-in' },
      },
      'support-access-login': { path: 'support_access_login', access: 'supportAccess' },
      'oauth-authorize': { path: 'oauth_authorize', title: 'Authorize an application' },
      'setup-oauth': {
        path: 'setup_oauth',
        redirect: { summary: 'Back to the set-up of Atlassian or Salesforce' },
      },
      'o365-add-apps': {
        path: 'o365/add_apps',
        title: 'Add Microsoft 365 apps',
        access: 'm365Setup',
        command: part('m365-app add', 'rsctl adds one app at a time.'),
      },
      'o365-app-management': {
        path: 'o365/app_management',
        title: 'Microsoft 365 apps',
        command: whole('m365-app list'),
        access: 'm365Setup',
      },
      'setup-azure': {
        path: 'setup_azure',
        title: 'Set up Azure',
        access: 'azureSetup',
        command: part(
          'cloud-account add --kind azure',
          'rsctl adds one subscription at a time, and no management group.',
        ),
      },
      'setup-gcp': {
        path: 'setup_gcp',
        title: 'Set up GCP',
        access: 'gcpSetup',
        command: part('cloud-account add --kind gcp', 'rsctl adds one project at a time.'),
      },
      'cross-account-pairing': {
        path: 'cross_account_pairing',
        access: 'crossAccountPairing',
        command: whole('account-pair list'),
      },
    },
  ),
  'account-on-hold': { path: 'account_on_hold' },
  whoami: { path: 'whoami', title: 'Who am I', command: whole('whoami') },
  playground: { path: 'playground', command: PLAYGROUND },
  'org-switch': { path: 'org_switch', title: 'Switch organization', command: whole('org switch') },
  'cdm-deeplink': {
    path: 'cdm_deeplink',
    title: 'Link to a cluster',
    query: ['cluster_id', 'target', 'cluster_url', 'is_cdm_file_download'],
    values: { is_cdm_file_download: ['true'] },
    redirect: { summary: "The cluster's own console, or a file on it" },
    within: { cluster: 'cluster_id' },
  },
  'rsc-upgrade': {
    path: 'rsc_upgrade',
    title: 'Upgrade',
    command: whole('license convert'),
  },
  'sla-prep-campaign': {
    path: 'sla_prep_campaign',
    title: 'Prepare SLA domains',
    access: 'slaUpgrade',
    command: part('sla local', 'rsctl says what keeps each from `sla upgrade`, but does not mend it.'),
  },
  'landing-page': {
    path: 'landing_page/redirect',
    redirect: { summary: "The user's landing page" },
    command: LANDING,
  },
  snapshot: {
    path: 'snapshot/:snapshotId',
    access: 'inventory',
    redirect: { summary: "The snapshot, on its workload's page" },
    command: whole('snapshot get :snapshotId'),
  },
  notification: {
    path: 'notification_redirect/:resource_type',
    aliases: ['notification_redirect/:resource_type/:resource_id{/:event_type}'],
    query: ['resource_id', 'event_type'],
    values: { resource_type: Object.keys(NOTIFIED) },
    takesAnySpelling: true,
    redirect: { summary: 'What the notification is about', to: notifiedPage },
    command: part('event list', 'rsctl gives the command of the page that it leads to.'),
  },
  ...sharing(INFERRED, {
    search: { path: 'search', command: whole('search list') },
    insights: {
      path: 'insights',
      command: part('insight list', 'The API has insights only for identities and sensitive objects.'),
    },
    help: { path: 'help_center', title: 'Help center', command: whole('help-article list') },
    inbox: { path: 'inbox' },
    'release-notes': { path: 'release_notes', command: whole('help-article release-notes') },
    eula: {
      path: 'eula',
      title: 'License agreement',
      command: part('license eula', 'The API cannot show or accept the agreement.'),
    },
    trials: { path: 'trials' },
    assistant: { path: 'assistant', access: 'chatbots' },
    'not-authorized': { path: 'not_authorized' },
    forbidden: { path: 'forbidden' },
    'not-found': { path: 'not_found' },
  }),
};

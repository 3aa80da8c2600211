import {
  INFERRED,
  pages,
  part,
  sharing,
  varying,
  whole,
  type Params,
  type RouteSpec,
  type RouteTable,
} from '../route';
import { PLAYGROUND } from './top-level';

/** By licence group, the products that have a page. */
const PRODUCTS = {
  datacenter: ['e1000', 'thirdPartyhardware', 'securityApps'],
  m365: ['m365', 'securityApps'],
  cloud: ['cloud', 'securityApps'],
  virtual: ['edge', 'rvc'],
  ncd: ['ncd'],
};
const tab = ['license', 'usage'];

/** The word for each product that `license terms` and `license capacity` take. */
const CLUSTER_PRODUCTS: Params = {
  e1000: 'e1000',
  thirdPartyhardware: 'third-party-hardware',
  cloud: 'cloud',
  edge: 'edge',
  rvc: 'virtual-cluster',
};

const clusterLicense = (word: string, shown?: string) =>
  shown === 'usage'
    ? part(`license capacity --product ${word}`, 'rsctl shows no history of usage.')
    : whole(`license terms ${word}`);

function licenseCommand({ product = '', tab: shown }: Params) {
  const word = CLUSTER_PRODUCTS[product];
  if (word) return clusterLicense(word, shown);
  return product === 'm365'
    ? part('license m365', 'rsctl shows no history of usage.')
    : part('license list', 'rsctl shows no usage of this product.');
}

const licenses = Object.entries(PRODUCTS).map(([group, product]): [string, RouteSpec] => [
  `license-${group}`,
  {
    path: `settings/licenses/${group}/:product{/:tab}`,
    values: { product, tab },
    access: 'licenses',
    command: licenseCommand({ product: product[0] ?? '', tab: 'usage' }),
    commandFor: licenseCommand,
  },
]);

const POLICY = { access: 'securityPolicy' } as const;
const DOMAINS = { access: 'authDomains' } as const;
const providers = { ...DOMAINS, command: whole('identity-provider list') };
const preference = { command: whole('config list') };

export const SETTINGS: RouteTable = {
  settings: { path: 'settings', command: whole('settings dashboard') },
  ...pages('settings', 'settings', {
    cloud_accounts: {
      command: part('cloud-account list', 'The API cannot add AWS organizations or OCI.'),
    },
    snapshots: { command: part('unmanaged-object list', 'rsctl has the legal holds in `legal-hold list`.') },
    'snapshots/retention': { command: part('unmanaged-object list', 'rsctl does not list cloud workloads.') },
    'snapshots/legal_hold': { command: whole('legal-hold list') },
    archival_storage: {
      access: 'archivalLocations',
      command: part('archival-location list', 'rsctl does not set cloud compute in Azure, or add tape.'),
    },
    cloud_vault: {
      access: 'storageSettings',
      command: part('archival-location vault', 'rsctl does not show forecasts.'),
    },
    data_sources: {
      command: part(
        'source list',
        'The API cannot add Proxmox, OLVM, OpenStack, Cloud Director, Informix or Okta.',
      ),
    },
    identity_providers: providers,
    clusters: {
      access: 'clusters',
      command: part('cluster list', 'rsctl does not add or remove nodes and disks.'),
    },
    customer_support: { command: part('support status', 'The API cannot open or list cases.') },
    radar: { command: whole('anomaly-detection list') },
    notifications: {
      access: 'notifications',
      command: part('email-digest list', 'rsctl has the other kinds in `webhook`, `syslog-rule` and `snmp`.'),
    },
    'notifications/emails': {
      access: 'emailSettings',
      command: part('email-digest list', 'The API cannot set the mail server.'),
    },
    'notifications/snmp': {
      access: 'snmp',
      command: whole('snmp list'),
    },
    'notifications/syslog': {
      access: 'syslog',
      command: whole('syslog-rule list'),
    },
    'notifications/webhooks': {
      access: 'webhooks',
      command: part('webhook list', 'The API cannot save a template.'),
    },
    system_tags: { access: 'tags' },
    groups: { command: part('sso-group list', 'The API cannot delete a group.') },
    integrations: { command: part('integration list', 'The API cannot set up SailPoint.') },
    users_access: { access: 'users', command: whole('user list') },
    security: { command: part('password-policy get', 'rsctl has a noun for each of its other pages.') },
    on_prem: {},
    organizations: {
      access: 'organizations',
      command: part('org list', 'The API cannot change quotas, which `org quotas` shows.'),
    },
    api_playground: { command: PLAYGROUND },
  }),
  'replication-pairings': {
    path: 'settings/replication_pairings{/:sourceClusterId}',
    command: part(
      'replication-pair list --cluster :sourceClusterId',
      'rsctl has the throttles in `cluster throttles`.',
    ),
    within: { cluster: 'sourceClusterId' },
  },
  licenses: {
    path: 'settings/licenses{/:version}',
    values: { version: ['v1', 'v2'] },
    access: 'licenses',
    command: part('license list', 'rsctl shows usage only for cluster products and Microsoft 365.'),
  },
  preferences: { path: 'settings/preferences', aliases: ['preferences'], access: 'systemPreferences' },
  'remote-configs': { path: 'settings/remote_configs', aliases: ['remote_configs'] },
  migration: {
    path: 'settings/rscMigration',
    aliases: ['rscMigration'],
    access: 'migration',
    command: part('migration reports', "The API can copy a cluster's reports, but not its roles."),
  },
  'quorum-authorization': {
    path: 'settings/quorum_authorization',
    aliases: ['quorum_authorization'],
    access: 'quorumConfiguration',
    command: part('quorum get', 'rsctl has its policies in `quorum-policy`.'),
  },
  'support-tunnel': {
    path: 'support_tunnel',
    command: part('support tunnels', 'rsctl shows the tunnels of one cluster at a time.'),
  },
  'user-preferences': {
    path: 'user_preferences',
    command: part('config list', 'rsctl has MFA in `mfa`, and the password in `user change-password`.'),
  },
  ...pages('user', 'user_preferences', {
    appearance: preference,
    date_time: preference,
    landing_page: preference,
    language: preference,
    my_devices: { command: part('mfa passkeys', 'The API cannot add or remove a passkey.') },
    authorized_apps: {},
    mfa: { command: whole('mfa get') },
    password_settings: { command: whole('user change-password') },
  }),
  ...sharing(INFERRED, {
    ...Object.fromEntries(licenses),
    'license-appliance': {
      path: 'settings/licenses/datacenter/:"product"Appliance{/:tab}',
      values: { tab },
      access: 'licenses',
      command: part('license terms appliance', 'The API has all appliances as one product.'),
      commandFor: ({ tab: shown }) =>
        part(clusterLicense('appliance', shown).line, 'The API has all appliances as one product.'),
    },
    ...pages('settings', 'settings', {
      assistant: { access: 'assistantSettings' },
      replication_targets: {
        command: part('replication-pair list', 'rsctl shows targets as pairs of clusters.'),
      },
      'replication_pairings/add': {
        command: whole('replication-pair create'),
      },
      guest_os: {
        command: part(
          'guest-credential list',
          'rsctl has the automatic deployment of the agent in `agent deployment`.',
        ),
      },
      tag_rules: { command: whole('tag-rule list') },
      'system_tags/assign': { access: 'tags' },
      'organizations/create': {
        access: 'organizations',
        command: part('org create', 'The API cannot set quotas, and rsctl adds only administrators.'),
      },
    }),
    'archival-location': {
      path: 'settings/archival_storage/:archivalLocationId',
      command: part(
        'archival-location get :archivalLocationId',
        'rsctl has its key in `encryption archives`, and no cloud compute in Azure.',
      ),
      access: 'archivalLocations',
    },
    'replication-pairing-edit': {
      path: 'settings/replication_pairings/:sourceClusterId/edit',
      within: { cluster: 'sourceClusterId' },
      command: whole('replication-pair list --cluster :sourceClusterId'),
    },
    ...pages('integration', 'settings/integrations', {
      purview: { command: whole('integration list --type microsoft-purview') },
      identity_threat_protection: {
        command: whole('integration list --type crowd-strike,microsoft-defender,okta'),
      },
      itsm: { access: 'ticketing', command: whole('integration list --type servicenow-itsm') },
      dlp: {
        command: part(
          'integration list --type data-loss-prevention',
          'rsctl takes no NAS share as the target.',
        ),
      },
    }),
    ...pages('access', 'settings/users_access', {
      service_accounts: {
        access: 'serviceAccounts',
        command: whole('service-account list'),
      },
      local_users: {
        access: 'users',
        command: whole('user list --domain local'),
      },
      sso_users: { access: 'users', command: whole('user list --domain sso') },
      role_migration: {
        access: 'roles',
        command: part('migration roles', "The API cannot move a cluster's roles."),
      },
    }),
    'access-roles': {
      path: 'settings/users_access/roles{/:roleId}',
      access: 'roles',
      about: { role: 'roleId' },
      command: part('role list', 'The API cannot scope a role by tags.'),
    },
    certificates: {
      path: 'settings/security/certificates{/:certificateId}',
      access: 'certificates',
      about: { certificate: 'certificateId' },
      command: part('certificate list', 'rsctl does not schedule a rotation.'),
    },
    'certificate-requests': {
      path: 'settings/security/csrs{/:csrId}',
      access: 'certificates',
      about: { csr: 'csrId' },
      command: whole('csr list'),
    },
    'security-encryption': {
      path: 'settings/security/encryption_management{/:tab}',
      values: { tab: ['archives', 'clusters', 'kms', 'node_key_rotation'] },
      ...varying('tab', part('encryption clusters', 'The API cannot set up key servers or rotate keys.'), {
        archives: part(
          'encryption archives',
          'The API gives the key of only some kinds of location, and changes none.',
        ),
      }),
    },
    ...pages('security', 'settings/security', {
      account_lockout: {
        ...POLICY,
        command: whole('lockout-policy get'),
      },
      cors: { access: 'cors' },
      federated_login: {
        ...POLICY,
        command: part('identity-provider federation', 'The API cannot change it.'),
      },
      identity_provider: providers,
      ip_allowlist: { ...POLICY, command: whole('ip-allowlist list') },
      ldap: { ...DOMAINS, command: whole('ldap list') },
      mfa_login: {
        ...POLICY,
        command: part('mfa-policy get', 'rsctl has the passkey settings in `passkey-policy`.'),
      },
      password_policy: { ...POLICY, command: whole('password-policy get') },
      policy_banners: { access: 'policyBanners' },
      retention_lock: {},
      session_management: { ...POLICY, command: whole('session-policy get') },
      sso: providers,
      support_access: { access: 'supportAccess', command: whole('support-access list') },
      key_management_setup: {},
    }),
  }),
};

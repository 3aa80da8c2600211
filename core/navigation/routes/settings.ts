import { INFERRED, pages, part, sharing, whole, type RouteSpec, type RouteTable } from '../route';

/** By licence group, the products that have a page. */
const PRODUCTS = {
  datacenter: ['e1000', 'thirdPartyhardware', 'securityApps'],
  m365: ['m365', 'securityApps'],
  cloud: ['cloud', 'securityApps'],
  virtual: ['edge', 'rvc'],
  ncd: ['ncd'],
};
const tab = ['license', 'usage'];

const licenses = Object.entries(PRODUCTS).map(([group, product]): [string, RouteSpec] => [
  `license-${group}`,
  { path: `settings/licenses/${group}/:product{/:tab}`, values: { product, tab }, access: 'licenses' },
]);

const NOTIFY = { access: 'notifications' };
const USERS = { access: 'users' };
const preference = { command: whole('config list') };

export const SETTINGS: RouteTable = {
  settings: { path: 'settings' },
  ...pages('settings', 'settings', {
    cloud_accounts: {},
    snapshots: {},
    'snapshots/retention': {},
    'snapshots/legal_hold': {},
    archival_storage: { access: 'storage-settings' },
    cloud_vault: { access: 'storage-settings' },
    data_sources: {},
    identity_providers: {},
    clusters: { command: part('cluster list', 'Does not change settings.') },
    customer_support: {},
    radar: {},
    notifications: NOTIFY,
    'notifications/emails': NOTIFY,
    'notifications/snmp': NOTIFY,
    'notifications/syslog': NOTIFY,
    'notifications/webhooks': NOTIFY,
    system_tags: { access: 'tags' },
    groups: {},
    integrations: {},
    users_access: USERS,
    security: {},
    on_prem: {},
    organizations: { access: 'organizations' },
    api_playground: {},
  }),
  'replication-pairings': { path: 'settings/replication_pairings{/:sourceClusterId}', within: { cluster: 'sourceClusterId' } },
  licenses: { path: 'settings/licenses{/:version}', values: { version: ['v1', 'v2'] }, access: 'licenses' },
  preferences: { path: 'settings/preferences', aliases: ['preferences'], access: 'system-preferences' },
  'remote-configs': { path: 'settings/remote_configs', aliases: ['remote_configs'] },
  migration: { path: 'settings/rscMigration', aliases: ['rscMigration'], access: 'migration' },
  'quorum-authorization': { path: 'settings/quorum_authorization', aliases: ['quorum_authorization'], access: 'quorum' },
  'user-preferences': { path: 'user_preferences', command: part('config list', 'No devices, apps, MFA or password.') },
  ...pages('user', 'user_preferences', {
    appearance: preference,
    date_time: preference,
    landing_page: preference,
    language: preference,
    my_devices: {},
    authorized_apps: {},
    mfa: {},
    password_settings: {},
  }),
  ...sharing(INFERRED, {
    ...Object.fromEntries(licenses),
    'license-appliance': { path: 'settings/licenses/datacenter/:"product"Appliance{/:tab}', values: { tab }, access: 'licenses' },
    ...pages('settings', 'settings', {
      assistant: { access: 'assistant-settings' },
      replication_targets: {},
      'replication_pairings/add': {},
      guest_os: {},
      tag_rules: {},
      'system_tags/assign': { access: 'tags' },
      'organizations/create': { access: 'organizations' },
    }),
    'archival-location': { path: 'settings/archival_storage/:archivalLocationId', access: 'storage-settings' },
    'replication-pairing-edit': { path: 'settings/replication_pairings/:sourceClusterId/edit', within: { cluster: 'sourceClusterId' } },
    ...pages('integration', 'settings/integrations', { purview: {}, identity_threat_protection: {}, itsm: { access: 'ticketing' }, dlp: {} }),
    ...pages('access', 'settings/users_access', { service_accounts: USERS, local_users: USERS, sso_users: USERS, role_migration: USERS }),
    'access-roles': { path: 'settings/users_access/roles{/:roleId}', ...USERS },
    certificates: { path: 'settings/security/certificates{/:certificateId}', ...USERS },
    'certificate-requests': { path: 'settings/security/csrs{/:csrId}', ...USERS },
    'security-encryption': {
      path: 'settings/security/encryption_management{/:tab}',
      values: { tab: ['archives', 'clusters', 'kms', 'node_key_rotation'] },
    },
    ...pages('security', 'settings/security', {
      account_lockout: USERS,
      cors: USERS,
      federated_login: USERS,
      identity_provider: USERS,
      ip_allowlist: USERS,
      ldap: USERS,
      mfa_login: USERS,
      password_policy: USERS,
      policy_banners: { access: 'policy-banners' },
      retention_lock: {},
      session_management: USERS,
      sso: USERS,
      support_access: {},
      key_management_setup: {},
    }),
  }),
};

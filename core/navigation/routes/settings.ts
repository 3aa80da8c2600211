import {
  INFERRED,
  pages,
  part,
  sharing,
  whole,
  type Params,
  type RouteSpec,
  type RouteTable,
} from '../route';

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
    ? part(`license capacity --product ${word}`, 'No history of usage.')
    : whole(`license terms ${word}`);

function licenseCommand({ product = '', tab: shown }: Params) {
  const word = CLUSTER_PRODUCTS[product];
  if (word) return clusterLicense(word, shown);
  return product === 'm365'
    ? part('license m365', 'No history of usage.')
    : part('license list', 'Shows no usage of this product.');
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
      command: part('cloud-account list', 'Does not add AWS organizations or OCI.'),
    },
    snapshots: { command: part('unmanaged-object list', 'Legal holds are in legal-hold.') },
    'snapshots/retention': { command: part('unmanaged-object list', 'Does not list cloud workloads.') },
    'snapshots/legal_hold': { command: whole('legal-hold list') },
    archival_storage: {
      access: 'archivalLocations',
      command: part('archival-location list', 'Does not set cloud compute in Azure, or add tape.'),
    },
    cloud_vault: {
      access: 'storageSettings',
      command: part('archival-location vault', 'Does not show forecasts.'),
    },
    data_sources: {
      command: part('source list', 'Does not add Proxmox, OLVM, OpenStack, Cloud Director or Informix.'),
    },
    identity_providers: providers,
    clusters: {
      access: 'clusters',
      command: part('cluster list', 'Does not add or remove nodes and disks.'),
    },
    customer_support: { command: part('support status', 'Does not open or list cases.') },
    radar: { command: whole('anomaly-detection list') },
    notifications: {
      access: 'notifications',
      command: part('email-digest list', 'The other kinds are in webhook, syslog-rule and snmp.'),
    },
    'notifications/emails': {
      access: 'emailSettings',
      command: part('email-digest list', 'Does not set the mail server.'),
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
      command: part('webhook list', 'Does not save templates.'),
    },
    system_tags: { access: 'tags' },
    groups: { command: part('sso-group list', 'Does not delete a group.') },
    integrations: { command: part('integration list', 'Does not set up SailPoint.') },
    users_access: { access: 'users', command: whole('user list') },
    security: { command: part('password-policy get', 'Each of its other pages has a noun of its own.') },
    on_prem: {},
    organizations: {
      access: 'organizations',
      command: part('org list', 'Does not show or change quotas.'),
    },
    api_playground: {},
  }),
  'replication-pairings': {
    path: 'settings/replication_pairings{/:sourceClusterId}',
    command: part('replication-pair list', 'Throttles are in `cluster throttles`.'),
    within: { cluster: 'sourceClusterId' },
  },
  licenses: {
    path: 'settings/licenses{/:version}',
    values: { version: ['v1', 'v2'] },
    access: 'licenses',
    command: part('license list', 'Shows usage only for cluster products and Microsoft 365.'),
  },
  preferences: { path: 'settings/preferences', aliases: ['preferences'], access: 'systemPreferences' },
  'remote-configs': { path: 'settings/remote_configs', aliases: ['remote_configs'] },
  migration: {
    path: 'settings/rscMigration',
    aliases: ['rscMigration'],
    access: 'migration',
    command: part('migration reports', 'Copies reports. Of roles it shows only the state.'),
  },
  'quorum-authorization': {
    path: 'settings/quorum_authorization',
    aliases: ['quorum_authorization'],
    access: 'quorumConfiguration',
    command: part('quorum get', 'Its policies are in quorum-policy.'),
  },
  'support-tunnel': {
    path: 'support_tunnel',
    command: part('support status', 'Tunnels are in `support tunnels`, one cluster at a time.'),
  },
  'user-preferences': {
    path: 'user_preferences',
    command: part('config list', 'MFA is in mfa, and the password in user.'),
  },
  ...pages('user', 'user_preferences', {
    appearance: preference,
    date_time: preference,
    landing_page: preference,
    language: preference,
    my_devices: { command: part('mfa passkeys', 'Does not add or remove a passkey.') },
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
      command: part('license terms appliance', 'Covers all appliances together.'),
      commandFor: ({ tab: shown }) =>
        part(clusterLicense('appliance', shown).line, 'Covers all appliances together.'),
    },
    ...pages('settings', 'settings', {
      assistant: { access: 'assistantSettings' },
      replication_targets: { command: part('replication-pair list', 'Shows targets as pairs of clusters.') },
      'replication_pairings/add': {
        command: part('replication-pair list', 'Add one with `replication-pair create`.'),
      },
      guest_os: {
        command: part('guest-credential list', 'Automatic deployment of the agent is in `agent deployment`.'),
      },
      tag_rules: { command: whole('tag-rule list') },
      'system_tags/assign': { access: 'tags' },
      'organizations/create': {
        access: 'organizations',
        command: part('org create', 'No quotas, and only administrators as members.'),
      },
    }),
    'archival-location': {
      path: 'settings/archival_storage/:archivalLocationId',
      command: part(
        'archival-location get :archivalLocationId',
        'Not its encryption, or cloud compute in Azure.',
      ),
      access: 'archivalLocations',
    },
    'replication-pairing-edit': {
      path: 'settings/replication_pairings/:sourceClusterId/edit',
      within: { cluster: 'sourceClusterId' },
      command: part(
        'replication-pair list --cluster :sourceClusterId',
        'Change one with `replication-pair edit`.',
      ),
    },
    ...pages('integration', 'settings/integrations', {
      purview: { command: whole('integration list --type microsoft-purview') },
      identity_threat_protection: {
        command: whole('integration list --type crowd-strike,microsoft-defender,okta'),
      },
      itsm: { access: 'ticketing', command: whole('integration list --type servicenow-itsm') },
      dlp: {
        command: part('integration list --type data-loss-prevention', 'Takes no NAS share as the target.'),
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
        command: part('migration roles', "Does not move a cluster's roles."),
      },
    }),
    'access-roles': {
      path: 'settings/users_access/roles{/:roleId}',
      access: 'roles',
      about: { role: 'roleId' },
      command: part('role list', 'Does not edit roles that are scoped by tags.'),
    },
    certificates: {
      path: 'settings/security/certificates{/:certificateId}',
      access: 'certificates',
      command: part('certificate list', 'Does not schedule a rotation.'),
    },
    'certificate-requests': {
      path: 'settings/security/csrs{/:csrId}',
      access: 'certificates',
      about: { csr: 'csrId' },
      command: whole('csr list'),
    },
    'security-encryption-archives': {
      path: 'settings/security/encryption_management/archives',
      access: 'archivalLocations',
      command: part('encryption archives', 'Only reads, and not the keys of every kind of location.'),
    },
    'security-encryption': {
      path: 'settings/security/encryption_management{/:tab}',
      values: { tab: ['clusters', 'kms', 'node_key_rotation'] },
      command: part('encryption clusters', 'Only reads, and only counts key servers.'),
    },
    ...pages('security', 'settings/security', {
      account_lockout: {
        ...POLICY,
        command: whole('lockout-policy get'),
      },
      cors: { access: 'cors' },
      federated_login: { ...POLICY, command: part('identity-provider federation', 'Only reads.') },
      identity_provider: providers,
      ip_allowlist: { ...POLICY, command: whole('ip-allowlist list') },
      ldap: { ...DOMAINS, command: whole('ldap list') },
      mfa_login: {
        ...POLICY,
        command: part('mfa-policy get', 'The passkey settings are in passkey-policy.'),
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

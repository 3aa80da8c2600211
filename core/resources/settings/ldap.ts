import { present } from '#core/base/collections';
import { bool, defineResource, named, num, pagedQuery, str, type NodeOf } from '#core/model';

const directories = pagedQuery(
  'ldapIntegrationConnection',
  {},
  {
    ...named,
    baseDn: str,
    bindUserName: str,
    dynamicDnsName: str,
    isTotpEnforced: bool,
    userSearchFilter: str,
    groupSearchFilter: str,
    ldapServers: [{ hostname: str, port: num, useTls: bool }],
  },
);

export default defineResource<NodeOf<typeof directories>>()({
  name: 'ldap',
  title: 'LDAP directories',
  room: 'settings',
  summary: 'LDAP directories that users sign in through',
  examples: ['ldap list', 'ldap get corp'],
  access: 'authDomains',
  route: 'settings/security/ldap',
  isId: () => true,
  list: ({ api }) => api.pages(directories, {}),
  fields: {
    id: (directory) => directory.id,
    name: (directory) => directory.name,
    servers: {
      kind: 'list',
      value: ({ ldapServers }) =>
        present(ldapServers).map(
          ({ hostname, port, useTls }) => `${useTls ? 'ldaps' : 'ldap'}://${hostname}:${port}`,
        ),
    },
    dnsName: (directory) => directory.dynamicDnsName,
    baseDn: { label: 'Base DN', value: (directory) => directory.baseDn },
    bindUser: (directory) => directory.bindUserName,
    isMfaEnforced: { kind: 'boolean', value: (directory) => directory.isTotpEnforced },
    userFilter: (directory) => directory.userSearchFilter,
    groupFilter: (directory) => directory.groupSearchFilter,
  },
  columns: ['name', 'servers', 'isMfaEnforced', 'baseDn'],
});

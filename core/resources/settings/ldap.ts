import { defineResource } from '#core/model';
import { actions } from './ldap/actions';
import { directories, urlsOf, type Directory } from './ldap/read';

export default defineResource<Directory>()({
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
    servers: { kind: 'list', value: urlsOf },
    dnsName: (directory) => directory.dynamicDnsName,
    baseDn: { label: 'Base DN', value: (directory) => directory.baseDn },
    bindUser: (directory) => directory.bindUserName,
    isMfaEnforced: { kind: 'boolean', value: (directory) => directory.isTotpEnforced },
    userFilter: (directory) => directory.userSearchFilter,
    groupFilter: (directory) => directory.groupSearchFilter,
  },
  columns: ['name', 'servers', 'isMfaEnforced', 'baseDn'],
  actions,
});

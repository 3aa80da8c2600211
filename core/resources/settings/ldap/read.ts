import { present } from '#core/base/collections';
import { bool, named, num, pagedQuery, str, type NodeOf } from '#core/model';

export const directories = pagedQuery(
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
    trustedCerts: str,
    userNameAttr: str,
    groupMembershipAttr: str,
    groupMemberAttr: str,
    ldapServers: [{ hostname: str, port: num, useTls: bool }],
  },
);

export type Directory = NodeOf<typeof directories>;

export const urlsOf = ({ ldapServers }: Directory) =>
  present(ldapServers).map(
    ({ hostname, port, useTls }) => `${useTls ? 'ldaps' : 'ldap'}://${hostname}:${port}`,
  );

import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { requireSecret } from '#core/engine/read/secret';
import { bool, change, defineAction, defineUntargetedAction, mutation, str, type Session } from '#core/model';
import type { Values } from '#core/model/input';
import { createdId, differences, given, requireSome } from '../people/shared';
import { directories, urlsOf, type Directory } from './read';

const writeDirectory = mutation(
  'updateLdapIntegration',
  {
    id: 'UUID',
    name: 'String!',
    bindUserName: 'String!',
    bindUserPassword: 'String!',
    baseDn: 'String',
    trustedCerts: 'String',
    dynamicDnsName: 'String',
    ldapServers: '[LdapServerInput!]',
    userSearchFilter: 'String',
    userNameAttr: 'String',
    groupMembershipAttr: 'String',
    groupSearchFilter: 'String',
    groupMemberAttr: 'String',
  },
  str,
);
const removeDirectory = mutation('removeLdapIntegration', { id: 'UUID!' }, bool);
const enforceMfa = mutation('setLdapMfaSetting', { input: 'SetLdapMfaSettingInput!' }, bool);

const access = 'authDomains';
const WAY_BACK = 'Make sure that a local administrator can still sign in.';
const inputs = {
  name: { type: 'text', help: 'Its name' },
  server: { type: 'text', many: true, help: 'A server, such as ldaps://dc1.example.com' },
  dnsName: { type: 'text', help: 'A domain whose DNS records name the servers' },
  caFile: { type: 'file', help: "The certificates that sign the servers', as PEM" },
  bindUser: { type: 'text', help: 'The account that searches the directory' },
  passwordFile: { type: 'secret', help: "A file with that account's password" },
  baseDn: { type: 'text', help: 'Where searches begin' },
  userFilter: { type: 'text', help: 'The search filter for users' },
  groupFilter: { type: 'text', help: 'The search filter for groups' },
  nameAttribute: { type: 'text', help: "The attribute with a user's name" },
  membershipAttribute: { type: 'text', help: "The attribute with a user's groups" },
  memberAttribute: { type: 'text', help: "The attribute with a group's members" },
} as const;
const steps = [
  { title: 'Directory', inputs: ['name', 'server', 'dnsName', 'caFile'] },
  { title: 'Account', inputs: ['bindUser', 'passwordFile'] },
  {
    title: 'Search',
    inputs: [
      'baseDn',
      'userFilter',
      'groupFilter',
      'nameAttribute',
      'membershipAttribute',
      'memberAttribute',
    ],
  },
] as const;

function serverOf(text: string) {
  const [, scheme, hostname, port] =
    /^(ldaps?):\/\/([\w.-]+|\[[\da-f:]+\])(?::([1-9]\d*))?\/?$/i.exec(text) ?? [];
  if (!hostname || Number(port) > 65_535)
    throw usageError('A server is written as ldaps://host or ldap://host, with a port if need be.');
  const useTls = scheme?.toLowerCase() === 'ldaps';
  return { hostname, port: Number(port ?? (useTls ? 636 : 389)), useTls };
}

const merged = (old: Directory, asked: Partial<Values<typeof inputs>>) => ({
  name: given(asked.name ?? old.name, 'its name'),
  bindUserName: given(asked.bindUser ?? old.bindUserName, 'its bind user'),
  ldapServers:
    asked.server?.map(serverOf) ??
    present(old.ldapServers).map(({ hostname, port, useTls }) => ({ hostname, port, useTls })),
  dynamicDnsName: asked.dnsName ?? old.dynamicDnsName,
  trustedCerts: asked.caFile ?? old.trustedCerts,
  baseDn: asked.baseDn ?? old.baseDn,
  userSearchFilter: asked.userFilter ?? old.userSearchFilter,
  groupSearchFilter: asked.groupFilter ?? old.groupSearchFilter,
  userNameAttr: asked.nameAttribute ?? old.userNameAttr,
  groupMembershipAttr: asked.membershipAttribute ?? old.groupMembershipAttr,
  groupMemberAttr: asked.memberAttribute ?? old.groupMemberAttr,
});

const readable = (values: Directory) => ({
  ...merged(values, {}),
  ldapServers: urlsOf(values).join(', '),
  trustedCerts: !!values.trustedCerts,
});
const reread = async ({ api }: Session, id: unknown) =>
  (await api.all(directories, {})).find((one) => one.id === id);

async function write(session: Session, old: Directory, asked: Values<typeof inputs>) {
  const next = merged(old, asked);
  if (next.ldapServers.length === 0 && !next.dynamicDnsName) throw usageError('Give --server or --dns-name.');
  if (
    asked.caFile !== undefined &&
    (asked.caFile.includes('PRIVATE KEY') || !asked.caFile.includes('BEGIN CERTIFICATE'))
  )
    throw usageError('--ca-file must hold PEM certificates, and no key.');
  const bindUserPassword = await requireSecret(
    session,
    asked.passwordFile,
    'passwordFile',
    `The password of ${next.bindUserName}`,
  );
  return change(
    writeDirectory,
    { id: old.id, ...next, bindUserPassword },
    {
      summary: `${old.id ? 'Change' : 'Add'} the LDAP directory ${old.name ?? next.name}`,
      target: { id: old.id ?? null, name: old.name ?? next.name },
      facts: {
        ...(old.id
          ? differences(readable(old), readable(next))
          : { Servers: urlsOf(next).join(', ') || next.dynamicDnsName, 'Bind user': next.bindUserName }),
        Certificates: asked.caFile && 'from the file',
      },
      warnings: present([
        next.ldapServers.some(({ useTls }) => !useTls) &&
          'Without ldaps, passwords cross the network unencrypted.',
        !!old.id && `The API cannot test this first, and a mistake locks its users out. ${WAY_BACK}`,
      ]),
      outcome: (id) => ({ data: { id: old.id ?? createdId(id) } }),
      verify: {
        async shows(after, id) {
          const now = await reread(after, old.id ?? id);
          // The console fills in what a new directory leaves out.
          return !!now && (!old.id || Object.keys(differences(readable(now), readable(next))).length === 0);
        },
        lookWith: 'ldap list',
      },
    },
  );
}

const add = defineUntargetedAction({
  summary: 'Add a directory',
  examples: [
    'ldap add labs --server ldaps://dc.labs.example --bind-user svc-ldap --password-file password.txt --yes',
  ],
  risk: 'disruptive',
  access,
  steps,
  inputs: {
    ...inputs,
    name: { ...inputs.name, required: true, positional: true },
    bindUser: { ...inputs.bindUser, required: true },
  },
  async plan(session, asked) {
    if ((await session.api.all(directories, {})).some(({ name }) => name === asked.name))
      throw usageError(`There is already a directory "${asked.name}".`);
    return write(session, {}, asked);
  },
});

const edit = defineAction<Directory>()({
  summary: 'Change a directory, which takes its bind password each time',
  examples: ['ldap edit corp --server ldaps://dc2.acme.example --password-file password.txt --yes'],
  targets: 'one',
  risk: 'destructive',
  access,
  steps,
  inputs,
  plan(session, directory, asked) {
    requireSome(asked);
    return write(session, directory, asked);
  },
});

const setMfa = defineAction<Directory>()({
  summary: "Require MFA of a directory's users, or stop requiring it",
  examples: ['ldap set-mfa corp --no-enforced --yes'],
  risk: 'disruptive',
  access,
  inputs: { enforced: { type: 'boolean', negatable: true, help: 'They must use MFA' } },
  plan(_, { id, name, isTotpEnforced }, { enforced }) {
    if (enforced === undefined) throw usageError('Give --enforced or --no-enforced.');
    if (enforced === isTotpEnforced) return { unchanged: 'It is already set so.' };
    return change(
      enforceMfa,
      { input: { ldapId: id, isTotpEnforced: enforced } },
      {
        summary: `${enforced ? 'Require' : 'Stop requiring'} MFA of the users of ${name}`,
        verify: {
          shows: async (after) => (await reread(after, id))?.isTotpEnforced === enforced,
          lookWith: 'ldap list',
        },
      },
    );
  },
});

const remove = defineAction<Directory>()({
  summary: 'Remove a directory',
  examples: ['ldap remove corp --yes'],
  targets: 'one',
  risk: 'destructive',
  access,
  plan: (_, { id, name }) =>
    change(
      removeDirectory,
      { id: id ?? '' },
      {
        summary: `Remove the LDAP directory ${name}`,
        warnings: [`Its users are locked out. ${WAY_BACK}`],
        verify: { shows: async (after) => !(await reread(after, id)), lookWith: 'ldap list' },
      },
    ),
});

export const actions = { add, edit, 'set-mfa': setMfa, remove };

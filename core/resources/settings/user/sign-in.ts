import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { requireSecret } from '#core/engine/read/secret';
import {
  bool,
  change,
  defineAction,
  defineUntargetedAction,
  idsOf,
  mutation,
  opaque,
  str,
} from '#core/model';
import type { Session } from '#core/model';
import { adminWarnings, checkEmail, createdId, namesOf, roleInput } from '../people/shared';
import {
  access,
  isCaller,
  nameOf,
  requireAnotherOwner,
  requireAnOwnerAfterAll,
  reread,
  userExists,
  withEmail,
  type User,
} from './read';

const createLocal = mutation('createUserWithPassword', { input: 'CreateUserWithPasswordInput!' }, str);
const createSso = mutation('createSsoUsers', { input: 'CreateSsoUsersInput!' }, { userIds: [str] });
const resetPasswords = mutation(
  'resetUsersPasswordsWithUserIds',
  { input: 'ResetUsersPasswordsWithUserIdsInput!' },
  opaque,
);
const lockUsers = mutation('lockUsersByAdmin', { input: 'LockUsersByAdminInput!' }, opaque);
const deleteTotp = mutation('deleteTotpConfigs', { input: 'DeleteTotpConfigsInput!' }, bool);
const enforceTotp = mutation(
  'setUserLevelTotpEnforcement',
  { input: 'SetUserLevelTotpEnforcementInput!' },
  bool,
);
const updateOwner = mutation('updateAccountOwner', { userId: 'String!' }, bool);
const changeOwn = mutation('changeCurrentUserPassword', { input: 'ChangeCurrentUserPasswordInput!' }, opaque);

const showing = (user: User, check: (now: User) => boolean) => ({
  async shows(after: Session) {
    const now = await reread(after, user);
    return !!now && check(now);
  },
  lookWith: 'user list',
});

/** One that is typed unseen is typed twice. */
async function newPassword(session: Session, fromFile: string | undefined, key: string) {
  const password = await requireSecret(session, fromFile, key, 'The new password');
  if (password !== (await requireSecret(session, fromFile, key, 'The new password again')))
    throw usageError('The two passwords differ.');
  return password;
}

const create = defineUntargetedAction({
  summary: 'Create a local user with a first password, or a user of an identity provider',
  examples: [
    'user create kim@acme.example --role "Backup operator" --password-file password.txt --yes',
    'user create kim@acme.example --role "Backup operator" --provider acme-okta --yes',
  ],
  steps: [
    { title: 'User', inputs: ['email', 'role', 'provider'] },
    { title: 'Password', inputs: ['passwordFile'], when: { provider: false } },
  ],
  risk: 'disruptive',
  access,
  inputs: {
    email: { type: 'text', required: true, positional: true, help: 'Their email address' },
    role: { ...roleInput, required: true, help: 'The role' },
    provider: { type: 'reference', to: 'identity-provider', help: 'Where they sign in, if not here' },
    passwordFile: { type: 'secret', help: 'A file with a password, which they must change at once' },
  },
  async plan(session, { email, role, provider, passwordFile }) {
    checkEmail(email);
    if (provider && passwordFile) throw usageError('A user of an identity provider has no password here.');
    const isSame = (user: User) =>
      user.email?.toLowerCase() === email.toLowerCase() &&
      (provider ? user.domainName === provider.name : user.domain === 'LOCAL');
    if ((await withEmail(session, email)).some(isSame))
      throw usageError(`${email} is a user already.`, 'Give them roles with: rsctl user add-role');
    const spec = {
      summary: `Create the user ${email}`,
      target: { id: null, name: email },
      facts: { Roles: namesOf(role).join(', '), Provider: provider?.name },
      warnings: adminWarnings(role),
    };
    const verify = userExists(email);
    if (provider)
      return change(
        createSso,
        { input: { authDomainId: provider.id, roleIds: idsOf(role), userEmails: [email] } },
        {
          ...spec,
          outcome: (reply) => ({ data: { id: createdId(reply.userIds?.[0]) } }),
          verify: { ...verify, shows: (after, reply) => verify.shows(after, reply.userIds?.[0]) },
        },
      );
    const password = await newPassword(session, passwordFile, 'passwordFile');
    return change(
      createLocal,
      { input: { email, password, requirePasswordChange: true, roleIds: idsOf(role) } },
      { ...spec, outcome: (id) => ({ data: { id: createdId(id) } }), verify },
    );
  },
});

const lock = defineAction<User>()({
  summary: 'Stop users from signing in',
  examples: ['user lock contractor@acme.example --yes'],
  risk: 'disruptive',
  access,
  prepare: requireAnOwnerAfterAll,
  async plan(session, user) {
    if (user.lockoutState?.isLocked) return { unchanged: `${nameOf(user)} is locked already.` };
    if (await isCaller(session, user)) throw usageError('This is you, and you could not unlock yourself.');
    await requireAnotherOwner(session, [user]);
    return change(
      lockUsers,
      { input: { userIds: [user.id] } },
      {
        summary: `Lock ${nameOf(user)}`,
        risk: user.isAccountOwner ? 'destructive' : 'disruptive',
        warnings: present([!!user.isAccountOwner && 'This is an owner of the account.']),
        verify: showing(user, (now) => now.lockoutState?.isLocked === true),
      },
    );
  },
});

const resetPassword = defineAction<User>()({
  summary: 'Reset the passwords of local users',
  examples: ['user reset-password sam@acme.example --yes'],
  risk: 'disruptive',
  access,
  refuses: (user) => (user.domain === 'LOCAL' ? undefined : 'only a local user has a password here.'),
  inputs: { keepSessions: { type: 'boolean', help: 'Leave them signed in where they are' } },
  plan: (_, user, { keepSessions }) =>
    change(
      resetPasswords,
      { input: { userIds: [user.id], invalidateAllSessions: !keepSessions } },
      {
        summary: `Reset the password of ${nameOf(user)}`,
        warnings: keepSessions ? [] : ['They are signed out everywhere.'],
      },
    ),
});

const resetMfa = defineAction<User>()({
  summary: "Forget users' authenticator apps, as when a phone is lost",
  examples: ['user reset-mfa contractor@acme.example --yes'],
  risk: 'disruptive',
  access,
  plan(_, user) {
    if (user.totpStatus?.isEnabled === false) return { unchanged: `${nameOf(user)} has no authenticator.` };
    return change(
      deleteTotp,
      { input: { userIds: [user.id] } },
      {
        summary: `Reset the MFA of ${nameOf(user)}`,
        warnings: ['Until they set it up again, their password is enough to sign in.'],
        verify: showing(user, (now) => now.totpStatus?.isEnabled === false),
      },
    );
  },
});

const setMfa = defineAction<User>()({
  summary: 'Require MFA of users, or stop requiring it',
  examples: ['user set-mfa sam@acme.example --enforced --yes'],
  risk: 'disruptive',
  access,
  inputs: { enforced: { type: 'boolean', negatable: true, help: 'They must use MFA' } },
  plan(_, user, { enforced }) {
    if (enforced === undefined) throw usageError('Give --enforced or --no-enforced.');
    if (user.totpStatus?.isEnforcedUserLevel === enforced) return { unchanged: 'It is already set so.' };
    return change(
      enforceTotp,
      { input: { userIds: [user.id], isEnforced: enforced } },
      {
        summary: `${enforced ? 'Require' : 'Stop requiring'} MFA of ${nameOf(user)}`,
        verify: showing(user, (now) => now.totpStatus?.isEnforcedUserLevel === enforced),
      },
    );
  },
});

const makeOwner = defineAction<User>()({
  summary: 'Make a user the owner of the account',
  examples: ['user make-owner contractor@acme.example --yes'],
  targets: 'one',
  risk: 'destructive',
  access,
  refuses: (user) => (user.lockoutState?.isLocked ? 'a locked user could not act as the owner.' : undefined),
  plan(_, user) {
    if (user.isAccountOwner) return { unchanged: `${nameOf(user)} is an owner already.` };
    return change(
      updateOwner,
      { userId: user.id ?? '' },
      {
        summary: `Make ${nameOf(user)} the owner of the account`,
        warnings: present([
          'The present owner may lose ownership, and be unable to take it back.',
          !user.lastLogin && 'This user has never signed in.',
        ]),
        verify: showing(user, (now) => now.isAccountOwner === true),
      },
    );
  },
});

const changePassword = defineUntargetedAction({
  summary: 'Change your own password',
  examples: ['user change-password --password-file old-password.txt --new-password-file password.txt --yes'],
  risk: 'disruptive',
  access: 'everyone',
  inputs: {
    passwordFile: { type: 'secret', help: 'A file with your present password' },
    newPasswordFile: { type: 'secret', help: 'A file with the new one' },
    signOut: { type: 'boolean', help: 'End all your sessions' },
  },
  async plan(session, { passwordFile, newPasswordFile, signOut = false }) {
    const currentPassword = await requireSecret(
      session,
      passwordFile,
      'passwordFile',
      'Your present password',
    );
    const password = await newPassword(session, newPasswordFile, 'newPasswordFile');
    if (password === currentPassword) throw usageError('The new password is the same as the present one.');
    return change(
      changeOwn,
      { input: { currentPassword, newPassword: password, invalidateAllSessions: signOut } },
      { summary: 'Change your password', target: { id: null, name: 'Your password' } },
    );
  },
});

export const signInActions = {
  create,
  lock,
  'reset-password': resetPassword,
  'reset-mfa': resetMfa,
  'set-mfa': setMfa,
  'make-owner': makeOwner,
  'change-password': changePassword,
};

import { readIdentity } from '#core/accounts/identity';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { requireSecret } from '#core/engine/read/secret';
import { freePath, writeSecretFile } from '#core/engine/read/secret-file';
import {
  bool,
  change,
  defineList,
  defineSingleton,
  defineSummary,
  defineUntargetedAction,
} from '#core/model';
import { mutation, num, query, str, type Data, type ReplyOf, type Session } from '#core/model';
import { given } from './people/shared';

const passkey = {
  credentialId: str,
  passkeyName: str,
  os: str,
  browser: str,
  createdAt: str,
  userLastValidatedAt: str,
};
const status = query(
  'totpConfigStatus',
  { userId: 'String!' },
  { isEnabled: bool, isEnforced: bool, isSupported: bool, totpConfigUpdateAt: str },
);
const passkeys = query('passkeyInfo', {}, { passkeys: [passkey] });
const passkeyRules = query(
  'passkeyConfig',
  {},
  { passkeyConfig: { passkeysAllowed: bool, passwordlessLoginAllowed: bool, maxPasskeysAllowed: num } },
);
const generateSecret = mutation('generateTotpSecret', { userId: 'String!' }, { secret: str, secretUri: str });
const confirmSecret = mutation('setTotpConfig', { input: 'SetTotpConfigInput!' }, bool);

const target = { id: null, name: 'Your MFA' };

async function read(session: Session) {
  const userId = given((await readIdentity(session)).userId, 'your user id');
  return { userId, ...given(await session.api.send(status, { userId }), 'your MFA status') };
}

const setup = defineUntargetedAction({
  summary: 'Get a secret for your authenticator app, as a QR code and as text',
  examples: ['mfa setup --file mfa.txt --yes'],
  risk: 'disruptive',
  inputs: { file: { type: 'text', help: 'A new private file for the secret, which is then not shown' } },
  async plan(session, { file }) {
    const path = file === undefined ? undefined : await freePath(session, file);
    const { userId, isSupported, isEnabled } = await read(session);
    if (isSupported === false) throw usageError('The console offers no MFA for this kind of sign-in.');
    return change(
      generateSecret,
      { userId },
      {
        summary: 'Make a secret for your authenticator app',
        target,
        facts: { File: path },
        warnings: isEnabled
          ? ['It replaces your present authenticator, so confirm it before you sign out.']
          : [],
        async outcome({ secret, secretUri }, after) {
          if (!secret || !secretUri) throw new RsctlError('failed', 'The console gave no secret.');
          if (path) await writeSecretFile(path, `${secretUri}\n`);
          else {
            const { renderUnicodeCompact } = await import('uqr');
            const picture = renderUnicodeCompact(secretUri, { border: 2 }).split('\n');
            after.notify({ level: 'info', message: `Your authenticator's secret: ${secret}`, picture });
          }
          return {
            message: 'The secret is not confirmed yet. Add it to your app, then run: rsctl mfa enable',
          };
        },
      },
    );
  },
});

const enable = defineUntargetedAction({
  summary: 'Confirm the new secret with a code from your app',
  examples: ['mfa setup --file mfa.txt --yes && rsctl mfa enable --code-file code.txt'],
  risk: 'reversible',
  inputs: { codeFile: { type: 'secret', help: 'A file with the six digits' } },
  async plan(session, { codeFile }) {
    const { userId } = await read(session);
    const otp = (await requireSecret(session, codeFile, 'codeFile', 'The code from your app')).replaceAll(
      ' ',
      '',
    );
    if (!/^\d{6}$/.test(otp)) throw usageError('A code is six digits.');
    session.secrets.add(otp);
    return change(
      confirmSecret,
      { input: { userId, otp } },
      {
        summary: 'Turn on your MFA',
        target,
        verify: { shows: async (after) => (await read(after)).isEnabled === true, lookWith: 'mfa get' },
      },
    );
  },
});

export default defineSingleton({
  name: 'mfa',
  title: 'Your MFA',
  room: 'settings',
  summary: 'Your own authenticator app and passkeys',
  route: 'user_preferences/mfa',
  defaultVerb: 'get',
  views: {
    get: defineSummary<ReplyOf<typeof status> & ReplyOf<typeof passkeyRules>>()({
      summary: 'Whether you use a second factor, and which are allowed',
      examples: ['mfa get'],
      load: async (session) => ({ ...(await read(session)), ...(await session.api.send(passkeyRules, {})) }),
      fields: {
        isEnabled: { kind: 'boolean', value: (mfa) => mfa.isEnabled },
        isEnforced: { kind: 'boolean', value: (mfa) => mfa.isEnforced },
        changedAt: { kind: 'time', value: (mfa) => mfa.totpConfigUpdateAt },
        allowsPasskeys: { kind: 'boolean', value: (mfa) => mfa.passkeyConfig?.passkeysAllowed },
        allowsPasswordless: { kind: 'boolean', value: (mfa) => mfa.passkeyConfig?.passwordlessLoginAllowed },
        maxPasskeys: { kind: 'number', value: (mfa) => mfa.passkeyConfig?.maxPasskeysAllowed },
      },
    }),
    passkeys: defineList<Data<typeof passkey>>()({
      summary: 'The devices that hold a passkey of yours',
      examples: ['mfa passkeys'],
      list: async ({ api }) => present((await api.send(passkeys, {}))?.passkeys),
      fields: {
        id: (key) => key.credentialId,
        name: (key) => key.passkeyName,
        system: (key) => key.os,
        browser: (key) => key.browser,
        createdAt: { kind: 'time', value: (key) => key.createdAt },
        lastUsedAt: { kind: 'time', value: (key) => key.userLastValidatedAt },
      },
      columns: ['name', 'system', 'browser', 'lastUsedAt'],
    }),
  },
  actions: { setup, enable },
});

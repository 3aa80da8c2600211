import { bool, mutation, num, query, type Data } from '#core/model';
import { definePolicy, settingsOf } from './system/policy';

const shape = {
  passkeysAllowed: bool,
  passwordlessLoginAllowed: bool,
  platformPasskeyAllowed: bool,
  roamingPasskeyAllowed: bool,
  maxPasskeysAllowed: num,
};
const current = query('passkeyConfig', {}, { passkeyConfig: shape });

type Policy = Data<typeof shape>;

const { flag, number } = settingsOf<Policy>();

export default definePolicy({
  name: 'passkey-policy',
  title: 'Passkey policy',
  summary: 'Which passkeys users may sign in with',
  route: 'settings/security/mfa_login',
  example: '--max-passkeys 3',
  settings: {
    isEnabled: flag('passkeysAllowed', 'Passkeys are allowed'),
    isPasswordless: flag('passwordlessLoginAllowed', 'A passkey alone signs in'),
    isPlatform: flag('platformPasskeyAllowed', 'Passkeys built into a device'),
    isRoaming: flag('roamingPasskeyAllowed', 'Passkeys on security keys'),
    maxPasskeys: number('maxPasskeysAllowed', 'Passkeys for each user', () => [1, null]),
  },
  read: async (api) => (await api.send(current, {}))?.passkeyConfig,
  write: mutation('setMfaSetting', { input: 'SetMfaSettingInput!' }, bool),
  variables: (policy: Policy) => ({
    input: {
      passkeyConfig: {
        passkeysAllowed: policy.passkeysAllowed,
        passwordlessLoginAllowed: policy.passwordlessLoginAllowed,
        platformPasskeyAllowed: policy.platformPasskeyAllowed,
        roamingPasskeyAllowed: policy.roamingPasskeyAllowed,
        maxPasskeysAllowed: policy.maxPasskeysAllowed,
      },
    },
  }),
});

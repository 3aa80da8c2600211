import { bool, mutation, num, query, type Data } from '#core/model';
import { definePolicy, settingsOf } from './system/policy';

const shape = {
  isTotpEnforcedGlobal: bool,
  isTotpGlobalEnforceLocked: bool,
  isTotpMandatory: bool,
  mfaRememberHours: num,
  totpReminderHours: num,
};
const current = query('mfaSetting', {}, shape);

type Policy = Data<typeof shape>;

const { flag, number } = settingsOf<Policy>();

export default definePolicy({
  name: 'mfa-policy',
  title: 'MFA policy',
  summary: 'Whether a second factor is needed to sign in',
  route: 'settings/security/mfa_login',
  example: '--enforced --remember-hours 8',
  settings: {
    isEnforced: flag('isTotpEnforcedGlobal', 'Enforced for everyone'),
    rememberHours: number('mfaRememberHours', 'Hours that a sign-in is remembered'),
    reminderHours: number('totpReminderHours', 'Hours between set-up reminders'),
    isLocked: { label: 'Enforcement is locked', flag: (policy) => policy.isTotpGlobalEnforceLocked },
    isMandatory: { label: 'Mandatory', flag: (policy) => policy.isTotpMandatory },
  },
  read: (api) => api.send(current, {}),
  write: mutation('setMfaSetting', { input: 'SetMfaSettingInput!' }, bool),
  variables: ({ isTotpEnforcedGlobal, mfaRememberHours, totpReminderHours }: Policy) => ({
    input: { isTotpEnforcedGlobal, mfaRememberHours, totpReminderHours },
  }),
});

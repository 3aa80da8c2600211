import { bool, mutation, num, query, type Data } from '#core/model';
import { definePolicy, settingsOf, type Setting } from './system/policy';

const shape = {
  isBruteForceLockoutEnabled: bool,
  loginAttemptsLimit: num,
  isAutoUnlockFeatureEnabled: bool,
  accountAutoUnlockDurationInMins: num,
  isSelfServiceEnabled: bool,
  selfServiceAttemptsLimit: num,
  selfServiceTokenValidityInMins: num,
  inactiveLockoutConfig: {
    isInactiveLockoutEnabled: bool,
    inactivityDaysLimit: num,
    isSelfServiceUnlockEnabled: bool,
    isWarningEmailEnabled: bool,
    numDaysBeforeWarningEmail: num,
  },
};
const current = query('lockoutConfig', {}, shape);

type Policy = Data<typeof shape>;

const { flag, number } = settingsOf<Policy>();

const putInactive = (key: string) => (policy: Policy, value: boolean | number) => {
  policy.inactiveLockoutConfig = { ...policy.inactiveLockoutConfig, [key]: value };
};
const inactiveFlag = (
  key: 'isInactiveLockoutEnabled' | 'isSelfServiceUnlockEnabled' | 'isWarningEmailEnabled',
  label: string,
): Setting<Policy> => ({
  label,
  flag: (policy) => policy.inactiveLockoutConfig?.[key],
  put: putInactive(key),
});
const inactiveNumber = (
  key: 'inactivityDaysLimit' | 'numDaysBeforeWarningEmail',
  label: string,
): Setting<Policy> => ({
  label,
  number: (policy) => policy.inactiveLockoutConfig?.[key],
  limits: () => [1, null],
  put: putInactive(key),
});

export default definePolicy({
  name: 'lockout-policy',
  title: 'Lockout policy',
  summary: 'When accounts are locked and unlocked',
  route: 'settings/security/account_lockout',
  example: '--attempts 3',
  settings: {
    isEnabled: flag('isBruteForceLockoutEnabled', 'Lock after failed sign-ins'),
    attempts: number('loginAttemptsLimit', 'Failed sign-ins allowed', () => [1, null]),
    isAutoUnlock: flag('isAutoUnlockFeatureEnabled', 'Unlock automatically'),
    autoUnlockMinutes: number('accountAutoUnlockDurationInMins', 'Minutes until unlocked'),
    isSelfService: flag('isSelfServiceEnabled', 'Users may unlock themselves'),
    selfServiceAttempts: number('selfServiceAttemptsLimit', 'Self-service unlocks allowed'),
    selfServiceMinutes: number('selfServiceTokenValidityInMins', 'Minutes that an unlock link lasts'),
    isInactiveLockout: inactiveFlag('isInactiveLockoutEnabled', 'Lock inactive users'),
    inactiveDays: inactiveNumber('inactivityDaysLimit', 'Days until inactive'),
    isInactiveSelfService: inactiveFlag('isSelfServiceUnlockEnabled', 'Inactive users may unlock themselves'),
    isInactiveWarning: inactiveFlag('isWarningEmailEnabled', 'Warn inactive users by email'),
    inactiveWarningDays: inactiveNumber('numDaysBeforeWarningEmail', 'Days of warning'),
  },
  read: (api) => api.send(current, {}),
  write: mutation('updateLockoutConfig', { input: 'UpdateLockoutConfigInput!' }, { loginAttemptsLimit: num }),
  variables: (input: Policy) => ({ input }),
});

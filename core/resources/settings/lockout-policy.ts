import { bool, mutation, num, query, type Data } from '#core/model';
import { definePolicy, settingsOf } from './system/policy';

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
    isInactiveLockout: {
      label: 'Lock inactive users',
      flag: (policy) => policy.inactiveLockoutConfig?.isInactiveLockoutEnabled,
      put(policy: Policy, isInactiveLockoutEnabled: boolean) {
        policy.inactiveLockoutConfig = { ...policy.inactiveLockoutConfig, isInactiveLockoutEnabled };
      },
    },
    inactiveDays: {
      label: 'Days until inactive',
      number: (policy) => policy.inactiveLockoutConfig?.inactivityDaysLimit,
      limits: () => [1, null],
      put(policy: Policy, inactivityDaysLimit: number) {
        policy.inactiveLockoutConfig = { ...policy.inactiveLockoutConfig, inactivityDaysLimit };
      },
    },
  },
  read: (api) => api.send(current, {}),
  write: mutation('updateLockoutConfig', { input: 'UpdateLockoutConfigInput!' }, { loginAttemptsLimit: num }),
  variables: (input: Policy) => ({ input }),
});

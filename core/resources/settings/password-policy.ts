import { bool, mutation, num, opaque, query, type Data, asSent } from '#core/model';
import { definePolicy, type Setting } from './system/policy';

const rule = { isActive: bool, defaultValue: num, minValue: num, maxValue: num };
const shape = {
  lengthPolicy: rule,
  lowercasePolicy: rule,
  uppercasePolicy: rule,
  numericPolicy: rule,
  specialCharsPolicy: rule,
  passwordReusePolicy: rule,
  passwordExpirationPolicy: rule,
  leakedDetectionPolicy: rule,
};
const current = query('passwordComplexityPolicy', {}, shape);

type Policy = Data<typeof shape>;

/** The API keeps the value in force in `defaultValue`, between the limits `minValue` and `maxValue`. */
const count = (key: keyof Policy, label: string): Setting<Policy> => ({
  label: `${label} (0: no rule)`,
  number: (policy) => policy[key] && (policy[key].isActive ? policy[key].defaultValue : 0),
  limits: (policy, value) => (value === 0 ? [0, 0] : [policy[key]?.minValue, policy[key]?.maxValue]),
  put(policy: Policy, value: number) {
    policy[key] = { ...policy[key], isActive: value > 0, ...(value > 0 && { defaultValue: value }) };
  },
});

export default definePolicy({
  name: 'password-policy',
  title: 'Password policy',
  summary: "Rules for local users' passwords",
  route: 'settings/security/password_policy',
  example: '--min-length 16',
  settings: {
    minLength: count('lengthPolicy', 'Length'),
    minLowercase: count('lowercasePolicy', 'Lower-case letters'),
    minUppercase: count('uppercasePolicy', 'Upper-case letters'),
    minDigits: count('numericPolicy', 'Digits'),
    minSymbols: count('specialCharsPolicy', 'Symbols'),
    reuse: count('passwordReusePolicy', 'Reuse limit'),
    expiry: count('passwordExpirationPolicy', 'Expiry period'),
    isLeakCheckOn: {
      label: 'Check for leaked passwords',
      flag: (policy) => policy.leakedDetectionPolicy?.isActive,
      put(policy: Policy, isActive: boolean) {
        policy.leakedDetectionPolicy = { ...policy.leakedDetectionPolicy, isActive };
      },
    },
  },
  read: (api) => api.send(current, {}),
  write: mutation('setPasswordComplexityPolicy', { input: 'SetPasswordComplexityPolicyInput!' }, opaque),
  variables: (policy: Policy) => ({ input: { policy: asSent(policy) } }),
});

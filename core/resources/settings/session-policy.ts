import { bool, mutation, num, query, type Data } from '#core/model';
import { definePolicy, settingsOf } from './system/policy';

const values = {
  sessionTimeoutInSeconds: num,
  clientSessionTimeoutInSeconds: num,
  isInactivityTimeoutEnabled: bool,
  inactivityTimeoutInSeconds: num,
  isConcurrentSessionLimitationEnabled: bool,
  maxConcurrentSessions: num,
};
const config = {
  ...values,
  isGlobalPolicyEnforced: bool,
  sessionTimeoutInSecondsMinLimit: num,
  sessionTimeoutInSecondsMaxLimit: num,
  clientSessionTimeoutInSecondsMinLimit: num,
  clientSessionTimeoutInSecondsMaxLimit: num,
  inactivityTimeoutInSecondsMinLimit: num,
  inactivityTimeoutInSecondsMaxLimit: num,
  maxConcurrentSessionsMaxLimit: num,
};
const current = query('userSessionManagementConfig', {}, { config });

type Policy = Data<typeof config>;

const { flag, number } = settingsOf<Policy>();
const timeout = (key: `${'session' | 'clientSession' | 'inactivity'}TimeoutInSeconds`, label: string) =>
  number(key, label, (policy) => [policy[`${key}MinLimit`], policy[`${key}MaxLimit`]]);

export default definePolicy({
  name: 'session-policy',
  title: 'Session policy',
  summary: 'How long a sign-in lasts',
  route: 'settings/security/session_management',
  example: '--idle-seconds 900',
  settings: {
    sessionSeconds: timeout('sessionTimeoutInSeconds', 'Session, in seconds'),
    serviceAccountSeconds: timeout('clientSessionTimeoutInSeconds', 'Service account session, in seconds'),
    isIdleLimited: flag('isInactivityTimeoutEnabled', 'Sign out idle users'),
    idleSeconds: timeout('inactivityTimeoutInSeconds', 'Idle time, in seconds'),
    isConcurrencyLimited: flag('isConcurrentSessionLimitationEnabled', 'Limit concurrent sessions'),
    maxSessions: number('maxConcurrentSessions', 'Concurrent sessions', (policy) => [
      1,
      policy.maxConcurrentSessionsMaxLimit,
    ]),
    isInherited: { label: 'Inherited', flag: (policy) => policy.isGlobalPolicyEnforced },
  },
  read: async (api) => (await api.send(current, {}))?.config,
  write: mutation(
    'setUserSessionManagementConfig',
    { input: 'SetUserSessionManagementConfigInput!' },
    { config: { sessionTimeoutInSeconds: num } },
  ),
  variables: (policy: Policy) => ({
    input: Object.fromEntries(Object.entries(policy).filter(([key]) => key in values)) as Required<
      Data<typeof values>
    >,
  }),
});

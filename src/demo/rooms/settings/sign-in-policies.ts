import { DAY, iso } from '#core/base/clock';
import { connection, definePart, defineState, found, requires } from '../../kit';
import type { Context, Fields, PageArguments } from '../../kit';

const rule = (defaultValue: number, minValue: number, maxValue: number, isActive = true) => ({
  defaultValue,
  minValue,
  maxValue,
  isActive,
  isInherited: false,
});

const policies = defineState('sign-in-policies', (world) => {
  const entry = (id: number, ipCidr: string, description: string, containsCurrentIpAddress = false) => ({
    id,
    ipCidr,
    description,
    containsCurrentIpAddress,
    isGlobalEntry: false,
    createdAt: iso(world.anchor - 90 * DAY),
  });
  return {
    entry,
    lastEntryId: 2,
    entries: [entry(1, '203.0.113.0/24', 'Head office', true), entry(2, '198.51.100.0/24', 'VPN')],
    allowlist: { enabled: false, mode: 'ALL_USERS', isInheritedFromGlobal: false },
    password: {
      lengthPolicy: rule(12, 8, 64),
      lowercasePolicy: rule(1, 1, 10),
      uppercasePolicy: rule(1, 1, 10),
      numericPolicy: rule(1, 1, 10),
      specialCharsPolicy: rule(1, 1, 10),
      passwordReusePolicy: rule(5, 1, 12),
      passwordExpirationPolicy: rule(12, 1, 36, false),
      leakedDetectionPolicy: rule(0, 0, 0),
    },
    lockout: {
      isBruteForceLockoutEnabled: true,
      loginAttemptsLimit: 5,
      isAutoUnlockFeatureEnabled: true,
      accountAutoUnlockDurationInMins: 30,
      isSelfServiceEnabled: false,
      selfServiceAttemptsLimit: 3,
      selfServiceTokenValidityInMins: 15,
      inactiveLockoutConfig: {
        isInactiveLockoutEnabled: false,
        inactivityDaysLimit: 90,
        isSelfServiceUnlockEnabled: false,
        isWarningEmailEnabled: true,
        numDaysBeforeWarningEmail: 7,
      },
    },
    mfa: {
      isTotpEnforcedGlobal: false,
      isTotpGlobalEnforceLocked: false,
      isTotpMandatory: false,
      mfaRememberHours: 24,
      totpReminderHours: 24,
    },
    passkeyConfig: {
      passkeysAllowed: true,
      passwordlessLoginAllowed: false,
      platformPasskeyAllowed: true,
      roamingPasskeyAllowed: true,
      maxPasskeysAllowed: 5,
    },
    session: {
      sessionTimeoutInSeconds: 43_200,
      sessionTimeoutInSecondsMinLimit: 900,
      sessionTimeoutInSecondsMaxLimit: 86_400,
      clientSessionTimeoutInSeconds: 43_200,
      clientSessionTimeoutInSecondsMinLimit: 900,
      clientSessionTimeoutInSecondsMaxLimit: 86_400,
      isInactivityTimeoutEnabled: true,
      inactivityTimeoutInSeconds: 1800,
      inactivityTimeoutInSecondsMinLimit: 300,
      inactivityTimeoutInSecondsMaxLimit: 14_400,
      isConcurrentSessionLimitationEnabled: false,
      maxConcurrentSessions: 5,
      maxConcurrentSessionsMaxLimit: 10,
      isGlobalPolicyEnforced: false,
    },
  };
});

type Policies = ReturnType<typeof policies>;

const reads =
  (view: (state: Policies, args: PageArguments) => unknown) => (args: PageArguments, context: Context) => {
    requires(context, 'VIEW_SECURITY_POLICY');
    return view(policies(context.world), args);
  };

const writes =
  <Input>(apply: (state: Policies, input: Input, now: number) => unknown) =>
  ({ input }: { input: Input }, context: Context) => {
    requires(context, 'MANAGE_SECURITY_POLICY');
    return apply(policies(context.world), input, context.now) ?? null;
  };

export default definePart({
  queries: {
    ipWhitelistEntries: reads((state, args) => connection(state.entries, args)),
    ipWhitelistSettings: reads((state) => state.allowlist),
    passwordComplexityPolicy: reads((state) => state.password),
    lockoutConfig: reads((state) => state.lockout),
    passkeyConfig: (_, { world }) => ({ passkeyConfig: policies(world).passkeyConfig }),
    mfaSetting: reads((state) => state.mfa),
    userSessionManagementConfig: reads((state) => ({ config: state.session })),
  },
  mutations: {
    addIpWhitelistEntries: writes<{ ipInfos: { ipCidr: string; description?: string }[] }>(
      (state, input, now) => {
        for (const { ipCidr, description = '' } of input.ipInfos)
          state.entries.push({
            ...state.entry(++state.lastEntryId, ipCidr, description),
            createdAt: iso(now),
          });
      },
    ),
    updateIpWhitelistEntry: writes<{ targetEntryId: number; newIpCidr: string; newDescription: string }>(
      (state, input) => {
        const entry = found(
          state.entries.find(({ id }) => id === input.targetEntryId),
          'entry',
          String(input.targetEntryId),
        );
        Object.assign(entry, { ipCidr: input.newIpCidr, description: input.newDescription });
      },
    ),
    deleteIpWhitelistEntries: writes<{ targetEntryIds: number[] }>((state, { targetEntryIds }) => {
      state.entries = state.entries.filter(({ id }) => !targetEntryIds.includes(id));
    }),
    setIpWhitelistSetting: writes<{ isIpWhitelistEnabled: boolean; mode: string }>((state, input) => {
      Object.assign(state.allowlist, { enabled: input.isIpWhitelistEnabled, mode: input.mode });
    }),
    setPasswordComplexityPolicy: writes<{ policy: Fields }>((state, { policy }) => {
      Object.assign(state.password, policy);
    }),
    updateLockoutConfig: writes<Fields>((state, input) => Object.assign(state.lockout, input)),
    setMfaSetting: writes<Fields>((state, { passkeyConfig, ...input }) => {
      Object.assign(state.passkeyConfig, passkeyConfig);
      Object.assign(state.mfa, input);
      return true;
    }),
    setUserSessionManagementConfig: writes<Fields>((state, input) => ({
      config: Object.assign(state.session, input),
    })),
  },
});

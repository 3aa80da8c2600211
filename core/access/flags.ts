import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import type { RsctlError } from '#core/base/errors';
import { foldSpelling } from '#core/base/text';
import { isSwitchedOn, type Env } from '#core/base/host';
import type { Session } from '#core/console/session';
import { askOnce } from './ask-once';

const featureFlags = query(
  'featureFlagAll',
  { entityType: 'FlagEntityType!', entityContext: '[FlagContextInput!]!' },
  { flags: [{ name: str, variant: str }] },
);

export const FLAG_NAMES = [
  'granularRbac',
  'granularRadarRbac',
  'orgSelfService',
  'supportImpersonation',
  'quorumAuthorization',
  'mandatoryTotp',
  'passwordless',
  'webAuthn',
  'ssoLogin',
  'ldapLogin',
  'federatedLogin',
  'pausePolling',
  'errorReplay',
  'loginRefactor',
  'localization',
] as const;

export type FlagName = (typeof FLAG_NAMES)[number];

export const OVERRIDE_PREFIX = 'LOCAL_FF_';
export const OVERRIDABLE: readonly FlagName[] = ['loginRefactor', 'pausePolling', 'webAuthn', 'errorReplay'];

export interface Flag {
  name: string;
  variant: string | null;
  /** Null where nothing says, or the variant is neither on nor off. */
  isOn: boolean | null;
  source: 'console' | 'local' | 'unknown';
}

export interface Flags {
  all: Flag[];
  /** Why the console's own flags are missing. */
  error?: RsctlError;
}

/** Consoles spell a flag in several ways, such as `PAUSE_POLLING` and `PausePollingEnabled`. */
const keyOf = (name: string) => foldSpelling(name).replace(/enabled$/, '');

const isOnVariant = (variant: string) =>
  /^(true|on|enabled|1)$/i.test(variant) || (/^(false|off|disabled|0)$/i.test(variant) ? false : null);

export const findFlag = (flags: readonly Flag[], name: string) =>
  flags.find((flag) => keyOf(flag.name) === keyOf(name));

/** The `LOCAL_FF_` variables that are set, each with the flag that it overrides, if any. */
export const overridesIn = (env: Env) =>
  Object.entries(env).flatMap(([variable, value]) => {
    if (!variable.startsWith(OVERRIDE_PREFIX) || !value) return [];
    const key = keyOf(variable.slice(OVERRIDE_PREFIX.length));
    return [{ variable, value, name: OVERRIDABLE.find((name) => keyOf(name) === key) }];
  });

const localFlags = (env: Env) =>
  overridesIn(env).flatMap(({ name, value }): Flag[] =>
    name ? [{ name, variant: value, isOn: isSwitchedOn(value), source: 'local' }] : [],
  );

const consoleFlags = askOnce(async ({ api }) => {
  const reply = await api.send(featureFlags, { entityType: 'ACCOUNT', entityContext: [] });
  return (reply?.flags ?? []).flatMap((flag): Flag[] => {
    const variant = flag?.variant ?? null;
    return flag?.name
      ? [{ name: flag.name, variant, isOn: isOnVariant(variant ?? ''), source: 'console' }]
      : [];
  });
});

/** The console's flags under the local overrides. One request a session; a refusal leaves them unknown. */
export async function readFlags(session: Session): Promise<Flags> {
  const { value = [], error } = await consoleFlags.read(session);
  const all = localFlags(session.host.env);
  all.push(...value.filter((flag) => !findFlag(all, flag.name)));
  const unheard = FLAG_NAMES.filter((name) => !findFlag(all, name));
  all.push(...unheard.map((name): Flag => ({ name, variant: null, isOn: null, source: 'unknown' })));
  return { all, error };
}

/** Undefined where it is not known. */
export async function flagState(session: Session, name: FlagName): Promise<boolean | undefined> {
  const flag = findFlag(localFlags(session.host.env), name) ?? findFlag((await readFlags(session)).all, name);
  return flag?.isOn ?? undefined;
}

/** For what is off unless switched on. What an unknown flag must not block asks `flagState`. */
export const isFlagOn = async (session: Session, name: FlagName) => (await flagState(session, name)) === true;

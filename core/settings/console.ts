import type { Api } from '#core/console/api/api';
import { parseJson } from '#core/base/json';
import { mutation, query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { isRecord } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { isSwitchedOn } from '#core/base/host';
import type { Session } from '#core/console/session';
import { checkedValue, SETTING_NAMES, SETTINGS, type SettingName } from './settings';

const pair = { setting: str, value: str };
const userSettings = query('userSettings', {}, { settings: [pair] });
const setUserSetting = mutation(
  'setUserSetting',
  { setting: 'String!', value: 'String!', isOrgSpecific: 'Boolean' },
  pair,
);

/** The settings that rsctl knows, less any whose value it cannot use. */
export async function readConsoleSettings(api: Api): Promise<Record<string, unknown>> {
  const settings = (await api.with({ complete: true }).send(userSettings, {}))?.settings;
  if (!settings) throw new RsctlError('failed', 'The console sent no settings.');
  const values: Record<string, unknown> = {};
  for (const name of SETTING_NAMES) {
    const text = settings.find((entry) => entry?.setting === SETTINGS[name].key)?.value;
    const value = text ? checkedValue(name, parseJson(text)) : undefined;
    if (value !== undefined) values[name] = value;
  }
  return values;
}

/** The API has no way to remove a setting, so null stands for that. */
export async function writeConsoleSetting(api: Api, name: SettingName, value: unknown): Promise<void> {
  const variables = { setting: SETTINGS[name].key, value: JSON.stringify(value), isOrgSpecific: false };
  const reply = await api.with({ complete: true }).send(setUserSetting, variables);
  if (!reply) throw new RsctlError('failed', 'The console did not confirm it.');
}

/** The API does not say, so this goes by the user's word, or by a token that names an actor (RFC 8693). */
export async function isImpersonating({ host, api }: Session): Promise<boolean> {
  if (isSwitchedOn(host.env.RSCTL_IMPERSONATING)) return true;
  const token = await api.transport.options.tokens.token().catch(() => '');
  const claims = parseJson(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString());
  return (
    isRecord(claims) &&
    Object.entries(claims).some(([claim, value]) => /^act$|impersonat/i.test(claim) && Boolean(value))
  );
}

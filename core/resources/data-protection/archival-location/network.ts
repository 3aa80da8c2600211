import { usageError } from '#core/base/errors';
import { requireSecret } from '#core/engine/read/secret';
import type { Session } from '#core/model';
import type { Values } from '#core/model/input';
import type { SETTINGS } from './inputs';
import { proxyOf, type Location } from './read';

type Given = Values<typeof SETTINGS>;

export const PROXY = ['proxy', 'proxyPasswordFile', 'bypassProxy'] as const;
export const COMPUTE = ['network', 'subnet', 'securityGroup'] as const;

const PROXY_URL = /^(https?|socks5):\/\/(?:([^:/]+)@)?([\w.-]+):(\d{1,5})$/;

function parseProxy(text: string) {
  const [, protocol, username, proxyServer, port] = PROXY_URL.exec(text) ?? [];
  // The text is not quoted, since it may hold a password.
  if (!protocol || Number(port) < 1 || Number(port) > 65535)
    throw usageError(
      '--proxy must be like http://user@proxy.example:3128, with http, https or socks5.',
      'A password goes in --proxy-password-file.',
    );
  return { protocol: protocol.toUpperCase(), proxyServer, portNumber: Number(port), username };
}

/** The proxy that was given, or else the one that `row` has. Its password cannot be read back. */
export async function proxySettingsOf(
  session: Session,
  { proxy, proxyPasswordFile, bypassProxy }: Given,
  row: Location = {},
) {
  if (proxy && bypassProxy) throw usageError('Give either --proxy or --bypass-proxy.');
  const settings = proxy ? parseProxy(proxy) : bypassProxy ? undefined : proxyOf(row);
  if (proxyPasswordFile && !settings?.username)
    throw usageError('--proxy-password-file needs a --proxy with a user.');
  if (!settings?.username) return settings;
  const password = await requireSecret(
    session,
    proxyPasswordFile,
    'proxyPasswordFile',
    `The proxy password of ${settings.username}`,
  );
  return { ...settings, password };
}

export function computeOf(given: Given, { awsCompute: had }: Location = {}) {
  if (COMPUTE.every((key) => given[key] === undefined)) return undefined;
  const {
    network: vpcId = had?.vpcId,
    subnet: subnetId = had?.subnetId,
    securityGroup: securityGroupId = had?.securityGroupId,
  } = given;
  if (!vpcId || !subnetId || !securityGroupId)
    throw usageError('Cloud compute needs --network, --subnet and --security-group.');
  return { vpcId, subnetId, securityGroupId };
}

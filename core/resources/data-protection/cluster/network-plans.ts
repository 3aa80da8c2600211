import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { bool, change, mutation, num, query, str, type Session, asSent } from '#core/model';
import { checkDomain, checkHost, listed } from './addresses';
import { dnsOf, proxyAddress, proxyOf } from './network-read';
import { CUT_OFF, type ClusterRef } from './shared';

const success = { success: bool };
const updateDns = mutation(
  'updateDnsServersAndSearchDomains',
  { input: 'UpdateDnsServersAndSearchDomainsInput!' },
  success,
);
const updateNtp = mutation('updateClusterNtpServers', { input: 'UpdateClusterNtpServersInput!' }, success);
const updateProxy = mutation('updateProxyConfig', { input: 'UpdateProxyConfigInput!' }, { host: str });
const ntpWithKeys = query(
  'clusterNtpServers',
  { input: 'GetClusterNtpServersInput!' },
  { data: [{ server: str, symmetricKey: { key: str, keyId: num, keyType: str } }] },
);

type Texts = readonly (string | null | undefined)[] | null | undefined;

const shown = (texts: Texts) => present(texts).join(', ') || 'none';
const isSame = (one: Texts, other: Texts) => shown(one).toLowerCase() === shown(other).toLowerCase();
const isSameSet = (one: Texts, other: Texts) => isSame(present(one).sort(), present(other).sort());
const oldAndNew = (old: Texts, next: Texts) =>
  isSame(old, next) ? `${shown(old)} (unchanged)` : `${shown(old)} -> ${shown(next)}`;

async function whole<Reply>(reply: Promise<Reply | null>): Promise<Reply> {
  const settings = await reply;
  if (settings) return settings;
  throw new RsctlError('failed', "The console did not send the cluster's current settings.");
}

export async function planDns(
  session: Session,
  cluster: ClusterRef,
  { server, domain, clearDomains }: { server?: string[]; domain?: string[]; clearDomains?: boolean },
) {
  if (!server && !domain && !clearDomains)
    throw usageError('Nothing to set.', 'Give --server, --domain or --clear-domains.');
  if (domain && clearDomains) throw usageError('--domain cannot be used with --clear-domains.');
  const newServers = server && listed(server).map((text) => checkHost('--server', text));
  const newDomains = clearDomains
    ? []
    : domain && listed(domain).map((text) => checkDomain('--domain', text));
  const id = cluster.id ?? '';
  const read = ({ api }: Session) => whole(api.send(dnsOf, { clusterUuid: id }));
  const old = await read(session);
  const servers = newServers ?? present(old.servers);
  const domains = newDomains ?? present(old.domains);
  if (isSame(old.servers, servers) && isSame(old.domains, domains))
    return { unchanged: 'DNS is already set so.' };
  return change(
    updateDns,
    { input: { id, servers, domains } },
    {
      summary: `Change the DNS settings of ${cluster.name}`,
      facts: {
        'DNS servers': oldAndNew(old.servers, servers),
        'Search domains': oldAndNew(old.domains, domains),
      },
      warnings: [CUT_OFF],
      outcome: () => ({ data: { dnsServers: servers, searchDomains: domains } }),
      verify: {
        shows: (after) =>
          read(after).then((now) => isSame(now.servers, servers) && isSame(now.domains, domains)),
        lookWith: `cluster network ${id}`,
      },
    },
  );
}

export async function planNtp(session: Session, cluster: ClusterRef, inputs: { server: string[] }) {
  const servers = listed(inputs.server).map((text) => checkHost('--server', text));
  const id = cluster.id ?? '';
  const read = async ({ api }: Session) =>
    present((await whole(api.send(ntpWithKeys, { input: { id } }))).data);
  const old = await read(session);
  if (old.length === 0) {
    throw new RsctlError(
      'failed',
      `${cluster.name}: the console lists no NTP server, so a key could be lost.`,
      {
        hint: 'Try again, or change the NTP servers in the console.',
      },
    );
  }
  const namesOf = (configs: typeof old) => configs.map(({ server }) => server);
  if (isSameSet(namesOf(old), servers)) return { unchanged: 'NTP is already set so.' };
  const ntpServerConfigs = servers.map((server) => {
    const symmetricKey = old.find((config) => isSame([config.server], [server]))?.symmetricKey;
    if (symmetricKey && /^\**$/.test(symmetricKey.key ?? '')) {
      throw usageError(
        `${cluster.name}: the console hides the key of ${server}, so this change would lose it.`,
        'Change the NTP servers in the console.',
      );
    }
    return { server, ...(symmetricKey && { symmetricKey }) };
  });
  const dropped = old.filter(
    ({ server, symmetricKey }) => symmetricKey && !servers.some((kept) => isSame([kept], [server])),
  );
  return change(
    updateNtp,
    { input: { id, ntpServerConfigs: asSent(ntpServerConfigs) } },
    {
      summary: `Change the NTP servers of ${cluster.name}`,
      facts: { 'NTP servers': oldAndNew(namesOf(old), servers) },
      warnings: [
        "Schedules and snapshot expiry follow the cluster's clock.",
        ...dropped.map(({ server }) => `The key of ${server} is removed with it.`),
      ],
      outcome: () => ({ data: { ntpServers: servers } }),
      verify: {
        shows: async (after) => isSameSet(namesOf(await read(after)), servers),
        lookWith: `cluster network ${id}`,
      },
    },
  );
}

interface ProxyInputs {
  host?: string;
  port?: number;
  protocol?: string;
  username?: string;
  passwordFile?: string;
  anonymous?: boolean;
}

export async function planProxy(session: Session, cluster: ClusterRef, inputs: ProxyInputs) {
  const { passwordFile: password, anonymous } = inputs;
  if (Object.values(inputs).every((value) => value === undefined || value === false))
    throw usageError('Nothing to set.', 'Give --host, --port, --protocol, --username or --anonymous.');
  if (anonymous && (inputs.username || password !== undefined))
    throw usageError('--anonymous cannot be used with --username or --password-file.');
  if (inputs.host) checkHost('--host', inputs.host);
  const clusterUuid = cluster.id ?? '';
  const read = ({ api }: Session) => whole(api.send(proxyOf, { clusterUuid }));
  const old = await read(session);
  const kept = old.server ? old : {};
  const host = inputs.host ?? kept.server;
  const port = inputs.port ?? kept.port;
  const protocol = inputs.protocol ?? kept.protocol;
  const username = anonymous ? undefined : (inputs.username ?? (kept.username || undefined));
  if (!host || !port || !protocol || protocol.endsWith('UNSPECIFIED'))
    throw usageError(
      `${cluster.name} has no complete proxy setting yet.`,
      'Give --protocol, --host and --port.',
    );
  const address = proxyAddress({ protocol, server: host, port });
  const isAsAsked = (proxy: typeof old) =>
    isSame([proxyAddress(proxy)], [address]) && (proxy.username || undefined) === username;
  if (isAsAsked(old) && password === undefined) return { unchanged: 'The proxy is already set so.' };
  if (password !== undefined && !username) throw usageError('--password-file needs --username.');
  // The change replaces the whole setting, and the old password cannot be read.
  if (username && !password) {
    throw usageError(
      `${cluster.name}: the password of proxy user "${username}" is needed with every change.`,
      'Give --password-file, or --anonymous to remove the user.',
    );
  }
  const proxy = { host, port, protocol, username, password };
  return change(
    updateProxy,
    { input: { clusterUuid, proxy } },
    {
      summary: `Change the proxy of ${cluster.name}`,
      facts: {
        Proxy: oldAndNew([proxyAddress(old)], [address]),
        User: oldAndNew([kept.username], [username]),
        Password: password && 'replaced',
      },
      warnings: [CUT_OFF],
      outcome: () => ({ data: { proxy: address } }),
      verify: {
        shows: async (after) => isAsAsked(await read(after)),
        lookWith: `cluster network ${clusterUuid}`,
      },
    },
  );
}

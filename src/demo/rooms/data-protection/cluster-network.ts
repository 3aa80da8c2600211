import { DAY, iso } from '#core/base/clock';
import {
  clusterById,
  definePart,
  defineState,
  internal,
  requires,
  type Cluster,
  type Context,
} from '../../kit';

interface NtpServer {
  server: string;
  symmetricKey?: { key: string; keyId: number; keyType: string };
}

function seeded(cluster: Cluster) {
  const site = cluster.nodes[0]?.ipAddress.split('.').slice(0, 2).join('.') ?? '10.0';
  const ntp: NtpServer[] = [
    { server: 'ntp1.acme.example', symmetricKey: { key: 'not-a-real-ntp-key', keyId: 1, keyType: 'SHA1' } },
    { server: 'ntp2.acme.example' },
  ];
  const proxy =
    cluster.name === 'london-01'
      ? { protocol: 'HTTP', server: 'proxy.acme.example', port: 3128, username: 'svc-backup' }
      : { protocol: 'PROTOCOL_UNSPECIFIED', server: '', port: 0, username: '' };
  return {
    cluster,
    site,
    ntp,
    proxy,
    dns: { servers: [`${site}.0.2`, `${site}.0.3`], domains: ['acme.example'] },
  };
}

type Settings = ReturnType<typeof seeded>;

const networks = defineState('cluster-network', () => new Map<string, Settings>());

function settingsOf(context: Context, id: string, operation: string): Settings {
  requires(context, operation);
  const cluster = clusterById(context.world, id);
  if (cluster.status === 'Disconnected') throw internal(`Cluster ${cluster.name} is not connected`);
  const settings = networks(context.world).get(id) ?? seeded(cluster);
  networks(context.world).set(id, settings);
  return settings;
}

const reading =
  (view: (settings: Settings, context: Context) => unknown) =>
  (args: { clusterUuid?: string; input?: { id?: string; clusterUuid?: string } }, context: Context) =>
    view(
      settingsOf(
        context,
        args.clusterUuid ?? args.input?.id ?? args.input?.clusterUuid ?? '',
        'VIEW_CLUSTER',
      ),
      context,
    );

const EDIT = 'EDIT_CDM_NETWORK_SETTING';
const netmask = '255.255.255.0';

export default definePart({
  queries: {
    clusterDns: reading(({ dns }) => dns),
    clusterNtpServers: reading(({ ntp }) => ({ data: ntp })),
    clusterProxy: reading(({ proxy }) => proxy),
    clusterRoutes: reading(({ site }) => ({
      clusterRoutes: [
        { network: '0.0.0.0', netmask: '0.0.0.0', gateway: `${site}.0.1`, device: 'bond0' },
        { network: '172.16.8.0', netmask, gateway: `${site}.0.254`, device: 'bond0' },
      ],
    })),
    clusterNetworkInterfaces: reading(({ cluster }) => ({
      data: cluster.nodes.map(({ id, ipAddress }) => ({
        interfaceName: 'bond0',
        interfaceType: 'NETWORK_INTERFACE_TYPE_MANAGEMENT',
        ipAddresses: [ipAddress],
        netmask,
        nodeId: id,
      })),
    })),
    clusterFloatingIps: reading(({ site }) => ({ items: [`${site}.0.101`, `${site}.0.102`] })),
    clusterIpmi: reading(() => ({ isAvailable: true, access: { https: true, iKvm: false } })),
    clusterWebSignedCertificate: reading(({ cluster }, { world }) => ({
      webServerConfiguredWithCaSignedCertificate: true,
      cert: { name: cluster.address, expiration: iso(world.anchor + 210 * DAY) },
    })),
  },
  mutations: {
    updateDnsServersAndSearchDomains(
      { input: { id, ...dns } }: { input: Settings['dns'] & { id: string } },
      context,
    ) {
      settingsOf(context, id, EDIT).dns = dns;
      return { success: true };
    },
    updateClusterNtpServers({ input }: { input: { id: string; ntpServerConfigs: NtpServer[] } }, context) {
      settingsOf(context, input.id, EDIT).ntp = input.ntpServerConfigs;
      return { success: true };
    },
    updateProxyConfig(
      {
        input,
      }: {
        input: {
          clusterUuid: string;
          proxy: { host: string; protocol: string; port?: number; username?: string };
        };
      },
      context,
    ) {
      const { host, protocol, port = 0, username = '' } = input.proxy;
      settingsOf(context, input.clusterUuid, EDIT).proxy = {
        server: host,
        protocol: protocol.toUpperCase(),
        port,
        username,
      };
      return { host, protocol, port, username };
    },
  },
});

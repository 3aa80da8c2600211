import { definePart, found, invalid, type Context } from '../../kit';
import { perCluster } from '../../kit/clusters';

interface NtpServer {
  server: string;
  symmetricKey?: { key: string; keyId: number; keyType: string };
}

interface Route {
  network: string;
  netmask: string;
  gateway: string;
  device: string;
}

interface Vlan {
  vlan: number;
  netmask: string;
  alias?: string;
  gateway?: string;
  interfaces: { node: string; ip: string }[];
}

/** The API names the cluster by either key. */
type Input<More = object> = { input: More & { id?: string; clusterUuid?: string } };

const netmask = '255.255.255.0';
const NO_PROXY = { protocol: 'PROTOCOL_UNSPECIFIED', server: '', port: 0, username: '' };

const networks = perCluster('cluster-network', (cluster) => {
  const site = cluster.nodes[0]?.ipAddress.split('.').slice(0, 2).join('.') ?? '10.0';
  const isLondon = site === '10.10';
  const ntp: NtpServer[] = [
    { server: 'ntp1.acme.example', symmetricKey: { key: 'not-a-real-ntp-key', keyId: 1, keyType: 'SHA1' } },
    { server: 'ntp2.acme.example' },
  ];
  const interfaces = cluster.nodes.map(({ id }, index) => ({ node: id, ip: `${site}.20.${11 + index}` }));
  const vlans: Vlan[] = isLondon ? [{ vlan: 20, netmask, gateway: `${site}.20.1`, interfaces }] : [];
  return {
    cluster,
    ntp,
    vlans,
    proxy: isLondon
      ? { protocol: 'HTTP', server: 'proxy.acme.example', port: 3128, username: 'svc-backup' }
      : NO_PROXY,
    dns: { servers: [`${site}.0.2`, `${site}.0.3`], domains: ['acme.example'] },
    routes: [
      { network: '0.0.0.0', netmask: '0.0.0.0', gateway: `${site}.0.1`, device: 'bond0' },
      { network: '172.16.8.0', netmask, gateway: `${site}.0.254`, device: 'bond0' },
    ],
    floatingIps: [`${site}.0.101`, `${site}.0.102`],
    ipmi: { isAvailable: cluster.type !== 'Cloud', access: { https: true, iKvm: false } },
  };
});

type Settings = ReturnType<typeof networks.of>;

const reading =
  (view: (settings: Settings) => unknown) =>
  (args: Partial<Input> & { clusterUuid?: string }, context: Context) =>
    view(networks.on(context, args.clusterUuid ?? args.input?.id ?? args.input?.clusterUuid ?? ''));

const editing =
  <More>(edit: (settings: Settings, input: More) => unknown) =>
  ({ input }: Input<More>, context: Context) =>
    edit(networks.on(context, input.id ?? input.clusterUuid ?? '', 'EDIT_CDM_NETWORK_SETTING'), input) ?? {
      success: true,
    };

const leadsTo = (to: Route) => (route: Route) => route.network === to.network && route.netmask === to.netmask;

export default definePart({
  queries: {
    clusterDns: reading(({ dns }) => dns),
    clusterNtpServers: reading(({ ntp }) => ({ data: ntp })),
    clusterProxy: reading(({ proxy }) => proxy),
    clusterRoutes: reading(({ routes }) => ({ clusterRoutes: routes })),
    clusterDefaultGateway: reading(({ routes }) => ({
      items: routes.filter(({ network }) => network === '0.0.0.0'),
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
    clusterFloatingIps: reading(({ floatingIps }) => ({ items: floatingIps })),
    clusterIpmi: reading(({ ipmi }) => ipmi),
    clusterVlans: reading(({ vlans }) => ({ data: vlans })),
  },
  mutations: {
    updateDnsServersAndSearchDomains: editing<Settings['dns']>((settings, { servers, domains }) => {
      settings.dns = { servers, domains };
    }),
    updateClusterNtpServers: editing<{ ntpServerConfigs: NtpServer[] }>((settings, input) => {
      settings.ntp = input.ntpServerConfigs;
    }),
    updateProxyConfig: editing<{
      proxy: { host: string; protocol: string; port?: number; username?: string };
    }>((settings, { proxy: { host, protocol, port = 0, username = '' } }) => {
      settings.proxy = { server: host, protocol: protocol.toUpperCase(), port, username };
      return { host, protocol, port, username };
    }),
    removeProxyConfig: editing((settings) => {
      settings.proxy = NO_PROXY;
    }),
    addClusterRoute: editing<{ routeConfig: Route }>(({ routes }, { routeConfig }) => {
      if (routes.some(leadsTo(routeConfig))) throw invalid('a route to that network exists');
      routes.push(routeConfig);
      return { output: routeConfig };
    }),
    deleteClusterRoute({ input }: Input<{ routeConfig: Route }>, context) {
      const { routes } = networks.on(context, input.clusterUuid ?? '', 'EDIT_CDM_NETWORK_SETTING');
      const route = found(routes.find(leadsTo(input.routeConfig)), 'Route', input.routeConfig.network);
      routes.splice(routes.indexOf(route), 1);
      return null;
    },
    updateFloatingIps: editing<{ newClusterIps: string[] }>((settings, { newClusterIps }) => {
      settings.floatingIps = newClusterIps;
      return { id: 1, status: 'SUCCEEDED' };
    }),
    modifyIpmi: editing<{ updateProperties: Pick<Settings['ipmi'], 'access'> }>(({ ipmi }, input) =>
      Object.assign(ipmi, { access: input.updateProperties.access }),
    ),
    addVlan: editing<{ vlanInfo: Vlan }>(({ vlans }, { vlanInfo }) => {
      if (vlans.some(({ vlan }) => vlan === vlanInfo.vlan)) throw invalid('that VLAN exists');
      vlans.push(vlanInfo);
    }),
    updateVlan({ input: { id = '', vlanInfo } }: Input<{ vlanInfo: Vlan }>, context) {
      const { vlans } = networks.on(context, id, 'EDIT_CDM_NETWORK_SETTING');
      const old = found(
        vlans.find(({ vlan }) => vlan === vlanInfo.vlan),
        'VLAN',
        String(vlanInfo.vlan),
      );
      vlans[vlans.indexOf(old)] = vlanInfo;
      return null;
    },
    removeVlans: editing<{ vlanIds: number[] }>((settings, { vlanIds }) => {
      const successVlanIds = vlanIds.filter((id) => settings.vlans.some(({ vlan }) => vlan === id));
      settings.vlans = settings.vlans.filter(({ vlan }) => !vlanIds.includes(vlan));
      return { successVlanIds, failureVlanIds: vlanIds.filter((id) => !successVlanIds.includes(id)) };
    }),
  },
});

import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import {
  bool,
  change,
  defineAction,
  mutation,
  opaque,
  query,
  str,
  trustingEmpty,
  type Session,
} from '#core/model';
import { checkIp, listed, parseSubnet } from './addresses';
import { networkChange } from './network';
import { floatingIpsOf, proxyAddress, proxyOf } from './network-read';
import { CUT_OFF, showing, type ClusterRef } from './shared';

const route = { network: str, netmask: str, gateway: str, device: str, networkZoneName: str };
const routes = trustingEmpty(
  'A cluster may have no route of its own, and it refuses a second one to a network.',
  query('clusterRoutes', { clusterUuid: 'UUID!' }, { clusterRoutes: [route] }),
);
const gateways = query(
  'clusterDefaultGateway',
  { input: 'GetDefaultGatewayInput!' },
  { items: [{ device: str }] },
);
const add = mutation('addClusterRoute', { input: 'AddClusterRouteInput!' }, { output: { network: str } });
const remove = mutation('deleteClusterRoute', { input: 'DeleteClusterRouteInput!' }, opaque);
const updateIps = mutation('updateFloatingIps', { input: 'UpdateFloatingIpsInput!' }, { status: str });
const dropProxy = mutation('removeProxyConfig', { input: 'RemoveProxyConfigInput!' }, { success: bool });

const network = { type: 'text', required: true, help: 'The destination, such as 10.40.0.0/16' } as const;

function routesTo(clusterUuid: string, text: string) {
  const { network, netmask } = parseSubnet('--network', text);
  const read = async ({ api }: Session) =>
    present((await api.send(routes, { clusterUuid }))?.clusterRoutes).filter(
      (one) => one.network === network && one.netmask === netmask,
    );
  return { to: { network, netmask }, read };
}

async function defaultDevice({ api }: Session, clusterUuid: string) {
  const found = present((await api.send(gateways, { input: { clusterUuid } }))?.items);
  const [device, other] = new Set(found.map((one) => one.device));
  if (device && !other) return device;
  throw usageError('The cluster has no single default interface.', 'Name one with --device.');
}

export const addRoute = defineAction<ClusterRef>()({
  ...networkChange,
  summary: 'Add a static route',
  examples: ['cluster add-route london-01 --network 10.40.0.0/16 --gateway 10.10.0.254 --yes'],
  inputs: {
    network,
    gateway: { type: 'text', required: true, help: "The next hop's IP address" },
    device: { type: 'text', help: 'The interface (default: that of the default gateway)' },
  },
  async plan(session, { id, name }, inputs) {
    const clusterUuid = id ?? '';
    const gateway = checkIp('--gateway', inputs.gateway);
    const { to, read } = routesTo(clusterUuid, inputs.network);
    const device = inputs.device ?? (await defaultDevice(session, clusterUuid));
    const old = await read(session);
    const isThere = (now: typeof old) => now.some((one) => one.gateway === gateway && one.device === device);
    if (isThere(old)) return { unchanged: 'It has this route already.' };
    if (old[0])
      throw usageError(
        `${name} already reaches ${inputs.network} through ${old[0].gateway} on ${old[0].device}.`,
        'Remove that first, with: rsctl cluster remove-route',
      );
    return change(
      add,
      { input: { clusterUuid, routeConfig: { ...to, gateway, device } } },
      {
        summary: `Route ${inputs.network} through ${gateway} on ${name}`,
        facts: { Interface: device },
        warnings: [CUT_OFF],
        verify: showing(read, isThere, `cluster network ${id}`),
      },
    );
  },
});

export const removeRoute = defineAction<ClusterRef>()({
  ...networkChange,
  summary: 'Remove a static route',
  examples: ['cluster remove-route london-01 --network 172.16.8.0/24 --yes'],
  inputs: { network },
  async plan(session, { id, name }, inputs) {
    const clusterUuid = id ?? '';
    const { to, read } = routesTo(clusterUuid, inputs.network);
    const [old, other] = await read(session);
    if (!old || other)
      throw usageError(`${name} has ${old ? 'more than one' : 'no'} route to ${inputs.network}.`);
    const routeConfig = { ...to, networkZoneName: old.networkZoneName || undefined };
    return change(
      remove,
      { input: { clusterUuid, routeConfig } },
      {
        summary: `Remove the route to ${inputs.network} from ${name}`,
        facts: { Gateway: old.gateway, Interface: old.device },
        warnings: [CUT_OFF],
        verify: showing(read, (now) => now.length === 0, `cluster network ${id}`),
      },
    );
  },
});

export const setFloatingIps = defineAction<ClusterRef>()({
  ...networkChange,
  summary: 'Replace the floating IP addresses',
  examples: ['cluster set-floating-ips london-01 --ip 10.10.0.101,10.10.0.103 --yes'],
  targets: 'one',
  inputs: {
    ip: { type: 'text', many: true, help: 'An address. Those left out are removed' },
    clear: { type: 'boolean', help: 'Remove them all' },
  },
  async plan(session, { id, name }, { ip, clear }) {
    if (!ip === !clear) throw usageError('Give either --ip or --clear.');
    const newClusterIps = listed(ip ?? []).map((text) => checkIp('--ip', text));
    const shown = (ips: string[]) => ips.toSorted().join(', ') || 'none';
    const read = async ({ api }: Session) =>
      shown(present((await api.send(floatingIpsOf, { input: { clusterUuid: id } }))?.items));
    return change(
      updateIps,
      { input: { clusterUuid: id, newClusterIps } },
      {
        summary: `Replace the floating IPs of ${name}`,
        facts: { 'Floating IPs': `${await read(session)} -> ${shown(newClusterIps)}` },
        warnings: ['Live mounts and managed volumes on an address that goes lose their connection.'],
        verify: showing(read, (now) => now === shown(newClusterIps), `cluster network ${id}`),
      },
    );
  },
});

export const removeProxy = defineAction<ClusterRef>()({
  ...networkChange,
  summary: 'Stop using a proxy',
  examples: ['cluster remove-proxy london-01 --yes'],
  async plan(session, { id, name }) {
    const read = async ({ api }: Session) => proxyAddress(await api.send(proxyOf, { clusterUuid: id }));
    const old = await read(session);
    if (!old) return { unchanged: 'It has no proxy.' };
    return change(
      dropProxy,
      { input: { clusterUuid: id } },
      {
        summary: `Remove the proxy of ${name}`,
        facts: { Proxy: old },
        warnings: [CUT_OFF],
        verify: showing(read, (now) => !now, `cluster network ${id}`),
      },
    );
  },
});

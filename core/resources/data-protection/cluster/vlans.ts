import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import {
  bool,
  change,
  defineAction,
  defineList,
  mutation,
  num,
  opaque,
  query,
  str,
  trustingEmpty,
  type Data,
  type Session,
} from '#core/model';
import { checkIp, listed, parseSubnet } from './addresses';
import { networkChange } from './network';
import { nodeIdsOf } from './nodes';
import { CUT_OFF, needsOne, oneClusterInput, showing, type ClusterRef } from './shared';

const shape = { vlan: num, alias: str, gateway: str, netmask: str, interfaces: [{ node: str, ip: str }] };
const all = trustingEmpty(
  'Most clusters have no VLAN, and one refuses a number that it has.',
  query('clusterVlans', { input: 'GetVlanInput!' }, { data: [shape] }),
);
const add = mutation('addVlan', { input: 'AddVlanInput!' }, { success: bool });
const update = mutation('updateVlan', { input: 'UpdateVlanInput!' }, opaque);
const remove = mutation('removeVlans', { input: 'RemoveVlansInput!' }, { failureVlanIds: [num] });

type Vlan = Data<typeof shape>;

const readAll = async ({ api }: Session, id: ClusterRef['id']) =>
  present((await api.send(all, { input: { id } }))?.data);
const reader = (id: ClusterRef['id'], vlan: number) => async (session: Session) =>
  (await readAll(session, id)).find((one) => one.vlan === vlan);
const addressesOf = (one?: Vlan) =>
  present(one?.interfaces)
    .map(({ node, ip }) => `${node}=${ip}`)
    .sort();
const markOf = (one?: Vlan) => [one?.netmask, one?.gateway, one?.alias, ...addressesOf(one)].join();

async function existing(session: Session, { id, name }: ClusterRef, vlan: number) {
  const old = await reader(id, vlan)(session);
  if (!old) throw usageError(`${name} has no VLAN ${vlan}.`, `See them with: rsctl cluster vlans ${id}`);
  return old;
}

async function addressing(session: Session, { id, name }: ClusterRef, network: string, given: string[]) {
  const { netmask, holds } = parseSubnet('--network', network);
  const ips = listed(given);
  const stray = ips.find((ip) => !holds(ip));
  if (stray !== undefined) throw usageError(`--ip: "${stray}" is not an address in ${network}.`);
  const nodes = await nodeIdsOf(session, id);
  if (ips.length !== nodes.length)
    throw usageError(
      `${name} needs one address for each of its ${nodes.length} nodes, and got ${ips.length}.`,
      `In this order: ${nodes.join(', ')}.`,
    );
  return { netmask, interfaces: nodes.map((node, index) => ({ node, ip: ips[index] })) };
}

const reviewOf = (verb: string, { id, name }: ClusterRef, next: Vlan & { vlan: number }) => ({
  summary: `${verb} VLAN ${next.vlan} on ${name}`,
  facts: {
    Netmask: next.netmask,
    Gateway: next.gateway,
    Alias: next.alias,
    Addresses: addressesOf(next).join(', '),
  },
  warnings: [CUT_OFF],
  verify: showing(reader(id, next.vlan), (now) => markOf(now) === markOf(next), `cluster vlans ${id}`),
});

const inputs = {
  vlan: { type: 'integer', min: 1, max: 4094, required: true, help: "The VLAN's number" },
  network: { type: 'text', help: 'Its network, such as 10.50.0.0/24' },
  ip: { type: 'text', many: true, help: "An address for each node, in the order of the nodes' ids" },
  gateway: { type: 'text', help: "Its gateway's IP address" },
  alias: { type: 'text', help: 'A name for it' },
} as const;

export const vlans = defineList<Vlan>()({
  summary: "A cluster's VLANs",
  examples: ['cluster vlans london-01'],
  access: { anyOf: ['VIEW_CDM_NETWORK_SETTING', 'VIEW_CLUSTER'] },
  filters: oneClusterInput,
  list: (session, { filters }) => readAll(session, filters.cluster.id),
  fields: {
    vlan: { label: 'VLAN', value: (row) => row.vlan?.toString() },
    alias: (row) => row.alias,
    netmask: (row) => row.netmask,
    gateway: (row) => row.gateway,
    addresses: { kind: 'list', value: addressesOf },
  },
  columns: ['vlan', 'alias', 'netmask', 'gateway', 'addresses'],
});

export const addVlan = defineAction<ClusterRef>()({
  ...networkChange,
  summary: 'Add a VLAN',
  examples: [
    'cluster add-vlan tokyo-01 --vlan 50 --network 10.50.0.0/24 --ip 10.50.0.1,10.50.0.2,10.50.0.3,10.50.0.4 --yes',
  ],
  targets: 'one',
  inputs: { ...inputs, network: { ...inputs.network, required: true }, ip: { ...inputs.ip, required: true } },
  async plan(session, cluster, { vlan, network, ip, gateway, alias }) {
    if (gateway) checkIp('--gateway', gateway);
    if (await reader(cluster.id, vlan)(session))
      throw usageError(
        `${cluster.name} has VLAN ${vlan} already.`,
        'Change it with: rsctl cluster edit-vlan',
      );
    const vlanInfo = { vlan, gateway, alias, ...(await addressing(session, cluster, network, ip)) };
    return change(add, { input: { id: cluster.id, vlanInfo } }, reviewOf('Add', cluster, vlanInfo));
  },
});

export const editVlan = defineAction<ClusterRef>()({
  ...networkChange,
  summary: 'Change a VLAN',
  examples: ['cluster edit-vlan london-01 --vlan 20 --alias storage --yes'],
  targets: 'one',
  inputs,
  async plan(session, cluster, { vlan, network, ip, gateway, alias }) {
    needsOne({ network, ip, gateway, alias });
    if (!network !== !ip) throw usageError('--network and --ip go together.');
    const old = await existing(session, cluster, vlan);
    const { netmask, interfaces } = network && ip ? await addressing(session, cluster, network, ip) : old;
    if (!interfaces?.length) throw new RsctlError('failed', `The console lists no address in VLAN ${vlan}.`);
    const vlanInfo = {
      vlan,
      netmask,
      interfaces: interfaces.map(({ node, ip }) => ({ node, ip })),
      gateway: gateway ? checkIp('--gateway', gateway) : (old.gateway ?? undefined),
      alias: alias ?? old.alias ?? undefined,
    };
    if (markOf(old) === markOf(vlanInfo)) return { unchanged: 'The VLAN is already set so.' };
    return change(update, { input: { id: cluster.id, vlanInfo } }, reviewOf('Change', cluster, vlanInfo));
  },
});

export const removeVlan = defineAction<ClusterRef>()({
  ...networkChange,
  summary: 'Remove a VLAN',
  examples: ['cluster remove-vlan london-01 --vlan 20 --yes'],
  inputs: { vlan: inputs.vlan },
  async plan(session, cluster, { vlan }) {
    const { id, name } = cluster;
    await existing(session, cluster, vlan);
    return change(
      remove,
      { input: { id, vlanIds: [vlan] } },
      {
        summary: `Remove VLAN ${vlan} from ${name}`,
        warnings: ['Backups and mounts over this VLAN fail.'],
        outcome({ failureVlanIds }) {
          if (failureVlanIds?.length)
            throw new RsctlError('failed', `${name} could not remove VLAN ${vlan}.`);
          return {};
        },
        verify: showing(reader(id, vlan), (now) => !now, `cluster vlans ${id}`),
      },
    );
  },
});

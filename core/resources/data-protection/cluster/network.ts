import type { Display } from '#core/base/display';
import { defineAction, defineEnum, defineSummary, table } from '#core/model';
import type { Network } from './network-read';
import { oneClusterInput, whyUnreachable, type ClusterRef } from './shared';

type Row = Network & { proxyUrl: string | null };

/** Keeps "could not be read" apart from "not set". */
const from = (part: string) => ({
  show: (row: Row, { t }: Display) => (row.unreadable.includes(part) ? t('Could not be read') : undefined),
  tone: (row: Row) => (row.unreadable.includes(part) ? ('warning' as const) : undefined),
});

export const network = defineSummary<Row>()({
  summary: "A cluster's DNS, NTP, proxy, routes, interfaces, IPMI and web certificate",
  examples: ['cluster network london-01'],
  access: { anyOf: ['VIEW_CDM_NETWORK_SETTING', 'VIEW_CLUSTER'] },
  filters: oneClusterInput,
  async load(session, { cluster }) {
    const { readNetwork, proxyAddress } = await import('./network-read');
    const read = await readNetwork(session, cluster);
    return { ...read, proxyUrl: proxyAddress(read.proxy) };
  },
  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    dnsServers: { ...from('dns'), kind: 'list', value: (row) => row.dns?.servers },
    searchDomains: { ...from('dns'), kind: 'list', value: (row) => row.dns?.domains },
    ntpServers: { ...from('ntp'), kind: 'list', value: (row) => row.ntp?.data?.map(({ server }) => server) },
    proxy: { ...from('proxy'), value: (row) => row.proxyUrl },
    proxyUser: { ...from('proxy'), value: (row) => row.proxy?.username || null },
    floatingIps: { ...from('floatingIps'), kind: 'list', value: (row) => row.floatingIps?.items },
    isIpmiAvailable: {
      ...from('ipmi'),
      kind: 'boolean',
      label: 'IPMI',
      value: (row) => row.ipmi?.isAvailable,
    },
    isIpmiHttpsEnabled: {
      ...from('ipmi'),
      kind: 'boolean',
      label: 'IPMI HTTPS',
      value: (row) => row.ipmi?.access?.https,
    },
    isIpmiKvmEnabled: {
      ...from('ipmi'),
      kind: 'boolean',
      label: 'IPMI iKVM',
      value: (row) => row.ipmi?.access?.iKvm,
    },
    webCertificate: { ...from('certificate'), value: (row) => row.certificate?.cert?.name },
    isCertificateCaSigned: {
      ...from('certificate'),
      kind: 'boolean',
      label: 'Signed by a CA',
      value: (row) => row.certificate?.webServerConfiguredWithCaSignedCertificate,
    },
    certificateExpiresAt: {
      ...from('certificate'),
      kind: 'time',
      value: (row) => row.certificate?.cert?.expiration,
    },
    unreadableParts: { kind: 'list', value: (row) => row.unreadable },
    routes: table((row: Row) => row.routes?.clusterRoutes, {
      network: (route) => route.network,
      netmask: (route) => route.netmask,
      gateway: (route) => route.gateway,
      device: (route) => route.device,
    }),
    interfaces: table((row: Row) => row.interfaces?.data, {
      name: (one) => one.interfaceName,
      node: (one) => one.nodeId ?? one.node,
      type: { kind: 'enum', value: (one) => one.interfaceType?.replace('NETWORK_INTERFACE_TYPE_', '') },
      netmask: (one) => one.netmask,
      ipAddresses: { kind: 'list', value: (one) => one.ipAddresses },
    }),
  },
});

export const networkChange = {
  risk: 'disruptive',
  access: { anyOf: ['EDIT_CDM_NETWORK_SETTING', 'MANAGE_CLUSTER_SETTINGS'] },
  refuses: whyUnreachable,
} as const;
const plans = () => import('./network-plans');

export const setDns = defineAction<ClusterRef>()({
  ...networkChange,
  summary: 'Replace the DNS servers or the search domains',
  examples: ['cluster set-dns london-01 --server 10.10.0.53,10.10.0.54 --yes'],
  inputs: {
    server: { type: 'text', many: true, help: 'A DNS server, in order of preference' },
    domain: { type: 'text', many: true, help: 'A search domain' },
    clearDomains: { type: 'boolean', help: 'Remove all search domains' },
  },
  plan: async (...given) => (await plans()).planDns(...given),
});

export const setNtp = defineAction<ClusterRef>()({
  ...networkChange,
  summary: 'Replace the NTP servers',
  examples: ['cluster set-ntp london-01 --server ntp1.acme.example --server 10.10.0.123 --yes'],
  inputs: {
    server: { type: 'text', many: true, required: true, help: 'An NTP server. One that stays keeps its key' },
  },
  plan: async (...given) => (await plans()).planNtp(...given),
});

const proxyProtocol = defineEnum(
  'proxy protocol',
  { HTTP: { label: 'HTTP' }, HTTPS: { label: 'HTTPS' }, SOCKS5: { label: 'SOCKS5' } },
  'ProxyProtocol',
);

export const setProxy = defineAction<ClusterRef>()({
  ...networkChange,
  summary: 'Change the proxy that a cluster reaches the outside through',
  examples: ['cluster set-proxy tokyo-01 --protocol http --host proxy.acme.example --port 3128 --yes'],
  inputs: {
    host: { type: 'text', help: "The proxy's name or IP address" },
    port: { type: 'integer', min: 1, max: 65535, help: "The proxy's port" },
    protocol: { type: 'choice', of: proxyProtocol, help: 'How to speak to it' },
    username: { type: 'text', help: 'The user to sign in as' },
    passwordFile: { type: 'secret', help: "A file with that user's password" },
    anonymous: { type: 'boolean', help: 'Remove the user and password' },
  },
  plan: async (...given) => (await plans()).planProxy(...given),
});

import { asRsctlError, isKind, type RsctlError, withTrace } from '#core/base/errors';
import { bool, num, query, str, type Item, type Session } from '#core/model';

const byUuid = { clusterUuid: 'UUID!' } as const;

export const dnsOf = query('clusterDns', byUuid, { servers: [str], domains: [str] });
export const proxyOf = query('clusterProxy', byUuid, {
  protocol: str,
  server: str,
  port: num,
  username: str,
});
const ntpOf = query(
  'clusterNtpServers',
  { input: 'GetClusterNtpServersInput!' },
  { data: [{ server: str }] },
);
export const routesOf = query('clusterRoutes', byUuid, {
  clusterRoutes: [{ network: str, netmask: str, gateway: str, device: str }],
});
const interfacesOf = query(
  'clusterNetworkInterfaces',
  { input: 'GetNetworkInterfaceInput!' },
  {
    data: [
      { interfaceName: str, interfaceType: str, ipAddresses: [str], netmask: str, node: str, nodeId: str },
    ],
  },
);
export const floatingIpsOf = query('clusterFloatingIps', { input: 'GetClusterIpsInput!' }, { items: [str] });
export const ipmiOf = query(
  'clusterIpmi',
  { input: 'GetIpmiInput!' },
  { isAvailable: bool, access: { https: bool, iKvm: bool } },
);
export const certificateOf = query(
  'clusterWebSignedCertificate',
  { input: 'ClusterWebSignedCertificateInput!' },
  { webServerConfiguredWithCaSignedCertificate: bool, cert: { certId: str, name: str, expiration: str } },
);

export type Network = Awaited<ReturnType<typeof readNetwork>>;

/** Each part is a request of its own, so one that fails leaves the rest to show. */
export async function readNetwork(session: Session, { id, name }: Item) {
  const api = session.api.with({ complete: true });
  const failures: { part: string; error: RsctlError }[] = [];
  const read = <Reply>(part: string, reply: Promise<Reply>) =>
    reply.catch((error: unknown) => {
      if (isKind(error, 'interrupted', 'auth')) throw error;
      failures.push({ part, error: asRsctlError(error) });
      return null;
    });
  const parts = await Promise.all([
    read('dns', api.send(dnsOf, { clusterUuid: id })),
    read('ntp', api.send(ntpOf, { input: { id } })),
    read('proxy', api.send(proxyOf, { clusterUuid: id })),
    read('routes', api.send(routesOf, { clusterUuid: id })),
    read('interfaces', api.send(interfacesOf, { input: { id } })),
    read('floatingIps', api.send(floatingIpsOf, { input: { clusterUuid: id } })),
    read('ipmi', api.send(ipmiOf, { input: { id } })),
    read('certificate', api.send(certificateOf, { input: { id } })),
  ]);
  failures.sort((a, b) => (a.part < b.part ? -1 : 1));
  if (failures[0] && failures.length === parts.length) throw failures[0].error;
  for (const { part, error } of failures)
    session.notify({ level: 'warning', message: `Could not read "${part}": ${withTrace(error)}` });
  const [dns, ntp, proxy, routes, interfaces, floatingIps, ipmi, certificate] = parts;
  const unreadable = failures.map(({ part }) => part);
  return { id, name, dns, ntp, proxy, routes, interfaces, floatingIps, ipmi, certificate, unreadable };
}

/** Some consoles may keep credentials in the server's name. */
export function proxyAddress(
  proxy: { protocol?: string | null; server?: string | null; port?: number | null } | null,
) {
  if (!proxy?.server) return null;
  const host = proxy.server.replace(/^.*(@|:\/\/)/, '');
  const scheme =
    proxy.protocol && !proxy.protocol.endsWith('UNSPECIFIED') ? `${proxy.protocol.toLowerCase()}://` : '';
  return `${scheme}${/:.*:/.test(host) ? `[${host}]` : host}${proxy.port ? `:${proxy.port}` : ''}`;
}

import { isIP } from 'node:net';
import { uniqueBy } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { connectionStatus } from '#core/enums/protection';
import {
  change,
  defineEnum,
  defineUntargetedAction,
  mutation,
  str,
  type Item,
  type Session,
} from '#core/model';
import type { Values } from '#core/model/input';
import { readHosts, type Host } from './queries';

// The blocking call can outlast a request's time limit.
const registerHosts = mutation(
  'bulkRegisterHostAsync',
  { input: 'BulkRegisterHostAsyncInput!' },
  { output: { items: [{ hostSummary: { id: str } }] } },
);

export const operatingSystem = defineEnum(
  'operating system',
  {
    HOST_REGISTER_OS_TYPE_LINUX: { label: 'Linux' },
    HOST_REGISTER_OS_TYPE_WINDOWS: { label: 'Windows' },
    HOST_REGISTER_OS_TYPE_AIX: { label: 'AIX' },
    HOST_REGISTER_OS_TYPE_HPUX: { label: 'HP-UX' },
    HOST_REGISTER_OS_TYPE_SUN_OS: { label: 'Solaris' },
  },
  'HostRegisterOsType',
);

export const oracleInputs = {
  oracle: { type: 'boolean', help: 'Discover its Oracle databases' },
  oracleQueryUser: { type: 'text', help: 'The user that discovers its Oracle databases' },
  oracleSysdbaUser: { type: 'text', help: 'The user with SYSDBA rights, which backs them up' },
} as const;

export const registrationInputs = {
  hostname: {
    type: 'text',
    positional: true,
    required: true,
    many: true,
    headers: ['Server Name', 'Server', 'FQDN', 'Host'],
    help: 'A host name or an IP address',
  },
  cluster: { type: 'reference', to: 'cluster', required: true, help: 'The cluster that will protect it' },
  os: {
    type: 'choice',
    of: operatingSystem,
    headers: ['Operating System', 'OS Type'],
    help: 'Its operating system',
  },
  alias: { type: 'text', help: 'Another name to find it by' },
  ...oracleInputs,
} as const;

type Registration = Values<typeof registrationInputs>;

const HOSTNAME = /^\w[\w.-]{0,252}$/;

export function checkedHostname(name: string): string {
  if (HOSTNAME.test(name) || isIP(name)) return name;
  throw usageError(`"${name}" is not a host name or an IP address.`, 'Give it without a scheme or a port.');
}

export function hostnamesOf({ hostname, alias }: { hostname: string[]; alias?: string }): string[] {
  const names = uniqueBy(
    hostname.map((name) => checkedHostname(name.trim())),
    (name) => name.toLowerCase(),
  );
  if (alias && names.length > 1) throw usageError('--alias goes with one host at a time.');
  return names;
}

export const ownHostNamed = (hosts: Host[], name: string) =>
  hosts.find(
    (host) => !host.isArchived && !host.isReplica && host.name?.toLowerCase() === name.toLowerCase(),
  );

export const findHost = async (session: Session, name: string, cluster: Item) =>
  ownHostNamed(await readHosts(session, { name, clusterIds: [cluster.id] }), name);

export const isConnected = (host?: Host) => host?.connectionStatus?.connectivity === 'CONNECTED';

export const agentIs = (status: string) => `Agent: ${connectionStatus.describe(status).label.toLowerCase()}.`;

/** `isDone` says what the host must show for the request to count as carried out. */
export function registration(hostname: string, given: Registration, isDone: (host?: Host) => boolean) {
  const { cluster, os, alias, oracle, oracleQueryUser, oracleSysdbaUser: oracleSysDbaUser } = given;
  const isOracleHost = oracle ?? ((oracleQueryUser ?? oracleSysDbaUser) ? true : undefined);
  const hosts = [
    { hostname, hasAgent: true, osType: os, alias, isOracleHost, oracleQueryUser, oracleSysDbaUser },
  ];
  return change(
    registerHosts,
    { input: { clusterUuid: cluster.id, hosts } },
    {
      target: { id: null, name: hostname },
      summary: `Register ${hostname} with ${cluster.name}`,
      facts: { Cluster: cluster.name, OS: os && operatingSystem.describe(os).label },
      verify: {
        async shows(after) {
          const added = await findHost(after, hostname, cluster);
          const agent = agentIs(added?.connectionStatus?.connectivity ?? 'CONNECTING');
          return isDone(added) && { message: `Registered ${hostname} with ${cluster.name}. ${agent}` };
        },
        lookWith: `host list --name ${hostname}`,
        tries: 10,
        notYet: 'Requested, but the cluster has not connected to it yet.',
      },
    },
  );
}

export const register = defineUntargetedAction({
  summary: 'Add hosts to a cluster, once their agent is installed',
  examples: ['host register files-03.acme.example --cluster london-01 --os linux'],
  risk: 'reversible',
  access: 'dataSourceSetup',
  inputs: registrationInputs,
  isRepeatable: ({ hostname }) => hostname === undefined,
  async plan(session, given) {
    const hostnames = hostnamesOf(given);
    const known = await readHosts(session, { clusterIds: [given.cluster.id] });
    return hostnames.map((name) => {
      const existing = ownHostNamed(known, name);
      if (!existing) return registration(name, given, isConnected);
      return {
        target: { id: existing.id ?? null, name },
        unchanged: `Already registered with ${given.cluster.name}.`,
      };
    });
  },
});

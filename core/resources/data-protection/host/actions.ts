import { isIP } from 'node:net';
import { present, uniqueBy } from '#core/base/collections';
import { connectionStatus } from '#core/enums/protection';
import { RsctlError, usageError } from '#core/base/errors';
import {
  change,
  defineAction,
  defineEnum,
  defineUntargetedAction,
  mutation,
  str,
  type Data,
} from '#core/model';
import { readHosts, type Host } from './queries';

const summary = { id: str, name: str, hostname: str, statusEnum: str };

// The blocking call can outlast a request's time limit.
const registerHosts = mutation(
  'bulkRegisterHostAsync',
  { input: 'BulkRegisterHostAsyncInput!' },
  { output: { items: [{ hostSummary: { id: str } }] } },
);

const refreshHost = mutation(
  'refreshHost',
  { input: 'RefreshHostInput!' },
  { output: { hostSummary: summary } },
);

const operatingSystem = defineEnum(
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

const HOSTNAME = /^\w[\w.-]{0,252}$/;

const isSame = (a: string | null | undefined, b: string) => a?.toLowerCase() === b.toLowerCase();

const isOwn = (host: Host) => !host.isArchived && !host.isReplica;

const statusOf = ({ statusEnum }: Data<typeof summary>) =>
  statusEnum?.replace('HOST_RBS_CONNECTION_STATUS_', '') ?? 'UNKNOWN_CONNECTIVITY_STATUS';

const agentIs = (status: string) => `Agent: ${connectionStatus.describe(status).label.toLowerCase()}.`;

const unconfirmed = (name: string) =>
  new RsctlError('outcome-unknown', `The outcome is unknown: the console's reply does not name ${name}.`, {
    hint: `Look for it with: rsctl host list --name ${name}`,
  });

export const register = defineUntargetedAction({
  summary: 'Add hosts to a cluster, once their agent is installed',
  examples: ['host register files-03.acme.example --cluster london-01 --os linux'],
  risk: 'reversible',
  access: 'dataSourceSetup',
  inputs: {
    hostname: {
      type: 'text',
      positional: true,
      required: true,
      many: true,
      help: 'A host name or an IP address',
    },
    cluster: { type: 'reference', to: 'cluster', required: true, help: 'The cluster that will protect it' },
    os: { type: 'choice', of: operatingSystem, help: 'Its operating system' },
    alias: { type: 'text', help: 'Another name to find it by' },
    oracle: { type: 'boolean', help: 'Discover its Oracle databases' },
  },
  async plan(session, { hostname: given, cluster, os, alias, oracle }) {
    const hostnames = uniqueBy(
      given.map((name) => name.trim()),
      (name) => name.toLowerCase(),
    );
    const wrong = hostnames.find((name) => !HOSTNAME.test(name) && !isIP(name));
    if (wrong !== undefined)
      throw usageError(
        `"${wrong}" is not a host name or an IP address.`,
        'Give it without a scheme or a port.',
      );
    if (alias && hostnames.length > 1) throw usageError('--alias goes with one host at a time.');
    const known = (await readHosts(session, { clusterIds: [cluster.id] })).filter(isOwn);
    return hostnames.map((hostname) => {
      const existing = known.find((host) => isSame(host.name, hostname));
      const target = { id: existing?.id ?? null, name: hostname };
      if (existing) return { target, unchanged: `Already registered with ${cluster.name}.` };
      const hosts = [{ hostname, hasAgent: true, osType: os, alias, isOracleHost: oracle }];
      return change(
        registerHosts,
        { input: { clusterUuid: cluster.id, hosts } },
        {
          target,
          summary: `Register ${hostname} with ${cluster.name}`,
          facts: { Cluster: cluster.name, OS: os && operatingSystem.describe(os).label },
          verify: {
            async shows(after) {
              const listed = await readHosts(after, { name: hostname, clusterIds: [cluster.id] });
              const added = listed.find((host) => isOwn(host) && isSame(host.name, hostname));
              const status = added?.connectionStatus?.connectivity;
              return (
                status === 'CONNECTED' && {
                  message: `Registered ${hostname} with ${cluster.name}. ${agentIs(status)}`,
                }
              );
            },
            lookWith: `host list --name ${hostname}`,
            tries: 10,
            notYet: 'Requested, but the cluster has not connected to it yet.',
          },
        },
      );
    });
  },
});

export const refresh = defineAction<Host>()({
  summary: 'Contact the agent, and discover what is on the host again',
  examples: ['host refresh linux-01.acme.example'],
  risk: 'reversible',
  access: { anyOf: ['REFRESH_DATA_SOURCE', 'MANAGE_DATA_SOURCE'] },
  refuses({ isReplica, isArchived }) {
    if (isReplica) return 'a replica cannot be refreshed. Refresh its primary.';
    return isArchived ? 'it has been removed from its cluster.' : undefined;
  },
  plan(_session, host) {
    const name = host.name ?? '';
    return change(
      refreshHost,
      { input: { id: host.id } },
      {
        summary: `Refresh ${name}`,
        outcome({ output }) {
          const refreshed = output?.hostSummary;
          // The cluster answers, and may use its own id for the host.
          if (
            !refreshed?.id ||
            !present([host.id, host.cdmId]).some((id) => id && refreshed.id?.endsWith(id))
          )
            throw unconfirmed(name);
          const status = statusOf(refreshed);
          if (status === 'DISCONNECTED' || status === 'CONNECTOR_NOT_DEPLOYED') {
            throw new RsctlError('failed', `${name} was not refreshed. ${agentIs(status)}`, {
              hint: 'Check that the agent runs on the host, and that the cluster can reach it.',
            });
          }
          if (status === 'REFRESHING' || status === 'CONNECTING')
            return { pending: true, message: `The refresh of ${name} has started, and has not ended yet.` };
          return { message: `Refreshed ${name}. ${agentIs(status)}` };
        },
      },
    );
  },
});

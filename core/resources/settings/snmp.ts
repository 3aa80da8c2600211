import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { bool, change, defineAction, defineResource, mutation, num, query, str, asSent } from '#core/model';
import type { Data, Session } from '#core/model';
import { checkHost, listed } from '#core/resources/data-protection/cluster/addresses';
import { whyUnreachable } from '#core/resources/data-protection/cluster/shared';
import { acrossClusters, allClusters, versionedKey, type Cluster } from './system/per-cluster';
import { usersToSend } from './system/snmp-users';

const TRAP_PORT = 162;
const receiver = { address: str, port: num, user: str, securityLevel: str };
const config = { isEnabled: bool, snmpAgentPort: num, users: [str], trapReceiverConfigs: [receiver] };
const input = { input: 'GetSnmpConfigurationInput!' } as const;
const configOf = query('snmpConfigurations', input, config);
const configWithSecret = query('snmpConfigurations', input, { ...config, communityString: str });
const update = mutation(
  'updateSnmpConfig',
  { input: 'UpdateSnmpConfigInput!' },
  { output: { isEnabled: bool } },
);

type Config = Data<typeof config>;
type Snmp = Cluster & { config?: Config | null };

const addressOf = ({ id }: Cluster) => ({ clusterUuid: id, id: 'me' });
const receiversOf = (config?: Config | null) =>
  config &&
  present(config.trapReceiverConfigs).map(
    ({ address, port, user }) => `${user ? `${user}@` : ''}${address}:${port}`,
  );
const described = (config: Config) => ({
  SNMP: config.isEnabled ? 'on' : 'off',
  Port: String(config.snmpAgentPort),
  'Trap receivers': receiversOf(config)?.sort().join(', ') || 'none',
  'v3 users': present(config.users).sort().join(', ') || 'none',
});
const isSame = (one: Config, other: Config) =>
  JSON.stringify(described(one)) === JSON.stringify(described(other));

function parseReceiver(given: string) {
  const [, user, text = given] = /^(.+)@(.*)$/.exec(given) ?? [];
  const [, address = text, port = TRAP_PORT] = /^([^:]+):(\d+)$/.exec(text) ?? [];
  if (address.includes(':') || Number(port) < 1 || Number(port) > 65535)
    throw usageError(
      `--receiver: "${text}" is not a host and port.`,
      'Give one such as nms.example.com:162.',
    );
  return {
    address: checkHost('--receiver', address),
    port: Number(port),
    ...(user && { user, securityLevel: 'SNMP_SECURITY_LEVEL_ENUM_AUTH_PRIV' }),
  };
}

const set = defineAction<Snmp>()({
  summary: "Change a cluster's SNMP settings",
  examples: ['snmp set london-01 --receiver nms2.acme.example:162 --yes'],
  risk: 'disruptive',
  access: 'snmpManage',
  inputs: {
    enabled: { type: 'boolean', negatable: true, help: 'Run the SNMP service' },
    port: { type: 'integer', min: 1, max: 65535, help: "The agent's port" },
    receiver: {
      type: 'text',
      many: true,
      help: 'A trap receiver, as host, host:port or, for v3, user@host:port; replaces the list',
    },
    clearReceivers: { type: 'boolean', help: 'Remove every trap receiver' },
    communityFile: { type: 'secret', help: 'A file with the v2c community string' },
    usersFile: {
      type: 'secret',
      help: 'A JSON file with the authPassword and privPassword of each v3 user, by name',
    },
    removeUser: { type: 'text', many: true, help: 'A v3 user to remove' },
  },
  refuses: whyUnreachable,
  async plan(
    session,
    cluster,
    { enabled, port, receiver, clearReceivers, communityFile, usersFile, removeUser },
  ) {
    if (
      enabled === undefined &&
      !port &&
      !receiver &&
      !clearReceivers &&
      !communityFile &&
      usersFile === undefined &&
      !removeUser
    )
      throw usageError(
        'Nothing to set.',
        'Give --enabled, --no-enabled, --port, --receiver, --community-file or --users-file.',
      );
    if (receiver && clearReceivers) throw usageError('--receiver cannot be used with --clear-receivers.');
    const asked = clearReceivers ? [] : receiver && listed(receiver).map(parseReceiver);
    const read = async ({ api }: Session) => {
      const now = await api.send(configWithSecret, { input: addressOf(cluster) });
      if (now) return now;
      throw new RsctlError('failed', "The console did not send the cluster's current settings.");
    };
    const old = await read(session);
    const oldReceivers = present(old.trapReceiverConfigs);
    const service = {
      isEnabled: enabled ?? old.isEnabled,
      snmpAgentPort: port ?? old.snmpAgentPort,
      trapReceiverConfigs:
        asked?.map(
          (one) =>
            oldReceivers.find(
              ({ address, port, user }) =>
                address === one.address && port === one.port && (!one.user || user === one.user),
            ) ?? one,
        ) ?? oldReceivers,
    };
    if (isSame(old, { ...old, ...service }) && !communityFile && usersFile === undefined && !removeUser)
      return { unchanged: 'SNMP is already set so.' };
    const users = usersToSend(session, present(old.users), usersFile, listed(removeUser ?? []));
    const next = { ...service, users: users.map(({ username }) => username) };
    const orphan = service.trapReceiverConfigs.find(({ user }) => user && !next.users.includes(user));
    if (orphan) throw usageError(`The receiver ${orphan.address} needs the v3 user ${orphan.user}.`);
    const communityString = communityFile || old.communityString || undefined;
    if (/^\*+$/.test(communityString ?? '') || (next.isEnabled && !communityString && users.length === 0))
      throw usageError(`${cluster.name} has no community string that can be kept.`, 'Give --community-file.');
    if (communityString) session.secrets.add(communityString);
    const before: Record<string, string> = described(old);
    const changed = Object.entries(described(next)).filter(([label, value]) => before[label] !== value);
    return change(
      update,
      {
        input: {
          ...addressOf(cluster),
          [versionedKey('snmpConfig', cluster)]: {
            ...asSent(service),
            communityString,
            users: users.length > 0 || removeUser ? users : undefined,
          },
        },
      },
      {
        summary: `Change the SNMP settings of ${cluster.name}`,
        facts: {
          ...Object.fromEntries(changed.map(([label, value]) => [label, `${before[label]} -> ${value}`])),
          Community: communityFile && 'replaced',
          'v3 passwords': usersFile && 'replaced',
        },
        verify: {
          shows: async (after) => isSame(await read(after), next),
          lookWith: `snmp get ${cluster.id}`,
        },
      },
    );
  },
});

const withConfig = async ({ api }: Session, cluster: Cluster): Promise<Snmp> =>
  whyUnreachable(cluster)
    ? cluster
    : { ...cluster, config: await api.send(configOf, { input: addressOf(cluster) }) };

async function matching(session: Session, matches: (cluster: Cluster) => boolean) {
  return Promise.all((await allClusters(session)).filter(matches).map((one) => withConfig(session, one)));
}

export default defineResource<Snmp>()({
  name: 'snmp',
  title: 'SNMP',
  room: 'settings',
  summary: "Each cluster's SNMP settings",
  examples: ['snmp list', 'snmp get london-01'],
  access: 'snmp',
  route: 'settings/notifications/snmp',
  async *list(session) {
    yield* acrossClusters(await allClusters(session), async (cluster) => [
      await withConfig(session, cluster),
    ]);
  },
  get: async (session, id) => (await matching(session, (cluster) => cluster.id === id))[0],
  find: (session, name) => matching(session, (cluster) => cluster.name?.toLowerCase() === name.toLowerCase()),
  fields: {
    id: (row) => row.id,
    name: { label: 'Cluster', value: (row) => row.name },
    isEnabled: {
      kind: 'boolean',
      value: (row) => row.config?.isEnabled,
      show: (row, { t }) => (row.config ? undefined : t('Unknown')),
    },
    port: {
      kind: 'number',
      value: (row) => row.config?.snmpAgentPort,
      show: (row) => row.config?.snmpAgentPort?.toString(),
    },
    trapReceivers: { kind: 'list', value: (row) => receiversOf(row.config) },
    users: { kind: 'list', value: (row) => row.config?.users },
    clusterStatus: (row) => row.status,
  },
  columns: ['name', 'isEnabled', 'port', 'trapReceivers', 'clusterStatus'],
  actions: { set },
});

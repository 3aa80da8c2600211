import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import { bool, change, defineAction, defineList, mutation, query, str, type Data } from '#core/model';
import { assertSomeChange, showsAll, SNAPSHOTS_UNASKED } from '../shared/edits';
import { hostById, type Host } from './queries';
import { agentIs, checkedHostname, isConnected, oracleInputs } from './register';

const summary = { id: str, name: str, hostname: str, statusEnum: str };

const refreshHost = mutation(
  'refreshHost',
  { input: 'RefreshHostInput!' },
  { output: { hostSummary: summary } },
);

const updateHosts = mutation(
  'bulkUpdateHost',
  { input: 'BulkUpdateHostInput!' },
  { output: { items: [{ hostSummary: { alias: str } }] } },
);
const deleteHosts = mutation('bulkDeleteHost', { input: 'BulkDeleteHostInput!' }, { success: bool });

const check = { action: str, status: str };
const diagnosis = query('hostDiagnosis', { id: 'String!' }, { connectivity: [check] });

const FAILURE = /fail|error|unable|unreachable|unsuccessful|refused|timed? ?out|disconnected/i;

const statusOf = ({ statusEnum }: Data<typeof summary>) =>
  statusEnum?.replace('HOST_RBS_CONNECTION_STATUS_', '') ?? 'UNKNOWN_CONNECTIVITY_STATUS';

const unconfirmed = (name: string) =>
  new RsctlError('outcome-unknown', `The outcome is unknown: the console's reply does not name ${name}.`, {
    hint: `Look for it with: rsctl host list --name ${name}`,
  });

export function refusalOf({ isReplica, isArchived }: Host): string | undefined {
  if (isReplica) return 'it is a replica. Use its primary.';
  return isArchived ? 'it has been removed from its cluster.' : undefined;
}

export const edit = defineAction<Host>()({
  summary: "Change a host's address, alias or Oracle users",
  examples: [
    'host edit linux-01.acme.example --oracle --oracle-query-user rubrik --oracle-sysdba-user oracle',
  ],
  risk: 'reversible',
  access: { anyOf: ['MANAGE_DATA_SOURCE'] },
  inputs: {
    address: { type: 'text', help: 'The name or IP address at which the cluster now reaches it' },
    alias: { type: 'text', help: 'Another name to find it by' },
    ...oracleInputs,
    oracle: { ...oracleInputs.oracle, negatable: true },
  },
  refuses: refusalOf,
  targets: 'one',
  isRepeatable: ({ address, alias }) => address === undefined && alias === undefined,
  plan(_session, host, given) {
    const { address, alias, oracle, oracleQueryUser, oracleSysdbaUser } = given;
    assertSomeChange(given);
    const users = host.oracleUserDetails;
    const touchesUsers = (oracleQueryUser ?? oracleSysdbaUser) !== undefined;
    const updateProperties = {
      hostname: address && checkedHostname(address),
      alias,
      isOracleHost: oracle,
      // The two go together, so that setting one cannot clear the other.
      ...(touchesUsers && {
        oracleQueryUser: oracleQueryUser ?? (users?.queryUser || undefined),
        oracleSysDbaUser: oracleSysdbaUser ?? (users?.sysDbaUser || undefined),
      }),
    };
    const stopsOracle = oracle === false && host.isOracleHost === true;
    return change(
      updateHosts,
      { input: { hostUpdateProperties: [{ hostId: host.id, updateProperties }] } },
      {
        summary: `Change ${host.name}`,
        facts: {
          Address: address,
          Alias: alias,
          'Oracle query user': oracleQueryUser,
          'Oracle SYSDBA user': oracleSysdbaUser,
        },
        warnings: present([
          !!address && 'Its backups fail unless the same agent answers at the new address.',
          stopsOracle && 'Its Oracle databases will no longer be discovered.',
        ]),
        risk: address || stopsOracle ? 'disruptive' : undefined,
        outcome({ output }) {
          // Only the reply shows an alias.
          const changed = output?.items?.[0]?.hostSummary;
          if (!changed || (alias && changed.alias !== alias)) throw unconfirmed(host.name ?? '');
          return {};
        },
        verify: {
          async shows({ api }) {
            const now = await api.send(hostById, { fid: host.id ?? '' });
            return showsAll([
              [address?.toLowerCase(), now?.name?.toLowerCase()],
              [oracle, now?.isOracleHost],
              [oracleQueryUser, now?.oracleUserDetails?.queryUser],
              [oracleSysdbaUser, now?.oracleUserDetails?.sysDbaUser],
            ]);
          },
          lookWith: `host get ${host.id}`,
          tries: 10,
        },
      },
    );
  },
});

export const remove = defineAction<Host>()({
  summary: 'Remove hosts from their cluster, and stop backing up all that is on them',
  examples: ['host delete linux-02.acme.example --yes'],
  risk: 'destructive',
  access: { anyOf: ['MANAGE_DATA_SOURCE', 'DELETE_INVENTORY'] },
  refuses: refusalOf,
  plan: (_session, { id, name, cluster, numWorkloadDescendants: workloads }) =>
    change(
      deleteHosts,
      { input: { ids: [id] } },
      {
        summary: `Delete ${name} from ${cluster?.name}`,
        facts: SNAPSHOTS_UNASKED,
        warnings: workloads ? [`${countOf(workloads, 'workload')} on it will no longer be backed up.`] : [],
        verify: {
          async shows({ api }) {
            const now = await api.find(hostById, { fid: id ?? '' });
            const status = now?.connectionStatus?.connectivity;
            if (status === 'DELETION_FAILED')
              return new RsctlError('failed', `${name} could not be deleted.`);
            return !now || now.isArchived === true || status === 'DELETED';
          },
          lookWith: `host get ${id}`,
          tries: 10,
        },
      },
    ),
});

export const test = defineList<Data<typeof check>>()({
  summary: "Test the cluster's connection to a host, and fail unless it is connected",
  examples: ['host test linux-01.acme.example'],
  access: 'inventory',
  filters: { host: { type: 'reference', to: 'host', positional: true, required: true, help: 'The host' } },
  async list({ api }, { filters: { host } }) {
    const checks = present((await api.send(diagnosis, { id: host.id }))?.connectivity);
    if (checks.length === 0) throw new RsctlError('failed', `The cluster reported no test of ${host.name}.`);
    // The results are free text, so the host's own status has to agree.
    const current = await api.send(hostById, { fid: host.id });
    if (isConnected(current ?? undefined) && !checks.some(({ status }) => FAILURE.test(status ?? '')))
      return checks;
    const results = checks.map(({ action, status }) => `${action}: ${status}.`).join(' ');
    const agent = agentIs(current?.connectionStatus?.connectivity ?? 'UNKNOWN');
    throw new RsctlError('failed', `${host.name} did not pass. ${agent} ${results}`, {
      hint: `Check that the agent runs and that the cluster can reach it, then: rsctl host refresh ${host.id}`,
    });
  },
  fields: { check: (row) => row.action, result: (row) => row.status },
  columns: ['check', 'result'],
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

import { sameName } from '#core/base/choose';
import { RsctlError, usageError } from '#core/base/errors';
import { change, defineAction, defineEnum, type Session } from '#core/model';
import type { Values } from '#core/model/input';
import { ONLY_SCHEMA } from '#core/workloads/declaration/kinds';
import { clusterIdOf, clusterRequest, followRequest } from '#core/workloads/kit/cluster';
import { serverIdsOf } from '#core/workloads/kit/databases';
import { chooseDestination } from '#core/workloads/kit/destinations';
import { findWorkloadType } from '#core/workloads/registry';
import { COPY } from '#core/workloads/types/mssql/index';
import { newestBackupEnd } from '#core/workloads/snapshots/select';
import { placeFiles } from '#core/workloads/types/mssql/files';
import { instances } from '#core/workloads/types/mssql/instances';
import { toWorkload, WORKLOAD, type Workload } from '#core/workloads/workload';
import { nameOf, type Secondary } from './targets';

const start = clusterRequest(
  'createMssqlLogShippingConfiguration',
  'CreateMssqlLogShippingConfigurationInput!',
);
const update = clusterRequest(
  'updateMssqlLogShippingConfigurationV1',
  'UpdateMssqlLogShippingConfigurationV1Input!',
);
const seedAgain = clusterRequest('reseedLogShippingSecondary', 'ReseedLogShippingSecondaryInput!');
const stop = clusterRequest('deleteLogShipping', 'DeleteLogShippingInput!');

const common = { access: { anyOf: ['MANAGE_LOG_SHIPPING'] }, startsJob: true } as const;

const stateInputs = {
  state: {
    type: 'choice',
    of: defineEnum('secondary state', { RESTORING: {}, STANDBY: {} }),
    required: true,
    help: 'A standby can be read between restores; one that is restoring cannot',
  },
  disconnectUsers: { type: 'boolean', help: 'Disconnect the readers of a standby whenever logs are applied' },
} as const;

function stateOf({ state, disconnectUsers = false }: Values<typeof stateInputs>) {
  const isStandby = state === 'STANDBY';
  if (disconnectUsers && !isStandby) throw usageError('--disconnect-users goes with --state standby.');
  const options = {
    state: `MSSQL_LOG_SHIPPING_OK_STATE_${state}`,
    shouldDisconnectStandbyUsers: disconnectUsers,
  } as const;
  return {
    config: { mssqlLogShippingTargetStateOptions: options },
    warnings:
      isStandby && !disconnectUsers
        ? ['No logs are applied while anyone is connected. To prevent that, add --disconnect-users.']
        : [],
  };
}

function follow(session: Session, workload: Workload) {
  const type = findWorkloadType('Mssql');
  if (!type) throw new Error('SQL Server is not a workload type');
  return followRequest(session, workload, type, 'RECOVERY');
}

async function about(session: Session, row: Secondary) {
  const { fid: id, primaryDatabase: primary, cluster, location } = row;
  if (!id) throw new RsctlError('failed', 'The console has not given this secondary an id yet.');
  const outcome = await follow(session, toWorkload({ fid: primary?.id, name: nameOf(row), cluster }));
  return { id, outcome, what: `${nameOf(row)}${location ? ` on ${location}` : ''}` };
}

const create = defineAction<Workload>()({
  ...common,
  summary: 'Make a secondary of a SQL Server database, and ship its logs there',
  examples: [
    "log-shipping create SalesDB --name SalesDB_dr --instance 'sql-02\\REPORTING' --path D:/DR --yes --wait",
  ],
  on: WORKLOAD,
  targets: 'one',
  risk: 'disruptive',
  inputs: {
    instance: { ...COPY.instance, required: true },
    name: { type: 'text', help: "The name of the secondary (default: the primary's)" },
    path: COPY.path,
    logPath: COPY.logPath,
    move: COPY.move,
    state: { ...stateInputs.state, required: false, default: 'restoring' },
    disconnectUsers: stateInputs.disconnectUsers,
    autoReseed: { type: 'boolean', help: 'Seed it anew, at most once a day, if its log chain breaks' },
  },
  refuses: ({ objectType, state }) =>
    objectType === 'Mssql' && state === 'active'
      ? undefined
      : 'only a live SQL Server database can ship its logs.',
  async plan(session, workload, inputs) {
    const state = stateOf(inputs);
    if (!inputs.path && !inputs.move)
      throw usageError("--path is required: the folder for the secondary's files.");
    const name = inputs.name?.trim() ?? workload.name;
    const instance = chooseDestination('instance', inputs.instance, await instances({ session, workload }));
    session.settle?.({ instance: instance.id });
    if (
      sameName(name, workload.name) &&
      (await serverIdsOf({ session, workload }, ['MssqlInstance'])).includes(instance.id)
    )
      throw usageError(
        `${name} on ${instance.name} is the primary itself.`,
        'Give another --name or --instance.',
      );
    const files = await placeFiles(session, workload, inputs, () => newestBackupEnd(session, workload));
    const config = {
      makeupReseedLimit: inputs.autoReseed ? 1 : 0,
      mssqlLogShippingCreateConfig: {
        targetInstanceId: instance.id,
        targetDatabaseName: name,
        ...files.config,
        ...state.config,
      },
    };
    return change(
      start,
      { input: { id: workload.id, clusterUuid: clusterIdOf(workload), config } },
      {
        summary: `Ship the logs of ${workload.name} to ${name} on ${instance.name}`,
        facts: { ...files.facts, State: inputs.state.toLowerCase() },
        warnings: state.warnings,
        outcome: await follow(session, workload),
      },
    );
  },
});

const edit = defineAction<Secondary>()({
  ...common,
  summary: 'Make a secondary a readable standby, or leave it restoring',
  examples: ['log-shipping edit LedgerDB_standby --state restoring --yes --wait'],
  risk: 'disruptive',
  inputs: stateInputs,
  async plan(session, row, inputs) {
    const { config, warnings } = stateOf(inputs);
    const { id, what, outcome } = await about(session, row);
    const summary = `Put ${what} in the ${inputs.state.toLowerCase()} state`;
    return change(update, { input: { id, config } }, { summary, warnings, outcome });
  },
});

const reseed = defineAction<Secondary>()({
  ...common,
  summary: "Overwrite a secondary from its primary's newest backup, to mend a broken log chain",
  examples: ['log-shipping reseed LedgerDB_standby --state standby --disconnect-users --yes --wait'],
  risk: 'destructive',
  inputs: stateInputs,
  async plan(session, row, inputs) {
    const { config, warnings } = stateOf(inputs);
    const { id, what, outcome } = await about(session, row);
    const facts = { Replaces: what, State: inputs.state.toLowerCase() };
    return change(
      seedAgain,
      { input: { id, config } },
      { summary: `Reseed ${what}`, facts, warnings: [...warnings, ONLY_SCHEMA], outcome },
    );
  },
});

const remove = defineAction<Secondary>()({
  ...common,
  summary: 'Stop shipping logs to a secondary',
  examples: ['log-shipping delete LedgerDB_standby --yes --wait'],
  risk: 'destructive',
  inputs: { dropDatabase: { type: 'boolean', help: 'Also delete the secondary database' } },
  async plan(session, row, { dropDatabase = false }) {
    const { id, what, outcome } = await about(session, row);
    return change(
      stop,
      { input: { id, deleteSecondaryDatabase: dropDatabase } },
      {
        summary: `Stop shipping logs to ${what}, and ${dropDatabase ? 'delete' : 'keep'} that database`,
        risk: dropDatabase ? 'destructive' : undefined,
        outcome,
      },
    );
  },
});

export const actions = { create, edit, reseed, delete: remove };

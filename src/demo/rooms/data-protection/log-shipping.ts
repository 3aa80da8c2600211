import { iso, MINUTE } from '#core/base/clock';
import {
  clusterView,
  connection,
  definePart,
  defineState,
  found,
  invalid,
  requires,
  stableUuid,
  workloadNamed,
} from '../../kit';
import type { Context, PageArguments, Workload } from '../../kit';
import { databaseOf, run, serverOf } from '../../kit/database-recovery';
import { INSTANCES, MSSQL } from '../workloads/mssql';

interface Secondary {
  fid: string;
  name: string;
  primary: Workload;
  location: string;
  state: string;
  appliedAt: number;
}

interface StateConfig {
  mssqlLogShippingTargetStateOptions?: { state: string };
}

interface Creation {
  id: string;
  clusterUuid: string;
  config: {
    mssqlLogShippingCreateConfig?: StateConfig & { targetInstanceId: string; targetDatabaseName: string };
  };
}

const secondaries = defineState('log shipping', (world, random) => {
  const seeded = {
    fid: random.uuid(),
    name: 'LedgerDB_standby',
    primary: workloadNamed(world, 'LedgerDB'),
    location: 'sql-02\\REPORTING',
    state: 'STANDBY',
    appliedAt: world.anchor - 15 * MINUTE,
  };
  return new Map<string, Secondary>([[seeded.fid, seeded]]);
});

function stateOf({ mssqlLogShippingTargetStateOptions: options }: StateConfig) {
  if (!options) throw invalid('A state is required');
  return options.state.replace('MSSQL_LOG_SHIPPING_OK_STATE_', '');
}

function changeOne(context: Context, id: string, what: string, apply: (secondary: Secondary) => void) {
  requires(context, 'MANAGE_LOG_SHIPPING');
  const secondary = found(secondaries(context.world).get(id), 'Log shipping configuration', id);
  return run(context, secondary.primary, `${what} of the secondary ${secondary.name}`, () =>
    apply(secondary),
  );
}

export default definePart({
  queries: {
    cdmMssqlLogShippingTargets(args: PageArguments, context) {
      requires(context, 'VIEW_INVENTORY');
      return connection(
        [...secondaries(context.world).values()],
        args,
        ({ name, primary, appliedAt, ...rest }) => ({
          ...rest,
          status: 'OK',
          lastAppliedPoint: iso(appliedAt),
          cluster: () => primary.cluster && clusterView(context, primary.cluster),
          primaryDatabase: { id: primary.id, name: primary.name },
          secondaryDatabase: { id: stableUuid('secondary', rest.fid), name },
        }),
      );
    },
  },
  mutations: {
    createMssqlLogShippingConfiguration({ input }: { input: Creation }, context) {
      requires(context, 'MANAGE_LOG_SHIPPING');
      const primary = databaseOf(context, MSSQL, input.id);
      found(primary.cluster?.id === input.clusterUuid, 'Database', input.id);
      const config = input.config.mssqlLogShippingCreateConfig;
      if (!config) throw invalid('A configuration is required');
      const name = config.targetDatabaseName;
      const location = serverOf(primary, INSTANCES, config.targetInstanceId).name;
      const all = secondaries(context.world);
      if (
        [...all.values(), ...context.world.workloads.values()].some(
          (one) => one.name === name && one.location === location,
        )
      )
        throw invalid(`A database named ${name} already exists on ${location}`);
      const secondary = {
        fid: context.newId(),
        name,
        primary,
        location,
        state: stateOf(config),
        appliedAt: context.now,
      };
      return run(context, primary, `seeding of the secondary ${name}`, () =>
        all.set(secondary.fid, secondary),
      );
    },
    updateMssqlLogShippingConfigurationV1(
      { input }: { input: { id: string; config: StateConfig } },
      context,
    ) {
      const state = stateOf(input.config);
      return changeOne(context, input.id, 'change of state', (one) => Object.assign(one, { state }));
    },
    reseedLogShippingSecondary({ input }: { input: { id: string; config: StateConfig } }, context) {
      const state = stateOf(input.config);
      return changeOne(context, input.id, 'reseeding', (one) =>
        Object.assign(one, { state, appliedAt: context.now }),
      );
    },
    deleteLogShipping: ({ input: { id } }: { input: { id: string } }, context) =>
      changeOne(context, id, 'removal', () => secondaries(context.world).delete(id)),
  },
});

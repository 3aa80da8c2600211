import { defineResource, idsOf } from '#core/model';
import { linkTo } from '#core/model/links';
import { workloadScope } from '#core/workloads/filters';
import { WORKLOAD } from '#core/workloads/workload';
import { actions } from './log-shipping/actions';
import { nameOf, targets, type Secondary } from './log-shipping/targets';

export default defineResource<Secondary>()({
  name: 'log-shipping',
  title: 'Log shipping',
  room: 'data-protection',
  summary: 'SQL Server secondaries that log backups keep up to date',
  examples: ['log-shipping list', 'log-shipping get LedgerDB_standby'],
  access: 'inventory',
  route: 'inventory_hierarchy/mssql',
  filters: {
    workload: { type: 'reference', to: WORKLOAD, many: true, help: 'Only secondaries of this database' },
    cluster: workloadScope.cluster,
  },
  list: async ({ api }, { filters: { workload, cluster } }) =>
    (await api.all(targets, {})).filter(
      (row) =>
        (idsOf(workload)?.includes(row.primaryDatabase?.id ?? '') ?? true) &&
        (idsOf(cluster)?.includes(row.cluster?.id ?? '') ?? true),
    ),
  distinguishBy: ['primary', 'location', 'cluster'],
  fields: {
    id: (row) => row.fid,
    name: nameOf,
    primary: (row) => row.primaryDatabase?.name,
    primaryId: {
      value: (row) => row.primaryDatabase?.id,
      link: (row) => linkTo('workload', row.primaryDatabase?.id),
    },
    location: (row) => row.location,
    state: { kind: 'enum', value: (row) => row.state },
    status: (row) => row.status,
    lastAppliedAt: { kind: 'time', value: (row) => row.lastAppliedPoint },
    cluster: (row) => row.cluster?.name,
    clusterId: (row) => row.cluster?.id,
  },
  columns: ['name', 'primary', 'status', 'state', 'lastAppliedAt', 'location', 'cluster'],
  actions,
});

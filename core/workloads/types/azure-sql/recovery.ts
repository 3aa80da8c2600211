import { usageError } from '#core/base/errors';
import { pagedQuery, query } from '#core/console/api/operation';
import { str, type Data } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import { change } from '#core/model/action';
import type { DestinationQuery, Recovery, RecoveryOrder } from '../../declaration/recovery';
import type { Workload } from '../../declaration/workload';
import { asRanges, known, restoreWindow } from '../../kit/cloud-copies';
import { cloudRequest, outcome } from '../../kit/cloud-vms';
import { identified } from '../../kit/destinations';
import type { OPTIONS } from '.';
import { backupOf } from './backups';

const server = {
  id: str,
  serverName: str,
  region: str,
  azureResourceGroupDetails: { name: str, azureSubscriptionDetails: { id: str } },
};

const source = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  {
    '... on AzureSqlDatabaseDb': { databaseName: str, azureSqlDatabaseServer: server },
    '... on AzureSqlManagedInstanceDatabase': { databaseName: str, azureSqlManagedInstanceServer: server },
  },
);

const servers = pagedQuery('azureSqlDatabaseServers', {}, server);
const instances = pagedQuery('azureSqlManagedInstanceServers', {}, server);

const inGroup = {
  subscriptionId: 'UUID!',
  resourceGroupName: 'String!',
  azureSqlDatabaseName: 'String!',
} as const;
const databaseWindow = query(
  'azureSqlDatabaseDbPointInTimeRestoreWindowFromAzure',
  { ...inGroup, azureSqlDatabaseServerName: 'String!' },
  restoreWindow,
);
const instanceWindow = query(
  'azureSqlManagedInstanceDbPointInTimeRestoreWindowFromAzure',
  { ...inGroup, azureSqlManagedInstanceName: 'String!' },
  restoreWindow,
);

const exportDatabase = cloudRequest(
  'startExportAzureSqlDatabaseDbJob',
  'StartExportAzureSqlDatabaseDbJobInput!',
);
const exportManaged = cloudRequest(
  'startExportAzureSqlManagedInstanceDbJob',
  'StartExportAzureSqlManagedInstanceDbJobInput!',
);

function placeOf(owner: { name: string }, row: Data<typeof server> | null | undefined) {
  const group = row?.azureResourceGroupDetails;
  return {
    id: known(owner, 'server', row?.id),
    name: known(owner, 'server name', row?.serverName),
    group: known(owner, 'resource group', group?.name),
    subscriptionId: known(owner, 'subscription', group?.azureSubscriptionDetails?.id),
    // Azure's own name for it: uksouth for UK_SOUTH.
    region: known(owner, 'region', row?.region).replaceAll('_', '').toLowerCase(),
  };
}

async function originalOf({ api }: Session, workload: Workload) {
  const original = await api.send(source, { fid: workload.id });
  const home = placeOf(workload, original?.azureSqlDatabaseServer ?? original?.azureSqlManagedInstanceServer);
  const azureSqlDatabaseName = known(workload, 'database name', original?.databaseName);
  return {
    home,
    address: { subscriptionId: home.subscriptionId, resourceGroupName: home.group, azureSqlDatabaseName },
  };
}

const choicesIn =
  (list: typeof servers) =>
  async ({ session }: DestinationQuery) =>
    identified(
      (await session.api.all(list, {})).map((row) => ({
        id: row.id,
        name: row.serverName,
        location: row.azureResourceGroupDetails?.name,
      })),
    );

async function copyOf(order: RecoveryOrder<typeof OPTIONS.export>, list: typeof servers) {
  const { session, workload } = order;
  const { home, address } = await originalOf(session, workload);
  const chosen = await order.destination('instance');
  const place = chosen
    ? placeOf(
        chosen,
        (await session.api.all(list, {})).find(({ id }) => id === chosen.id),
      )
    : home;
  const { facts, ...backup } = await backupOf(order, place.name);
  const isAtHome = place.id === home.id;
  if (isAtHome && backup.name.toLowerCase() === address.azureSqlDatabaseName.toLowerCase())
    throw usageError(`--name: ${backup.name} is the original, which Azure cannot overwrite.`);
  const spec = {
    ...order.changeSpec,
    facts: { Instance: `${place.name} (${place.group})`, ...facts },
    outcome,
  };
  return { ...backup, place, isAtHome, spec };
}

const common = { optionsAt: 'input', hasOnlySchema: true } as const;
const RESERVED = ['destinationDatabaseName', 'persistentBackupExportInput'];

export const database: Recovery<typeof OPTIONS> = {
  destinations: { instance: choicesIn(servers) },
  async logRanges(session, workload) {
    const { home, address } = await originalOf(session, workload);
    return asRanges(
      await session.api.send(databaseWindow, { ...address, azureSqlDatabaseServerName: home.name }),
    );
  },
  export: {
    ...common,
    reserved: [
      ...RESERVED,
      ...['sourceDatabaseRubrikId', 'destinationServerRubrikId'],
      ...['azureSqlDatabaseDbPitExportInput', 'azureSqlDatabaseDbLtrExportInput'],
    ],
    async plan(order) {
      const { name, place, isAtHome, moment, longTerm, persistent, spec } = await copyOf(order, servers);
      if (moment && !isAtHome)
        throw usageError(
          "Azure restores a point in time only on the database's own server.",
          'Leave out --instance, or choose a snapshot.',
        );
      const input = {
        sourceDatabaseRubrikId: order.workload.id,
        destinationDatabaseName: name,
        destinationServerRubrikId: place.id,
        shouldExportTags: true,
        azureSqlDatabaseDbPitExportInput: moment,
        azureSqlDatabaseDbLtrExportInput: longTerm && {
          ...longTerm,
          destinationRegionName: place.region,
          destinationResourceGroupName: place.group,
          destinationServerName: place.name,
        },
        persistentBackupExportInput: persistent,
      };
      return change(exportDatabase, { input }, spec);
    },
  },
};

export const managedInstance: Recovery<typeof OPTIONS> = {
  destinations: { instance: choicesIn(instances) },
  async logRanges(session, workload) {
    const { home, address } = await originalOf(session, workload);
    return asRanges(
      await session.api.send(instanceWindow, { ...address, azureSqlManagedInstanceName: home.name }),
    );
  },
  export: {
    ...common,
    reserved: [
      ...RESERVED,
      ...['sourceManagedInstanceDatabaseRubrikId', 'destinationResourceGroupName'],
      ...['destinationManagedInstanceName', 'destinationManagedInstanceRubrikId'],
      ...['azureSqlManagedInstanceDbPitExportInput', 'azureSqlManagedInstanceDbLtrExportInput'],
    ],
    async plan(order) {
      const { name, place, moment, longTerm, persistent, spec } = await copyOf(order, instances);
      const input = {
        sourceManagedInstanceDatabaseRubrikId: order.workload.id,
        destinationDatabaseName: name,
        destinationManagedInstanceRubrikId: place.id,
        destinationManagedInstanceName: place.name,
        destinationResourceGroupName: place.group,
        azureSqlManagedInstanceDbPitExportInput: moment,
        azureSqlManagedInstanceDbLtrExportInput: longTerm && {
          ...longTerm,
          destinationRegionName: place.region,
        },
        persistentBackupExportInput: persistent,
      };
      return change(exportManaged, { input }, spec);
    },
  },
};

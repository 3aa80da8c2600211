import { DAY, iso, MINUTE } from '#core/base/clock';
import { connection, definePart, found, invalid, requires, stableUuid, workloadById } from '../../kit';
import type { Context, PageArguments, Resolver, Snapshot } from '../../kit';
import { AWS_ACCOUNT, AZURE_SUBSCRIPTION, cloudSnapshot, startCopy, workloadsOfType } from '../../kit/cloud';

const RDS = 'AwsNativeRdsInstance';
const SQL = 'AZURE_SQL_DATABASE_DB';
const MANAGED = 'AZURE_SQL_MANAGED_INSTANCE_DB';

const LOGS_KEPT = 7 * DAY;

const serverNamed = (serverName: string, group: string, region: string) => ({
  id: stableUuid('azure sql server', serverName),
  serverName,
  region,
  azureResourceGroupDetails: { name: group, azureSubscriptionDetails: { id: AZURE_SUBSCRIPTION } },
});

const SERVERS = {
  [SQL]: [
    serverNamed('sql-acme-prod', 'rg-production', 'UK_SOUTH'),
    serverNamed('sql-acme-test', 'rg-test', 'UK_WEST'),
  ],
  [MANAGED]: [
    serverNamed('mi-acme-prod', 'rg-production', 'UK_SOUTH'),
    serverNamed('mi-acme-test', 'rg-test', 'UK_SOUTH'),
  ],
};

type AzureType = keyof typeof SERVERS;

function windowOf(context: Context, type: string, name: string) {
  found(
    workloadsOfType(context.world, type).some((one) => one.name === name),
    'Database',
    name,
  );
  return { earliestTime: iso(context.world.anchor - LOGS_KEPT), latestTime: iso(context.now - 5 * MINUTE) };
}

function databaseAt(context: Context, type: string, id: string, time = '') {
  const database = workloadById(context.world, id);
  const { earliestTime, latestTime } = windowOf(context, type, database.name);
  const at = Date.parse(time);
  if (Date.parse(earliestTime) <= at && at <= Date.parse(latestTime)) return database;
  throw invalid('The time is outside the restore window');
}

/** The last two weeks are persistent backups. What is older is in Azure's long-term retention. */
const keeperOf = ({ takenAt }: Snapshot, { world }: Context) =>
  takenAt < world.anchor - 14 * DAY ? 'NATIVE' : 'RUBRIK';

interface Backup {
  restorePointInTime?: string;
  sourceSnapshotRubrikId?: string;
  destinationServerCredentials?: { login: string };
}

const exportAzure =
  (type: AzureType, sourceKey: string, serverKey: string, prefix: string): Resolver =>
  ({ input }: { input: Record<string, unknown> }, context) => {
    requires(context, 'EXPORT');
    const id = String(input[sourceKey]);
    const keys = [`${prefix}PitExportInput`, `${prefix}LtrExportInput`, 'persistentBackupExportInput'];
    const [moment, longTerm, persistent] = keys.map((key) => input[key] as Backup | undefined);
    if (keys.filter((key) => input[key]).length !== 1) throw invalid('Give exactly one kind of backup');
    found(
      SERVERS[type].some((server) => server.id === input[serverKey]),
      'Server',
      String(input[serverKey]),
    );
    if (moment) databaseAt(context, type, id, moment.restorePointInTime);
    else {
      const snapshot = cloudSnapshot(context, type, (longTerm ?? persistent)?.sourceSnapshotRubrikId, id);
      if (keeperOf(snapshot, context) !== (longTerm ? 'NATIVE' : 'RUBRIK'))
        throw invalid('The snapshot is of another kind');
      if (persistent && !persistent.destinationServerCredentials) throw invalid('Credentials are required');
    }
    return startCopy(context, workloadById(context.world, id), String(input.destinationDatabaseName));
  };

interface RdsExport {
  rdsInstanceId: string;
  dbInstanceName: string;
  isPointInTime: boolean;
  exportTime?: string;
  snapshotId?: string;
  snapshotType?: string;
  destinationRegionNativeId: string;
  primaryAz?: string;
}

const azureWindow =
  (type: AzureType): Resolver =>
  (args: { azureSqlDatabaseName: string }, context) =>
    windowOf(context, type, args.azureSqlDatabaseName);

export default definePart({
  fields: {
    workload: ({ objectType, name }) =>
      objectType === RDS
        ? {
            awsAccountRubrikId: AWS_ACCOUNT,
            region: 'EU_WEST_2',
            dbInstanceName: name,
            rdsType: 'REGULAR_RDS',
          }
        : (objectType === SQL || objectType === MANAGED) && {
            databaseName: name,
            azureSqlDatabaseServer: SERVERS[SQL][0],
            azureSqlManagedInstanceServer: SERVERS[MANAGED][0],
          },
    snapshot: (snapshot, context) =>
      snapshot.workload.objectType in SERVERS && { backupType: keeperOf(snapshot, context) },
  },
  queries: {
    awsNativeRdsExportDefaults: () => ({
      databaseInstanceClass: 'db.m5.large',
      dbInstanceClass: 'DB_M5_LARGE',
      dbParameterGroupName: 'acme-postgres16',
      dbSubnetGroupName: 'acme-private',
      optionGroupName: '',
      kmsKeyId: '',
      primaryAz: 'eu-west-2a',
      storageType: 'GP3',
      iops: 3000,
      isMultiAz: false,
      port: 5432,
    }),
    awsNativeRdsPointInTimeRestoreWindow: (args: { rdsInstanceName: string }, context) =>
      windowOf(context, RDS, args.rdsInstanceName),
    azureSqlDatabaseDbPointInTimeRestoreWindowFromAzure: azureWindow(SQL),
    azureSqlManagedInstanceDbPointInTimeRestoreWindowFromAzure: azureWindow(MANAGED),
    azureSqlDatabaseServers: (args: PageArguments) => connection(SERVERS[SQL], args),
    azureSqlManagedInstanceServers: (args: PageArguments) => connection(SERVERS[MANAGED], args),
  },
  mutations: {
    startExportRdsInstanceJob({ input }: { input: RdsExport }, context) {
      requires(context, 'EXPORT');
      if (!input.isPointInTime && !input.snapshotType) throw invalid('A snapshot needs its type');
      if (
        input.primaryAz?.toUpperCase().replaceAll('-', '_').startsWith(input.destinationRegionNativeId) ===
        false
      )
        throw invalid('The zone is not in the region');
      const source = input.isPointInTime
        ? databaseAt(context, RDS, input.rdsInstanceId, input.exportTime)
        : cloudSnapshot(context, RDS, input.snapshotId, input.rdsInstanceId).workload;
      return startCopy(context, source, input.dbInstanceName);
    },
    startExportAzureSqlDatabaseDbJob: exportAzure(
      SQL,
      'sourceDatabaseRubrikId',
      'destinationServerRubrikId',
      'azureSqlDatabaseDb',
    ),
    startExportAzureSqlManagedInstanceDbJob: exportAzure(
      MANAGED,
      'sourceManagedInstanceDatabaseRubrikId',
      'destinationManagedInstanceRubrikId',
      'azureSqlManagedInstanceDb',
    ),
  },
});

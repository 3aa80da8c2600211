const elsewhere = { primaryAz: undefined, subnetGroupName: undefined, parameterGroupName: undefined };

export default [
  {
    word: 'rds',
    target: 'rds-accounts',
    verb: 'export',
    expected: ({ workload, snapshot, idOf, copyName }) => ({
      root: 'startExportRdsInstanceJob',
      input: {
        rdsInstanceId: workload.id,
        isPointInTime: false,
        snapshotId: snapshot.id,
        snapshotType: 'SOURCE',
        dbInstanceName: copyName.toLowerCase(),
        destinationAwsNativeAccountId: idOf('acme-prod'),
        destinationRegionNativeId: 'EU_WEST_2',
        databaseInstanceClass: 'db.m5.large',
        dbInstanceClass: 'DB_M5_LARGE',
        port: 5432,
        isMultiAz: false,
        storageType: 'GP3',
        primaryAz: 'eu-west-2a',
        subnetGroupName: 'acme-private',
        parameterGroupName: 'acme-postgres16',
        isPubliclyAccessible: false,
        shouldExportTags: true,
      },
      flags: {
        '--name other': { dbInstanceName: 'other' },
        '--class db.t4g.small': { databaseInstanceClass: 'db.t4g.small' },
        '--region eu-west-2': {},
        '--region us-east-1': { destinationRegionNativeId: 'US_EAST_1', ...elsewhere },
        '--account acme-dev': { destinationAwsNativeAccountId: idOf('acme-dev'), ...elsewhere },
      },
    }),
  },
];

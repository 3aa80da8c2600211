import { iso } from '#core/base/clock';
import { asSent, query } from '#core/console/api/operation';
import { bool, num, str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import { change } from '#core/model/action';
import type { Recovery } from '../../declaration/recovery';
import type { Workload } from '../../declaration/workload';
import { asRanges, awsAccounts, awsRegion, cloudCopyName, factsOf } from '../../kit/cloud-copies';
import { ifSet, known, restoreWindow } from '../../kit/cloud-copies';
import { cloudRequest, OTHER_SNAPSHOT, outcome } from '../../kit/cloud-vms';
import type { OPTIONS } from '.';

const exportCopy = cloudRequest('startExportRdsInstanceJob', 'StartExportRdsInstanceJobInput!');

const source = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  {
    '... on AwsNativeRdsInstance': {
      awsAccountRubrikId: str,
      region: str,
      dbInstanceName: str,
      rdsType: str,
    },
  },
);

const exportDefaults = query(
  'awsNativeRdsExportDefaults',
  { rdsInstanceRubrikId: 'UUID!', snapshotId: 'String', isPointInTime: 'Boolean!' },
  {
    databaseInstanceClass: str,
    dbInstanceClass: str,
    dbParameterGroupName: str,
    dbSubnetGroupName: str,
    optionGroupName: str,
    kmsKeyId: str,
    primaryAz: str,
    storageType: str,
    iops: num,
    isMultiAz: bool,
    port: num,
  },
);

const logWindow = query(
  'awsNativeRdsPointInTimeRestoreWindow',
  {
    awsAccountRubrikId: 'UUID!',
    region: 'AwsNativeRegion!',
    rdsInstanceName: 'String!',
    rdsDatabaseRubrikId: 'UUID',
  },
  restoreWindow,
);

const SHOWN = {
  Name: 'dbInstanceName',
  Region: 'destinationRegionNativeId',
  Zone: 'primaryAz',
  Class: 'databaseInstanceClass',
  Storage: 'storageType',
  'Subnet group': 'subnetGroupName',
  'Security groups': 'securityGroupIds',
};

async function originalOf({ api }: Session, workload: Workload) {
  const original = await api.send(source, { fid: workload.id });
  return {
    account: known(workload, 'account', original?.awsAccountRubrikId),
    region: known(workload, 'region', original?.region),
    name: known(workload, 'instance name', original?.dbInstanceName),
    isAurora: original?.rdsType === 'AURORA',
  };
}

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { account: awsAccounts('RDS') },
  async logRanges(session, workload) {
    const { account, region, name } = await originalOf(session, workload);
    const place = { awsAccountRubrikId: account, region: asSent(region) };
    return asRanges(
      await session.api.send(logWindow, {
        ...place,
        rdsInstanceName: name,
        rdsDatabaseRubrikId: workload.id,
      }),
    );
  },
  export: {
    optionsAt: 'input',
    reserved: [
      ...[OTHER_SNAPSHOT, 'rdsInstanceId', 'isPointInTime', 'exportTime', 'dbInstanceName'],
      ...['destinationAwsNativeAccountId', 'destinationRegionNativeId', 'databaseInstanceClass'],
    ],
    hasOnlySchema: true,
    async plan(order) {
      const { session, workload, inputs, options } = order;
      const { time, snapshotId } = await order.pointInTime();
      const isPointInTime = !snapshotId;
      const original = await originalOf(session, workload);
      const was = await session.api.send(exportDefaults, {
        rdsInstanceRubrikId: workload.id,
        snapshotId,
        isPointInTime,
      });
      const account = (await order.destination('account'))?.id ?? original.account;
      const region = inputs.region === undefined ? original.region : awsRegion(inputs.region);
      // Groups, keys and zones belong to one account and region.
      const near = account === original.account && region === original.region ? was : undefined;
      const name = cloudCopyName(workload, inputs.name, time);
      const storageType = ['NOT_SPECIFIED', 'UNKNOWN'].includes(was?.storageType ?? '')
        ? undefined
        : ifSet(was?.storageType);
      const input = {
        rdsInstanceId: workload.id,
        isPointInTime,
        exportTime: isPointInTime ? iso(time) : undefined,
        snapshotId,
        snapshotType: isPointInTime ? undefined : ('SOURCE' as const),
        dbInstanceName: name,
        dbClusterName: original.isAurora ? `${name}-cluster` : undefined,
        destinationAwsNativeAccountId: account,
        destinationRegionNativeId: asSent(region),
        databaseInstanceClass:
          ifSet(inputs.class?.trim()) ?? known(workload, 'class', was?.databaseInstanceClass),
        // Deprecated for the text above, and still required.
        dbInstanceClass: asSent(known(workload, 'class', was?.dbInstanceClass)),
        port: known(workload, 'port', was?.port),
        isMultiAz: known(workload, 'Multi-AZ setting', was?.isMultiAz),
        storageType: asSent(storageType),
        // AWS refuses a rate for storage that has none of its own.
        iops: storageType?.startsWith('IO') ? (was?.iops ?? undefined) : undefined,
        primaryAz: near?.isMultiAz ? undefined : ifSet(near?.primaryAz),
        subnetGroupName: ifSet(near?.dbSubnetGroupName),
        parameterGroupName: ifSet(near?.dbParameterGroupName),
        optionGroupName: ifSet(near?.optionGroupName),
        kmsKeyId: ifSet(near?.kmsKeyId),
        isPubliclyAccessible: false,
        shouldExportTags: true,
      };
      const facts = {
        ...factsOf(input, options, SHOWN),
        ...(!options.securityGroupIds && { 'Security groups': "the VPC's default, not the original's" }),
      };
      return change(exportCopy, { input }, { ...order.changeSpec, facts, outcome });
    },
  },
};

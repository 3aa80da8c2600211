import { present } from '#core/base/collections';
import { objectReader } from '#core/engine/read/gather';
import { bool, str, type Data, type Session } from '#core/model';
import type { Workload } from '#core/workloads/workload';
import { isRegion, otherAccount } from './copies';
import type { WholeSla } from './read';

const inAws = { 'awsRegion: region': str, isExocomputeConfigured: bool };
const inAzure = { 'azureRegion: region': str, isExocomputeConfigured: bool };
const place = {
  '... on AwsNativeEc2Instance': inAws,
  '... on AwsNativeEbsVolume': inAws,
  '... on AwsNativeRdsInstance': inAws,
  '... on AzureNativeVirtualMachine': inAzure,
  '... on AzureNativeManagedDisk': inAzure,
};
const readPlace = objectReader(place);

const PLACED = /^(AwsNative(Ec2Instance|EbsVolume|RdsInstance)|AzureNative(Vm|ManagedDisk))$/;

/** The enums of a workload's region and of a replica's differ in their underscores. */
const folded = (region: string) => region.replaceAll('_', '');
const partitionOf = (region: string) => /^(US_?GOV|CN_|CHINA)/.exec(region)?.[0].replace('_', '');

/** What will not work as the SLA domain says, because of where a cloud workload is. */
export function warningsAt(
  sla: WholeSla,
  { awsRegion, azureRegion, isExocomputeConfigured }: Data<typeof place>,
) {
  const region = awsRegion ?? azureRegion;
  if (!region) return [];
  const replicas = (sla.replicationSpecsV2 ?? []).flatMap(({ awsTarget, azureTarget }) =>
    [
      { isAws: true, to: awsTarget?.region ?? '', account: otherAccount(awsTarget?.accountId) },
      { isAws: false, to: azureTarget?.region ?? '', account: otherAccount(azureTarget?.subscriptionId) },
    ].filter(({ to }) => isRegion(to)),
  );
  const own = replicas.filter(({ isAws }) => isAws === !!awsRegion);
  const archives = !!sla.archivalSpecs?.length;
  return present([
    replicas.length > 0 &&
      own.length === 0 &&
      'It replicates only within another cloud, so the workload will not be replicated.',
    own.some(({ to, account }) => !account && folded(to) === folded(region)) &&
      "It replicates to the workload's own region, so that makes no copy elsewhere.",
    own.some(({ to }) => partitionOf(to) !== partitionOf(region)) &&
      'Snapshots cannot be replicated into or out of a government or China region.',
    archives && !!awsRegion?.startsWith('US_GOV') && 'Archival may not be supported in AWS GovCloud.',
    archives &&
      isExocomputeConfigured === false &&
      "The workload's region has no exocompute, which archival may need.",
  ]);
}

export async function placeWarnings({ api }: Session, sla: WholeSla, { id, objectType }: Workload) {
  const hasCopies = !!sla.archivalSpecs?.length || !!sla.replicationSpecsV2?.length;
  return hasCopies && PLACED.test(objectType ?? '') ? warningsAt(sla, await readPlace(api, id)) : [];
}

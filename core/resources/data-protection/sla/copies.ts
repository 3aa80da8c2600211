import { present } from '#core/base/collections';
import { withoutNulls, type Definition } from './definition';

export type Replication = NonNullable<Definition['replicationSpecsV2']>[number];

/** Stands for the workload's own AWS account or Azure subscription. A reply leaves that empty. */
export const SAME_ACCOUNT = 'SAME';

export const isRegion = (text: string | null | undefined) => !!text && !/^NOT_DEFINED$|unknown/i.test(text);

export const otherAccount = (account: string | null | undefined) =>
  account && account !== SAME_ACCOUNT ? account : undefined;

export const targetClustersOf = ({ clusterUuid, replicationPairs }: Replication) => [
  ...new Set(present([clusterUuid, ...(replicationPairs ?? []).map((pair) => pair.targetClusterUuid)])),
];

const accountFor = (region: string | null | undefined, account: string | null | undefined) =>
  otherAccount(account) ?? (isRegion(region) ? SAME_ACCOUNT : null);

function settledReplication(spec: Replication): Replication {
  const [clusterUuid, rival] = targetClustersOf(spec);
  return {
    ...spec,
    awsAccount: accountFor(spec.awsRegion, spec.awsAccount),
    azureSubscription: accountFor(spec.azureRegion, spec.azureSubscription),
    cascadingArchivalSpecs: spec.cascadingArchivalSpecs?.map((cascade) => {
      const { archivalLocationId: locationId, ...rest } = cascade;
      if (rest.archivalLocationToClusterMapping?.length) return rest;
      // A bare location is deprecated, but only with one target is it clear whose it is.
      return locationId && clusterUuid && !rival
        ? { ...rest, archivalLocationToClusterMapping: [{ clusterUuid, locationId }] }
        : cascade;
    }),
  };
}

/**
 * Archives and replicas in the one spelling that the console takes. It gives a group beside an archive's locations,
 * but rejects the two together.
 */
export const withSettledCopies = <T extends Definition>(sla: T) =>
  withoutNulls({
    ...sla,
    archivalSpecs: sla.archivalSpecs?.map((spec) =>
      spec.archivalLocationToClusterMapping?.length ? { ...spec, archivalGroupId: null } : spec,
    ),
    replicationSpecsV2: sla.replicationSpecsV2?.map(settledReplication),
  }) as T;

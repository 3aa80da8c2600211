import { present, uniqueBy } from '#core/base/collections';
import { bool, named, num, pagedQuery, str, type Data, type NodeOf, type Session } from '#core/model';

const location = { locationDetails: { cdmCluster: named, awsAccount: named, azureSubscription: named } };

const plan = {
  ...named,
  isArchived: bool,
  numChildren: num,
  recoveryPlanType: str,
  recoveryPlanStatus: str,
  workloadType: str,
  sourceLocation: location,
  targetLocation: location,
};

const runs = pagedQuery(
  'recoveries',
  { recoveryPlanIds: '[UUID!]', sortParam: 'RecoverySortParamInput' },
  { startTime: num, recoveryOutcome: str, recoveryPlanBasicInfo: plan },
);

export type RecoveryPlan = Data<typeof plan> & { lastRun: NodeOf<typeof runs> };

export function placeOf(place: Data<typeof location> | null | undefined) {
  const { cdmCluster, awsAccount, azureSubscription } = place?.locationDetails ?? {};
  return (cdmCluster ?? awsAccount ?? azureSubscription)?.name;
}

/** The API has no list of plans, so they are gathered from the recoveries that they started. */
export async function plansThatRan({ api }: Session, id?: string): Promise<RecoveryPlan[]> {
  const sortParam = { sortType: 'START_TIME', sortOrder: 'DESC' } as const;
  const rows = await api.all(runs, { recoveryPlanIds: id ? [id] : undefined, sortParam });
  const plans = present(
    rows.map((run) => run.recoveryPlanBasicInfo && { ...run.recoveryPlanBasicInfo, lastRun: run }),
  );
  return uniqueBy(plans, (one) => one.id).filter(
    (one) => !one.isArchived && (!id || one.id === id.toLowerCase()),
  );
}

import { present, uniqueBy } from '#core/base/collections';
import { bool, named, num, pagedQuery, str, type Data, type NodeOf, type Session } from '#core/model';
import { rememberedPlans } from './remembered';

export const manage = { anyOf: ['MANAGE_RECOVERY_PLAN'] } as const;

const scheduleInfo = {
  frequency: str,
  recipients: [str],
  startRunTime: str,
  timezone: str,
  excludeReportInEmail: bool,
  recoveryConfig: { dataTransferType: str, preferredLocationType: str },
};

const location = {
  locationId: str,
  recoveryLocationType: str,
  locationDetails: { cdmCluster: named, awsAccount: named, azureSubscription: named },
};

const plan = {
  ...named,
  isArchived: bool,
  numChildren: num,
  recoveryPlanType: str,
  recoveryPlanStatus: str,
  workloadType: str,
  sourceLocation: location,
  targetLocation: location,
  version: num,
  recoverySchedule: { nextRunTime: str, scheduleInfo },
};

const runs = pagedQuery(
  'recoveries',
  { recoveryPlanIds: '[UUID!]', sortParam: 'RecoverySortParamInput' },
  { startTime: num, recoveryOutcome: str, recoveryPlanBasicInfo: plan },
);

export type Location = Data<typeof location>;
export type ScheduleInfo = Data<typeof scheduleInfo>;
export type PlanInfo = Data<typeof plan>;
/** With no `lastRun`, it is what rsctl remembers of the plan. */
export type RecoveryPlan = PlanInfo & { lastRun?: NodeOf<typeof runs> };

export function placeOf(place: Location | null | undefined) {
  const { cdmCluster, awsAccount, azureSubscription } = place?.locationDetails ?? {};
  return (cdmCluster ?? awsAccount ?? azureSubscription)?.name ?? place?.locationId;
}

/** The API has no list of plans, so they are gathered from the recoveries that they started. */
async function fromRuns({ api }: Session, id?: string): Promise<RecoveryPlan[]> {
  const sortParam = { sortType: 'START_TIME', sortOrder: 'DESC' } as const;
  const rows = await api.all(runs, { recoveryPlanIds: id ? [id] : undefined, sortParam });
  const plans = present(
    rows.map((run) => run.recoveryPlanBasicInfo && { ...run.recoveryPlanBasicInfo, lastRun: run }),
  );
  return uniqueBy(plans, (one) => one.id).filter((one) => !id || one.id === id.toLowerCase());
}

export const plansThatRan = async (session: Session, id?: string) =>
  (await fromRuns(session, id)).filter((one) => !one.isArchived);

/** Those that ran, and those that rsctl created and that have not. */
export async function knownPlans(session: Session, id?: string): Promise<RecoveryPlan[]> {
  const waiting = (await rememberedPlans(session))
    .filter((one) => !one.hasRun && (!id || one.plan.id === id.toLowerCase()))
    .map((one) => one.plan);
  const all: RecoveryPlan[] = [...(await fromRuns(session, id)), ...waiting];
  return uniqueBy(all, (one) => one.id).filter((one) => !one.isArchived);
}

import { pagedQuery, type NodeOf } from '#core/console/api/operation';
import { bool, num, str } from '#core/console/api/shape';
import { present } from '#core/base/collections';
import type { Session } from '#core/console/session';

export const recoverySummary = {
  id: str,
  recoveryName: str,
  recoveryType: str,
  status: str,
  recoveryOutcome: str,
  progress: num,
  numWorkloads: num,
  startTime: num,
  endTime: num,
  dataTransferType: str,
  recoveryFailureAction: str,
  triggeredFrom: str,
  isAdhocRecovery: bool,
  recoveryPlanId: str,
  recoveryPlanBasicInfo: { name: str, workloadType: str },
};

const step = { message: str, stepStatus: str, progress: num, startTime: num, endTime: num };
const steps = { steps: [{ ...step, subSteps: [{ message: str, substepStatus: str }] }] };

const withSteps = pagedQuery(
  'recoveries',
  { recoveryIds: '[UUID!]' },
  {
    ...recoverySummary,
    steps: { simpleSteps: steps, complexSteps: { steps: [{ recoveryName: str, simpleSteps: steps }] } },
  },
);

/** A recovery of many workloads that the console runs, from a plan or ad hoc. */
export type OrchestratedRecovery = NodeOf<typeof withSteps>;

export async function findRecovery({ api }: Session, id: string) {
  const rows = await api.all(withSteps, { recoveryIds: [id] });
  return rows.find((row) => row.id?.toLowerCase() === id.toLowerCase());
}

/** In order. A recovery made of others has a list for each, and `part` is then its name. */
export function stepsOf({ steps }: OrchestratedRecovery) {
  const parts = [
    { recoveryName: null, simpleSteps: steps?.simpleSteps },
    ...present(steps?.complexSteps?.steps),
  ];
  return parts.flatMap(({ recoveryName, simpleSteps }) =>
    present(simpleSteps?.steps).map((one) => ({
      ...one,
      part: recoveryName,
      failures: present(one.subSteps)
        .filter(({ substepStatus }) => substepStatus === 'FAILED')
        .map(({ message }) => message),
    })),
  );
}

export const failuresOf = (recovery: OrchestratedRecovery) =>
  stepsOf(recovery)
    .flatMap(({ failures, stepStatus, message }) =>
      failures.length === 0 && stepStatus === 'FAILED' ? [message] : failures,
    )
    .join('; ') || null;

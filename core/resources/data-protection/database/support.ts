import { usageError } from '#core/base/errors';
import type { DatabaseSupport } from '#core/workloads/declaration/database';
import { findWorkloadType, workloadType } from '#core/workloads/registry';
import type { Workload } from '#core/workloads/workload';

export const lacking = ({ name, objectType }: Workload, what: string) =>
  usageError(
    `${name}: rsctl has no ${what} for this type (${workloadType.describe(objectType ?? 'unknown').label}).`,
  );

/** What the workload's type declares under `key`. `what` names it where there is none. */
export async function supportFor<K extends keyof DatabaseSupport>(workload: Workload, key: K, what: string) {
  const found = (await findWorkloadType(workload.objectType)?.database?.())?.[key];
  if (!found) throw lacking(workload, what);
  return found;
}

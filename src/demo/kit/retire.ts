import type { Workload } from '../base/model';

/** What deleting a workload, or what holds it, leaves behind. */
export function retire(workload: Workload, keepsSnapshots = true): void {
  workload.isRelic = true;
  if (!keepsSnapshots) Object.assign(workload, { snapshots: [], history: { ...workload.history, count: 0 } });
}

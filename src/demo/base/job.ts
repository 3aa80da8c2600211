import type { Cluster, EventSeries, Fault, Workload } from './model';
import type { Context } from './part';

export interface JobSpec {
  /** As event rows spell it, such as `Backup` or `Recovery`. */
  type: string;
  workload?: Workload;
  /** Where it runs, if not on the workload's cluster. */
  cluster?: Cluster;
  /** For its timeline, such as "live mount of app-01". */
  what?: string;
  /** Milliseconds. */
  duration?: number;
  /** Makes it fail part-way. */
  fails?: Fault;
  /** Makes the change that the job stands for. `context.now` is then the time at which it ended. */
  onSuccess?: (context: Context) => void;
}

export interface Job {
  /** Its id as a taskchain. */
  id: string;
  /** Its id as a request on a cluster. */
  requestId: string;
  /** Its id where the API gives a number. */
  number: number;
  state: 'QUEUED' | 'RUNNING' | 'SUCCEEDED' | 'FAILED' | 'CANCELED';
  progress: number;
  startedAt: number;
  startTicks: number;
  endedAt?: number;
  workload?: Workload;
  event: EventSeries;
}

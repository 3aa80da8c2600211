import type { Change, ChangeSpec } from '#core/model/action';
import type { Session } from '#core/console/session';
import type { Workload } from './workload';

export interface DatabaseFile {
  /** Its logical name. */
  name: string;
  kind: string | undefined;
  folder: string | null | undefined;
  fileName: string | null | undefined;
}

export interface DatabasePart {
  name: string;
  kind: 'PLUGGABLE_DATABASE' | 'TABLESPACE';
  status?: string | null;
}

export interface LogSchedule {
  /** Zero where logs are not backed up. */
  frequencySeconds?: number;
  retentionSeconds?: number;
}

export interface LogSettings extends LogSchedule {
  /** Undefined where the console does not say. */
  followsSla?: boolean | null;
  /** What the console means by a value that is no amount. */
  notes: string[];
  recoveryModel?: string | null;
  isCopyOnly?: boolean | null;
}

/** What a database has besides its recoveries. */
export interface DatabaseSupport {
  /** As they were at that time. */
  files?(session: Session, workload: Workload, time: number): Promise<DatabaseFile[]>;
  parts?(session: Session, workload: Workload): Promise<DatabasePart[]>;
  logs?: {
    /** Where an SLA domain holds them. */
    slaConfig: 'mssqlConfig' | 'oracleConfig';
    read(session: Session, workload: Workload): Promise<LogSettings>;
    /** The frequency is in whole minutes, and the retention in whole hours. */
    set(workload: Workload, wanted: LogSchedule & { followsSla: boolean }, spec: ChangeSpec<unknown>): Change;
  };
}

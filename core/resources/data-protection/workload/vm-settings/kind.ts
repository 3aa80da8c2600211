import { defineEnum, type Session } from '#core/model';
import type { KeyOf } from '#core/enums/enum';
import type { Change, ChangeSpec } from '#core/model/action';

export const consistencyLevel = defineEnum('consistency', {
  AUTOMATIC: {},
  APP_CONSISTENT: { word: 'app', label: 'Application' },
  VSS_CONSISTENT: { word: 'vss', label: 'VSS' },
  FILE_SYSTEM_CONSISTENT: { word: 'file-system', label: 'File system' },
  CRASH_CONSISTENT: { word: 'crash', label: 'Crash' },
});
export type Level = KeyOf<typeof consistencyLevel>;

export interface Disk {
  id: string;
  name: string;
  sizeBytes?: number | null;
  isExcluded: boolean;
  /** Undefined where the console does not say. */
  isBoot?: boolean | null;
}

export interface Settings {
  disks: Disk[];
  consistency?: string | null;
}

/** How one type of VM shows and takes its backup settings. */
export interface VmKind {
  read(session: Session, id: string): Promise<Settings>;
  /** `changed` are the disks to be set to `isExcluded`, and `excludedIds` all that are excluded after that. */
  exclude(
    id: string,
    wanted: { changed: Disk[]; isExcluded: boolean; excludedIds: string[] },
    spec: ChangeSpec<unknown>,
  ): Change;
  consistency?: {
    levels: readonly Level[];
    set(id: string, level: Level, spec: ChangeSpec<unknown>): Change;
  };
}

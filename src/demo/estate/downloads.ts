import { defineState } from '../base/state';
import type { RouteContext } from '../base/part';

export interface UserFile {
  /** A UUID for the list of files, and a number for the list of links. */
  id: string | number;
  name: string;
  /** As its list spells it. */
  type: string;
  /** Undefined for a seeded one, which every user has. */
  userId?: string;
  createdAt: number;
  /** When it is ready, by the time that jobs run by. */
  /** Until then the download center does not list it. */
  listedTicks?: number;
  readyTicks?: number;
  hasFailed?: boolean;
  content(context: RouteContext): string | Promise<string>;
}

/** What the download center holds. A mutation that prepares a file pushes it here. */
export const userFiles = defineState('user files', (): UserFile[] => []);

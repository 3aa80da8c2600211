import type { RawInputs } from '#core/model/input';
import { Store } from '../store';

/** What the form or review on screen would ask for. A secret typed by hand stands as `-`, never as itself. */
export interface PendingRequest {
  /** The resource that declares the action. */
  resource: string;
  verb: string;
  targets: readonly string[];
  inputs: RawInputs;
}

/** The last request of each form that is open, the topmost last. */
export const pendingStore = () => new Store<PendingRequest | undefined>(undefined);

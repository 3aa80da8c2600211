import type { RawInputs } from '#core/model/input';

/** What the form or review on screen would ask for. A secret typed by hand stands as `-`, never as itself. */
export interface PendingRequest {
  /** The resource that declares the action. */
  resource: string;
  verb: string;
  targets: readonly string[];
  inputs: RawInputs;
}

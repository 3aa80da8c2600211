import type { InputOf } from '#core/console/api/operation';
import type { AreaName } from './areas';
import type { FlagName } from './flags';

export type Permission = InputOf<'Operation'>;

/** All that is given must hold. Operations are the console's own, such as VIEW_SLA. */
export interface Conditions {
  anyOf?: readonly Permission[];
  allOf?: readonly Permission[];
  /** The operations must be granted on one of these inventory roots, such as VSPHERE_ROOT. */
  roots?: readonly InputOf<'InventorySubHierarchyRootEnum'>[];
  /** The organization itself must have been given this operation. */
  orgHas?: Permission;
  org?: 'global' | 'tenant';
  /** An owner counts as an admin. */
  role?: 'owner' | 'admin';
  flags?: { anyOf?: readonly FlagName[]; allOf?: readonly FlagName[] };
  either?: readonly Conditions[];
  byFlag?: { flag: FlagName; on: Conditions; off: Conditions };
  /** By the value of a route parameter. */
  byParam?: { param: string; cases: Readonly<Record<string, Conditions>> };
}

/**
 * What something needs: the name of its area where `AREAS` has one that says the same, and else conditions of its own.
 * It only explains: the server decides.
 */
export type AccessRule = AreaName | Conditions;

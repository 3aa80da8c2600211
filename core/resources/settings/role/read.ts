import { present } from '#core/base/collections';
import { bool, pagedQuery, query, str, type Data, type Session } from '#core/model';
import { workloadType } from '#core/workloads/registry';
import { hierarchyRoot } from '../../data-protection/hierarchy/roots';
import { roleReference } from '../people/shared';

export const permissionShape = {
  operation: str,
  objectsForHierarchyTypes: [{ objectIds: [str], snappableType: str }],
};
const brief = { ...roleReference, description: str, isReadOnly: bool, isSynced: bool };
const whole = {
  ...brief,
  explicitlyAssignedPermissions: [permissionShape],
  explicitProtectableClusters: [str],
  protectableClusters: [str],
  tagPermissions: [{ operation: str, tagIds: [str] }],
};

export type Permission = Data<typeof permissionShape>;
export type Role = Data<typeof whole>;

export const roles = pagedQuery(
  'getAllRolesInOrgConnection',
  { nameFilter: 'String', sortBy: 'RoleFieldEnum', sortOrder: 'SortOrder' },
  brief,
);
const rolesByIds = query('getRolesByIds', { roleIds: '[String!]!' }, [whole]);

export const readRole = async ({ api }: Session, id: string) =>
  present(await api.find(rolesByIds, { roleIds: [id] })).find((role) => role.id === id);

export const EVERYTHING = 'GlobalResource';
export const ANY_TYPE = 'AllSubHierarchyType';

export const scopeOf = (permission: Permission) =>
  present(permission.objectsForHierarchyTypes).flatMap(({ objectIds, snappableType: type }) =>
    present(objectIds).map((id) => (type === ANY_TYPE ? id : `${id} (${type})`)),
  );

const objectWords = (id: string) =>
  id === EVERYTHING
    ? 'Everything'
    : id.endsWith('_ROOT')
      ? `All of ${hierarchyRoot.describe(id).label.replace(/ root$/, '')}`
      : id;

/** The same for people, without the API's spellings. */
export const describeScope = (permission: Permission) =>
  present(permission.objectsForHierarchyTypes)
    .flatMap(({ objectIds, snappableType: type }) => {
      const only = !type || type === ANY_TYPE ? '' : ` (${workloadType.describe(type).label})`;
      return present(objectIds).map((id) => objectWords(id) + only);
    })
    .join(', ') || undefined;

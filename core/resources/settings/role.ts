import { permissionOperation } from '#core/enums/operation';
import { present } from '#core/base/collections';
import { defineResource, table } from '#core/model';
import { create, duplicate, edit, remove } from './role/actions';
import { describeScope, readRole, roles, scopeOf, type Role } from './role/read';
import { clusters } from './role/sync';
import { templates } from './role/templates';

export default defineResource<Role>()({
  name: 'role',
  room: 'settings',
  summary: 'Sets of permissions for users, groups and service accounts',
  examples: ['role list', 'role get "Report reader"'],
  access: 'roles',
  route: 'roles',
  rowRoute: (role) => `roles/${role.id}`,
  filters: { name: { type: 'text', help: 'Only those whose name holds this' } },
  list: ({ api }, { filters }) =>
    api.pages(roles, { nameFilter: filters.name, sortBy: 'Name', sortOrder: 'ASC' }),
  get: readRole,
  fields: {
    id: (role) => role.id,
    name: (role) => role.name,
    description: (role) => role.description,
    isAdmin: { kind: 'boolean', value: (role) => role.isOrgAdmin },
    isEditable: { kind: 'boolean', value: (role) => (role.isReadOnly == null ? null : !role.isReadOnly) },
    isSynced: { kind: 'boolean', value: (role) => role.isSynced },
    protectableClusterIds: { kind: 'list', detail: true, value: (role) => role.explicitProtectableClusters },
    permissions: table((role: Role) => present(role.explicitlyAssignedPermissions), {
      operation: { kind: 'enum', of: permissionOperation, value: (permission) => permission.operation },
      objects: {
        kind: 'list',
        value: scopeOf,
        show: describeScope,
      },
    }),
    tagPermissions: table((role: Role) => (role.tagPermissions?.length ? role.tagPermissions : null), {
      operation: { kind: 'enum', of: permissionOperation, value: (permission) => permission.operation },
      tagIds: { kind: 'list', value: (permission) => permission.tagIds },
    }),
  },
  columns: ['name', 'isAdmin', 'isEditable', 'description'],
  children: [
    { title: 'Users', resource: 'user', filters: (role) => ({ role: role.id ?? '' }) },
    { title: 'SSO groups', resource: 'sso-group', filters: (role) => ({ role: role.id ?? '' }) },
    { title: 'Service accounts', resource: 'service-account', filters: (role) => ({ role: role.id ?? '' }) },
  ],
  views: { templates, clusters },
  actions: { create, duplicate, edit, delete: remove },
});

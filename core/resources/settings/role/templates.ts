import { ambiguousError, notFoundError } from '#core/base/choose';
import { present } from '#core/base/collections';
import { foldSpelling } from '#core/base/text';
import { defineList, named, pagedQuery, str, type NodeOf, type Session } from '#core/model';
import { given } from '../people/shared';
import { permissionShape } from './read';

const all = pagedQuery(
  'roleTemplates',
  {},
  { ...named, description: str, explicitlyAssignedPermissions: [permissionShape] },
);

export const suggestTemplates = async ({ api }: Session) =>
  (await api.all(all, {})).map(({ name, description }) => ({
    text: name ?? '',
    note: description ?? undefined,
  }));

export async function permissionsOfTemplate({ api }: Session, text: string) {
  const found = (await api.all(all, {})).filter(
    ({ id, name }) => id === text || foldSpelling(name ?? '') === foldSpelling(text),
  );
  const [first, rival] = found;
  if (!first) throw notFoundError('role template', text, 'See them with: rsctl role templates', '--template');
  if (rival)
    throw ambiguousError(
      text,
      found.map(({ id, name }) => ({ id: id ?? '', name: name ?? '' })),
      { flag: '--template' },
    );
  return given(first.explicitlyAssignedPermissions, "the template's permissions");
}

export const templates = defineList<NodeOf<typeof all>>()({
  summary: 'Ready-made sets of permissions to start a role from',
  examples: ['role templates'],
  access: 'roles',
  list: ({ api }) => api.pages(all, {}),
  fields: {
    id: (one) => one.id,
    name: (one) => one.name,
    description: (one) => one.description,
    operations: {
      kind: 'list',
      value: (one) => present(one.explicitlyAssignedPermissions).map(({ operation }) => operation),
    },
  },
  columns: ['name', 'description', 'operations'],
});

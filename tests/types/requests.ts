// Never run. tsc checks this file, and fails wherever an expected error does not arise.
import type { AccessRule } from '#core/access/rule';
import {
  asSent,
  change,
  defineAction,
  defineList,
  defineResource,
  mutation,
  noun,
  opaque,
  pagedQuery,
  query,
  str,
  type Data,
  type InputTaking,
  type Session,
} from '#core/model';
import type { Input } from '#core/model/input';
import { linkTo } from '#core/model/links';
import type { Child } from '#core/model/resource';

declare const api: Session['api'];
declare const id: string | null | undefined;
declare const text: string;
declare const isSo: boolean;

const spec = { summary: '' };
const restore = mutation('restore', { input: 'VsphereVmInitiateLiveMountV2Input!' }, opaque);
const byId = query('byId', { fid: 'UUID!', fids: '[UUID!]' }, opaque);
const objects = pagedQuery('objects', { filter: '[Filter!]', sortBy: 'HierarchySortByField' }, opaque);

export function keys() {
  const options = { shouldRecoverTags: true };
  const misspelt = { shuoldRecoverTags: true };
  const untyped: object = misspelt;
  const anyKeys: Record<string, boolean> = misspelt;

  change(restore, { input: { id, config: { hostId: id, ...options, ...(isSo && options) } } }, spec);
  // @ts-expect-error not an object
  change(restore, { input: 42 }, spec);
  // @ts-expect-error a required key is missing
  change(restore, { input: { config: {} } }, spec);
  // @ts-expect-error a value of the wrong type
  change(restore, { input: { id, config: { shouldRecoverTags: 'yes' } } }, spec);
  // @ts-expect-error written in place
  change(restore, { input: { id, config: { hostId: id, shuoldRecoverTags: true } } }, spec);
  // @ts-expect-error spread into it
  change(restore, { input: { id, config: { hostId: id, ...misspelt } } }, spec);
  // @ts-expect-error spread only at times
  change(restore, { input: { id, config: { hostId: id, ...(isSo && misspelt) } } }, spec);
  // @ts-expect-error in one branch
  change(restore, { input: { id, config: isSo ? { ...options } : { ...options, ...misspelt } } }, spec);
  // @ts-expect-error it could hold any key
  change(restore, { input: { id, config: untyped } }, spec);
  // @ts-expect-error so could this
  change(restore, { input: { id, config: anyKeys } }, spec);
}

export async function reads() {
  const stray = { fid: text, fidz: [text] };
  const filter = [{ field: 'NAME', texts: [text], txets: [text] }] as const;

  await api.send(byId, { fid: text, fids: [id] });
  await api.all(objects, { filter: [{ field: 'NAME', texts: [text] }], sortBy: 'NAME' });
  // @ts-expect-error a required argument may not be null
  await api.send(byId, { fid: id });
  // @ts-expect-error not a list
  await api.send(byId, { fid: text, fids: text });
  // @ts-expect-error in a variable
  await api.send(byId, stray);
  // @ts-expect-error in a variable
  await api.find(byId, stray);
  // @ts-expect-error in an element of a list
  api.pages(objects, { filter });
  // @ts-expect-error in an element of a list
  await api.all(objects, { filter });
  // @ts-expect-error in an element of a list
  await api.first(objects, { filter }, 1);
}

export async function enums(
  reply: Data<{ field: typeof str }>,
  other: Data<{ field: typeof str; feild: typeof str }>,
) {
  await api.all(objects, { filter: [asSent(reply)] });
  // @ts-expect-error no such value
  await api.all(objects, { sortBy: 'NAEM' });
  // @ts-expect-error any text at all
  await api.all(objects, { sortBy: text });
  // @ts-expect-error asSent excuses no literal
  await api.all(objects, { sortBy: asSent('NAEM' as const) });
  // @ts-expect-error nor any key
  await api.all(objects, { filter: [asSent(other)] });
}

const named = { summary: '', fields: { name: () => '' }, columns: ['name'] } as const;

export const sorts = [
  defineList()({
    ...named,
    sorts: { name: 'NAME' },
    list: (_, { sortBy }) => api.pages(objects, { sortBy }),
  }),
  defineList()({
    ...named,
    sorts: { name: 'NAEM' },
    // @ts-expect-error the server has no such order
    list: (_, { sortBy }) => api.pages(objects, { sortBy }),
  }),
  // @ts-expect-error the list has no such field
  defineList()({ ...named, sorts: { naem: 'NAME' }, list: () => Promise.resolve([]) }),
  // @ts-expect-error nor has the resource
  defineResource()({ ...named, name: '', room: 'settings', sorts: { name: 'NAME', naem: 'NAME' } }),
];

// @ts-expect-error a type that was not generated
export const ungenerated = mutation('x', { input: 'NeverGeneratedInput!' }, opaque);

export const inputTypes: InputTaking<{ id: string; config: { shouldRecoverTags: boolean } }>[] = [
  'VsphereVmInitiateLiveMountV2Input!',
  // @ts-expect-error it takes other keys
  'AssignSlaInput!',
];

export const rules: AccessRule[] = [
  { anyOf: ['VIEW_CLUSTER'], roots: ['VSPHERE_ROOT'] },
  // @ts-expect-error no such permission
  { anyOf: ['VIEW_CLUSTRE'] },
  // @ts-expect-error no such permission
  { either: [{ allOf: ['VIEW_CLUSTRE'] }] },
  // @ts-expect-error no such permission
  { orgHas: 'VIEW_CLUSTRE' },
  // @ts-expect-error no such root
  { roots: ['VSPHERE_ROTO'] },
];

export const inputs: Input[] = [
  { type: 'reference', to: 'workload', help: '' },
  // @ts-expect-error no such noun
  { type: 'reference', to: 'worklod', help: '' },
  // @ts-expect-error no such noun
  { type: 'text', pickFrom: { resource: 'worklod' }, help: '' },
];

export function nouns(): Child {
  defineAction()({ ...spec, risk: 'reversible', on: 'workload', plan: () => [] });
  // @ts-expect-error no such noun
  defineAction()({ ...spec, risk: 'reversible', on: 'worklod', plan: () => [] });
  // @ts-expect-error no such noun
  noun('worklod');
  // @ts-expect-error no such noun
  linkTo('worklod', id);
  // @ts-expect-error no such noun
  return { title: '', resource: 'worklod', filters: () => ({}) };
}

import { readdir, readFile } from 'node:fs/promises';
import { declaredEnums, type Enum } from '#core/enums/enum';
import { humanize } from '#core/base/text';
import { loadAllResources } from '#core/catalog/resources';
import { labelOf, type Field } from '#core/model/field';
import type { Inputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { ViewBase } from '#core/model/view';
import { ROOMS } from '#core/access/rooms';
import { inputLabel } from '#tui/app/input-values';
import { literalsIn } from './literals';

const ROOT = new URL('../../', import.meta.url);

const ofEnum = (declared?: Enum) => declared?.keys.map((key) => declared.describe(key).label) ?? [];

const ofFields = (fields: Field[] = []): string[] =>
  fields.flatMap((field) => [field.label, ...ofEnum(field.of), ...ofFields(field.fields)]);

const ofInputs = (inputs: Inputs) =>
  Object.entries(inputs).flatMap(([key, input]) => [
    inputLabel(key),
    input.help,
    ...(input.type === 'choice' ? ofEnum(input.of) : []),
  ]);

const ofView = (view: ViewBase) => [
  view.summary,
  ...ofFields(view.fields),
  ...ofInputs(view.filters),
  ...view.sections.map((section) => section.title),
];

function ofResource({ name, title, summary, rows, views, actions, children = [] }: Resource): string[] {
  return [
    title,
    humanize(name),
    summary,
    ...(rows ? ofView(rows) : []),
    ...children.map((child) => child.title),
    ...Object.entries(views).flatMap(([verb, view]) => [humanize(verb), ...ofView(view)]),
    ...Object.entries(actions).flatMap(([verb, action]) => [
      labelOf(verb),
      ...(action.on ? [labelOf(`${name} ${verb}`)] : []),
      action.summary,
      ...ofInputs(action.inputs),
    ]),
  ];
}

async function ofSources(folder: string): Promise<[string, string[]][]> {
  const paths = await readdir(new URL(folder, ROOT), { recursive: true });
  const sources = paths.filter((path) => /\.tsx?$/.test(path)).map((path) => `${folder}/${path}`);
  return Promise.all(
    sources.sort().map(async (path) => [path, literalsIn(path, await readFile(new URL(path, ROOT), 'utf8'))]),
  );
}

/** The text that people see, by where it comes from. */
export async function screenText(): Promise<[source: string, texts: string[]][]> {
  const resources = await loadAllResources();
  // An enum declares itself when its file is loaded.
  const enums = new URL('core/enums/', ROOT);
  for (const file of await readdir(enums)) if (file.endsWith('.ts')) await import(new URL(file, enums).href);
  return [
    ['rooms', Object.values(ROOMS)],
    ...resources.map((resource): [string, string[]] => [
      `${resource.room}/${resource.name}`,
      ofResource(resource),
    ]),
    ['enums', declaredEnums.flatMap(ofEnum)],
    ...(await Promise.all(['core', 'commands', 'tui'].map(ofSources))).flat(),
  ];
}

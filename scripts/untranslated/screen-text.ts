import { readdir, readFile } from 'node:fs/promises';
import { declaredEnums, type Enum } from '#core/enums/enum';
import type { Role } from '#core/base/display';
import { PRESETS } from '#core/base/dates/range';
import { humanize } from '#core/base/text';
import { loadAllResources } from '#core/catalog/resources';
import type { Action } from '#core/model/action';
import { labelOf, type Field } from '#core/model/field';
import type { Inputs } from '#core/model/input';
import type { Panels } from '#core/model/panel';
import type { Resource } from '#core/model/resource';
import type { ViewBase } from '#core/model/view';
import { ROOMS } from '#core/access/rooms';
import { ROUTES } from '#core/navigation/routes';
import { inputLabel } from '#tui/app/input-values';
import { literalsIn, type Use } from './literals';

const ROOT = new URL('../../', import.meta.url);

const as = (role: Role | undefined, texts: (string | undefined)[]): Use[] =>
  texts.flatMap((text) => (text ? [{ text, role }] : []));

const plain = (...texts: (string | undefined)[]) => as(undefined, texts);

/** Regions and makers keep their own names. */
const ofEnum = (declared?: Enum) =>
  !declared || /(region|store vendor)$/.test(declared.name)
    ? []
    : as(
        'value',
        declared.keys.map((key) => declared.describe(key).label),
      );

/** What reaches `t` by a way that neither the declarations nor one file's source show. */
const BY_HAND = [...plain(...Object.values(PRESETS), 'Backup ended'), ...as('value', ['Root'])];

const ofFields = (fields: Field[] = []): Use[] =>
  fields.flatMap((field) => [
    ...plain(field.label, field.alarm?.title),
    ...ofEnum(field.of),
    ...ofFields(field.fields),
  ]);

const ofInputs = (inputs: Inputs = {}) =>
  Object.entries(inputs).flatMap(([key, input]) => [
    ...plain(inputLabel(key, input), input.help),
    ...(input.type === 'choice' ? ofEnum(input.of) : []),
  ]);

const ofView = (view: ViewBase) => [
  ...plain(view.summary, ...view.sections.map((section) => section.title)),
  ...ofFields(view.fields),
  ...ofInputs(view.filters),
];

const ofPanels = (panels?: Panels) => [
  ...plain(panels?.note),
  ...Object.entries({ ...panels?.tables, ...panels?.figures }).flatMap(([key, { label, trend }]) =>
    plain(label ?? humanize(key), trend?.label),
  ),
];

/** In the menu of another noun's rows, an action is named with its own noun. */
const isOfferedElsewhere = (noun: string, { on, targets, inputs }: Action) =>
  targets === 'none'
    ? Object.values(inputs).some((input) => input.type === 'reference' && input.many && input.to !== noun)
    : Boolean(on) || noun === 'snapshot';

const ofAction = (noun: string, verb: string, action: Action) => [
  ...as('action', [labelOf(verb), isOfferedElsewhere(noun, action) ? labelOf(`${noun} ${verb}`) : undefined]),
  ...plain(action.summary),
  ...ofInputs(action.inputs),
  ...(action.steps ?? []).flatMap(({ title, warnings = [] }) =>
    plain(title, ...warnings.map(({ text }) => text)),
  ),
];

function ofResource({
  name,
  title,
  summary,
  rows,
  views,
  actions,
  selector,
  children = [],
}: Resource): Use[] {
  return [
    ...plain(title, labelOf(name), summary, ...children.map((child) => child.title)),
    ...(rows ? ofView(rows) : []),
    ...ofInputs(selector?.inputs),
    ...Object.entries(views).flatMap(([verb, view]) => [
      ...plain(labelOf(verb)),
      ...ofView(view),
      ...(view.kind === 'summary' ? ofPanels(view.panels) : []),
    ]),
    ...Object.entries(actions).flatMap(([verb, action]) => ofAction(name, verb, action)),
  ];
}

async function sourcesIn(folder: string) {
  const paths = await readdir(new URL(folder, ROOT), { recursive: true });
  const sources = paths
    .filter((path) => /(?<!\.generated)\.tsx?$/.test(path))
    .map((path) => `${folder}/${path}`);
  return Promise.all(
    sources.sort().map(async (path) => ({ path, code: await readFile(new URL(path, ROOT), 'utf8') })),
  );
}

export interface ScreenText {
  /** The text that people see, with the room and noun or the file that it comes from. */
  uses: (Use & { source: string })[];
  /** Every string in the source that the terminal UI can reach, shown or not. */
  strings: Set<string>;
}

export async function screenText(): Promise<ScreenText> {
  const resources = await loadAllResources();
  const files = (await Promise.all(['core', 'commands', 'tui'].map(sourcesIn))).flat();
  // An enum declares itself when its file is loaded.
  for (const { path, code } of files) if (/\bdefineEnum\b/.test(code)) await import(new URL(path, ROOT).href);
  const parsed = files.map(({ path, code }) => ({ path, ...literalsIn(path, code) }));
  const from = (source: string, uses: Use[]) =>
    uses.filter(({ text }) => /\p{L}/u.test(text)).map((use) => ({ ...use, source }));
  return {
    uses: [
      ...from('rooms', plain(...Object.values(ROOMS))),
      ...resources.flatMap((resource) => from(`${resource.room}/${resource.name}`, ofResource(resource))),
      ...from('enums', declaredEnums.flatMap(ofEnum)),
      ...parsed.flatMap(({ path, uses }) => from(path, uses)),
      ...from('by hand', BY_HAND),
      ...from('routes', plain(...ROUTES.map(({ title }) => title))),
    ],
    strings: new Set(parsed.flatMap(({ path, strings }) => (path.startsWith('commands/') ? [] : strings))),
  };
}

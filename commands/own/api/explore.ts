import { isKind } from '#core/base/errors';
import { createDisplay } from '#core/settings/display';
import { heading, span, type Line } from '#core/format/lines';
import { plainText } from '#core/base/text';
import { wrap } from '#core/format/width';
import { defineFields, table, type FieldSpecs } from '#core/model/field';
import {
  findInSchema,
  indexOwnOperations,
  indexSchema,
  isOperation,
  searchSchema,
  type SchemaEntry,
} from '#core/engine/raw/schema-index';
import { schemaFromConsole, schemaFromFile } from '#core/engine/raw/schema-source';
import type { Context } from '../../context';
import { printRow, printRows } from '../../output/print';

export interface SchemaFlags {
  schema?: string;
  refresh?: boolean;
  types?: boolean;
}

const WIDEST_TEXT = 100;

const FIELDS = {
  name: { kind: 'id', value: (entry) => entry.name },
  kind: (entry) => entry.kind,
  type: (entry) => entry.type,
  description: (entry) => entry.description,
  deprecated: (entry) => entry.deprecated,
} satisfies FieldSpecs<SchemaEntry>;

async function loadEntries(context: Context, flags: SchemaFlags): Promise<SchemaEntry[]> {
  const path = flags.schema ?? (context.runtime.env.RSCTL_SCHEMA || undefined);
  if (path !== undefined) return indexSchema(await schemaFromFile(context.host, path));
  const session = await context.session();
  try {
    return indexSchema(await schemaFromConsole(session, flags.refresh === true));
  } catch (error) {
    if (!isKind(error, 'failed', 'forbidden')) throw error;
    const message = `The console gave no schema, so only the operations that rsctl uses are known. For all, add --schema FILE. ${error.message}`;
    session.notify({ level: 'warning', message });
    return indexOwnOperations();
  }
}

export async function search(context: Context, words: string[], flags: SchemaFlags): Promise<void> {
  const entries = (await loadEntries(context, flags)).filter(
    (entry) => isOperation(entry) !== (flags.types === true),
  );
  const found = searchSchema(entries, words);
  await context.page();
  const view = { fields: defineFields<SchemaEntry>(FIELDS), columns: ['name', 'kind', 'description'] };
  await printRows(context, view, createDisplay(context.host), found);
  if (found.length === 0) context.messages.notify({ level: 'info', message: 'Nothing found.' });
}

function entryLines(entry: SchemaEntry, width: number): Line[] {
  const about = ({ description, deprecated }: SchemaEntry, margin: string): Line[] => {
    const block = (text: string | undefined, tone: 'muted' | 'warning') =>
      text ? wrap(plainText(text), width - margin.length).map((line) => [span(margin + line, tone)]) : [];
    return [...block(description, 'muted'), ...block(deprecated && `Deprecated: ${deprecated}`, 'warning')];
  };
  const typeOf = ({ type }: SchemaEntry) => span(type ? `: ${type}` : '', 'info');
  const argumentsOf = ({ members = [] }: SchemaEntry) =>
    span(members.length > 0 ? `(${members.map(({ name }) => name).join(', ')})` : '');
  return [
    [span(`${entry.kind} `), heading(entry.name), typeOf(entry)],
    ...about(entry, ''),
    ...(entry.members?.length ? [[]] : []),
    ...(entry.members ?? []).flatMap((member) => [
      [span(`  ${member.name}`), argumentsOf(member), typeOf(member)],
      ...about(member, '      '),
    ]),
  ];
}

export async function describe(context: Context, name: string, flags: SchemaFlags): Promise<void> {
  const { options, out } = context;
  const entry = findInSchema(await loadEntries(context, flags), name);
  await context.page();
  if (!context.wantsRecord || (context.format === 'table' && options.fields === undefined))
    return out.lines(entryLines(entry, Math.min(out.width, WIDEST_TEXT)));
  const fields = defineFields<SchemaEntry>({
    ...FIELDS,
    members: table((one: SchemaEntry) => one.members, FIELDS),
  });
  await printRow(context, { fields }, createDisplay(context.host), entry);
}

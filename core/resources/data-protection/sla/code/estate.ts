import { allRows } from '#core/console/api/paging';
import { findOne, sameName } from '#core/base/choose';
import { isRecord } from '#core/base/collections';
import { isKind, usageError } from '#core/base/errors';
import { named, pagedQuery, type Session } from '#core/model';
import { weakenings } from '../compare';
import type { Definition } from '../definition';
import { definitionOf, wholeSlaShape, type WholeSla } from '../read';
import { entriesIn, revised, writtenOf, type Entry, type Written } from './document';
import { listedReferences, type References } from './references';

/** A whole SLA domain is large. */
const PAGE_SIZE = 100;

const wholeSlas = pagedQuery('slaDomains', {}, { ...named, '... on GlobalSlaReply': wholeSlaShape });

export interface Estate {
  /** By name. Those that are local to a cluster cannot be changed from here, so they are not among them. */
  slas: WholeSla[];
  references: References;
}

export async function readEstate(session: Session): Promise<Estate> {
  const api = session.api.with({ complete: true, pageSize: PAGE_SIZE });
  const [all, references] = await Promise.all([allRows(api.pages(wholeSlas, {})), listedReferences(session)]);
  const slas = all
    .filter((sla) => 'stateVersion' in sla)
    .sort((a, b) => ((a.name ?? '') < (b.name ?? '') ? -1 : 1));
  references.learn(slas);
  return { slas, references };
}

export function definitionIn(sla: WholeSla): Definition {
  try {
    return definitionOf(sla);
  } catch (error) {
    throw isKind(error, 'failed')
      ? error.reword(`${sla.name}: ${error.message}`, {
          hint: 'Leave that one out, and keep it in the console.',
        })
      : error;
  }
}

export const slaNamed = ({ slas }: Estate, name: string) => findOne(name, slas);

/** An SLA domain as a file has it: with its id where another has its name. */
export const entryOf = ({ slas, references }: Estate, sla: WholeSla): Written => ({
  ...(slas.some((other) => other !== sla && sameName(other.name ?? '', sla.name ?? '')) && { id: sla.id }),
  ...writtenOf(definitionIn(sla), references),
});

/** Undefined for an entry that is new. */
export function slaOfEntry(estate: Estate, { id, name }: Entry): WholeSla | undefined {
  if (id === undefined) return slaNamed(estate, name);
  const sla = estate.slas.find((one) => one.id === id.toLowerCase());
  if (sla && sameName(sla.name ?? '', name)) return sla;
  const problem = sla ? `is that of ${sla.name}` : 'is not on this console';
  throw usageError(`${name}: the id ${id} ${problem}.`, 'Correct the id, or leave it out to go by the name.');
}

/** One setting in which the console and a file differ. A side that does not have it is null. */
export interface Drift {
  sla: string;
  setting: string;
  console: string | null;
  file: string | null;
}

function leavesOf(value: unknown, path: string[] = []): [string, string][] {
  const isNested = isRecord(value) || (Array.isArray(value) && value.some(isRecord));
  if (!isNested) return [[path.join('.'), [value].flat().join(', ')]];
  return Object.entries(value).flatMap(([key, inner]) =>
    leavesOf(inner, [...path, Array.isArray(value) ? String(Number(key) + 1) : key]),
  );
}

function driftBetween(sla: string, onConsole: Written, inFile: Written): Drift[] {
  const [was, is] = [new Map(leavesOf(onConsole)), new Map(leavesOf(inFile))];
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((setting) => was.get(setting) !== is.get(setting))
    .map((setting) => ({ sla, setting, console: was.get(setting) ?? null, file: is.get(setting) ?? null }));
}

/** How the console differs from a file, what applying it would shorten, and which SLA domains it leaves out. */
export async function compareWithFile(session: Session, text: string) {
  const entries = await entriesIn(text);
  const estate = await readEstate(session);
  const { references } = estate;
  const { names } = references;
  const taken = new Set<WholeSla>();
  const compared = entries.map((entry) => {
    const sla = slaOfEntry(estate, entry);
    if (sla && taken.has(sla)) throw usageError(`The file has ${sla.name} twice.`);
    if (sla) taken.add(sla);
    const before = sla ? definitionIn(sla) : {};
    const after = revised(before, entry, references);
    const drift = sla
      ? driftBetween(entry.name, writtenOf(before, references), writtenOf(after, references))
      : [{ sla: entry.name, setting: 'exists', console: 'no', file: 'yes' }];
    return {
      drift,
      losses: weakenings(before, after, names).map((loss) => `${entry.name}: ${loss}`),
    };
  });
  return {
    drift: compared.flatMap(({ drift }) => drift),
    losses: compared.flatMap(({ losses }) => losses),
    unlisted: estate.slas.filter((sla) => !taken.has(sla)).map(({ name }) => name ?? ''),
  };
}

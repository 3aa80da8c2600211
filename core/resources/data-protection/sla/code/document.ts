import { isDeepStrictEqual } from 'node:util';
import { nameKey } from '#core/base/choose';
import { isRecord } from '#core/base/collections';
import { isKind, usageError } from '#core/base/errors';
import { parseStructured } from '#core/base/files/structured';
import { FIRST_FULL, patched, REGULAR, type Definition } from '../definition';
import { withSettledCopies } from '../copies';
import { NEW_TIER_DAYS } from '../flags';
import { TIER_UNITS, tiersOf, type TierName } from '../schedule';
import { SECTIONS, slaCodec } from './format';
import type { References } from './references';

export const FILE_VERSION = 1;

export type Written = Record<string, unknown>;

/** A definition with its windows held once, where the API holds them twice. */
export type Flat = Omit<Definition, 'backupWindowSpec'> & { stopAtEndOfWindow?: boolean | null };

function flatten({ backupWindowSpec: spec, ...rest }: Definition): Flat {
  const all = spec?.backupWindows ?? [];
  return {
    ...rest,
    ...(all.length > 0 && {
      backupWindows: all.filter((one) => one.backupWindowType !== FIRST_FULL),
      firstFullBackupWindows: all.filter((one) => one.backupWindowType === FIRST_FULL),
    }),
    stopAtEndOfWindow: spec?.terminateBackupsExceedingBackupWindow,
  };
}

export const writtenOf = (definition: Definition, references: References) =>
  (slaCodec.write(flatten(definition), references) ?? {}) as Written;

/** It has an `id` only where its name is shared. */
export type Entry = Written & { name: string; id?: string };

/** The entries of a file, checked as far as that needs no console. One SLA domain may stand alone. */
export async function entriesIn(text: string): Promise<Entry[]> {
  const { version = FILE_VERSION, slas, ...rest } = await parseStructured(text, 'The file');
  if (Number(version) !== FILE_VERSION)
    throw usageError(`The file is not of version ${FILE_VERSION}.`, 'Upgrade rsctl.');
  const [stray] = Object.keys(rest);
  if (slas !== undefined && stray)
    throw usageError(`The file has "${stray}" beside "slas".`, 'Check its indentation.');
  const entries: unknown = slas === undefined ? [rest] : slas;
  if (!Array.isArray(entries))
    throw usageError('"slas" must be a list.', 'For a sample, run: rsctl sla export');
  const names = new Set<string>();
  return entries.map((entry: unknown, index) => {
    const given = isRecord(entry) ? entry.name : undefined;
    const name = typeof given === 'string' || typeof given === 'number' ? String(given) : '';
    if (!isRecord(entry) || !name.trim())
      throw usageError(`SLA domain ${index + 1} in the file has no name.`);
    const { id } = entry;
    if (id !== undefined && typeof id !== 'string') throw usageError(`${name}: its id must be text.`);
    const key = nameKey(id ?? name);
    if (names.has(key)) throw usageError(`The file has two SLA domains called "${name}".`);
    names.add(key);
    return { ...entry, name, id };
  });
}

/** The console fills in the days of a tier, so where a file leaves them out they stay as they are. */
function withDays(wanted: Flat['snapshotSchedule'], current: Definition['snapshotSchedule']) {
  const tiers = Object.entries(wanted ?? {}).map(([name, tier]) => {
    const isSilent =
      Object.values(tier ?? {}).filter((value) => !Array.isArray(value) || value.length > 0).length === 1;
    const days = Object.entries(current?.[name as TierName] ?? NEW_TIER_DAYS[name as TierName] ?? {});
    return [
      name,
      { ...Object.fromEntries(days.filter(([, value]) => isSilent || !Array.isArray(value))), ...tier },
    ];
  });
  return Object.fromEntries(tiers) as Flat['snapshotSchedule'];
}

function wantedOf(given: Written, current: Definition, references: References): Flat {
  const entry = Object.fromEntries(Object.entries(given).filter(([key]) => key !== 'id'));
  try {
    const wanted = withSettledCopies(slaCodec.read(entry, references, flatten(current)) as Flat);
    const frequencies = tiersOf(wanted.snapshotSchedule).map(({ name }) => TIER_UNITS[name as TierName]);
    const isTierless = current.archivalSpecs?.some((spec) => !spec.frequencies?.length);
    return {
      ...wanted,
      snapshotSchedule: withDays(wanted.snapshotSchedule, current.snapshotSchedule),
      archivalSpecs: wanted.archivalSpecs?.map((spec) => ({
        frequencies: isTierless ? [] : frequencies,
        ...spec,
      })),
    };
  } catch (error) {
    throw isKind(error, 'usage') ? error.reword(`${String(entry.name)}: ${error.message}`) : error;
  }
}

function windowsPatch(wanted: Flat, current: Definition): Definition {
  const typed = (windows: Flat['backupWindows'], backupWindowType: string) =>
    (windows ?? []).map((one) => ({ ...one, backupWindowType }));
  const backupWindows = typed(wanted.backupWindows, REGULAR);
  const firstFullBackupWindows = typed(wanted.firstFullBackupWindows, FIRST_FULL);
  const backupWindowSpec = {
    backupWindows: [...backupWindows, ...firstFullBackupWindows],
    terminateBackupsExceedingBackupWindow: wanted.stopAtEndOfWindow ?? false,
  };
  return {
    backupWindows,
    firstFullBackupWindows,
    ...((current.backupWindowSpec || wanted.stopAtEndOfWindow) && { backupWindowSpec }),
  };
}

const WINDOW_KEYS = ['backupWindows', 'firstFullBackupWindows', 'stopAtEndOfWindow'];
/** What the API takes to mean none, where that is not to leave the key out. */
const NONE: Written = {
  description: '',
  retentionLockMode: 'NO_MODE',
  archivalSpecs: [],
  replicationSpecsV2: [],
};

/** The definition that an entry asks for. A section that reads the same is kept exactly as the console has it. */
export function revised(current: Definition, entry: Written, references: References): Definition {
  const wanted = wantedOf(entry, current, references);
  const [was, is] = [writtenOf(current, references), (slaCodec.write(wanted, references) ?? {}) as Written];
  return Object.entries(SECTIONS).reduce((definition, [section, [, key]]) => {
    if (isDeepStrictEqual(was[section], is[section])) return definition;
    if (WINDOW_KEYS.includes(key)) return patched(definition, windowsPatch(wanted, current));
    return patched(patched(definition, { [key]: null }), { [key]: (wanted as Written)[key] ?? NONE[key] });
  }, current);
}

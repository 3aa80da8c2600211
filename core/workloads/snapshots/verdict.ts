import { present } from '#core/base/collections';
import type { Session } from '#core/console/session';
import { defineEnum, type KeyOf } from '#core/enums/enum';
import type { FieldSpecs } from '#core/model/field';

/** From the worst down. A snapshot has the first that fits it. */
export const snapshotVerdict = defineEnum('snapshot verdict', {
  quarantined: 'malicious',
  anomalous: 'critical',
  matched: { label: 'Threat match', tone: 'malicious' },
  failedDump: { label: 'Failed dump', tone: 'critical' },
  notChecked: 'warning',
  clean: 'success',
});

export type Sign = 'quarantined' | 'anomalous' | 'matched' | 'afterAnomaly' | 'failedDump';

export interface Verdict {
  state: KeyOf<typeof snapshotVerdict>;
  /** Every sign of an attack or of a failed dump, the worst first. */
  signs: Sign[];
  /** Such as `threat hunt "Dropper"`. */
  matchedBy: string[];
  /** What could not be checked, in words. */
  unchecked: string[];
}

export interface Judged {
  verdict?: Verdict;
}

export function verdictFrom(signs: Sign[], matchedBy: string[], unchecked: string[]): Verdict {
  const [worst] = signs;
  const state = worst === 'afterAnomaly' ? 'anomalous' : worst;
  return { state: state ?? (unchecked.length > 0 ? 'notChecked' : 'clean'), signs, matchedBy, unchecked };
}

/** It can be used, and has no sign of an attack. */
export const isUnsuspected = (
  snapshot: Judged & Partial<Record<'isCorrupted' | 'isExpired', boolean | null>>,
) => snapshot.verdict?.signs.length === 0 && !snapshot.isCorrupted && !snapshot.isExpired;

/** For a list's flags, where a clean snapshot has none. */
export const verdictFlags = ({ verdict }: Judged): string[] =>
  verdict?.state === 'notChecked' ? [verdict.state] : (verdict?.signs ?? []);

/** For a review, such as `Threat match (threat hunt "Dropper")`. */
export function describeVerdict({ verdict }: Judged): string {
  const { label } = snapshotVerdict.describe(verdict?.state ?? 'notChecked');
  if (!verdict?.matchedBy.length) return label;
  const sources = verdict.matchedBy.join(', ');
  return verdict.state === 'matched' ? `${label} (${sources})` : `${label}, and matched by ${sources}`;
}

export const NOT_CHECKED = 'Not checked for threats';

const doubtWarning = (doubt: string) => `${NOT_CHECKED}: ${doubt}`;

/** What the snapshot's own quarantine flag does not tell. */
export function verdictWarnings({ verdict }: Judged): string[] {
  if (!verdict) return [];
  const { signs, matchedBy, unchecked } = verdict;
  return present([
    signs.includes('anomalous') && 'An anomaly was detected in this snapshot.',
    signs.includes('afterAnomaly') && 'This snapshot follows an open anomaly: its files may be encrypted.',
    matchedBy.length > 0 && `This snapshot may hold malware: it is matched by ${matchedBy.join(' and ')}.`,
    signs.includes('failedDump') && 'The program that wrote this snapshot failed: it may hold half a dump.',
    ...unchecked.map(doubtWarning),
  ]);
}

/** Says, once for a whole list, why rows are not checked. */
export function doubtTeller({ notify }: Session) {
  const told = new Set<string>();
  return <Row extends Judged>(row: Row): Row => {
    for (const doubt of row.verdict?.state === 'notChecked' ? row.verdict.unchecked : []) {
      if (!told.has(doubt)) notify({ level: 'warning', message: doubtWarning(doubt) });
      told.add(doubt);
    }
    return row;
  };
}

export const verdictFields = <Row>(of: (row: Row) => Judged) =>
  ({
    verdict: { kind: 'enum', of: snapshotVerdict, value: (row) => of(row).verdict?.state },
    matchedBy: { kind: 'list', value: (row) => of(row).verdict?.matchedBy },
    unchecked: { kind: 'list', label: 'Not checked', value: (row) => of(row).verdict?.unchecked },
  }) satisfies FieldSpecs<Row>;

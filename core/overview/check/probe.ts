import { countOf } from '#core/base/text';
import type { Values } from '#core/model/input';
import type { Session } from '#core/console/session';
import { worstOf, type CheckState, type Finding, type Verdict } from './checks';
import type { Measured, SCOPE_INPUTS } from './settings';
import type { Cluster } from '#core/resources/data-protection/cluster';

/** The most findings that one check lists. Its summary counts them all. */
export const MOST_FINDINGS = 50;

/** What every check of one account works with. */
export interface Probe {
  session: Session;
  scope: Values<typeof SCOPE_INPUTS>;
  judge(check: Measured, value: number): CheckState;
  /** Those in scope, read once for all the checks that need them. */
  clusters(): Promise<Cluster[]>;
}

const SEVERITY: CheckState[] = ['critical', 'warning', 'unknown'];

/** For a check that judges objects one by one. `trouble` follows their count, and `allWell` stands alone. */
export function verdictOn(judged: Finding[], noun: string, words: { trouble: string; allWell: string }) {
  const findings = SEVERITY.flatMap((status) => judged.filter((finding) => finding.status === status));
  const unknown = findings.filter(({ status }) => status === 'unknown').length;
  const count = findings.length - unknown;
  const parts = [
    ...(count > 0 ? [`${countOf(count, noun)} ${words.trouble}`] : []),
    ...(unknown > 0 ? [`${countOf(unknown, noun)} could not be judged`] : []),
  ];
  const verdict: Omit<Verdict, 'metrics'> = {
    status: worstOf(findings.map(({ status }) => status)),
    summary: parts.join(', ') || words.allWell,
    findings: findings.slice(0, MOST_FINDINGS),
  };
  return { count, verdict };
}

import type { Page } from '#core/console/api/paging';
import { RsctlError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import type { Finding, Verdict } from './checks';
import { MOST_FINDINGS, type Probe } from './probe';
import type { Measured } from './settings';

interface Wording<Row> {
  noun: string;
  /** Follows the count, as in `3 jobs failed`. */
  trouble: string;
  metric: string;
  describe(row: Row): Omit<Finding, 'status'>;
}

/** For a check that judges how many rows there are. */
export function countedVerdict<Row>(
  probe: Probe,
  check: Measured,
  page: Page<Row>,
  words: Wording<Row>,
): Verdict {
  if (page.total === undefined && !page.last) throw new RsctlError('failed', 'The console gave no count.');
  const count = Math.max(page.total ?? 0, page.rows.length);
  const status = probe.judge(check, count);
  const listed = status === 'ok' ? [] : page.rows.slice(0, MOST_FINDINGS);
  return {
    status,
    summary: `${countOf(count, words.noun)} ${words.trouble}`,
    findings: listed.map((row) => ({ status, ...words.describe(row) })),
    metrics: [{ name: words.metric, value: count }],
  };
}

import { join } from 'node:path';
import { readIdentity } from '#core/accounts/identity';
import { iso } from '#core/base/clock';
import { resolvePath } from '#core/base/files/read';
import { writeAtomically } from '#core/base/files/write';
import { stringifyJson, type DataRecord } from '#core/base/json';
import { VERSION } from '#core/base/version';
import type { Session } from '#core/console/session';
import type { EndedRun } from '#core/model/action';
import { parseHandle } from '../jobs/handle';
import { junitOf } from './junit';
import { pageOf } from './page';

export type CaseOutcome = 'passed' | 'failed' | 'not tested' | 'unknown';

/** What was done to one target, and what that shows. */
export interface Case {
  id: string | null;
  name: string;
  group: string;
  outcome: CaseOutcome;
  message: string;
  seconds?: number;
  /** For programs. `facts` says the same to people. */
  data: DataRecord;
  facts: Record<string, string | undefined>;
  /** By what each did: the console's own id of a job. */
  jobs: Record<string, string>;
  output?: string;
  proved: string[];
  notProved: string[];
}

export interface Evidence {
  version: 1;
  title: string;
  run: string | null;
  console: string;
  /** Null where the console would not say. */
  user: string | null;
  startedAt: string;
  endedAt: string;
  rsctl: string;
  cases: Case[];
}

const OUTCOMES: Record<string, CaseOutcome> = {
  done: 'passed',
  succeeded: 'passed',
  unchanged: 'passed',
  skipped: 'not tested',
  failed: 'failed',
  canceled: 'failed',
  partial: 'failed',
};

export const outcomeOf = ({ status }: { status: string }) => OUTCOMES[status] ?? 'unknown';

/** The ids within job handles, which are what the console shows. */
export async function jobIds(handles: Record<string, unknown>): Promise<Record<string, string>> {
  const ids: Record<string, string> = {};
  for (const [what, handle] of Object.entries(handles)) {
    if (typeof handle !== 'string') continue;
    const { parts } = await parseHandle(handle);
    ids[what] = parts.requestId ?? parts.id ?? parts.taskchainId ?? parts.activitySeriesId ?? handle;
  }
  return ids;
}

/** Writes a run's JSON, JUnit and page. Their names hold the run's id, so that no earlier proof is replaced. */
export async function writeEvidence(
  session: Session,
  folder: string,
  run: EndedRun,
  title: string,
  cases: Case[],
) {
  const identity = await readIdentity(session).catch(() => undefined);
  const evidence: Evidence = {
    version: 1,
    title,
    run: run.id ?? null,
    console: session.label ? `${session.label} (sample data, no real account)` : session.origin,
    user: identity?.user ?? null,
    startedAt: iso(run.plannedAt),
    endedAt: iso(session.clock.now()),
    rsctl: VERSION,
    cases,
  };
  const name = [run.command.split(' ')[0], evidence.startedAt.slice(0, 10), run.id ?? run.plannedAt].join(
    '-',
  );
  const stem = join(resolvePath(session.host, folder), name);
  const files = { json: `${stringifyJson(evidence, 2)}\n`, xml: junitOf(evidence), html: pageOf(evidence) };
  for (const [ending, text] of Object.entries(files)) await writeAtomically(`${stem}.${ending}`, text);
  session.notify({ level: 'info', message: `The evidence is in ${stem}.html, .json and .xml.` });
}

import { SECOND } from '#core/base/clock';
import { mapLimited, present } from '#core/base/collections';
import type { Session } from '#core/console/session';
import type { EndedRun } from '#core/model/action';
import { utc } from '../evidence/page';
import { jobIds, outcomeOf, writeEvidence, type Case } from '../evidence/write';
import type { Pin } from './actions';
import { labelOf } from './prepare';
import { stepsOf, type BookStep, type Runbook } from './read';

function provedBy({ exec, action }: BookStep, { status, job }: EndedRun['results'][number]): string {
  if (exec) return 'The program exited with 0. What it tests is up to its author.';
  if (!action) return 'The step was carried out.';
  if (status === 'unchanged') return 'The console showed it as asked already. Nothing was sent.';
  return job ? 'The console reported that its job succeeded.' : 'The console accepted the change.';
}

export async function writeRunbookEvidence(
  session: Session,
  folder: string,
  book: Runbook,
  pins: Pin[][],
  run: EndedRun,
) {
  const cases = await mapLimited(run.results, 1, async (result): Promise<Case[]> => {
    const { target, section, sentAt, endedAt, message = '', job, data = {} } = result;
    const step = stepsOf(book).find(({ number }) => number === result.stepNumber);
    if (!step) return [];
    const { snapshot, at } =
      pins[step.number]?.find(({ origin }) => origin.target === target.id)?.origin.settled ?? {};
    const outcome = outcomeOf(result);
    const { output, ...rest } = data;
    return [
      {
        ...target,
        group: `${step.stage}: ${labelOf(step)}`,
        outcome,
        message,
        seconds: sentAt && endedAt ? Math.max(0, Math.round((endedAt - sentAt) / SECOND)) : undefined,
        data: {
          ...section,
          status: result.status,
          snapshotId: snapshot?.toString() ?? null,
          at: at?.toString() ?? null,
          ...rest,
        },
        facts: {
          Action: step.action,
          Sent: sentAt ? utc(sentAt) : undefined,
          Snapshot: snapshot?.toString(),
          'Recovered to': at?.toString(),
        },
        jobs: await jobIds({ Its: job }),
        output: typeof output === 'string' ? output : undefined,
        proved: outcome === 'passed' ? [provedBy(step, result)] : [],
        notProved: present([
          outcome !== 'passed' && 'That this step did what it was meant to.',
          outcome === 'passed' &&
            (snapshot ?? at) &&
            'That the recovered data is usable, beyond what a later program tests.',
        ]).filter(Boolean),
      },
    ];
  });
  await writeEvidence(session, folder, run, `Runbook: ${book.name}`, cases.flat());
}

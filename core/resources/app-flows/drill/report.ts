import { SECOND } from '#core/base/clock';
import { mapLimited, present } from '#core/base/collections';
import { parseDuration } from '#core/base/dates/parse';
import { shellWord } from '#core/base/text';
import { utc } from '#core/engine/evidence/page';
import { jobIds, outcomeOf, writeEvidence, type Case } from '#core/engine/evidence/write';
import { formatSeconds } from '#core/format/units';
import type { Session } from '#core/model';
import type { EndedRun } from '#core/model/action';
import { recordDrills, type LastDrill } from './record';

type Ended = EndedRun['results'][number];

const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);
const numberOf = (value: unknown) => (typeof value === 'number' ? value : undefined);

async function caseOf({ inputs, plannedAt }: EndedRun, result: Ended): Promise<Case> {
  const { target, message = '', data = {} } = result;
  const outcome = outcomeOf(result);
  const [seconds, takenAt] = [numberOf(data.recoverySeconds), textOf(data.snapshotAt)];
  const rto = typeof inputs.rto === 'string' ? parseDuration(inputs.rto) / SECOND : undefined;
  const age = takenAt === undefined ? undefined : Math.round((plannedAt - Date.parse(takenAt)) / SECOND);
  const isUp = seconds !== undefined;
  const isInTime = isUp && rto !== undefined && seconds <= rto;
  const test =
    typeof inputs.exec === 'string'
      ? [inputs.exec, inputs.arg ?? []].flat().map(String).map(shellWord).join(' ')
      : undefined;
  const isTested = data.exitCode === 0;
  const { output, ...rest } = data;
  return {
    ...target,
    group: textOf(data.type) ?? 'Workload',
    outcome,
    message: outcome === 'passed' ? 'The snapshot was mounted, came up, and was removed again.' : message,
    seconds,
    data: { ...rest, snapshotAgeSeconds: age ?? null, rtoSeconds: rto ?? null, test: test ?? null },
    facts: {
      Snapshot: textOf(data.snapshotId),
      'Snapshot taken': takenAt && `${utc(takenAt)}, ${formatSeconds(age ?? 0)} before the drill`,
      'Threat verdict': textOf(data.verdict),
      'Mounted as': textOf(data.mountName),
      'Recovery took': isUp
        ? formatSeconds(seconds) + (rto === undefined ? '' : `, against an RTO of ${formatSeconds(rto)}`)
        : undefined,
      Test:
        numberOf(data.exitCode) === undefined ? undefined : `${test} exited with ${numberOf(data.exitCode)}`,
    },
    jobs: await jobIds({ Mount: data.mountJob, Unmount: data.unmountJob }),
    output: textOf(output),
    proved: present([
      isUp && 'This snapshot could be mounted, and the console said that the copy was up.',
      isInTime && 'That took no longer than the RTO.',
      isTested && 'The test program passed. What it tests is up to its author.',
    ]),
    notProved: present([
      !isUp && 'That this workload can be recovered at all.',
      isUp && rto !== undefined && !isInTime && 'That it can be recovered within the RTO.',
      isUp &&
        !isTested &&
        `That the data or the application inside is usable: ${test ? 'the test did not pass' : 'no test was given'}.`,
      isUp && data.network === false && 'That it works on a network: the copy was kept off it.',
      isUp && 'That other snapshots are sound, or how long a full restore to production storage takes.',
    ]),
  };
}

/** Keeps each workload's drill, and writes the evidence where that was asked for. */
export async function reportDrills(session: Session, run: EndedRun): Promise<void> {
  const drills = run.results.flatMap((result): [string, LastDrill][] => {
    const { target, message = '', data = {} } = result;
    const [snapshotId, recoverySeconds] = [textOf(data.snapshotId), numberOf(data.recoverySeconds)];
    const drill = {
      name: target.name,
      outcome: outcomeOf(result),
      message,
      at: run.plannedAt,
      snapshotId,
      recoverySeconds,
      run: run.id,
    };
    return target.id ? [[target.id, drill]] : [];
  });
  await recordDrills(session, drills).catch((error: unknown) => {
    if (!(error instanceof Error)) throw error;
    session.notify({ level: 'warning', message: `The drill is not in "drill list". ${error.message}` });
  });
  if (typeof run.inputs.evidence !== 'string') return;
  const cases = await mapLimited(run.results, 1, (result) => caseOf(run, result));
  await writeEvidence(session, run.inputs.evidence, run, 'Restore drill', cases);
}

import { fstatSync, renameSync, writeFileSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, isKind, messageOf, usageError } from '#core/base/errors';
import { withFileLock } from '#core/base/files/lock';
import { writeAtomically } from '#core/base/files/write';
import { stringifyJson } from '#core/base/json';
import { storedText } from '#core/base/state/format';
import { consoleNow, type Session } from '#core/console/session';
import { isChange, type Plan } from '../plan';
import { failedWith, type Result } from '../result';
import { journalFolder, newRunId, prune, withGaps, type RunFile } from './files';
import { accountOf, fingerprintOf, JOURNAL_FORMAT, storedResultOf, type Entry, type Header } from './format';

/** A killed process holds its lock for five seconds more. */
export const LOCK_PATIENCE = 6000;

/** Writes down how a run goes. Without an id, nothing is being recorded. */
export interface Recorder {
  id?: string;
  /** Resolves once the intent is on disk. False where another process has taken the run over. */
  intend(step: number): Promise<boolean>;
  note(step: number, result: Result): void;
  /** Marks the record as one with gaps, and writes no more. */
  abandon(error: unknown): void;
}

export const NO_RECORD: Recorder = { intend: () => Promise.resolve(true), note: () => {}, abandon: () => {} };

type Place = Pick<RunFile, 'id' | 'path' | 'size'>;
type Work<T> = (recorder: Recorder) => Promise<T>;

class FileRecorder implements Recorder {
  readonly id: string;
  private size: number;
  private isBroken = false;
  private synced: Promise<unknown> = Promise.resolve();
  private nextSync?: Promise<void>;

  constructor(
    private readonly session: Session,
    private readonly file: FileHandle,
    private readonly place: Place,
  ) {
    ({ id: this.id, size: this.size } = place);
  }

  /** The lock of a process that was stopped goes stale, so each writer also watches for writes that are not its own. */
  get isOurs(): boolean {
    return this.isBroken || fstatSync(this.file.fd).size === this.size;
  }

  async intend(step: number): Promise<boolean> {
    this.append({ step, sentAt: consoleNow(this.session) });
    // The intents of one moment share a flush.
    const syncing = (this.nextSync ??= Promise.resolve().then(() => {
      this.nextSync = undefined;
      return this.file.datasync().catch((error: unknown) => this.abandon(error));
    }));
    // Waiting for the intents before it keeps the requests in their order.
    await (this.synced = this.synced.then(() => syncing));
    return this.isOurs;
  }

  note(step: number, result: Result): void {
    this.append({ step, result: storedResultOf(result) });
  }

  append(entry: Entry, before = ''): void {
    if (this.isBroken || !this.isOurs) return;
    const line = `${before}${stringifyJson(this.session.secrets.mask(entry))}\n`;
    try {
      writeFileSync(this.file.fd, line);
      this.size += Buffer.byteLength(line);
    } catch (error) {
      this.abandon(error);
    }
  }

  /** What is sent from now on would look as if it never was. A rename says so, and works on a full disk. */
  abandon(error: unknown): void {
    if (this.isBroken) return;
    this.isBroken = true;
    let advice = 'A resume will send nothing more of it.';
    try {
      renameSync(this.place.path, withGaps(this.place.path));
    } catch {
      advice = 'Do not resume it: that could send a change twice.';
    }
    const message = `The run ${this.id} goes on, but is no longer recorded (${messageOf(error)}). ${advice}`;
    this.session.notify({ level: 'warning', message });
  }
}

async function recording<T>(session: Session, place: Place, work: Work<T>, isResumed: boolean): Promise<T> {
  const file = await open(place.path, 'a', 0o600);
  try {
    const recorder = new FileRecorder(session, file, place);
    if (!recorder.isOurs)
      throw usageError(
        `The run ${place.id} has moved on meanwhile. Nothing was changed.`,
        'Resume it again.',
      );
    // The last line may be torn.
    if (isResumed) recorder.append({ resumedAt: session.clock.now() }, '\n');
    const outcome = await work(recorder);
    recorder.append({ endedAt: session.clock.now() });
    return outcome;
  } finally {
    await file.close().catch(() => {});
  }
}

type Described = Pick<Header, 'command' | 'risk' | 'pace' | 'steps' | 'title' | 'detail'> & {
  plannedAt?: number;
};

/** A journal that cannot be written must not stand between a user and their data, so that only warns. */
async function recordNew<T>(
  session: Session,
  run: Described,
  work: Work<T>,
  partOf?: Plan['partOf'],
): Promise<T> {
  const { host, signIn, clock, secrets } = session;
  // By value alone: under a key such as `passwordFile` stands a path, which a resume needs.
  const masked = <V>(whole: V) =>
    JSON.parse(JSON.stringify(whole), (_, value: unknown) =>
      typeof value === 'string' ? secrets.maskText(value) : value,
    ) as V;
  const header: Header = {
    account: accountOf(session),
    profile: signIn.profile,
    cwd: host.cwd,
    ...run,
    plannedAt: run.plannedAt ?? clock.now(),
    steps: masked(run.steps),
    detail: run.detail && masked(run.detail),
  };
  let hasBegun = false;
  const begin: Work<T> = (recorder) => {
    hasBegun = true;
    return work(recorder);
  };
  try {
    const folder = journalFolder(host);
    if (!folder) throw new Error('There is no home folder.');
    const [id, text] = [partOf?.id ?? newRunId(), storedText(JOURNAL_FORMAT, header)];
    const place = { id, path: join(folder, `${id}.ndjson`), size: Buffer.byteLength(text) };
    return await withFileLock(place.path, async () => {
      await writeAtomically(place.path, text, 0o600);
      await prune(folder).catch(() => {});
      return recording(session, place, begin, false);
    });
  } catch (error) {
    if (hasBegun) throw error;
    const message = `This run is not recorded, so it cannot be resumed. ${messageOf(error)}`;
    if (partOf) partOf.onUnrecorded(error);
    else session.notify({ level: 'warning', message });
    return work(NO_RECORD);
  }
}

/** Does `work` while no other process runs or resumes that run. */
export const whileAlone = <T>({ id, path }: Place, work: () => Promise<T>) =>
  withFileLock(path, work, LOCK_PATIENCE).catch((error: unknown) => {
    if (codeOf(error) === 'ELOCKED')
      throw usageError(`The run ${id} is still going on in another process.`, `See: rsctl journal get ${id}`);
    if (!codeOf(error) || isKind(error, 'usage')) throw error;
    throw usageError(`Cannot resume the run ${id}, since its record cannot be written: ${messageOf(error)}`);
  });

/** Runs a plan's steps on record: in the run that it resumes, or else in a new one. */
export function onRecord<T>(session: Session, plan: Plan, pace: Header['pace'], work: Work<T>): Promise<T> {
  const { resumes, command, risk, plannedAt, title, detail, partOf } = plan;
  if (partOf && !partOf.id) return work(NO_RECORD);
  if (resumes) return whileAlone(resumes, () => recording(session, resumes, work, true));
  const steps = plan.steps.map(({ target, change, origin, earlier }) => ({
    target,
    origin,
    ...(isChange(change)
      ? { summary: change.summary, request: fingerprintOf(session, change) }
      : { result: storedResultOf(earlier ?? { target, status: 'unchanged', message: change.unchanged }) }),
  }));
  const { batch, concurrency, stopOnFailure } = pace;
  return recordNew(
    session,
    { command, title, detail, risk, plannedAt, steps, pace: { batch, concurrency, stopOnFailure } },
    work,
    partOf,
  );
}

/** Records a change that no action declares, such as a raw mutation. It cannot be planned again. */
export function recordUnplanned<T>(session: Session, command: string, name: string, send: () => Promise<T>) {
  const target = { id: null, name };
  const run: Described = { command, risk: 'destructive', pace: {}, steps: [{ target }] };
  return recordNew(session, run, async (recorder) => {
    await recorder.intend(0);
    const sending = send();
    const result = await sending.then(
      (): Result => ({ target, status: 'done' }),
      (error: unknown) => failedWith({ target }, error),
    );
    recorder.note(0, result);
    return { sending };
  }).then(({ sending }) => sending);
}

import { SECOND } from '#core/base/clock';
import { uniqueBy } from '#core/base/collections';
import { asRsctlError, isKind, RsctlError, usageError, withTrace } from '#core/base/errors';
import { toleratingFailure, type Session } from '#core/console/session';
import { RECOVERY_KINDS, RECOVERY_VERBS } from '../declaration/kinds';
import { WORKLOAD_TYPES } from '../registry';
import type { WorkloadType } from '../declaration/workload-type';
import type { LiveMount } from '../declaration/live-mount';
import { mountStateOf } from '../kit/mount-state';

export interface MountSurvey {
  /** Oldest first. */
  mounts: LiveMount[];
  /** Set where some type could not be read. */
  gap?: RsctlError;
}

async function mountsOfType(session: Session, type: WorkloadType): Promise<LiveMount[]> {
  const methods = (await type.recovery?.load())?.liveMounts;
  if (!methods) return [];
  return (await methods.list(session)).map((mount) => {
    const age = Math.floor((session.clock.now() - Date.parse(mount.mountedAt ?? '')) / SECOND);
    const ageSeconds = Number.isNaN(age) ? undefined : Math.max(0, age);
    return { ...mount, status: mountStateOf(mount.status), type, methods, ageSeconds };
  });
}

/** Asks for the live mounts of every type at once. One type's failure does not hide the others. */
export async function surveyMounts(session: Session, objectTypes?: readonly string[]): Promise<MountSurvey> {
  const mountable = WORKLOAD_TYPES.filter(
    ({ recovery, objectType }) =>
      RECOVERY_VERBS.some((verb) => RECOVERY_KINDS[verb].leavesMount && recovery?.options[verb]) &&
      (!objectTypes || objectTypes.includes(objectType)),
  );
  const recoveries = await Promise.all(mountable.map(async ({ recovery }) => recovery?.load()));
  const listed = mountable.filter((_, index) => recoveries[index]?.liveMounts);
  // Two spellings of one type have the same mounts.
  const types = uniqueBy(listed, ({ recovery }) => recovery);
  const unlisted = objectTypes && mountable.find((type) => !listed.includes(type));
  if (unlisted)
    throw usageError(
      `The API cannot list the mounts of this type (${unlisted.label}).`,
      'See and unmount them in the console.',
    );
  const tolerant = toleratingFailure(
    session,
    'An id that was found needs no other type, and a name stops at the gap.',
  );
  const answers = await Promise.allSettled(types.map((type) => mountsOfType(tolerant, type)));
  const mounts = answers
    .flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []))
    .sort((a, b) => (b.ageSeconds ?? -1) - (a.ageSeconds ?? -1));
  const failures = types.flatMap(({ label }, index) => {
    const answer = answers[index];
    return answer?.status === 'rejected' ? [{ label, error: asRsctlError(answer.reason) }] : [];
  });
  const fatal = failures.find(({ error }) => isKind(error, 'interrupted', 'auth'));
  const [first] = failures;
  if (!first) return { mounts };
  if (fatal || failures.length === types.length) throw (fatal ?? first).error;
  const labels = failures.map(({ label }) => label).join(', ');
  const gap = new RsctlError('partial', `Could not read the live mounts of: ${labels}.`, {
    details: failures.map(({ label, error }) => `${label}: ${withTrace(error)}`),
    hint: 'Keep to the other types with --type.',
    traceId: first.error.traceId,
  });
  return { mounts, gap };
}

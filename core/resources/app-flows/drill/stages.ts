import { createHash } from 'node:crypto';
import { iso, MINUTE, SECOND, steadyTime } from '#core/base/clock';
import { isKind, RsctlError, usageError } from '#core/base/errors';
import type { DataRecord } from '#core/base/json';
import { runProgram } from '#core/base/program';
import { shellWord } from '#core/base/text';
import { consoleNow, readingWhole } from '#core/console/session';
import { formatSeconds } from '#core/format/units';
import { flow, type Session } from '#core/model';
import type { Change, PlannedChange, Stage } from '#core/model/action';
import type { LiveMount } from '#core/workloads/declaration/live-mount';
import { surveyMounts } from '#core/workloads/recovery/all-mounts';
import { madeMount } from '#core/workloads/recovery/made-mount';
import { planRecovery } from '#core/workloads/recovery/plan';
import { findWorkloadType } from '#core/workloads/registry';
import { cleanSnapshotsOf, newestClean } from '#core/workloads/snapshots/clean';
import { selectSnapshot } from '#core/workloads/snapshots/select';
import type { Workload } from '#core/workloads/workload';
import { unmount } from '../../data-protection/live-mount/actions';
import { MARK } from './leftovers';

const UP_WITHIN = 15 * MINUTE;
const POLL_EVERY = 5 * SECOND;

export interface DrillInputs {
  snapshot: string;
  network?: boolean;
  host?: string;
  instance?: string;
  path?: string;
  exec?: string;
  arg?: string[];
  execTimeout: number;
  rto?: number;
}

/** By the clock and the id, so that a plan that is made again picks the same. */
async function randomClean(session: Session, workload: Workload): Promise<string> {
  const [{ clean = [] } = {}] = await cleanSnapshotsOf(session, [workload]);
  const draw = createHash('sha256').update(`${session.clock.now()} ${workload.id}`).digest().readUInt32BE();
  return (clean[draw % clean.length] ?? (await newestClean(session, workload))).id;
}

async function planMount(session: Session, workload: Workload, inputs: DrillInputs): Promise<Change> {
  const type = findWorkloadType(workload.objectType);
  const options = type?.recovery?.options.mount ?? {};
  const wanted = inputs.snapshot === 'random' ? await randomClean(session, workload) : inputs.snapshot;
  const { id: snapshot, date } = await selectSnapshot(session, workload, { snapshot: wanted });
  const stamp = iso(session.clock.now()).replace(/[-:]|\..*/g, '');
  const { host, instance, path, network = false } = inputs;
  const all = {
    name: `${MARK}${stamp}-${workload.name}`.slice(0, 80),
    host,
    instance,
    path,
    network,
    powerOn: true,
  };
  const given: Partial<typeof all> = Object.fromEntries(
    Object.entries(all).filter(([key]) => key in options),
  );
  const mountAs = (name?: string) =>
    planRecovery(session, 'mount', workload, { ...given, name, snapshot }).then((planned) => ({
      planned,
      name,
    }));
  // Some types take only short names. Their mounts are known by their source and time alone.
  const { planned, name } = await mountAs(given.name).catch((error: unknown) => {
    if (isKind(error, 'usage') && given.name) return mountAs();
    throw error;
  });
  if (!('operation' in planned) || planned.flow) throw usageError('its mount takes more than one call.');
  const sentAt = consoleNow(session);
  const data = {
    type: type?.label ?? null,
    snapshotId: snapshot,
    snapshotAt: date,
    verdict: planned.facts?.Verdict ?? null,
    network: given.network ?? null,
  };
  return {
    ...planned,
    async outcome(reply, running) {
      const outcome = await planned.outcome?.(reply, running);
      const carry = {
        sentAt: Math.max(sentAt, consoleNow(running) - MINUTE),
        answeredAt: consoleNow(running),
        name: name ?? null,
      };
      return { ...outcome, carry, data: { ...data, mountJob: outcome?.job ?? null } };
    },
  };
}

/** The drill's own mount, as the console shows it now. */
async function ownMount(
  session: Session,
  workload: Workload,
  { mountId, sentAt, name }: DataRecord,
): Promise<LiveMount> {
  const sent = {
    target: workload,
    sentAt: Number(sentAt),
    inputs: { name: typeof name === 'string' ? name : undefined },
  };
  const id = mountId ?? (await madeMount(session, sent));
  const { mounts } = await surveyMounts(readingWhole(session), [
    findWorkloadType(workload.objectType)?.objectType ?? '',
  ]);
  const mount = mounts.find((one) => one.id === id);
  if (!mount) throw new RsctlError('not-found', 'The console no longer lists the mount.');
  return mount;
}

/** A VM is up only once it runs. */
const isUp = ({ status, type }: LiveMount) =>
  status === 'POWERED_ON' ||
  (!type.recovery?.options.mount?.powerOn && ['AVAILABLE', 'MOUNTED'].includes(status ?? ''));

const local = (
  summary: string,
  ifCutOff: Stage['ifCutOff'],
  apply: (
    session: Session,
    carry: DataRecord,
  ) => ReturnType<Extract<PlannedChange, { apply: unknown }>['apply']>,
): Stage => ({
  summary,
  ifCutOff,
  plan: (_, carry) => ({ summary, isLocal: true, apply: (session) => apply(session, carry) }),
});

const comingUp = (workload: Workload) =>
  local('Wait until the console says that it is up', 'repeat', async (session, carry) => {
    const deadline = steadyTime(session.clock) + UP_WITHIN;
    let mount = await ownMount(session, workload, carry);
    while (!isUp(mount)) {
      if (steadyTime(session.clock) >= deadline)
        throw new RsctlError(
          'failed',
          `After ${formatSeconds(UP_WITHIN / SECOND)} the console still says ${mount.status}.`,
        );
      await session.clock.sleep(POLL_EVERY, session.signal);
      mount = await ownMount(session, workload, { mountId: mount.id ?? null });
    }
    const recoverySeconds = Math.ceil((consoleNow(session) - Number(carry.answeredAt)) / SECOND);
    const found = {
      mountId: mount.id ?? null,
      mountName: mount.name ?? null,
      mountHost: mount.host?.name ?? null,
      recoverySeconds,
    };
    return { carry: found, data: found };
  });

function testing(workload: Workload, command: string[], timeout: number, cwd: string): Stage {
  return local(
    `Run ${command.map(shellWord).join(' ')}`,
    'fail',
    async ({ host, signal, secrets }, carry) => {
      const text = (key: string) => (typeof carry[key] === 'string' ? carry[key] : '');
      const env = {
        RSCTL_WORKLOAD_ID: workload.id,
        RSCTL_WORKLOAD_NAME: workload.name,
        RSCTL_MOUNT_ID: text('mountId'),
        RSCTL_MOUNT_NAME: text('mountName'),
        RSCTL_MOUNT_HOST: text('mountHost'),
      };
      const { error, exitCode, tail } = await runProgram(host, command, { signal, cwd, timeout, env });
      return { error, data: { exitCode, output: secrets.maskText(tail).trim() } };
    },
  );
}

const timing = (rto: number) =>
  local(`Hold it to the RTO of ${formatSeconds(rto / SECOND)}`, 'repeat', (_, { recoverySeconds }) => {
    const seconds = Number(recoverySeconds);
    const error =
      seconds * SECOND > rto ? new RsctlError('failed', `It took ${formatSeconds(seconds)}.`) : undefined;
    return Promise.resolve({ error });
  });

const removing = (workload: Workload): Stage => ({
  summary: 'Remove the mount',
  always: true,
  async plan(session, carry) {
    const mount = await ownMount(session, workload, carry).catch((error: unknown) => {
      if (!isKind(error, 'not-found') || !carry.mountId) throw error;
    });
    if (!mount) return { unchanged: 'It is gone already.' };
    const change = (await unmount.plan(session, mount, {})) as Change;
    return {
      ...change,
      async outcome(reply, running) {
        const outcome = await change.outcome?.(reply, running);
        return { ...outcome, data: { unmountJob: outcome?.job ?? null } };
      },
    };
  },
});

export function planDrill(session: Session, workload: Workload, inputs: DrillInputs): Promise<PlannedChange> {
  const { exec, arg = [], execTimeout, rto } = inputs;
  return flow(session, { summary: `Drill ${workload.name}` }, [
    {
      summary: 'Mount a snapshot',
      ifUnknown: 'Remove what it may have mounted with: rsctl drill clean-up',
      plan: (planning) => planMount(planning, workload, inputs),
    },
    comingUp(workload),
    ...(exec ? [testing(workload, [exec, ...arg], execTimeout, session.host.cwd)] : []),
    ...(rto === undefined ? [] : [timing(rto)]),
    removing(workload),
  ]);
}

import { isKind, RsctlError, usageError } from '#core/base/errors';
import { assertRunnable } from '#core/base/program';
import { countOf } from '#core/base/text';
import { toleratingFailure } from '#core/console/session';
import { defineAction, noun, type Session } from '#core/model';
import type { RawInputs } from '#core/model/input';
import { resolveInputs } from '#core/engine/read/inputs';
import { host, instance, path } from '#core/workloads/kit/options';
import { workloadType } from '#core/workloads/registry';
import type { Workload } from '#core/workloads/workload';
import { canDrill, candidates } from './candidates';
import { leftovers } from './leftovers';

const sample = {
  type: 'integer',
  min: 1,
  help: 'Only this many: the longest untested',
} as const;

async function warnOfLeftovers(session: Session): Promise<void> {
  const found = await leftovers(toleratingFailure(session, 'Leftovers only warn.')).catch(() => undefined);
  if (!found?.mounts.length) return;
  const names = found.mounts.slice(0, 3).map(({ name }) => name);
  const message = `Earlier drills have left ${countOf(found.mounts.length, 'live mount')} (${names.join(', ')}). Remove them with: rsctl drill clean-up`;
  session.notify({ level: 'warning', message });
}

async function choose(session: Session, { sla, type, cluster, sample: size }: RawInputs): Promise<string[]> {
  const count = (await resolveInputs(session, { sample }, { sample: size })).sample as number | undefined;
  const all = await candidates(session, { sla, type, cluster });
  const chosen = count === undefined ? all : all.filter(({ canBeDrilled }) => canBeDrilled).slice(0, count);
  if (chosen.length === 0)
    throw new RsctlError('not-found', 'No protected workload fits, so nothing was tested.');
  return chosen.map(({ workload }) => workload.id);
}

export const run = defineAction<Workload>()({
  summary: 'Mount a clean snapshot of each workload, test it, and remove it again',
  examples: [
    'drill run app-01 --rto 15m --evidence proof --yes',
    'drill run --type vsphere --sample 2 --yes',
  ],
  on: noun<Workload>('workload'),
  risk: 'disruptive',
  access: { anyOf: ['MOUNT'] },
  startsJob: true,
  alwaysWaits: true,
  ifNoTargets: 'The list has no rows, so nothing was tested.',
  shownKeys: ['snapshotAt', 'recoverySeconds'],
  // A form is always for workloads that are chosen already.
  unused: () => Promise.resolve(['sla', 'sample']),
  inputs: {
    sla: {
      type: 'reference',
      to: 'sla',
      many: true,
      help: 'In place of names: the workloads of this SLA domain',
    },
    sample,
    snapshot: {
      type: 'text',
      default: 'clean',
      help: 'Which snapshot: clean for the newest clean one, random for any clean one, or an id',
    },
    network: { type: 'boolean', help: 'Connect a mounted VM to the network' },
    host,
    instance,
    path,
    exec: { type: 'text', help: 'A program that tests the mount. No shell reads it' },
    arg: { type: 'text', many: true, help: 'An argument for that program' },
    execTimeout: { type: 'duration', default: '30m', help: 'Stop that program after this long' },
    rto: { type: 'duration', help: 'Fail a drill whose mount takes longer than this to be up' },
    evidence: { type: 'text', help: 'A folder for the proof: JSON, JUnit and a page to print' },
  },

  async select(session, raw, isNamed) {
    const has = (...keys: string[]) => keys.some((key) => [raw[key] ?? []].flat().length > 0);
    if (isNamed && has('sla', 'sample'))
      throw usageError('--sla and --sample choose the workloads, so name none.');
    if (!isNamed && !has('sla', 'sample', 'type', 'cluster'))
      throw usageError(
        'Say what to drill.',
        'Name workloads, or give --sla, --type, --cluster, --sample or --from.',
      );
    if (has('arg') && !has('exec')) throw usageError('--arg goes with --exec.');
    if (!session.isResumed) {
      if (has('exec')) await assertRunnable(session.host, String(raw.exec));
      await warnOfLeftovers(session);
    }
    return isNamed ? undefined : choose(session, raw);
  },

  async plan(session, workload, inputs) {
    session.settle?.({ sla: null, sample: null });
    if (!(await canDrill(workload.objectType))) {
      const { label } = workloadType.describe(workload.objectType ?? 'unknown');
      return {
        unchanged: `Not tested: this type (${label}) has no live mount that rsctl can remove.`,
        isSkipped: true,
      };
    }
    try {
      return await (await import('./stages')).planDrill(session, workload, inputs);
    } catch (error) {
      // One that has no clean snapshot, or needs a host, must not keep the others from their drill.
      if (!isKind(error, 'usage', 'not-found', 'ambiguous')) throw error;
      return { unchanged: `Not tested: ${error.message}`, isSkipped: true };
    }
  },

  afterRun: async (session, ended) => (await import('./report')).reportDrills(session, ended),
});

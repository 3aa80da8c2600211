import { mapLimited, present } from '#core/base/collections';
import { isKind, RsctlError, usageError } from '#core/base/errors';
import { formatSeconds } from '#core/format/units';
import { defineEnum, defineUntargetedAction, type Session } from '#core/model';
import type { PlannedChange } from '#core/model/action';
import { recoveryActions } from '#core/workloads/recovery/actions';
import { selectSnapshot } from '#core/workloads/snapshots/select';
import { findWorkloadType } from '#core/workloads/registry';
import type { Workload } from '#core/workloads/workload';
import { entriesIn, ROOT } from '#core/resources/data-protection/file/browse';
import { restore as restoreFiles } from '#core/resources/data-protection/file/restore';
import { assess, describePassedOver, verdict, type RecoveryPoint } from './assess';
import { chooseWorkloads, pointChoice } from './choice';

const method = defineEnum('recovery method', { restore: {}, mount: {} });

interface Options {
  method?: 'restore' | 'mount';
  allowUnverified?: boolean;
  powerOn?: boolean;
}

/** A fileset has no restore of its own, so all that its snapshot holds is put back as files. */
async function restoreAllFiles(session: Session, workload: Workload, snapshot: string) {
  const entries = await entriesIn(session, await selectSnapshot(session, workload, { snapshot }), ROOT);
  if (entries.length === 0) throw usageError('The console lists no files in its snapshot.');
  return restoreFiles.plan(session, undefined, {
    workload: { id: workload.id, name: workload.name, row: workload },
    path: entries.map(({ path }) => path),
    snapshot,
  });
}

async function recoverWhole(session: Session, workload: Workload, snapshot: string, given: Options) {
  const verb = given.method ?? 'restore';
  const action = recoveryActions[verb];
  const refusal = action.refuses?.(workload);
  if (refusal) throw usageError(refusal);
  const options = findWorkloadType(workload.objectType)?.recovery?.options[verb];
  return action.plan(session, workload, {
    snapshot,
    ...(options?.powerOn && { powerOn: given.powerOn }),
    // A copy must not meet its original, or an attacker, on the network.
    ...(verb === 'mount' && options?.network && { network: false }),
  });
}

async function planOne(session: Session, point: RecoveryPoint, options: Options): Promise<PlannedChange[]> {
  const { workload, snapshot, unchecked, lossSeconds = 0 } = point;
  const passedOver = describePassedOver(point);
  if (!snapshot)
    throw usageError(`no snapshot can be used (${[passedOver || 'none found', ...unchecked].join('; ')}).`);
  if (point.verdict !== 'clean' && !options.allowUnverified) {
    throw usageError(
      `its recovery point is unverified: ${unchecked.join('; ')}`,
      'Add --allow-unverified to use it anyway.',
    );
  }
  const type = findWorkloadType(workload.objectType);
  const isInPlace = options.method !== 'mount';
  const isFileset = isInPlace && typeof type?.files === 'function' && !type.recovery?.options.restore;
  const planned = isFileset
    ? await restoreAllFiles(session, workload, snapshot.id)
    : await recoverWhole(session, workload, snapshot.id, options);
  return [planned].flat().map((change) =>
    'unchanged' in change
      ? change
      : {
          ...change,
          risk: isInPlace ? 'destructive' : 'disruptive',
          target: { id: workload.id, name: workload.name },
          facts: {
            Cluster: workload.cluster?.name,
            Location: workload.reported.location,
            ...change.facts,
            Verdict: verdict.describe(point.verdict).label,
            'Time lost': formatSeconds(lossSeconds),
            'Passed over': passedOver || undefined,
          },
          warnings: present([
            ...(change.warnings ?? []),
            isFileset && 'Files added since the snapshot stay, even those that an attack left.',
            ...unchecked
              .filter((doubt) => !change.warnings?.some((text) => text.endsWith(doubt)))
              .map((doubt) => `Unverified: ${doubt}`),
          ]),
        },
  );
}

const LOSS = 'All that was written since the recovery point will be lost.';

export const recover = defineUntargetedAction({
  summary: 'Overwrite workloads with their newest clean snapshots, or mount those',
  examples: [
    'recovery-point recover --anomalous --dry-run',
    'recovery-point recover fileserver-01 finance-share --yes --wait',
    'recovery-point recover fileserver-01 app-01 --method mount --yes',
  ],
  risk: 'destructive',
  access: { anyOf: ['RESTORE_TO_ORIGIN', 'RESTORE', 'INSTANT_RECOVER', 'MOUNT'] },
  startsJob: true,
  prefill: (row) => ({ workload: (row as RecoveryPoint).workload.id }),
  inputs: {
    ...pointChoice,
    method: { type: 'choice', of: method, help: 'Restore in place (the default), or live mount copies' },
    allowUnverified: { type: 'boolean', help: 'Use a snapshot even if some check could not be made' },
    powerOn: { type: 'boolean', negatable: true, help: 'Start VMs afterwards (default for a restore: yes)' },
  },
  steps: [
    { title: 'Workloads', inputs: ['workload', 'anomalous', 'cluster', 'type', 'location'] },
    {
      title: 'Recovery point',
      inputs: ['before', 'allowUnverified'],
      warnings: [
        { when: { allowUnverified: true }, text: 'A snapshot that could not be checked may hold malware.' },
      ],
    },
    {
      title: 'Options',
      inputs: ['method', 'powerOn'],
      warnings: [
        { when: { method: false }, text: LOSS },
        { when: { method: 'restore' }, text: LOSS },
      ],
    },
  ],

  async plan(session, inputs) {
    if (!inputs.workload?.length && !inputs.anomalous)
      throw usageError('Name the workloads to recover, or give --anomalous.');
    const points = await assess(session, await chooseWorkloads(session, inputs), inputs.before);
    if (points.length === 0) return { unchanged: 'No workload has an open anomaly.' };
    const problems: { text: string; hint?: string }[] = [];
    const changes = await mapLimited(points, 4, (point) =>
      planOne(session, point, inputs).catch((error: unknown) => {
        if (!isKind(error, 'usage', 'not-found')) throw error;
        problems.push({ text: `${point.workload.name}: ${error.message}`, hint: error.hint });
        return [];
      }),
    );
    if (problems.length === 0) return changes.flat();
    throw new RsctlError('usage', 'Nothing was recovered.', {
      details: problems.map(({ text }) => text),
      hint: problems.find(({ hint }) => hint)?.hint ?? 'See why with: rsctl recovery-point get <workload>',
    });
  },
});

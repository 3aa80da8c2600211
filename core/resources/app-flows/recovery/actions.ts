import { RsctlError } from '#core/base/errors';
import { recoveryKind, recoveryStatus } from '#core/enums/app-flows';
import { jobHandle } from '#core/engine/jobs/handle';
import { bool, change, defineAction, mutation, opaque, str } from '#core/model';
import { failuresOf, findRecovery, type OrchestratedRecovery } from './orchestrated';
import { readBack } from '#core/resources/data-protection/cluster/shared';

const resumeRecovery = mutation('resumeRecovery', { input: 'ResumeRecoveryInput!' }, opaque);
const cleanupRecoveries = mutation(
  'cleanupRecoveries',
  { input: 'CleanupRecoveriesInput!' },
  { batchCleanupResp: [{ recoveryId: str, isScheduledSuccessfully: bool }] },
);

const access = { anyOf: ['MANAGE_ORCHESTRATED_RECOVERY'] } as const;

const standing = ({ status }: OrchestratedRecovery) =>
  `its status is ${recoveryStatus.describe(status ?? 'UNKNOWN').label}.`;

const factsOf = (recovery: OrchestratedRecovery) => ({
  Type: recoveryKind.describe(recovery.recoveryType ?? 'unknown').label,
  Plan: recovery.recoveryPlanBasicInfo?.name,
  Workloads: recovery.numWorkloads?.toString(),
});

export const resume = defineAction<OrchestratedRecovery>()({
  summary: 'Go on with a paused recovery',
  examples: ['recovery resume incident-triage --yes --wait'],
  risk: 'disruptive',
  access,
  startsJob: true,
  refuses: (recovery) =>
    recovery.status === 'PAUSED'
      ? undefined
      : `only a paused recovery can be resumed, and ${standing(recovery)}`,
  plan: (_, recovery) =>
    change(
      resumeRecovery,
      { input: { recoveryId: recovery.id } },
      {
        summary: `Resume the recovery ${recovery.recoveryName}`,
        risk: recovery.recoveryType === 'INPLACE' ? 'destructive' : undefined,
        facts: { ...factsOf(recovery), 'Paused by': failuresOf(recovery) },
        async outcome(_, session) {
          const hasMoved = async () =>
            ((await findRecovery(session, recovery.id ?? ''))?.status ?? 'PAUSED') !== 'PAUSED';
          await readBack(hasMoved, `recovery get ${recovery.id}`);
          return { job: jobHandle('recovery', recovery.id) };
        },
      },
    ),
});

export const cleanUp = defineAction<OrchestratedRecovery>()({
  summary: 'Remove what a recovery created',
  examples: ['recovery clean-up web-shop-drill --yes --wait'],
  risk: 'destructive',
  access,
  startsJob: true,
  refuses: (recovery) =>
    ['QUEUED', 'ONGOING', 'DONE', 'CLEANUP_STARTED'].includes(recovery.status ?? '')
      ? `it cannot be cleaned up: ${standing(recovery)}`
      : undefined,
  plan(_, recovery) {
    const { id, recoveryName, status } = recovery;
    if (status === 'CLEANUP_SUCCEEDED') return { unchanged: 'Already cleaned up.' };
    return change(
      cleanupRecoveries,
      { input: { recoveryIds: [id] } },
      {
        summary: `Clean up the recovery ${recoveryName}`,
        facts: factsOf(recovery),
        warnings: ['The machines that it created are removed, with all that was written to them since.'],
        async outcome({ batchCleanupResp }, session) {
          if (!batchCleanupResp?.some((one) => one.recoveryId === id && one.isScheduledSuccessfully))
            throw new RsctlError('failed', 'The console did not schedule the cleanup.');
          // Or the earlier failure would be taken for this attempt's.
          if (status === 'CLEANUP_FAILED')
            await readBack(
              async () => (await findRecovery(session, id ?? ''))?.status !== status,
              `recovery get ${id}`,
            );
          return { job: jobHandle('cleanup', id) };
        },
      },
    );
  },
});

import { RsctlError } from '#core/base/errors';
import { recoveryKind, recoveryStatus } from '../shared/enums';
import { jobHandle } from '#core/engine/jobs/handle';
import { bool, change, defineAction, mutation, opaque, str } from '#core/model';
import { failuresOf, findRecovery, type OrchestratedRecovery } from './orchestrated';

const resumeRecovery = mutation('resumeRecovery', { input: 'ResumeRecoveryInput!' }, opaque);
const lockRecovery = mutation('lockCyberRecovery', { input: 'LockCyberRecoveryInput!' }, opaque);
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
        outcome: () => ({ job: jobHandle('recovery', recovery.id) }),
        verify: {
          shows: async (after) =>
            ((await findRecovery(after, recovery.id ?? ''))?.status ?? 'PAUSED') !== 'PAUSED',
          lookWith: `recovery get ${recovery.id}`,
        },
      },
    ),
});

export const lock = defineAction<OrchestratedRecovery>()({
  summary: 'Lock an isolated recovery against changes and deletion',
  examples: ['recovery resume incident-triage --yes --wait && rsctl recovery lock incident-triage --yes'],
  risk: 'destructive',
  access,
  refuses(recovery) {
    if (recovery.recoveryType !== 'CYBER') return 'only an isolated recovery can be locked.';
    if (['COMPLETED', 'DONE', 'LOCKED'].includes(recovery.status ?? '')) return undefined;
    return `only a completed recovery can be locked, and ${standing(recovery)}`;
  },
  plan: (_, recovery) =>
    recovery.status === 'LOCKED'
      ? { unchanged: 'Already locked.' }
      : change(
          lockRecovery,
          { input: { recoveryId: recovery.id } },
          {
            summary: `Lock the recovery ${recovery.recoveryName}`,
            facts: factsOf(recovery),
            warnings: ['The API has no way to unlock it.'],
            verify: {
              shows: async (after) => (await findRecovery(after, recovery.id ?? ''))?.status === 'LOCKED',
              lookWith: `recovery get ${recovery.id}`,
              tries: 5,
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
        outcome({ batchCleanupResp }) {
          if (!batchCleanupResp?.some((one) => one.recoveryId === id && one.isScheduledSuccessfully))
            throw new RsctlError('failed', 'The console did not schedule the cleanup.');
          return { job: jobHandle('cleanup', id) };
        },
        // Or an earlier failure would be taken for this attempt's.
        verify: {
          shows: async (after) =>
            status !== 'CLEANUP_FAILED' || (await findRecovery(after, id ?? ''))?.status !== status,
          lookWith: `recovery get ${id}`,
        },
      },
    );
  },
});

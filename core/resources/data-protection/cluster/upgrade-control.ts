import { usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { upgradeType } from '#core/enums/upgrade';
import { change, defineAction, mutation, str, type Session } from '#core/model';
import { canceled, cancelReply } from './packages';
import { showing, type ClusterRef } from './shared';
import { assertAccepted, MODES, start } from './upgrade-plans';
import { markOf, phaseOf, upgradeState } from './upgrade-state';
import { upgradeChange } from './upgrades';

const cancel = mutation('cancelScheduledUpgrade', { clusterUuid: 'UUID!' }, cancelReply);
const prefer = mutation('setUpgradeType', { input: 'SetUpgradeTypeInput!' }, { code: str });

const reader =
  (clusterUuid: ClusterRef['id']) =>
  async ({ api }: Session) =>
    (await api.send(upgradeState, { clusterUuid }))?.cdmUpgradeInfo;

export const cancelUpgrade = defineAction<ClusterRef>()({
  ...upgradeChange,
  risk: 'reversible',
  summary: 'Cancel a scheduled upgrade',
  examples: [
    'cluster schedule-upgrade frankfurt-01 --to 9.3.1-p2 --at 2040-03-03 --yes && rsctl cluster cancel-upgrade frankfurt-01',
  ],
  async plan(session, { id, name }) {
    if (!(await reader(id)(session))?.scheduleUpgradeAt) return { unchanged: 'No upgrade is scheduled.' };
    return change(
      cancel,
      { clusterUuid: id },
      {
        summary: `Cancel the scheduled upgrade of ${name}`,
        outcome: canceled,
        verify: showing(reader(id), (now) => !!now && !now.scheduleUpgradeAt, `cluster upgrade-status ${id}`),
      },
    );
  },
});

export const setUpgradeMode = defineAction<ClusterRef>()({
  ...upgradeChange,
  risk: 'reversible',
  summary: 'Choose how clusters upgrade unless told otherwise',
  examples: ['cluster set-upgrade-mode london-01 --mode fast'],
  inputs: {
    mode: { type: 'choice', of: upgradeType, required: true, help: 'All nodes at once, or one by one' },
  },
  plan: (_, { id, name }, { mode }) =>
    change(
      prefer,
      { input: { clusterUuid: id, upgradeType: mode } },
      {
        summary: `Prefer ${mode.toLowerCase()} upgrades on ${name}`,
        verify: showing(
          reader(id),
          (now) => now?.fastUpgradePreferred === (mode === 'FAST'),
          `cluster upgrade-status ${id}`,
        ),
      },
    ),
});

const afterFailure = (action: 'RESUME' | 'ROLLBACK', verb: string, summary: string) =>
  defineAction<ClusterRef>()({
    ...upgradeChange,
    summary,
    examples: [`cluster ${verb} tokyo-01 --mode rolling --yes --wait`],
    targets: 'one',
    startsJob: true,
    inputs: {
      mode: { type: 'choice', of: upgradeType, required: true, help: 'The mode of the upgrade that failed' },
    },
    async plan({ api }, { id, name }, { mode }) {
      const state = await api.send(upgradeState, { clusterUuid: id });
      if (!['UpgradeFailed', 'RollbackFailed'].includes(phaseOf(state)))
        throw usageError(
          `${name} has no failed upgrade.`,
          `See its state with: rsctl cluster upgrade-status ${id}`,
        );
      const version = state?.cdmUpgradeInfo?.downloadedVersion;
      if (!version) throw usageError(`${name} does not say which version it was installing.`);
      const goal = action === 'RESUME' ? version : state.version;
      if (action === 'ROLLBACK' && goal === version)
        throw usageError(
          `${name} already reports ${version}, so the version to return to is unknown.`,
          'Roll it back in the console.',
        );
      return change(
        start,
        { listClusterUuid: [id], mode: MODES[mode], action, version },
        {
          summary: `${action === 'RESUME' ? 'Resume' : 'Roll back'} the upgrade of ${name} to ${version}`,
          facts: { 'Ends on': goal, Failure: state.cdmUpgradeInfo?.clusterStatus?.message },
          warnings: ['Nodes restart, which interrupts backups and recoveries.'],
          outcome(reply) {
            assertAccepted(reply, id ?? '');
            return { job: jobHandle('upgrade', id, goal, markOf(state)) };
          },
        },
      );
    },
  });

export const resumeUpgrade = afterFailure('RESUME', 'resume-upgrade', 'Go on with an upgrade that failed');
export const rollBack = afterFailure('ROLLBACK', 'roll-back', 'Undo an upgrade that failed');

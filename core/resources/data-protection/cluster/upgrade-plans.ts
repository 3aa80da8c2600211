import { iso, MINUTE } from '#core/base/clock';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { bool, change, mutation, str, type ReplyOf, type Session } from '#core/model';
import { type ClusterRef } from './shared';
import { isSameVersion, isUnderWay, markOf, phaseOf, upgradeState, type UpgradeState } from './upgrade-state';

const batch = {
  listClusterUuid: '[UUID!]!',
  mode: 'String!',
  action: 'ActionType!',
  version: 'String!',
} as const;
const replies = [{ uuid: str, upgradeJobReply: { success: bool, message: str } }];
export const start = mutation('startUpgradeBatchJob', batch, replies);
const schedule = mutation('scheduleUpgradeBatchJob', { ...batch, scheduleAt: 'DateTime!' }, replies);

type Mode = 'FAST' | 'ROLLING';

/** The schema leaves the mode as free text. A fast upgrade is the cluster's ordinary one. */
export const MODES = { FAST: 'normal', ROLLING: 'rolling' };

function modeFor({ name, cdmUpgradeInfo: info }: UpgradeState, given?: Mode): Mode {
  const prefersFast = info?.fastUpgradePreferred;
  if (!given && prefersFast == null)
    throw usageError(`${name} has no preferred upgrade mode.`, 'Give --mode fast or --mode rolling.');
  const mode = given ?? (prefersFast ? 'FAST' : 'ROLLING');
  if (mode === 'ROLLING' && info?.isRuSupported === false) {
    const reason = info.ruUnsupportabilityReason || 'no reason given';
    throw usageError(`${name} cannot take a rolling upgrade: ${reason}`, 'Use --mode fast.');
  }
  return mode;
}

export function assertAccepted(reply: ReplyOf<typeof start>, id: string): void {
  if (reply.some(({ uuid, upgradeJobReply }) => uuid === id && upgradeJobReply?.success)) return;
  throw new RsctlError('outcome-unknown', "The console's reply says nothing about this cluster.", {
    hint: `Before you repeat it, look with: rsctl cluster upgrade-status ${id}`,
  });
}

export async function planUpgrade(
  session: Session,
  cluster: ClusterRef,
  { to, mode: givenMode, at }: { to: string; mode?: Mode; at?: number },
) {
  const { api, display, clock } = session;
  const version = to.trim();
  if (!/^\d+\.\d+\.\d+[\w.~+-]*$/.test(version))
    throw usageError(
      `--to: "${to}" is not a version.`,
      'See the versions with: rsctl cluster upgrade-status',
    );
  if (at !== undefined && at <= clock.now())
    throw usageError(`--at: ${display.exactTime(at)} has passed.`, 'Give a date and time in the future.');

  const clusterUuid = cluster.id ?? '';
  const state = (await api.send(upgradeState, { clusterUuid })) ?? cluster;
  const { name, version: installed, cdmUpgradeInfo: info }: UpgradeState = state;
  if (isUnderWay(state)) throw usageError(`${name}: an upgrade is already under way.`);
  if (isSameVersion(installed, version)) return { unchanged: `Already on ${installed}.` };
  if (
    installed &&
    installed.localeCompare(version, 'en', { numeric: true }) > 0 &&
    !installed.startsWith(version)
  )
    throw usageError(`${name} runs ${installed}, which is newer than ${version}.`);

  const mode = modeFor(state, givenMode);
  const isDownloaded = isSameVersion(info?.downloadedVersion, version);
  // The package goes by its full name, with the build number.
  const fullName =
    isDownloaded && info?.downloadedVersion?.startsWith(version) ? info.downloadedVersion : version;
  const variables = {
    listClusterUuid: [clusterUuid],
    mode: MODES[mode],
    action: 'START',
    version: fullName,
  } as const;
  const facts = { Installed: installed, 'New version': fullName, Mode: mode.toLowerCase() };
  const warnings = present([
    mode === 'FAST' && 'All nodes restart together: no backup or recovery runs until the upgrade ends.',
    !isDownloaded && `The cluster does not report ${version} as downloaded, so the upgrade may be refused.`,
    phaseOf(state).startsWith('PrechecksFailure') && 'The last prechecks on this cluster failed.',
    !!info?.scheduleUpgradeAt &&
      `An upgrade is already scheduled for ${display.exactTime(Date.parse(info.scheduleUpgradeAt))}.`,
  ]);

  if (at === undefined) {
    return change(start, variables, {
      summary: `Upgrade ${name} to ${version}`,
      facts,
      warnings,
      outcome(reply) {
        assertAccepted(reply, clusterUuid);
        return { job: jobHandle('upgrade', clusterUuid, version, markOf(state)) };
      },
    });
  }
  return change(
    schedule,
    { ...variables, scheduleAt: iso(at) },
    {
      summary: `Schedule the upgrade of ${name} to ${version}`,
      facts: { ...facts, Starts: display.exactTime(at) },
      warnings,
      outcome(reply) {
        assertAccepted(reply, clusterUuid);
        return {
          message: `Upgrade to ${version} scheduled for ${display.exactTime(at)}`,
          data: { scheduledAt: iso(at) },
        };
      },
      verify: {
        async shows({ api }) {
          const now = await api.send(upgradeState, { clusterUuid });
          return Math.abs(Date.parse(now?.cdmUpgradeInfo?.scheduleUpgradeAt ?? '') - at) < MINUTE;
        },
        lookWith: `cluster upgrade-status ${clusterUuid}`,
      },
    },
  );
}

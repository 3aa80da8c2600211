import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { change, defineAction, mutation, opaque, type Session, asSent } from '#core/model';
import { falsePositive } from './enums';
import { detailsOf, isOpen, type Anomaly } from './queries';

const resolveAnomaly = mutation('resolveAnomaly', { input: 'ResolveAnomalyInput!' }, opaque);

async function checkFolders(session: Session, anomaly: Anomaly, folders: string[]) {
  const offered = present((await detailsOf(session, anomaly))?.potentialSnoozedDirectories);
  const stray = folders.find((folder) => !offered.includes(folder));
  if (stray === undefined) return;
  throw usageError(
    `${anomaly.workloadName}: "${stray}" cannot be snoozed for this anomaly.`,
    offered.length > 0 ? `Use one of: ${offered.join(', ')}` : 'The console offers no folders for it.',
  );
}

export const resolve = defineAction<Anomaly>()({
  summary: 'Close anomalies, as dealt with or as false positives',
  examples: [
    'anomaly resolve fileserver-01 --yes',
    "anomaly resolve finance-share --false-positive application-update --snooze 'D:\\Finance' --dry-run",
  ],
  risk: 'destructive',
  access: { anyOf: ['MANAGE_ANOMALY_DETECTION'] },
  inputs: {
    falsePositive: { type: 'choice', of: falsePositive, help: 'Report it as harmless, for this reason' },
    reason: { type: 'text', help: 'With --false-positive other: what caused it' },
    snooze: { type: 'text', many: true, help: 'With --false-positive: raise no anomalies for this folder' },
  },

  async plan(session, anomaly, { falsePositive: type, reason, snooze }) {
    if (snooze && !type) throw usageError('--snooze needs --false-positive.');
    if ((type === 'OTHER') !== Boolean(reason))
      throw usageError('--false-positive other and --reason go together.');
    if (!isOpen(anomaly)) return { unchanged: 'Already resolved.' };
    const { anomalyId, anomalyType, workloadFid, workloadName } = anomaly;
    if (!anomalyId || !anomalyType || !workloadFid)
      throw new RsctlError('failed', `The console sent the anomaly of ${workloadName} without its ids.`);
    if (snooze) await checkFolders(session, anomaly, snooze);
    const input = {
      anomalyId,
      anomalyType: asSent(anomalyType),
      workloadId: workloadFid,
      falsePositiveReport: type && { falsePositiveType: type, otherReason: reason },
      directoriesToSnooze: snooze,
    };
    const detectedAt = anomaly.detectionTime ? Date.parse(anomaly.detectionTime) : undefined;
    return change(
      resolveAnomaly,
      { input },
      {
        summary: `Resolve the anomaly on ${workloadName}`,
        facts: {
          Cluster: anomaly.cluster?.name,
          Detected: session.display.exactTime(detectedAt),
          'False positive': reason ?? (type && falsePositive.describe(type).label),
          Snoozes: snooze?.join(', '),
        },
        warnings: present([
          'It cannot be reopened, and snapshots taken after it can then count as recovery points.',
          snooze && 'An attack on a snoozed folder raises no anomaly.',
        ]),
        outcome: () => ({ message: `Resolved the anomaly on ${workloadName}.` }),
        verify: {
          shows: async (after) => (await detailsOf(after, anomaly))?.resolutionStatus === 'RESOLVED',
          lookWith: `anomaly get ${anomalyId}`,
          notYet: 'Requested.',
        },
      },
    );
  },
});

import { isUnlicensed } from '#core/access/licensing';
import { resolveInputs } from '#core/engine/read/inputs';
import { readAll } from '#core/engine/read/listing';
import type { Deadline } from '#core/base/deadline';
import { asRsctlError, withTrace } from '#core/base/errors';
import { idsOf, type RawInputs } from '#core/model/input';
import cluster, { type Cluster } from '#core/resources/data-protection/cluster';
import type { Session } from '#core/console/session';
import { checkAnomalies, checkFailedJobs, checkJobDuration, checkMountAge } from './activity-checks';
import { unknownBecause, type CheckName, type CheckResult, type Verdict } from './checks';
import { checkCapacity, checkClusters, checkRunway } from './cluster-checks';
import type { Probe } from './probe';
import { chosenChecks, judge, SCOPE_INPUTS, thresholdsOf } from './settings';
import { MUST_SEE } from './sight';
import { checkBackupAge, checkCompliance } from './workload-checks';

/** Without Radar nothing looks for anomalies, so to find none says nothing. */
async function checkLicensedAnomalies(probe: Probe): Promise<Verdict> {
  const [verdict, isClosed] = await Promise.all([
    checkAnomalies(probe),
    isUnlicensed(probe.session, 'radar'),
  ]);
  return isClosed && verdict.status === 'ok'
    ? unknownBecause('This account has no license for Radar.')
    : verdict;
}

const CHECKS: Record<CheckName, (probe: Probe) => Promise<Verdict>> = {
  clusters: checkClusters,
  capacity: checkCapacity,
  runway: checkRunway,
  compliance: checkCompliance,
  'backup-age': checkBackupAge,
  'failed-jobs': checkFailedJobs,
  'job-duration': checkJobDuration,
  anomalies: checkLicensedAnomalies,
  'mount-age': checkMountAge,
  'drill-age': async (probe) => (await import('./drill-check')).checkDrillAge(probe),
  late: async (probe) => (await import('./late-checks')).checkLate(probe),
  'first-backup': async (probe) => (await import('./late-checks')).checkFirstBackup(probe),
  'archive-lag': async (probe) => (await import('./late-checks')).checkLag(probe, 'archive'),
  'replica-lag': async (probe) => (await import('./late-checks')).checkLag(probe, 'replica'),
};

async function verdictOf(check: CheckName, probe: Probe): Promise<Verdict> {
  const verdict = await CHECKS[check](probe);
  const sight = MUST_SEE[check];
  const isBlind = verdict.status === 'ok' && sight && !(await sight.isSeen(probe));
  return isBlind ? unknownBecause(`No ${sight.what} can be seen.`) : verdict;
}

async function readClusters(session: Session, ids: string[] | undefined): Promise<Cluster[]> {
  const all = await readAll<Cluster>(session, cluster);
  return all.filter(({ id }) => !ids || ids.includes(id ?? ''));
}

/** Runs the checks of one account at once. One that is cut short is unknown. It only throws for a mistake in the settings. */
export async function runChecks(
  open: () => Promise<Session>,
  settings: RawInputs,
  deadline: Deadline,
): Promise<CheckResult[]> {
  const [checks, thresholds] = [chosenChecks(settings), thresholdsOf(settings)];
  const ready = open().then(async (session): Promise<Probe> => {
    const scope = (await resolveInputs(session, SCOPE_INPUTS, settings)) as Probe['scope'];
    let clusters: Promise<Cluster[]> | undefined;
    return {
      session,
      scope,
      judge: (check, value) => judge(thresholds, check, value),
      clusters: () => (clusters ??= readClusters(session, idsOf(scope.cluster))),
    };
  });
  return Promise.all(
    checks.map(async (check) => {
      try {
        return { check, ...(await verdictOf(check, await ready)) };
      } catch (error) {
        return { check, ...unknownBecause(withTrace(asRsctlError(deadline.explain(error)))) };
      }
    }),
  );
}

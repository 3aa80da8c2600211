import type { Page } from '#core/console/api/paging';
import { readIdentity, type Identity } from '#core/accounts/identity';
import { DAY, iso } from '#core/base/clock';
import type { Deadline } from '#core/base/deadline';
import { readAll } from '#core/engine/read/listing';
import { JOB_EVENT_TYPES, UNDER_WAY } from '#core/enums/activity';
import { isKind, type RsctlError } from '#core/base/errors';
import clusterResource, { type Cluster } from '#core/resources/data-protection/cluster';
import { events, type Event } from '#core/resources/data-protection/event';
import { jobsAtStep } from '#core/resources/data-protection/event/running';
import type { Session } from '#core/console/session';
import { compliancePercent, countLiveWorkloads } from '#core/resources/data-protection/shared/counts';

const JOBS_SHOWN = 10;

/** Counts of live workloads: relics and replicas are left out. */
export interface Compliance {
  inCompliance: number;
  outOfCompliance: number;
  /** Of those that an SLA judges. Null where there are none. */
  percent: number | null;
  protected: number;
  noSla: number;
  doNotProtect: number;
  total: number;
}

interface Parts {
  identity: Identity;
  compliance: Compliance;
  /** The newest few of the past 24 hours, with the total. */
  failedJobs: Page<Event>;
  runningJobs: Page<Event>;
  clusters: Cluster[];
}

export type StatusPart = keyof Parts;

/** A part that could not be read is missing and has an entry in `errors`. It never shows as zero. */
export type Status = Partial<Parts> & { errors: Partial<Record<StatusPart, RsctlError>> };

async function loadCompliance(session: Session): Promise<Compliance> {
  const [byCompliance, byProtection] = await Promise.all([
    countLiveWorkloads(session, 'ComplianceStatus'),
    countLiveWorkloads(session, 'ProtectionStatus'),
  ]);
  const inCompliance = byCompliance(['IN_COMPLIANCE']);
  const outOfCompliance = byCompliance(['OUT_OF_COMPLIANCE']);
  return {
    inCompliance,
    outOfCompliance,
    percent: compliancePercent(inCompliance, outOfCompliance),
    protected: byProtection(['Protected']),
    noSla: byProtection(['NoSla']),
    doNotProtect: byProtection(['DoNotProtect']),
    total: byProtection(),
  };
}

const loadJobs = ({ api }: Session, filters: Record<string, unknown>) =>
  api.first(
    events,
    { filters: { lastActivityType: JOB_EVENT_TYPES, ...filters }, sortBy: 'LAST_UPDATED', sortOrder: 'DESC' },
    JOBS_SHOWN,
  );

const LOADERS: { [Part in StatusPart]: (session: Session) => Promise<Parts[Part]> } = {
  identity: readIdentity,
  compliance: loadCompliance,
  async failedJobs(session) {
    await session.api.transport.checkClock(session.signal);
    return loadJobs(session, {
      lastActivityStatus: ['FAILURE'],
      lastUpdatedTimeGt: iso(session.clock.now() - DAY),
    });
  },
  async runningJobs(session) {
    const [page, more] = await Promise.all([
      loadJobs(session, { lastActivityStatus: UNDER_WAY }),
      jobsAtStep(session),
    ]);
    const rows = [...page.rows, ...more];
    const total = (page.total ?? page.rows.length) + more.length;
    return { rows: rows.slice(0, JOBS_SHOWN), total, last: page.last && rows.length <= JOBS_SHOWN };
  },
  clusters: (session) => readAll<Cluster>(session, clusterResource),
};

/** Reads all parts at once. It only throws where none could be read. */
export async function loadStatus(session: Session, deadline?: Deadline): Promise<Status> {
  const status: Status = { errors: {} };
  const parts = Object.keys(LOADERS) as StatusPart[];
  await Promise.all(
    parts.map(async (part) => {
      try {
        Object.assign(status, { [part]: await LOADERS[part](session) });
      } catch (thrown) {
        const error = deadline ? deadline.explain(thrown) : thrown;
        if (!isKind(error, 'failed', 'forbidden', 'not-found', 'unreachable', 'partial')) throw error;
        status.errors[part] = error;
      }
    }),
  );
  const { compliance, failedJobs, runningJobs, clusters } = status.errors;
  if (compliance && failedJobs && runningJobs && clusters) throw compliance;
  return status;
}

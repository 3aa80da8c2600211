import { pagedQuery } from '#core/console/api/operation';
import { allRows, type Page } from '#core/console/api/paging';
import { num, str } from '#core/console/api/shape';
import { readIdentity, type Identity } from '#core/accounts/identity';
import { DAY, iso } from '#core/base/clock';
import { sum } from '#core/base/collections';
import { readList } from '#core/engine/read/listing';
import { JOB_EVENT_TYPES, UNDER_WAY } from '#core/enums/activity';
import { isKind, type RsctlError } from '#core/base/errors';
import { percentOf } from '#core/format/units';
import { listOf } from '#core/model/resource';
import clusterResource, { type Cluster } from '#core/resources/data-protection/cluster';
import { events, type Event } from '#core/resources/data-protection/event';
import type { Session } from '#core/console/session';

const JOBS_SHOWN = 10;

const countsBy = pagedQuery(
  'snappableGroupByConnection',
  { groupBy: 'SnappableGroupByEnum!', filter: 'SnappableGroupByFilterInput' },
  {
    groupByInfo: {
      '... on ComplianceStatus': { 'compliance: enumValue': str },
      '... on ProtectionStatus': { 'protection: enumValue': str },
    },
    'snappableConnection(first: 1)': { count: num },
  },
);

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

async function loadCompliance({ api }: Session): Promise<Compliance> {
  const filter = { objectState: ['ACTIVE'], isLocal: true } as const;
  const [compliance = [], protection = []] = await Promise.all(
    (['ComplianceStatus', 'ProtectionStatus'] as const).map((groupBy) =>
      api.with({ complete: true }).all(countsBy, { groupBy, filter }),
    ),
  );
  const count = (groups: typeof compliance, value?: string) =>
    sum(
      groups
        .filter(({ groupByInfo: info }) => !value || value === (info?.compliance ?? info?.protection))
        .map((group) => group.snappableConnection?.count),
    );
  const inCompliance = count(compliance, 'IN_COMPLIANCE');
  const outOfCompliance = count(compliance, 'OUT_OF_COMPLIANCE');
  return {
    inCompliance,
    outOfCompliance,
    percent: percentOf(inCompliance, inCompliance + outOfCompliance) ?? null,
    protected: count(protection, 'Protected'),
    noSla: count(protection, 'NoSla'),
    doNotProtect: count(protection, 'DoNotProtect'),
    total: count(protection),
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
  failedJobs: (session) =>
    loadJobs(session, { lastActivityStatus: ['FAILURE'], lastUpdatedTimeGt: iso(session.clock.now() - DAY) }),
  runningJobs: (session) => loadJobs(session, { lastActivityStatus: UNDER_WAY }),
  clusters: (session) => {
    const view = listOf(clusterResource);
    return view ? (allRows(readList(session, view)) as Promise<Cluster[]>) : Promise.resolve([]);
  },
};

/** Reads all parts at once. It only throws where none could be read. */
export async function loadStatus(session: Session): Promise<Status> {
  const status: Status = { errors: {} };
  const parts = Object.keys(LOADERS) as StatusPart[];
  await Promise.all(
    parts.map(async (part) => {
      try {
        Object.assign(status, { [part]: await LOADERS[part](session) });
      } catch (error) {
        if (!isKind(error, 'failed', 'forbidden', 'not-found', 'unreachable', 'partial')) throw error;
        status.errors[part] = error;
      }
    }),
  );
  const { compliance, failedJobs, runningJobs, clusters } = status.errors;
  if (compliance && failedJobs && runningJobs && clusters) throw compliance;
  return status;
}

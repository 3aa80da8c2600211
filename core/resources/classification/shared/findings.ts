import { knownZone, wallTime } from '#core/base/dates/zone';
import { defineEnum, num, type Session } from '#core/model';

export const riskLevel = defineEnum(
  'risk level',
  {
    HIGH_RISK: { label: 'High', tone: 'critical' },
    MEDIUM_RISK: { label: 'Medium', tone: 'warning' },
    LOW_RISK: { label: 'Low', tone: 'info' },
    NO_RISK: { label: 'None' },
    UNKNOWN_RISK: { label: 'Unknown', tone: 'muted' },
  },
  'RiskLevelType',
);

export const exposure = defineEnum(
  'exposure',
  {
    PUBLIC: 'critical',
    EXPLICIT: { label: 'Open access', word: 'open', tone: 'warning' },
    INHERITED: 'warning',
    NOT_OPEN: {},
    UNKNOWN_ACCESS: { label: 'Unknown', tone: 'muted' },
  },
  'OpenAccessType',
);

/** Findings are kept by calendar day. */
export function dayAt({ display }: Session, time: number) {
  const timezone = knownZone(display.timeZone ?? 'UTC') ?? 'UTC';
  return { day: new Date(wallTime(time, timezone)).toISOString().slice(0, 10), timezone };
}

export const today = (session: Session) => dayAt(session, session.clock.now());

export const fileCount = { totalFileCount: { totalCount: num } };
export const hitCount = { totalHits: { totalHits: num }, highRiskHits: { totalHits: num } };

const LARGEST_IN_SECONDS = 1e11;

/** The schema gives no unit for most of these times, and sends zero for none. */
export const epochOf = (time: number | null | undefined) =>
  !time || time < 0 ? null : time < LARGEST_IN_SECONDS ? time * 1000 : time;

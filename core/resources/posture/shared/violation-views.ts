import { DAY, iso } from '#core/base/clock';
import { groupBy, present } from '#core/base/collections';
import { policySeverity } from '#core/enums/policy';
import { defineList, num, pagedQuery, query, str, timeRange } from '#core/model';
import type { Data, InputOf, NodeOf, Session } from '#core/model';
import { statusesOf, violationState, type PolicyType } from './enums';
import { subjectOf, subjectShape } from './subject';
import type { PolicyNoun, Violation } from './violations';

const subjects = pagedQuery(
  'policyViolationsByResource',
  { policyTypes: '[PolicyType!]!', statuses: '[PolicyViolationStatus!]' },
  { ...subjectShape, severity: str, activeViolationsCount: num, criticalSeverityViolationCount: num },
);
const day = {
  summaryTimestamp: str,
  numViolationsCreated: num,
  numViolationsRemediated: num,
  numCriticalViolationsCreated: num,
  numHighViolationsCreated: num,
};
const days = query(
  'dailyViolationsSummary',
  { startDate: 'DateTime!', endDate: 'DateTime!', policyTypes: '[PolicyType!]!' },
  { dailySummary: [day] },
);

/** For a figure on a dashboard. A day that the console leaves out had none. */
export const raisedByDay = (policyTypes: readonly PolicyType[]) => ({
  label: 'Raised, 30 days',
  async load({ api, clock }: Session) {
    const now = clock.now();
    const dates = Array.from({ length: 30 }, (_, at) => iso(now - (29 - at) * DAY).slice(0, 10));
    const range = { startDate: `${dates[0]}T00:00:00.000Z`, endDate: iso(now) };
    const known = (await api.send(days, { policyTypes, ...range }))?.dailySummary;
    return dates.map((date) => {
      const found = known?.find((one) => one.summaryTimestamp?.startsWith(date));
      return found ? (found.numViolationsCreated ?? null) : known ? 0 : null;
    });
  },
});

export const stateFilter = {
  state: { type: 'choice', of: violationState, help: 'Active (the default), or closed in any way' },
} as const;

type Read = (session: Session, statuses: InputOf<'PolicyViolationStatus'>[]) => Promise<Violation[]>;

/** Violations counted by policy, by subject and by day. */
export function violationViews({ name, types: policyTypes, access }: PolicyNoun, read: Read) {
  const byPolicy = defineList<{ policy: Violation['policy']; found: Violation[] }>()({
    summary: 'Count violations by policy, most first',
    examples: [`${name} by-policy`],
    access,
    filters: stateFilter,
    list: async (session, { filters }) =>
      [...groupBy(await read(session, statusesOf(filters.state)), (one) => one.policy?.policyId).values()]
        .map((found) => ({ policy: found[0]?.policy, found }))
        .sort((a, b) => b.found.length - a.found.length),
    fields: {
      id: ({ policy }) => policy?.policyId,
      name: { label: 'Policy', value: ({ policy }) => policy?.name },
      severity: { kind: 'enum', of: policySeverity, value: ({ found }) => found[0]?.violationSeverity },
      violations: { kind: 'number', value: ({ found }) => found.length },
      subjects: { kind: 'number', value: ({ found }) => new Set(found.map((one) => one.resourceId)).size },
    },
    columns: ['name', 'severity', 'violations', 'subjects'],
  });

  const bySubject = defineList<NodeOf<typeof subjects>>()({
    summary: 'List the objects or identities that have violations',
    examples: [`${name} by-subject`],
    access,
    filters: stateFilter,
    list: ({ api }, { filters }) => api.pages(subjects, { policyTypes, statuses: statusesOf(filters.state) }),
    fields: {
      id: (one) => one.resourceId,
      name: { label: 'Subject', value: subjectOf },
      severity: { kind: 'enum', of: policySeverity, value: (one) => one.severity },
      activeViolations: { kind: 'number', value: (one) => one.activeViolationsCount },
      critical: { kind: 'number', value: (one) => one.criticalSeverityViolationCount },
    },
    columns: ['name', 'severity', 'activeViolations', 'critical'],
  });

  const trend = defineList<Data<typeof day>>()({
    summary: 'Count the violations raised and remediated each day',
    examples: [`${name} trend --since 7d`],
    access,
    filters: timeRange('30d'),
    async list({ api, clock }, { filters: { since, until } }) {
      const startDate = iso(Number.isFinite(since) ? since : 0);
      const reply = await api.send(days, { policyTypes, startDate, endDate: iso(until ?? clock.now()) });
      return present(reply?.dailySummary);
    },
    fields: {
      day: (one) => one.summaryTimestamp?.slice(0, 10),
      raised: { kind: 'number', value: (one) => one.numViolationsCreated },
      critical: { kind: 'number', value: (one) => one.numCriticalViolationsCreated },
      high: { kind: 'number', value: (one) => one.numHighViolationsCreated },
      remediated: { kind: 'number', value: (one) => one.numViolationsRemediated },
    },
    columns: ['day', 'raised', 'critical', 'high', 'remediated'],
  });

  return { 'by-policy': byPolicy, 'by-subject': bySubject, trend };
}

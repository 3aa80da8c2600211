import { DAY } from '#core/base/clock';
import { mapLimited, present, sum } from '#core/base/collections';
import { defineList, query, str, type Data, type Session } from '#core/model';
import { active } from '../classification-policy';
import { dayAt, fileCount, hitCount, riskLevel } from './findings';

const summary = { id: str, risk: str, files: fileCount, hits: hitCount };
const summaries = query('allPolicyRiskSummaries', { policyIds: '[String!]!', summaryDate: 'String!' }, [
  summary,
]);

type Policy = { id?: string | null; name?: string | null };
type Reading = Data<typeof summary> & { day: string; policy: Policy['name'] };

export const TREND_DAYS = 7;

/** The readings of each day, oldest first. The API gives one day at a time. */
async function readDays(session: Session, count: number, chosen?: readonly Policy[]): Promise<Reading[][]> {
  const policies = chosen ?? (await active(session));
  const policyIds = present(policies.map(({ id }) => id));
  if (policyIds.length === 0) return [];
  const now = session.clock.now();
  const days = Array.from({ length: count }, (_, at) => dayAt(session, now - (count - 1 - at) * DAY).day);
  return mapLimited([...new Set(days)], 4, async (day) =>
    present(await session.api.send(summaries, { policyIds, summaryDate: day })).map((one) => ({
      ...one,
      day,
      policy: policies.find(({ id }) => id === one.id)?.name,
    })),
  );
}

const hitsOf = (one: Reading) => one.hits?.totalHits?.totalHits;

export const hitsByDay = async (session: Session) =>
  (await readDays(session, TREND_DAYS)).map((day) => (day.length > 0 ? sum(day.map(hitsOf)) : null));

export const trend = defineList<Reading>()({
  summary: 'What each policy found, day by day',
  examples: ['classification trend', "classification trend --policy 'Personal data' --days 30"],
  access: 'classification',
  filters: {
    policy: { type: 'reference', to: 'classification-policy', many: true, help: 'Only this policy' },
    days: { type: 'integer', min: 1, max: 90, help: 'How many days, up to today (default: 7)' },
  },
  list: async (session, { filters }) =>
    (await readDays(session, filters.days ?? TREND_DAYS, filters.policy)).flat(),
  fields: {
    day: (one) => one.day,
    policy: (one) => one.policy,
    policyId: (one) => one.id,
    risk: { kind: 'enum', of: riskLevel, value: (one) => one.risk },
    files: { kind: 'number', value: (one) => one.files?.totalFileCount?.totalCount },
    hits: { kind: 'number', value: hitsOf },
    highRiskHits: { kind: 'number', value: (one) => one.hits?.highRiskHits?.totalHits },
  },
  columns: ['day', 'policy', 'risk', 'files', 'hits', 'highRiskHits'],
});

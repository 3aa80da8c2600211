import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { identityProviderType } from '#core/enums/identity';
import { defineList, num, pagedQuery, query, str, timeRange, type Data, type NodeOf } from '#core/model';
import { identity } from '../shared/access';
import { epochOf, fileCount, hitCount, riskLevel, today } from '../shared/findings';

const reach = { riskLevel: str, sensitiveFiles: fileCount, sensitiveHits: hitCount };
const principals = pagedQuery(
  'principalSummaries',
  {
    filter: 'PrincipalSummariesFilterInput',
    timelineDate: 'String!',
    includeCount: 'Boolean!',
    historicalDeltaDays: 'Int!',
    sort: 'ListPrincipalsSummarySortInput',
  },
  {
    principalId: str,
    fullName: str,
    principalType: str,
    idpType: str,
    sensitiveObjectCount: { totalCount: num },
    ...reach,
  },
);
const day = { date: num, ...reach };
const riskTrend = query(
  'principalRiskTrend',
  { sid: 'String!', startTime: 'DateTime!', endTime: 'DateTime!' },
  { principalRisk: [day] },
);

type Reach = Data<typeof reach>;

const reachFields = {
  risk: { kind: 'enum', of: riskLevel, value: (one: Reach) => one.riskLevel },
  files: { kind: 'number', value: (one: Reach) => one.sensitiveFiles?.totalFileCount?.totalCount },
  hits: { kind: 'number', value: (one: Reach) => one.sensitiveHits?.totalHits?.totalHits },
  highRiskHits: { kind: 'number', value: (one: Reach) => one.sensitiveHits?.highRiskHits?.totalHits },
} as const;

export const identities = defineList<NodeOf<typeof principals>>()({
  summary: 'List every identity, active or not, with the sensitive data that it may open',
  examples: ['user-access identities', 'user-access identities --risk high'],
  access: 'classificationAccess',
  filters: {
    name: { type: 'text', help: 'Only those whose name holds this' },
    risk: { type: 'choice', of: riskLevel, many: true, help: 'Only at this risk' },
  },
  list: (session, { filters }) =>
    session.api.pages(principals, {
      filter: { policyIds: [], featureFilter: 'DAG', principalName: filters.name, riskLevel: filters.risk },
      sort: { sortBy: 'RISK_LEVEL', sortOrder: 'DESC' },
      timelineDate: today(session).day,
      includeCount: true,
      historicalDeltaDays: 0,
    }),
  fields: {
    id: (one) => one.principalId,
    name: (one) => one.fullName,
    type: { kind: 'enum', value: (one) => one.principalType },
    provider: { kind: 'enum', of: identityProviderType, value: (one) => one.idpType },
    objects: { kind: 'number', value: (one) => one.sensitiveObjectCount?.totalCount },
    ...reachFields,
  },
  columns: ['name', 'type', 'risk', 'objects', 'files', 'hits', 'provider'],
});

export const trend = defineList<Data<typeof day>>()({
  summary: 'How much sensitive data an identity could open, day by day',
  examples: ['user-access trend svc-reporting --since 7d'],
  access: 'classificationAccess',
  filters: { identity, ...timeRange('30d') },
  async list({ api, clock }, { filters: { identity: who, since, until } }) {
    const range = { startTime: iso(Math.max(since, 0)), endTime: iso(until ?? clock.now()) };
    return present((await api.send(riskTrend, { sid: who.id, ...range }))?.principalRisk);
  },
  fields: {
    day({ date }) {
      const time = epochOf(date);
      return time ? iso(time).slice(0, 10) : null;
    },
    ...reachFields,
  },
  columns: ['day', 'risk', 'files', 'hits', 'highRiskHits'],
});

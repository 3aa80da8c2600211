import { iso } from '#core/base/clock';
import { identityProviderType } from '#core/enums/identity';
import {
  defineEnum,
  defineResource,
  num,
  pagedQuery,
  query,
  str,
  type Data,
  type Session,
} from '#core/model';

const summary = {
  principalId: str,
  fullName: str,
  upn: str,
  principalType: str,
  idpType: str,
  domainName: str,
  department: str,
  title: str,
  status: str,
  privilegeType: str,
  riskLevel: str,
  identityViolationInfo: { totalCount: num },
  alertInfo: { totalCount: num },
  lastChanged: str,
};
const group = { name: str };

const principals = pagedQuery(
  'principalSummaries',
  {
    filter: 'PrincipalSummariesFilterInput',
    timelineDate: 'String!',
    includeCount: 'Boolean!',
    historicalDeltaDays: 'Int!',
    sort: 'ListPrincipalsSummarySortInput',
  },
  summary,
);
const details = query(
  'principalDetails',
  { sid: 'String!', timelineDate: 'String!' },
  { principalSummary: summary, directGroups: [group] },
);

const principalType = defineEnum(
  'identity type',
  { USER: {}, GROUP: {}, SERVICE_ACCOUNT: {}, COMPUTER: {}, GPO: { label: 'GPO' } },
  'PrincipalRiskySummaryPrincipalType',
);
const risk = defineEnum(
  'identity risk',
  {
    HIGH_RISK: { label: 'High', tone: 'critical' },
    MEDIUM_RISK: { label: 'Medium', tone: 'warning' },
    LOW_RISK: { label: 'Low' },
    NO_RISK: { label: 'None' },
    UNKNOWN_RISK: { label: 'Unknown', tone: 'muted' },
  },
  'RiskLevelType',
);

const today = ({ clock }: Session) => iso(clock.now()).slice(0, 10);
const PRIVILEGED: Record<string, boolean> = { PRIVILEGED: true, NORMAL: false };

export default defineResource<Data<typeof summary> & { groups?: Data<typeof group>[] | null }>()({
  name: 'principal',
  title: 'Identities',
  room: 'identity',
  summary: 'Users, groups and service accounts in your directories',
  examples: ['principal list --privileged', 'principal get svc-reporting'],
  access: 'identity',
  route: 'identity_resiliency/identities',
  rowRoute: ({ principalId }) => `identity_resiliency/identities/${encodeURIComponent(principalId ?? '')}`,
  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    type: { type: 'choice', of: principalType, many: true, help: 'Only of this type' },
    provider: { type: 'choice', of: identityProviderType, many: true, help: 'Only from this provider' },
    risk: { type: 'choice', of: risk, many: true, help: 'Only at this risk' },
    privileged: { type: 'boolean', help: 'Only privileged identities' },
  },
  sorts: { name: 'NAME', risk: 'RISK_LEVEL' },
  list: (session, { filters, sortBy = 'RISK_LEVEL', sortOrder = 'DESC' }) =>
    session.api.pages(principals, {
      filter: {
        policyIds: [],
        featureFilter: 'IR',
        principalName: filters.name,
        principalTypes: filters.type,
        idpTypesFilter: filters.provider,
        riskLevel: filters.risk,
        privilegeTypesFilter: filters.privileged ? ['PRIVILEGED'] : undefined,
      },
      sort: { sortBy, sortOrder },
      timelineDate: today(session),
      includeCount: true,
      historicalDeltaDays: 0,
    }),
  // Windows SIDs, Okta's ids and UUIDs.
  isId: (text) => /^(S-1-[\d-]+|0[0o]\w{18}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/i.test(text),
  async get(session, sid) {
    const reply = await session.api.send(details, { sid, timelineDate: today(session) });
    return reply?.principalSummary?.principalId
      ? { ...reply.principalSummary, groups: reply.directGroups }
      : undefined;
  },
  narrowBy: ['provider'],
  distinguishBy: ['provider', 'domain', 'type'],
  fields: {
    id: (one) => one.principalId,
    name: (one) => one.fullName,
    signInName: (one) => one.upn || null,
    type: { kind: 'enum', of: principalType, value: (one) => one.principalType },
    provider: { kind: 'enum', of: identityProviderType, value: (one) => one.idpType },
    domain: (one) => one.domainName || null,
    department: (one) => one.department || null,
    title: (one) => one.title || null,
    status: { kind: 'enum', value: (one) => one.status },
    risk: { kind: 'enum', of: risk, value: (one) => one.riskLevel },
    isPrivileged: { kind: 'boolean', value: (one) => PRIVILEGED[one.privilegeType ?? ''] },
    violations: { kind: 'number', value: (one) => one.identityViolationInfo?.totalCount },
    alerts: { kind: 'number', value: (one) => one.alertInfo?.totalCount },
    changedAt: { kind: 'time', value: (one) => one.lastChanged },
    groups: { kind: 'list', detail: true, value: (one) => one.groups?.map(({ name }) => name) },
  },
  columns: ['name', 'type', 'risk', 'isPrivileged', 'violations', 'alerts', 'provider'],
  children: [
    {
      title: 'Violations',
      resource: 'identity-violation',
      filters: (one) => ({ subjectId: [one.principalId ?? ''] }),
    },
    {
      title: 'Activity',
      resource: 'identity-activity',
      filters: (one) => ({ actor: [one.principalId ?? ''] }),
    },
    { title: 'Sign-ins', resource: 'sign-in-log', filters: (one) => ({ user: one.fullName ?? '' }) },
  ],
});

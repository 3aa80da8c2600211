import { iso } from '#core/base/clock';
import { defineEnum, defineResource, pagedQuery, str, timeRange, type NodeOf } from '#core/model';
import { addressesOf } from './directory/addresses';

const signIns = pagedQuery(
  'signinLogs',
  { timeRange: 'TimeRangeInput!', filters: 'SigninLogsFilters', sortBy: 'SigninLogSortBy' },
  {
    eventId: str,
    eventTimestamp: str,
    actorDisplayName: str,
    actorPrincipalName: str,
    result: str,
    failureCategory: str,
    riskLevel: str,
    ipAddress: str,
    city: str,
    country: str,
    applicationName: str,
    mfaStatus: str,
    provider: str,
  },
);

const result = defineEnum(
  'sign-in result',
  {
    SIGNIN_LOG_RESULT_SUCCESS: { label: 'Success', tone: 'success' },
    SIGNIN_LOG_RESULT_FAILURE: { label: 'Failure', tone: 'critical' },
    SIGNIN_LOG_RESULT_INTERRUPTED: { label: 'Interrupted', tone: 'warning' },
  },
  'SigninLogResult',
);

const risk = defineEnum(
  'sign-in risk',
  {
    SIGNIN_LOG_RISK_LEVEL_HIGH: { label: 'High', tone: 'critical' },
    SIGNIN_LOG_RISK_LEVEL_MEDIUM: { label: 'Medium', tone: 'warning' },
    SIGNIN_LOG_RISK_LEVEL_LOW: { label: 'Low' },
    SIGNIN_LOG_RISK_LEVEL_NONE: { label: 'None' },
  },
  'SigninLogRiskLevel',
);

export default defineResource<NodeOf<typeof signIns>>()({
  name: 'sign-in-log',
  title: 'Sign-ins',
  room: 'identity',
  summary: 'Sign-ins to Active Directory, Entra ID and Okta',
  examples: [
    'sign-in-log list',
    'sign-in-log list --user svc-reporting --result failure',
    'sign-in-log get 6b8d4a14-2b52-4957-9c2e-736242e34b2a',
  ],
  access: 'identity',
  route: 'identity_resiliency/activity_log',
  filters: {
    user: { type: 'text', help: 'Only users whose name contains this' },
    result: { type: 'choice', of: result, many: true, help: 'Only with this result' },
    risk: { type: 'choice', of: risk, many: true, help: 'Only at this risk' },
    ip: { type: 'text', many: true, help: 'Only from this IP address' },
    ...timeRange('24h'),
  },
  sorts: { occurredAt: 'SIGNIN_LOG_SORT_FIELD_EVENT_TIMESTAMP' },
  list: ({ api, clock }, { filters, sortOrder = 'DESC' }) =>
    api.pages(signIns, {
      timeRange: { start: iso(filters.since), end: iso(filters.until ?? clock.now()) },
      filters: {
        displayNameSearchTerm: filters.user,
        results: filters.result,
        riskLevels: filters.risk,
        ipAddresses: addressesOf(filters.ip),
      },
      sortBy: { field: 'SIGNIN_LOG_SORT_FIELD_EVENT_TIMESTAMP', order: sortOrder },
    }),
  isId: () => true,
  async get({ api, clock }, id) {
    const rows = await api.all(signIns, {
      timeRange: { start: iso(0), end: iso(clock.now()) },
      filters: { eventIds: [id] },
    });
    return rows.find((one) => one.eventId === id);
  },
  fields: {
    id: (one) => one.eventId,
    occurredAt: { kind: 'time', value: (one) => one.eventTimestamp },
    user: (one) => one.actorDisplayName,
    signInName: (one) => one.actorPrincipalName || null,
    result: { kind: 'enum', of: result, value: (one) => one.result },
    reason: {
      kind: 'enum',
      value: (one) => one.failureCategory?.replace('SIGNIN_LOG_FAILURE_CATEGORY_', ''),
    },
    risk: { kind: 'enum', of: risk, value: (one) => one.riskLevel },
    ipAddress: (one) => one.ipAddress || null,
    location: (one) => [one.city, one.country].filter(Boolean).join(', ') || null,
    application: (one) => one.applicationName || null,
    mfa: (one) => one.mfaStatus || null,
    source: { kind: 'enum', value: (one) => one.provider },
  },
  columns: ['occurredAt', 'user', 'result', 'risk', 'ipAddress', 'location', 'application'],
});

import { bool, defineList, named, query, str, type Data } from '#core/model';
import { differences } from './compare';
import { period, snapshotSchedule } from './schedule';

const settings = { snapshotSchedule, localRetentionLimit: period, retentionLockMode: str };
const summary = { name: str, '... on GlobalSlaReply': settings, '... on ClusterSlaDomain': settings };
const entry = {
  timestamp: str,
  userName: str,
  userAction: str,
  applyToExistingSnapshots: bool,
  applyToOndemandAndDownloadedSnapshots: bool,
  cluster: named,
  previousSlaSummary: summary,
  currentSlaSummary: summary,
};
type Entry = Data<typeof entry>;

const slaAudit = query('slaAuditDetail', { SlaId: 'UUID!', filter: '[SLAAuditDetailFilterInput!]' }, [entry]);

const changesOf = ({ previousSlaSummary: before, currentSlaSummary: after }: Entry) =>
  before && after ? Object.entries(differences(before, after, new Map())).map((pair) => pair.join(': ')) : [];

export const audit = defineList<Entry>()({
  summary: 'Who changed an SLA domain, when, and how its schedule changed',
  examples: ['sla audit Gold'],
  access: 'slaAudit',
  filters: {
    sla: { type: 'reference', to: 'sla', positional: true, required: true, help: 'The SLA domain' },
    user: { type: 'text', help: 'Only changes by this user' },
  },
  async list({ api }, { filters: { sla, user } }) {
    const filter = user === undefined ? undefined : ([{ field: 'USER_NAME', text: user }] as const);
    const entries = (await api.send(slaAudit, { SlaId: sla.id, filter })) ?? [];
    return entries.toSorted((a, b) => (b.timestamp ?? '').localeCompare(a.timestamp ?? ''));
  },
  fields: {
    changedAt: { kind: 'time', label: 'Time', value: (row) => row.timestamp },
    user: (row) => row.userName,
    action: (row) => row.userAction,
    changes: { kind: 'list', value: changesOf },
    isAppliedToExisting: { kind: 'boolean', value: (row) => row.applyToExistingSnapshots },
    isAppliedToOnDemand: { kind: 'boolean', value: (row) => row.applyToOndemandAndDownloadedSnapshots },
    cluster: (row) => row.cluster?.name,
  },
  columns: ['changedAt', 'user', 'action', 'changes'],
});

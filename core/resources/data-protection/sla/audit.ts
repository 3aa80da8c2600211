import { mapLimited, present } from '#core/base/collections';
import { isKind, RsctlError, withTrace } from '#core/base/errors';
import {
  bool,
  defineList,
  named,
  pagedQuery,
  query,
  str,
  timeRange,
  type Data,
  type Session,
} from '#core/model';
import type { FieldSpecs } from '#core/model/field';
import { differences } from './compare';
import { definitionOf, namesIn, wholeSlaShape, type WholeSla } from './read';
import { period } from './schedule';

const { snapshotSchedule, replicationSpecsV2 } = wholeSlaShape;
const summary = {
  name: str,
  '... on GlobalSlaReply': wholeSlaShape,
  '... on ClusterSlaDomain': {
    snapshotSchedule,
    replicationSpecsV2,
    localRetentionLimit: period,
    retentionLockMode: str,
  },
};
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
type Domain = Data<typeof named>;
type Entry = Omit<Data<typeof entry>, `${string}SlaSummary`> & { sla: Domain; changes: string[] };

const slaAudit = query('slaAuditDetail', { SlaId: 'UUID!', filter: '[SLAAuditDetailFilterInput!]' }, [entry]);
const domains = pagedQuery('slaDomains', {}, named);

const AT_ONCE = 4;

function changesOf(before?: WholeSla | null, after?: WholeSla | null): string[] {
  if (!before || !after) return [];
  const compared = (was: WholeSla, is: WholeSla) =>
    Object.entries(differences(definitionOf(was), definitionOf(is), new Map(namesIn([was, is])))).map(
      (pair) => pair.join(': '),
    );
  try {
    return compared(before, after);
  } catch (error) {
    if (!isKind(error, 'failed')) throw error;
    // An old version may name a cluster or a location that is gone.
    const plain = ({ name, snapshotSchedule, localRetentionLimit, retentionLockMode }: WholeSla) => ({
      name,
      snapshotSchedule: { ...snapshotSchedule, monthly: { ...snapshotSchedule?.monthly, daysOfMonth: null } },
      localRetentionLimit,
      retentionLockMode,
    });
    return [
      ...compared(plain(before), plain(after)),
      'Only the schedule, retention and lock were compared: the console did not give the rest whole',
    ];
  }
}

async function entriesOf({ api }: Session, sla: Domain, user?: string): Promise<Entry[]> {
  const filter = user === undefined ? undefined : ([{ field: 'USER_NAME', text: user }] as const);
  const entries = await api.send(slaAudit, { SlaId: sla.id ?? '', filter });
  if (!entries) throw new RsctlError('failed', `The console sent no history of ${sla.name}.`);
  return present(entries).map(({ previousSlaSummary: before, currentSlaSummary: after, ...rest }) => ({
    ...rest,
    sla,
    changes: changesOf(before, after),
  }));
}

const newestFirst = (entries: Entry[]) =>
  entries.toSorted((a, b) => (b.timestamp ?? '').localeCompare(a.timestamp ?? ''));

const user = { type: 'text', help: 'Only changes by this user' } as const;

const fields = {
  changedAt: { kind: 'time', label: 'Time', value: (row) => row.timestamp },
  user: (row) => row.userName,
  action: (row) => row.userAction,
  changes: { kind: 'list', value: (row) => row.changes },
  isAppliedToExisting: { kind: 'boolean', value: (row) => row.applyToExistingSnapshots },
  isAppliedToOnDemand: { kind: 'boolean', value: (row) => row.applyToOndemandAndDownloadedSnapshots },
  cluster: (row) => row.cluster?.name,
} satisfies FieldSpecs<Entry, string>;

export const audit = defineList<Entry>()({
  summary: 'Who changed an SLA domain, when, and how its schedule changed',
  examples: ['sla audit Gold'],
  access: 'slaAudit',
  filters: {
    sla: { type: 'reference', to: 'sla', positional: true, required: true, help: 'The SLA domain' },
    user,
  },
  list: async (session, { filters }) => newestFirst(await entriesOf(session, filters.sla, filters.user)),
  fields,
  columns: ['changedAt', 'user', 'action', 'changes'],
});

export const changes = defineList<Entry>()({
  summary: 'The changes to all SLA domains in a range of time',
  examples: ['sla changes', 'sla changes --since all --user admin'],
  access: 'slaAudit',
  filters: { ...timeRange('90d'), user },
  async *list(session, { filters: { since, until = Infinity, user: by } }) {
    const failures: string[] = [];
    const found = await mapLimited(await session.api.all(domains, {}), AT_ONCE, (sla) =>
      entriesOf(session, sla, by).catch((error: unknown) => {
        if (!isKind(error, 'failed', 'not-found', 'forbidden')) throw error;
        failures.push(`${sla.name}: ${withTrace(error)}`);
        return [];
      }),
    );
    // One with no time cannot be ruled out.
    const rows = found.flat().filter(({ timestamp }) => {
      const time = Date.parse(timestamp ?? '');
      return !(time < since || time > until);
    });
    const isWhole = failures.length === 0;
    yield { rows: newestFirst(rows), total: isWhole ? rows.length : undefined, last: isWhole };
    if (!isWhole)
      throw new RsctlError('partial', 'The changes of some SLA domains could not be read.', {
        details: failures,
      });
  },
  fields: { sla: (row) => row.sla.name, slaId: (row) => row.sla.id, ...fields },
  columns: ['changedAt', 'sla', 'user', 'action', 'changes'],
});

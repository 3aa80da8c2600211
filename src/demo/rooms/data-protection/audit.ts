import { auditEntries, recordChange, type AuditEntry } from '../../estate/audit';
import { iso } from '#core/base/clock';
import { ACCOUNT } from '../../auth/users';
import { clusterView, connection, contains, definePart, filtered, oneOf, requires, sorted } from '../../kit';
import type { Filter, ListArguments, Tests } from '../../kit';

/** Filters say `SLA_ASSIGNMENT` where rows say `SlaAssignment`. */
const fold = (word: string) => word.replaceAll('_', '').toUpperCase();

const spelled = (wordOf: (entry: AuditEntry) => string) => (entry: AuditEntry, words: string[]) =>
  words.map(fold).includes(fold(wordOf(entry)));

const severityOf = ({ status }: AuditEntry) => (status === 'Failure' ? 'Warning' : 'Info');

const TESTS: Tests<AuditEntry> = {
  timeGt: ({ time }, after: string) => time > Date.parse(after),
  timeLt: ({ time }, before: string) => time < Date.parse(before),
  auditType: spelled(({ type }) => type),
  auditStatus: spelled(({ status }) => status),
  auditSeverity: spelled(severityOf),
  auditObjectType: spelled(({ object }) => object?.type ?? 'User'),
  objectFids: oneOf(({ object }) => object?.id),
  clusterId: oneOf(({ object }) => object?.cluster?.id),
  searchTerm: ({ message, user }, term: string) => contains(`${user} ${message}`, term),
};

export default definePart({
  afterMutation: recordChange,
  queries: {
    userAuditConnection(args: ListArguments & { filters?: Filter }, context) {
      requires(context, 'VIEW_AUDIT_LOG');
      const entries = filtered(auditEntries(context.world), args.filters, TESTS);
      return connection(sorted(entries, args, { TIME: ({ time }) => time }, 'DESC'), args, (entry) => ({
        id: entry.id,
        time: iso(entry.time),
        auditType: entry.type,
        status: entry.status,
        severity: severityOf(entry),
        message: entry.message,
        userName: entry.user,
        userNote: entry.note,
        actorType: 'HUMAN_USER',
        ipAddress: entry.address,
        objectId: entry.object?.id ?? '',
        objectName: entry.object?.name,
        objectType: entry.object?.type ?? 'User',
        orgId: ACCOUNT.orgId,
        orgName: ACCOUNT.orgName,
        cluster: () => entry.object?.cluster && clusterView(context, entry.object.cluster),
      }));
    },
  },
});

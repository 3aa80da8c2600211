import type { RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import drill from '#core/resources/app-flows/drill';
import recovery from '#core/resources/app-flows/recovery';
import audit from '#core/resources/data-protection/audit';
import event from '#core/resources/data-protection/event';
import legalHold from '#core/resources/data-protection/legal-hold';
import sla from '#core/resources/data-protection/sla';
import workload from '#core/resources/data-protection/workload';
import serviceAccount from '#core/resources/settings/service-account';
import ssoGroup from '#core/resources/settings/sso-group';
import user from '#core/resources/settings/user';

/** One list of rsctl's, as one file and one section of the page. */
export interface Part {
  name: string;
  title: string;
  /** What it covers, and what it cannot. */
  about: string;
  resource: Resource;
  verb?: string;
  filters?: RawInputs;
  isOverRange?: true;
  /** The file's columns. Defaults to all. */
  fields?: string[];
  /** The page counts rows by this field. */
  countBy?: string;
  /** The page's columns. */
  shown: string[];
  /** The page lists only the rows for which this holds. */
  only?: { field: string; fits(label: string): boolean; are: string };
}

export const PARTS: Part[] = [
  {
    name: 'compliance',
    title: 'Compliance',
    about: 'Each live workload, as the console last reported it. This is its state now, not over the period.',
    resource: workload,
    filters: { state: 'active' },
    fields:
      'id name type cluster location sla protection compliance lastBackupAt snapshots missedSnapshots reportedAt'.split(
        ' ',
      ),
    countBy: 'compliance',
    shown: ['name', 'cluster', 'sla', 'lastBackupAt', 'missedSnapshots'],
    only: { field: 'compliance', fits: (label) => label === 'Out of compliance', are: 'out of compliance' },
  },
  {
    name: 'sla-changes',
    title: 'SLA changes',
    about:
      'Changes in the period to the SLA domains that exist now. A deleted domain is only in the audit log, below.',
    resource: sla,
    verb: 'changes',
    isOverRange: true,
    countBy: 'action',
    shown: ['changedAt', 'sla', 'user', 'action', 'changes'],
  },
  {
    name: 'legal-holds',
    title: 'Legal holds',
    about: 'The snapshots that are held now. Holds that were lifted are in the audit log, below.',
    resource: legalHold,
    shown: ['workload', 'cluster', 'takenAt', 'heldAt', 'note'],
  },
  {
    name: 'audit-log',
    title: 'Audit log',
    about: 'Entries in the period about SLA domains and their assignment, legal holds and access.',
    resource: audit,
    filters: { type: ['SLA_MODIFICATION', 'SLA_ASSIGNMENT', 'LEGAL_HOLD', 'ACCESS_MANAGEMENT'] },
    isOverRange: true,
    countBy: 'type',
    shown: ['occurredAt', 'user', 'status', 'message'],
  },
  {
    name: 'roles-of-users',
    title: 'Roles of users',
    about: 'Who holds which role now, directly or through a group.',
    resource: user,
    shown: ['name', 'status', 'roles', 'inheritedRoles', 'lastLoginAt'],
  },
  {
    name: 'roles-of-groups',
    title: 'Roles of SSO groups',
    about: 'The members are those whom the console knows. The identity provider may have more.',
    resource: ssoGroup,
    shown: ['name', 'roles', 'users'],
  },
  {
    name: 'roles-of-service-accounts',
    title: 'Roles of service accounts',
    about: 'Which programs hold which role now.',
    resource: serviceAccount,
    shown: ['name', 'roles', 'lastLoginAt'],
  },
  {
    name: 'recoveries',
    title: 'Recoveries',
    about: 'Recovery and failover jobs in the period, as far back as the console keeps events.',
    resource: event,
    filters: {
      type: [
        'RECOVERY',
        'BULK_RECOVERY',
        'ISOLATED_RECOVERY',
        'LOCAL_RECOVERY',
        'FAILOVER',
        'TEST_FAILOVER',
        'INSTANTIATE',
      ],
    },
    isOverRange: true,
    countBy: 'status',
    shown: ['startedAt', 'object', 'type', 'status', 'message'],
  },
  {
    name: 'orchestrated-recoveries',
    title: 'Orchestrated recoveries',
    about: 'Runs of recovery plans and their tests, and bulk recoveries, in the period.',
    resource: recovery,
    isOverRange: true,
    countBy: 'outcome',
    shown: ['startedAt', 'name', 'type', 'outcome', 'workloads'],
  },
  {
    name: 'drills',
    title: 'Drills',
    about:
      "Each workload's last restore drill, whenever that was. Only drills that rsctl ran on this machine are known.",
    resource: drill,
    countBy: 'outcome',
    shown: ['name', 'outcome', 'drilledAt', 'passedAt', 'recoverySeconds'],
    only: { field: 'outcome', fits: (label) => label !== 'Never drilled', are: 'drilled' },
  },
];

import { usageError } from '#core/base/errors';
import { allRows } from '#core/console/api/paging';
import { viewOf } from '#core/engine/dashboards/load';
import { readList } from '#core/engine/read/listing';
import { asSent, defineSummary, noun, table, type Session } from '#core/model';
import { compliancePercent } from '#core/resources/data-protection/shared/counts';
import { liveWorkloads } from '#core/resources/data-protection/shared/panels';
import { workloadFields } from '#core/resources/data-protection/workload/fields';
import { byName } from '#core/workloads/kit/saas';
import { WORKLOAD_TYPES } from '#core/workloads/registry';
import type { Workload } from '#core/workloads/workload';
import { saasOrgs, type SaasOrg } from './read';

const SLA_TYPES: Record<string, string> = {
  SALESFORCE_ORGANIZATION: 'SALESFORCE_OBJECT_TYPE',
  ATLASSIAN_SITE: 'ATLASSIAN_JIRA_OBJECT_TYPE',
  D365_ORGANIZATION: 'D365_OBJECT_TYPE',
  GOOGLE_WORKSPACE_ORGANIZATION: 'GOOGLE_WORKSPACE_OBJECT_TYPE',
};

interface Monitor {
  org: SaasOrg;
  /** All of the app's organizations: the reporting copy cannot be asked for the objects of one. */
  counted: SaasOrg[];
  workloads: Workload[];
}

async function load(session: Session, org: SaasOrg): Promise<Monitor> {
  const app = org.objectType ?? '';
  if (!SLA_TYPES[app]) throw usageError(`rsctl does not know the objects of ${org.name}.`);
  const type = WORKLOAD_TYPES.filter(({ slaType }) => slaType === SLA_TYPES[app]).map(({ word }) => word);
  const link = liveWorkloads({ type });
  const [counted, workloads] = await Promise.all([
    session.api.all(saasOrgs, { ...byName(undefined), typeFilter: [asSent(app)] }),
    allRows(readList(session, viewOf(link), { filters: link.filters, fields: [] })),
  ]);
  return { org, counted, workloads: workloads as Workload[] };
}

const having = (status: string) => (one: Monitor) =>
  one.workloads.filter(({ reported }) => reported.complianceStatus === status);
const [kept, missed] = [having('IN_COMPLIANCE'), having('OUT_OF_COMPLIANCE')];
const unprotected = ({ workloads }: Monitor) => workloads.filter(({ sla }) => !sla).length;
const { name, type, lastBackupAt, sla, id } = workloadFields;

export const monitor = defineSummary<Monitor>()({
  summary: "Whether an organization is connected, and its app's objects are backed up",
  examples: ['saas-org monitor "Acme Sales"', 'saas-org monitor acme.atlassian.example'],
  access: 'inventory',
  filters: {
    org: {
      type: 'reference',
      to: noun<SaasOrg>('saas-org'),
      required: true,
      positional: true,
      help: 'The organization',
    },
  },
  load: (session, { org }) => load(session, org.row),
  fields: {
    name: ({ org }) => org.name,
    connection: {
      kind: 'enum',
      value: ({ org }) => org.connectionStatus?.status,
      tone: ({ org }) => (org.connectionStatus?.status === 'CONNECTED' ? undefined : 'warning'),
    },
    refreshedAt: { kind: 'time', value: ({ org }) => org.lastRefreshTime },
    countedOrgs: {
      kind: 'list',
      label: 'Figures cover',
      value: ({ counted }) => counted.map((org) => org.name),
    },
    compliancePercent: {
      kind: 'percent',
      label: 'Compliance',
      value: (one) => compliancePercent(kept(one).length, missed(one).length),
    },
    workloads: { kind: 'number', value: (one) => one.workloads.length },
    outOfCompliance: {
      kind: 'number',
      value: (one) => missed(one).length,
      tone: (one) => (missed(one).length > 0 ? 'critical' : undefined),
    },
    unprotected: {
      kind: 'number',
      value: unprotected,
      tone: (one) => (unprotected(one) > 0 ? 'warning' : undefined),
    },
    missedBackups: table(missed, { name, type, lastBackupAt, sla, id }),
  },
});

import { present } from '#core/base/collections';
import { defineResource, idsOf, named, num, pagedQuery, str, type NodeOf } from '#core/model';
import { findWorkloadType } from '#core/workloads/registry';
import { epochOf, riskLevel, today } from './shared/findings';

const count = { totalHits: num };
const objects = pagedQuery(
  'policyObjs',
  {
    day: 'String!',
    timezone: 'String!',
    workloadTypes: '[DataGovObjectType!]!',
    userAccessObjectsFilter: 'Boolean!',
    searchObjectName: 'String',
    riskLevelsFilter: '[RiskLevelType!]',
    policyIdsFilter: '[String!]',
    clusterIdsFilter: '[String!]',
  },
  {
    id: str,
    snappable: named,
    objectType: str,
    riskLevel: str,
    scanStatus: str,
    analysisStatus: str,
    snapshotFid: str,
    snapshotTimestamp: num,
    policySummaries: [named],
    rootFileResult: { hits: count, filesWithHits: count, openAccessFilesWithHits: count },
  },
);
export type SensitiveObject = NodeOf<typeof objects>;

const idOf = (row: SensitiveObject) => row.snappable?.id ?? row.id;

/** An object that was not scanned has unknown findings, not none. */
function found(row: SensitiveObject, key: keyof NonNullable<SensitiveObject['rootFileResult']>) {
  const total = row.rootFileResult?.[key]?.totalHits;
  return total === 0 && row.scanStatus !== 'CLASSIFIED' ? null : total;
}

export default defineResource<SensitiveObject>()({
  name: 'sensitive-object',
  room: 'classification',
  summary: 'Classified workloads, and how much sensitive data each holds',
  examples: ['sensitive-object list --risk high', 'sensitive-object get finance-share'],
  access: 'classification',
  route: 'sonar/objects/data_center/overview',
  filters: {
    name: { type: 'text', help: 'Only those whose name holds this' },
    risk: { type: 'choice', of: riskLevel, many: true, help: 'Only at this risk' },
    policy: { type: 'reference', to: 'classification-policy', many: true, help: 'Only under this policy' },
    cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
  },
  narrowBy: ['cluster'],
  list: (session, { filters }) =>
    session.api.pages(objects, {
      ...today(session),
      workloadTypes: [],
      userAccessObjectsFilter: false,
      searchObjectName: filters.name,
      riskLevelsFilter: filters.risk,
      policyIdsFilter: idsOf(filters.policy),
      clusterIdsFilter: idsOf(filters.cluster),
    }),
  fields: {
    id: idOf,
    name: (row) => row.snappable?.name,
    type: { kind: 'enum', value: (row) => row.objectType },
    risk: { kind: 'enum', of: riskLevel, value: (row) => row.riskLevel },
    hits: { kind: 'number', value: (row) => found(row, 'hits') },
    files: { kind: 'number', value: (row) => found(row, 'filesWithHits') },
    openFiles: { kind: 'number', value: (row) => found(row, 'openAccessFilesWithHits') },
    scan: { kind: 'enum', value: (row) => row.scanStatus },
    analysis: { kind: 'enum', value: (row) => row.analysisStatus },
    policies: { kind: 'list', value: (row) => present(row.policySummaries).map(({ name }) => name) },
    snapshotId: (row) => (row.snapshotFid === '' ? null : row.snapshotFid),
    snapshotAt: { kind: 'time', value: (row) => epochOf(row.snapshotTimestamp) },
    workloadKind: (row) => findWorkloadType(row.objectType)?.word,
  },
  columns: ['name', 'risk', 'hits', 'files', 'openFiles', 'scan', 'policies'],
  children: [
    {
      title: 'Sensitive files',
      resource: 'sensitive-file',
      filters: (row) => ({ workload: idOf(row) ?? '' }),
    },
    { title: 'Violations', resource: 'violation', filters: (row) => ({ subjectId: idOf(row) ?? '' }) },
  ],
});

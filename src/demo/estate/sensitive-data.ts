import { DAY } from '#core/base/clock';
import type { Fields } from '../base/part';
import { stableUuid } from '../base/random';
import { defineState } from '../base/state';

const thing = (kind: string, name: string) => ({ id: stableUuid(kind, name), name });
const analyzer = (name: string, analyzerType: string, risk: string, regex = '') => ({
  ...thing('analyzer', name),
  analyzerType,
  risk: `${risk}_RISK`,
  regex,
  dictionary: [] as string[],
  isInactive: false,
});
export type Analyzer = ReturnType<typeof analyzer>;

const SSN = analyzer('US social security number', 'US_SSN', 'HIGH');
const IBAN = analyzer('IBAN', 'IBAN', 'HIGH');
const CARD = analyzer('Credit card number', 'CREDIT_CARD', 'HIGH');
const EMAIL = analyzer('E-mail address', 'EMAIL_ADDRESS', 'LOW');
const EMPLOYEE = analyzer('Employee number', 'REGEX', 'MEDIUM', 'E-[0-9]{5}');

export const GROUPS = [
  { ...thing('group', 'US PII'), groupType: 'US_PII', analyzers: [SSN, EMAIL] },
  { ...thing('group', 'PCI DSS'), groupType: 'PCI_DSS', analyzers: [CARD, IBAN] },
];
export const DOCUMENT_TYPES = ['Payroll', 'Contract', 'Invoice'].map((name) => thing('document-type', name));

const file = (workload: string, path: string, hits: number, openAccessType: string, found: Analyzer) => ({
  workload,
  path,
  hits,
  openAccessType,
  found,
});
export const FILES = [
  file('finance-share', '/payroll/salaries.csv', 4200, 'EXPLICIT', SSN),
  file('fileserver-01', 'D:/Finance/Payroll/salaries.csv', 1840, 'INHERITED', SSN),
  file('finance-share', '/payroll/bank-details.xlsx', 1260, 'EXPLICIT', IBAN),
  file('finance-share', '/billing/refunds.csv', 910, 'NOT_OPEN', CARD),
  file('fileserver-01', 'D:/Shared/契約書.pdf', 12, 'NOT_OPEN', EMAIL),
];
export type SensitiveFile = (typeof FILES)[number];

export interface ClassificationPolicy extends Fields {
  id: string;
  name: string;
  analyzers: Analyzer[];
  documentTypes: typeof DOCUMENT_TYPES;
  hierarchyObjectIds: string[];
  /** The clusters and roots that it is assigned to. */
  scopes?: { resourceId: string; resourceName: string; resourceType: string }[];
}

export interface Crawl {
  id: string;
  name: string;
  objectIds: string[];
  startTime: number;
  /** Set on one that a user started, which runs by the jobs' time. */
  startTicks?: number;
}

export const classification = defineState('classification', (world) => {
  const ids = ['finance-share', 'fileserver-01'].flatMap(
    (name) => [...world.workloads.values()].find((one) => one.name === name)?.id ?? [],
  );
  const policy = (
    name: string,
    description: string,
    analyzers: Analyzer[],
    objects: number,
  ): ClassificationPolicy => ({
    ...thing('classification-policy', name),
    description,
    analyzers,
    documentTypes: DOCUMENT_TYPES.slice(0, objects - 1),
    hierarchyObjectIds: ids.slice(0, objects),
    lastUpdatedTime: world.anchor - 40 * DAY,
  });
  const employee = { ...EMPLOYEE };
  const crawls: Crawl[] = [
    { ...thing('crawl', 'Quarterly audit'), objectIds: ids, startTime: world.anchor - 12 * DAY },
  ];
  return {
    custom: [employee],
    documentRisks: new Map<string, string>(),
    policies: [
      policy('Personal data', 'What identifies staff and customers.', [SSN, EMAIL, employee], 2),
      policy('Payment data', 'Cards and bank accounts.', [CARD, IBAN], 1),
    ],
    crawls,
  };
});

export const filesOpenTo = (identity?: { privilegeType: string }) =>
  FILES.filter((file) => identity?.privilegeType === 'PRIVILEGED' || file.openAccessType !== 'NOT_OPEN');

/** Counts as the summaries of policies and identities give them. `share` scales the hits for an earlier day. */
export function countsOf(files: readonly SensitiveFile[], share = 1) {
  const hitsIn = (some: readonly SensitiveFile[]) => ({
    totalHits: Math.round(share * some.reduce((total, { hits }) => total + hits, 0)),
  });
  return {
    sensitiveFiles: { totalFileCount: { totalCount: files.length } },
    sensitiveHits: {
      totalHits: hitsIn(files),
      highRiskHits: hitsIn(files.filter(({ found }) => found.risk === 'HIGH_RISK')),
    },
  };
}

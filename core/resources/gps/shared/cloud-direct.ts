import { present } from '#core/base/collections';
import { percentChart } from '#core/format/sparkline';
import { formatPercent } from '#core/format/units';
import { compliancePercent } from '#core/resources/data-protection/shared/counts';
import { defineSummary, idsOf, num, pagedQuery, query, str, table, type ReplyOf } from '#core/model';

const on = { clusters: '[UUID!]!' } as const;
const systems = pagedQuery('cloudDirectNasSystems', {}, { cluster: { id: str } });
const protection = query('ncdObjectProtectionStatus', on, {
  averageFileSize: num,
  files: { protected: num },
  shares: { protected: num, notProtected: num, totalSizeInBytes: num },
});
const frontEnd = query('ncdFrontEndCapacity', on, { backupFetb: num, archiveFetb: num });
const backEnd = query('ncdBackEndCapacity', on, { usageInBytes: num });
const compliance = query('allNcdSlaComplianceData', on, [
  { timestamp: str, jobsPassing: num, jobsFailing: num },
]);

interface Figures {
  status?: ReplyOf<typeof protection> | null;
  source?: ReplyOf<typeof frontEnd> | null;
  stored?: ReplyOf<typeof backEnd> | null;
  jobs?: ReplyOf<typeof compliance> | null;
}

const passedPercents = ({ jobs }: Figures) =>
  present(jobs)
    .toSorted((a, b) => Date.parse(a.timestamp ?? '') - Date.parse(b.timestamp ?? ''))
    .map(({ jobsPassing, jobsFailing }) =>
      jobsPassing == null || jobsFailing == null ? null : compliancePercent(jobsPassing, jobsFailing),
    );

export const cloudDirect = defineSummary<Figures>()({
  summary: 'Protection, capacity and jobs of NAS Cloud Direct',
  examples: ['gps cloud-direct'],
  access: 'inventory',
  filters: { cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' } },
  async load({ api }, { cluster }) {
    const clusters = idsOf(cluster) ?? [
      ...new Set(present((await api.all(systems, {})).map((one) => one.cluster?.id))),
    ];
    if (clusters.length === 0) return {};
    const [status, source, stored, jobs] = await Promise.all([
      api.send(protection, { clusters }),
      api.send(frontEnd, { clusters }),
      api.send(backEnd, { clusters }),
      api.send(compliance, { clusters }),
    ]);
    return { status, source, stored, jobs };
  },
  fields: {
    protectedShares: { kind: 'number', value: ({ status }) => status?.shares?.protected },
    unprotectedShares: { kind: 'number', value: ({ status }) => status?.shares?.notProtected },
    shareBytes: {
      kind: 'bytes',
      label: 'Size of shares',
      value: ({ status }) => status?.shares?.totalSizeInBytes,
    },
    protectedFiles: { kind: 'number', value: ({ status }) => status?.files?.protected },
    averageFileBytes: { kind: 'bytes', value: ({ status }) => status?.averageFileSize },
    backedUpBytes: { kind: 'bytes', value: ({ source }) => source?.backupFetb },
    archivedBytes: { kind: 'bytes', value: ({ source }) => source?.archiveFetb },
    storedBytes: { kind: 'bytes', value: ({ stored }) => stored?.usageInBytes },
    passedPercent: {
      kind: 'percent',
      label: 'Jobs passed',
      value: (figures) => passedPercents(figures).at(-1),
      show(figures, display) {
        const series = passedPercents(figures);
        const last = series.at(-1);
        return last == null ? undefined : `${formatPercent(last)}  ${percentChart(series, display)}`;
      },
    },
    jobs: table(({ jobs }: Figures) => present(jobs), {
      countedAt: { kind: 'time', value: (one) => one.timestamp },
      passed: { kind: 'number', value: (one) => one.jobsPassing },
      failed: {
        kind: 'number',
        value: (one) => one.jobsFailing,
        tone: (one) => (one.jobsFailing ? 'critical' : undefined),
      },
    }),
  },
});

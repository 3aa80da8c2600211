import { unnamedResult } from '#core/engine/jobs/job';
import { present } from '#core/base/collections';
import { jobHandle } from '#core/engine/jobs/handle';
import {
  defineList,
  pagedQuery,
  change,
  defineAction,
  defineEnum,
  defineResource,
  defineUntargetedAction,
  idsOf,
  mutation,
  query,
  str,
  table,
  type Session,
} from '#core/model';
import { crawlShape, oneCrawl, progressOf, type Crawl } from './shared/crawls';
import { fileFields, fileShape, type SensitiveFile } from './shared/files';
import { epochOf } from './shared/findings';

const crawlStatus = defineEnum(
  'crawl status',
  {
    IN_PROGRESS: 'progress',
    IN_PROGRESS_WITH_FAIL: { label: 'Running with failures', tone: 'warning' },
    COMPLETE: 'success',
    COMPLETE_WITH_FAIL: { label: 'Partial success', tone: 'warning' },
  },
  'CrawlStatusEnum',
);

const crawls = query('crawls', {}, { nodes: [crawlShape] });
const startCrawl = mutation(
  'startCrawl',
  { name: 'String!', resources: '[ResourceInput!]!', dataCategoryIds: '[String!]' },
  { crawlId: str },
);
const archiveCrawl = mutation('archiveCrawl', { crawlId: 'String!' }, str);

const list = async ({ api }: Session): Promise<Crawl[]> => present((await api.send(crawls, {}))?.nodes);

const crawlFiles = pagedQuery(
  'crawl',
  { crawlId: 'String!', filter: 'ListFileResultFiltersInput' },
  fileShape,
  {
    inside: { field: 'fileResultConnection', arguments: ['filter'] },
  },
);

const files = defineList<SensitiveFile>()({
  summary: 'List the files in which a crawl found sensitive data',
  examples: ["crawl files 'Quarterly audit'"],
  access: 'classification',
  filters: {
    crawl: { type: 'reference', to: 'crawl', required: true, positional: true, help: 'The crawl' },
    search: { type: 'text', help: 'Only those whose name holds this' },
  },
  list: ({ api }, { filters }) =>
    api.pages(crawlFiles, {
      crawlId: filters.crawl.id,
      filter: { fileType: 'HITS', searchText: filters.search },
    }),
  fields: fileFields,
  columns: ['path', 'workload', 'risk', 'hits', 'dataTypes'],
});

const start = defineUntargetedAction({
  summary: 'Scan workloads for sensitive data once',
  examples: ["crawl start 'After the attack' --workload finance-share --policy 'Personal data' --wait"],
  risk: 'reversible',
  access: 'classificationConfigure',
  startsJob: true,
  inputs: {
    name: { type: 'text', required: true, positional: true, help: "The crawl's name" },
    workload: {
      type: 'reference',
      to: 'workload',
      many: true,
      required: true,
      takesRows: true,
      help: 'A workload to scan',
    },
    policy: {
      type: 'reference',
      to: 'classification-policy',
      many: true,
      required: true,
      help: 'A policy that says what to look for',
    },
  },
  plan: (_, { name, workload, policy }) =>
    change(
      startCrawl,
      { name, resources: workload.map(({ id }) => ({ snappableFid: id })), dataCategoryIds: idsOf(policy) },
      {
        summary: `Start the crawl ${name}`,
        target: { id: null, name },
        facts: {
          Workloads: workload.map((one) => one.name).join(', '),
          Policies: policy.map((one) => one.name).join(', '),
        },
        outcome(reply) {
          if (!reply?.crawlId) throw unnamedResult('crawl');
          return { job: jobHandle('crawl', reply.crawlId), data: { id: reply.crawlId } };
        },
      },
    ),
});

const archive = defineAction<Crawl>()({
  summary: 'Take crawls and their results off the list',
  examples: ["crawl archive 'Quarterly audit' --yes"],
  risk: 'destructive',
  access: 'classificationConfigure',
  plan: (_, { id, name }) =>
    change(
      archiveCrawl,
      { crawlId: id ?? '' },
      {
        summary: `Archive the crawl ${name}`,
        warnings: ['rsctl cannot bring an archived crawl back.'],
        verify: {
          shows: async (after) => !(await list(after)).some((one) => one.id === id),
          lookWith: 'crawl list',
        },
      },
    ),
});

export default defineResource<Crawl>()({
  name: 'crawl',
  room: 'classification',
  summary: 'One-off scans for sensitive data',
  examples: ['crawl list', "crawl get 'Quarterly audit'", 'crawl wait "Quarterly audit"'],
  access: 'classification',
  route: 'classification/management/crawls',
  rowRoute: ({ id }) => `classification/management/crawls/${id}`,
  list,
  get: async ({ api }, crawlId) => (await api.send(oneCrawl, { crawlId })) ?? undefined,
  job: ({ id }) => jobHandle('crawl', id),
  fields: {
    id: (crawl) => crawl.id,
    name: (crawl) => crawl.name,
    status: { kind: 'enum', of: crawlStatus, value: (crawl) => crawl.status },
    progress: { kind: 'percent', value: progressOf },
    hits: { kind: 'number', value: (crawl) => crawl.totalHits },
    files: { kind: 'number', value: (crawl) => crawl.filesWithHits },
    failedObjects: { kind: 'number', value: (crawl) => crawl.failedObjectCount },
    startedAt: { kind: 'time', value: (crawl) => epochOf(crawl.startTime) },
    endedAt: { kind: 'time', value: (crawl) => epochOf(crawl.endTime) },
    objects: table((crawl: Crawl) => crawl.crawlObjConnection?.nodes, {
      name: (one) => one.snappable?.name,
      status: { kind: 'enum', value: (one) => one.status },
      hits: { kind: 'number', value: (one) => (one.status === 'FAIL' ? null : one.totalHits) },
      error: (one) => one.error,
    }),
  },
  columns: ['name', 'status', 'progress', 'hits', 'files', 'startedAt'],
  children: [
    { title: 'Files', resource: 'crawl', verb: 'files', filters: ({ id }) => ({ crawl: id ?? '' }) },
  ],
  views: { files },
  actions: { start, archive },
});

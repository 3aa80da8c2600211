import { sum } from '#core/base/collections';
import {
  classification,
  DOCUMENT_TYPES,
  FILES,
  GROUPS,
  type Analyzer,
  type ClassificationPolicy,
  type Crawl,
} from '../../estate/sensitive-data';
import {
  clusterById,
  invalid,
  connection,
  contains,
  definePart,
  found,
  hierarchyView,
  requires,
  workloadById,
} from '../../kit';
import type { Context, PageArguments } from '../../kit';
import { fileView, objectView } from './findings';

const CRAWL_TIME = 6000;
const ROOTS = ['VSPHERE_ROOT', 'O365_ROOT'];
const UNSET = {
  ruleTypes: ['UNSTRUCTURED'],
  proximityDistance: 0,
  dictionaryCsv: '',
  keyRegex: '',
  excludeValueRegex: '',
  excludePathPattern: '',
  excludeFieldNamePattern: '',
  proximityKeywordsRegex: '',
  structuredDictionaryCsv: '',
  structuredKeyDictionaryCsv: '',
  structuredValueRegex: '',
};

function read(context: Context, operation: 'VIEW' | 'CONFIGURE' = 'VIEW') {
  requires(context, `${operation}_DATA_CLASS_GLOBAL`);
  return classification(context.world);
}

const byId = <T extends { id: string }>(things: T[], what: string, id: string) =>
  found(
    things.find((one) => one.id === id),
    what,
    id,
  );
const remove = <T extends { id: string }>(things: T[], what: string, id: string) =>
  things.splice(things.indexOf(byId(things, what, id)), 1);
const policyView = (policy: ClassificationPolicy) => ({
  description: '',
  mode: 'DISCOVERY',
  ...policy,
  totalObjects: policy.hierarchyObjectIds.length,
});

function crawlView(context: Context, crawl: Crawl) {
  const share =
    crawl.startTicks === undefined
      ? 1
      : Math.min(1, Math.max(0, context.ticks - crawl.startTicks) / CRAWL_TIME);
  const isDone = share === 1;
  const nodes = crawl.objectIds.map((id) => {
    const workload = workloadById(context.world, id);
    const files = isDone ? FILES.filter((file) => file.workload === workload.name) : [];
    const hasFailed = isDone && workload.cluster?.status === 'Disconnected';
    return {
      files,
      snappable: () => hierarchyView(context, workload),
      status: hasFailed ? 'FAIL' : isDone ? 'COMPLETE' : 'IN_PROGRESS',
      error: hasFailed ? 'The cluster is disconnected.' : '',
      totalHits: sum(files.map(({ hits }) => hits)),
    };
  });
  const failedObjectCount = nodes.filter(({ error }) => error).length;
  return {
    ...crawl,
    status: failedObjectCount > 0 ? 'COMPLETE_WITH_FAIL' : isDone ? 'COMPLETE' : 'IN_PROGRESS',
    endTime: isDone ? crawl.startTime + CRAWL_TIME : 0,
    totalHits: sum(nodes.map(({ totalHits }) => totalHits)),
    filesAnalyzeable: 400 * nodes.length,
    filesAnalyzed: Math.floor(400 * (nodes.length - failedObjectCount) * share),
    filesWithHits: sum(nodes.map(({ files }) => files.length)),
    failedObjectCount,
    crawlObjConnection: { nodes },
    fileResultConnection(args: PageArguments & { filter?: { searchText?: string } }) {
      const wanted = nodes
        .flatMap(({ files }) => files)
        .filter(({ path }) => contains(path, args.filter?.searchText ?? ''));
      return connection(wanted, args, (file) => fileView(context, file));
    },
  };
}

interface NewPolicy {
  name: string;
  analyzerIds?: string[];
  documentTypeIds?: string[];
}
interface PolicyUpdate extends NewPolicy {
  id: string;
  description?: string;
  updateName?: boolean;
  updateDescription?: boolean;
  updateAnalyzerIds?: boolean;
}
interface Assignment {
  policyIds: string[];
  objectIds: string[];
  objectRootIds: string[];
  clusterIds: string[];
}
interface NewDataType {
  dataCategoryIds: string[];
  dataType: Pick<Analyzer, 'name' | 'risk' | 'analyzerType'> & { dictionaryCsv?: string };
}

export default definePart({
  queries: {
    policies: (_: unknown, context) => connection(read(context).policies, { first: 1000 }, policyView),
    policy({ policyId }: { policyId: string }, context) {
      const policy = byId(read(context).policies, 'Policy', policyId);
      const assigned = [
        ...(policy.scopes ?? []).map((one) => ({ ...one, isHigherLevelResource: true })),
        ...policy.hierarchyObjectIds.map((resourceId) => {
          const { workload, objectType } = objectView(context, workloadById(context.world, resourceId));
          return {
            resourceId,
            resourceName: workload.name,
            resourceType: objectType,
            isHigherLevelResource: false,
          };
        }),
      ];
      return {
        ...policyView(policy),
        assignmentResources: (args: PageArguments) => connection(assigned, args),
      };
    },
    analyzerGroups(args: PageArguments, context) {
      read(context);
      return connection(GROUPS, args);
    },
    documentTypesDetails: (_: unknown, context) => ({
      documentTypes: DOCUMENT_TYPES.map((type) => ({
        ...type,
        isActive: true,
        risk: read(context).documentRisks.get(type.id) ?? 'MEDIUM_RISK',
        totalHits: FILES.filter(({ path }) => contains(path, type.name)).length,
        policies: read(context).policies.filter((one) => one.documentTypes.includes(type)),
      })),
    }),
    customAnalyzer: ({ analyzerId }: { analyzerId: string }, context) => ({
      ...UNSET,
      ...byId(read(context).custom, 'Analyzer', analyzerId),
    }),
    activeCustomAnalyzers: (args: PageArguments, context) => connection(read(context).custom, args),
    crawls: (_: unknown, context) =>
      connection(read(context).crawls, { first: 1000 }, (one) => crawlView(context, one)),
    crawl: ({ crawlId }: { crawlId: string }, context) =>
      crawlView(context, byId(read(context).crawls, 'Crawl', crawlId)),
  },
  mutations: {
    createPolicy({ input }: { input: NewPolicy }, context) {
      const { policies, custom } = read(context, 'CONFIGURE');
      const known = [...custom, ...GROUPS.flatMap((group) => group.analyzers)];
      const policy = {
        ...input,
        analyzers: (input.analyzerIds ?? []).map((id) => byId(known, 'Analyzer', id)),
        documentTypes: (input.documentTypeIds ?? []).map((id) => byId(DOCUMENT_TYPES, 'Document type', id)),
        id: context.newId(),
        hierarchyObjectIds: [],
        lastUpdatedTime: context.now,
      };
      policies.push(policy);
      return policyView(policy);
    },
    updatePolicy({ input }: { input: PolicyUpdate }, context) {
      const { policies, custom } = read(context, 'CONFIGURE');
      const policy = byId(policies, 'Policy', input.id);
      const known = [...custom, ...GROUPS.flatMap((group) => group.analyzers)];
      const analyzers = (input.analyzerIds ?? []).map((id) => byId(known, 'Analyzer', id));
      policy.documentTypes = (input.documentTypeIds ?? []).map((id) =>
        byId(DOCUMENT_TYPES, 'Document type', id),
      );
      if (input.updateName) policy.name = input.name;
      if (input.updateDescription) policy.description = input.description;
      if (input.updateAnalyzerIds) policy.analyzers = analyzers;
      return policyView(policy);
    },
    removePolicyObjects({ policyIds, objectIds, objectRootIds, clusterIds }: Assignment, context) {
      const { policies } = read(context, 'CONFIGURE');
      for (const policy of policyIds.map((id) => byId(policies, 'Policy', id))) {
        policy.hierarchyObjectIds = policy.hierarchyObjectIds.filter((id) => !objectIds.includes(id));
        policy.scopes = policy.scopes?.filter(
          (one) => ![...objectRootIds, ...clusterIds].includes(one.resourceId),
        );
      }
      return [];
    },
    updateCustomDataType({ input }: { input: NewDataType & { id: string } }, context) {
      const type = byId(read(context, 'CONFIGURE').custom, 'Analyzer', input.id);
      const dictionary = input.dataType.dictionaryCsv?.split(',').filter(Boolean) ?? [];
      return { dataType: Object.assign(type, input.dataType, { dictionary }) };
    },
    deactivateDataType({ input }: { input: { dataTypeIds: string[] } }, context) {
      const { policies, custom } = read(context, 'CONFIGURE');
      for (const id of input.dataTypeIds) remove(custom, 'Analyzer', id);
      for (const policy of policies)
        policy.analyzers = policy.analyzers.filter(({ id }) => !input.dataTypeIds.includes(id));
      return { isSuccess: true };
    },
    updateDocumentType(
      { input }: { input: { id: string; risk: string; dataCategoryIds?: string[] } },
      context,
    ) {
      const { policies, documentRisks } = read(context, 'CONFIGURE');
      const type = byId(DOCUMENT_TYPES, 'Document type', input.id);
      documentRisks.set(type.id, input.risk);
      for (const policy of policies) {
        const others = policy.documentTypes.filter((one) => one !== type);
        policy.documentTypes = input.dataCategoryIds?.includes(policy.id) ? [...others, type] : others;
      }
      return { details: type };
    },
    deactivatePolicy({ policyId }: { policyId: string }, context) {
      remove(read(context, 'CONFIGURE').policies, 'Policy', policyId);
      return [];
    },
    addPolicyObjects({ policyIds, objectIds, objectRootIds, clusterIds }: Assignment, context) {
      const { policies } = read(context, 'CONFIGURE');
      const ids = objectIds.map((id) => workloadById(context.world, id).id);
      if (objectRootIds.some((id) => !ROOTS.includes(id))) throw invalid('That root is not supported');
      const scopes = [
        ...objectRootIds.map((id) => ({ resourceId: id, resourceName: id, resourceType: id })),
        ...clusterIds.map((id) => ({
          resourceId: id,
          resourceName: clusterById(context.world, id).name,
          resourceType: 'CDM_CLUSTER',
        })),
      ];
      for (const policy of policyIds.map((id) => byId(policies, 'Policy', id))) {
        policy.hierarchyObjectIds = [...new Set([...policy.hierarchyObjectIds, ...ids])];
        policy.scopes = [...(policy.scopes ?? []), ...scopes];
      }
      return '';
    },
    createCustomDataType({ input }: { input: NewDataType }, context) {
      const { policies, custom } = read(context, 'CONFIGURE');
      const holders = input.dataCategoryIds.map((id) => byId(policies, 'Data category', id));
      const dictionary = input.dataType.dictionaryCsv?.split(',') ?? [];
      const dataType = { regex: '', ...input.dataType, id: context.newId(), dictionary, isInactive: false };
      for (const list of [custom, ...holders.map((one) => one.analyzers)]) list.push(dataType);
      return { dataType };
    },
    startCrawl({ name, resources }: { name: string; resources: { snappableFid: string }[] }, context) {
      const { crawls } = read(context, 'CONFIGURE');
      const objectIds = resources.map(({ snappableFid }) => workloadById(context.world, snappableFid).id);
      const id = context.newId();
      crawls.unshift({ id, name, objectIds, startTime: context.now, startTicks: context.ticks });
      return { crawlId: id };
    },
    archiveCrawl({ crawlId }: { crawlId: string }, context) {
      remove(read(context, 'CONFIGURE').crawls, 'Crawl', crawlId);
      return '';
    },
  },
});

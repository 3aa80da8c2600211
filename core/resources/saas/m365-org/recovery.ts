import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { jobHandle } from '#core/engine/jobs/handle';
import { change, defineAction, defineEnum, defineList, defineSummary, table } from '#core/model';
import { mutation, named, num, pagedQuery, query, str, type Data, type NodeOf } from '#core/model';

const profilesOfOrg = pagedQuery(
  'm365Mvc',
  { orgId: 'UUID!' },
  {
    ...named,
    groupIds: [str],
    totalUniqueUsers: num,
    recoveryPlans: [{ name: str }],
    analysisJob: { status: str },
  },
);
const startAnalysis = mutation('analyzeO365Mvb', { input: 'AnalyzeO365MvbInput!' }, { taskchainId: str });
const result = {
  estimatedRecoveryTimeSeconds: num,
  metadata: { analysisIntervalDays: num, snapshotTime: str },
  summary: { totalUserCount: num, totalEmails: num, totalOnedriveFiles: num, totalSharepointFiles: num },
  userAnalyses: [
    {
      userEmail: str,
      exchange: { emailCount: num },
      onedrive: { fileCount: num },
      sharepoint: { totalFileCount: num },
    },
  ],
};
const analysisResult = query(
  'queryO365RecoveryAnalysisResult',
  { input: 'GetRecoveryAnalysisResultReq!' },
  result,
);

const app = defineEnum(
  'Microsoft 365 app',
  {
    O365_EXCHANGE: { label: 'Exchange' },
    O365_ONEDRIVE: { label: 'OneDrive' },
    O365_SHAREPOINT: { label: 'SharePoint' },
  },
  'O365MvbWorkloadType',
);

const org = {
  type: 'reference',
  to: 'm365-org',
  required: true,
  positional: true,
  help: 'The organization',
} as const;
const group = { type: 'text', required: true, help: "A group's id, as in m365-org profiles" } as const;

function checkedGroup(id: string) {
  if (isUuid(id)) return id;
  throw usageError(
    `--group: "${id}" is not an id.`,
    'See: rsctl m365-org profiles ORG --fields name,groupIds',
  );
}

export const profiles = defineList<NodeOf<typeof profilesOfOrg>>()({
  summary: 'List the sets of people who are recovered first in a mass recovery',
  examples: ['m365-org profiles acme.example'],
  access: 'inventory',
  filters: { org },
  list: ({ api }, { filters }) => api.pages(profilesOfOrg, { orgId: filters.org.id }),
  fields: {
    id: (one) => one.id,
    name: (one) => one.name,
    users: { kind: 'number', value: (one) => one.totalUniqueUsers },
    plans: { kind: 'list', value: (one) => one.recoveryPlans?.map(({ name }) => name) },
    analysis: { kind: 'enum', value: (one) => one.analysisJob?.status },
    groupIds: { kind: 'list', label: 'Groups', value: (one) => one.groupIds },
  },
  columns: ['name', 'users', 'analysis', 'groupIds', 'plans'],
});

export const analyze = defineAction<Data<typeof named>>()({
  summary: "Work out what a mass recovery of a group's recent data would hold. Nothing is restored",
  examples: ['m365-org analyze acme.example --group 5b0f3c1e-7a52-4c8e-9d41-2f6a8e0b7c13 --days 14 --wait'],
  risk: 'reversible',
  access: 'inventory',
  targets: 'one',
  startsJob: true,
  inputs: {
    group,
    days: { type: 'integer', min: 1, default: '7', help: 'How many days of activity count as recent' },
    app: { type: 'choice', of: app, many: true, help: 'Only these apps (default: all)' },
  },
  plan: (_, { id, name }, inputs) =>
    change(
      startAnalysis,
      {
        input: {
          orgId: id,
          groupId: checkedGroup(inputs.group),
          lastNumberOfDays: inputs.days,
          workloads: inputs.app ?? app.keys,
        },
      },
      {
        summary: `Analyze a mass recovery in ${name}`,
        facts: { Group: inputs.group, Days: String(inputs.days) },
        outcome: ({ taskchainId }) => ({
          job: jobHandle('taskchain', taskchainId),
          data: { analysisId: taskchainId ?? null },
        }),
      },
    ),
});

type Analysis = Data<typeof result>;

export const analysis = defineSummary<Analysis>()({
  summary: 'What a mass recovery would hold for each user, and how long it would take',
  examples: ['m365-org analysis acme.example --group 5b0f3c1e-7a52-4c8e-9d41-2f6a8e0b7c13'],
  access: 'inventory',
  filters: { org, group, id: { type: 'text', help: 'The analysisId that analyze gave' } },
  async load({ api }, filters) {
    const input = { orgId: filters.org.id, groupId: checkedGroup(filters.group), taskchainId: filters.id };
    const found = await api.send(analysisResult, { input });
    if (found?.summary) return found;
    throw new RsctlError('not-found', 'The console has no analysis of that group.', {
      hint: 'Start one with: rsctl m365-org analyze',
    });
  },
  fields: {
    recoveryPointAt: { kind: 'time', value: (one) => one.metadata?.snapshotTime },
    days: { kind: 'number', value: (one) => one.metadata?.analysisIntervalDays },
    estimatedSeconds: {
      kind: 'seconds',
      label: 'Estimated time',
      value: (one) => one.estimatedRecoveryTimeSeconds,
    },
    userCount: { kind: 'number', label: 'Users', value: (one) => one.summary?.totalUserCount },
    emails: { kind: 'number', value: (one) => one.summary?.totalEmails },
    onedriveFiles: {
      kind: 'number',
      label: 'OneDrive files',
      value: (one) => one.summary?.totalOnedriveFiles,
    },
    sharepointFiles: {
      kind: 'number',
      label: 'SharePoint files',
      value: (one) => one.summary?.totalSharepointFiles,
    },
    users: table((one: Analysis) => present(one.userAnalyses), {
      user: (one) => one.userEmail,
      emails: { kind: 'number', value: (one) => one.exchange?.emailCount },
      onedriveFiles: { kind: 'number', label: 'OneDrive', value: (one) => one.onedrive?.fileCount },
      sharepointFiles: {
        kind: 'number',
        label: 'SharePoint',
        value: (one) => one.sharepoint?.totalFileCount,
      },
    }),
  },
});

import { DAY, iso } from '#core/base/clock';
import { clusterById, definePart, defineState, found, invalid, requires, stableUuid } from '../../kit';
import type { Context, Fields } from '../../kit';

type Id = { input: { id: number } };
type Digests = { input: { digests: (Fields & { digestId?: number })[] } };
type HookUpdate = {
  input: { id: number; updateAuthInfo?: boolean; payload: Fields & { authInfo?: Fields } };
};
type Recipients = { input: { recipientUserIds: unknown[] } };
type OnCluster = { input: Fields & { clusterUuid: string } };

const GONE = { errorMessage: 'The receiver answered 410 Gone', statusCode: 410 };

const notifications = defineState('notifications', (world) => {
  const hook = (id: number, name: string, url: string, own: Fields): Fields => ({
    id,
    name,
    url,
    status: 'ENABLED',
    providerType: 'CUSTOM',
    authType: 'BEARER',
    createdAt: iso(world.anchor - (200 - id * 30) * DAY),
    createdBy: 'owner@acme.example',
    subscriptionType: {
      eventSubscription: {
        severities: ['SEVERITY_CRITICAL', 'SEVERITY_WARNING'],
        eventTypes: [],
        objectTypes: [],
        isSubscribedToAllEvents: true,
        isSubscribedToAllObjectTypes: true,
        templateInfo: { templateId: 1 },
      },
    },
    ...own,
  });
  const digest = (
    digestId: number,
    digestName: string,
    to: string,
    frequency: number,
  ): Fields & { digestId: number } => ({
    digestId,
    digestName,
    frequency,
    isImmediate: frequency === 0,
    includeEvents: true,
    includeAudits: false,
    creatorEmailAddress: 'owner@acme.example',
    recipientUserId: stableUuid('digest owner'),
    clusterUuids: [],
    eventDigestConfig: { emailAddresses: [to], activitySeverity: ['Critical'] },
  });
  const forClusters = <T>(make: (id: string) => T) =>
    new Map([...world.clusters.keys()].map((id) => [id, make(id)]));
  return {
    lastHookId: 3,
    lastDigestId: 2,
    ownDigests: [] as (Fields & { digestId: number })[],
    hooks: [
      hook(1, 'siem', 'https://siem.acme.example/collector', { providerType: 'SPLUNK' }),
      hook(2, 'on-call', 'https://pager.acme.example/enqueue', { providerType: 'PAGERDUTY' }),
      hook(3, 'old-chat', 'https://chat.acme.example/hooks/not-a-real-secret', {
        authType: 'URL',
        status: 'AUTO_DISABLED',
        lastFailedErrorInfo: GONE,
      }),
    ],
    digests: [
      digest(1, 'critical-now', 'oncall@acme.example', 0),
      digest(2, 'daily-summary', 'backup@acme.example', 24),
    ],
    snmp: forClusters(() => ({
      isEnabled: true,
      snmpAgentPort: 161,
      communityString: 'not-a-real-community',
      users: [],
      trapReceiverConfigs: [{ address: 'nms.acme.example', port: 162 }],
    })),
    syslog: forClusters((id): Fields[] => [
      {
        id: stableUuid('syslog', id),
        syslogExportRuleFull: {
          hostname: 'logs.acme.example',
          port: 6514,
          enableTls: true,
          protocol: 'TRANSPORT_LAYER_PROTOCOL_TCP',
          facility: 'SYSLOG_FACILITY_ALL',
          severity: 'SYSLOG_SEVERITY_WARNING',
        },
      },
    ]),
  };
});

function stateFor(context: Context, operation: string) {
  requires(context, operation);
  return notifications(context.world);
}

const hookFor = ({ input: { id } }: Id, context: Context) =>
  found(
    stateFor(context, 'MANAGE_WEBHOOKS').hooks.find((hook) => hook.id === id),
    'Webhook',
    String(id),
  );

const isFor = ({ recipientUserIds }: Recipients['input'], digest: Fields) =>
  recipientUserIds.includes(digest.recipientUserId);

const snmpOf = ({ input: { clusterUuid } }: OnCluster, context: Context, operation = 'VIEW_SNMP') =>
  found(stateFor(context, operation).snmp.get(clusterUuid), 'Cluster', clusterUuid);

const rulesOf = ({ input: { clusterUuid } }: OnCluster, context: Context, operation = 'MANAGE_SYSLOG') =>
  found(stateFor(context, operation).syslog.get(clusterUuid), 'Cluster', clusterUuid);

const ruleFor = (args: OnCluster, context: Context) =>
  found(
    rulesOf(args, context).find(({ id }) => id === args.input.id),
    'Rule',
    String(args.input.id),
  );

function forRelease(prefix: string, { input }: OnCluster, { world }: Context) {
  const key = `${prefix}V${clusterById(world, input.clusterUuid).version.split('.', 2).join('')}`;
  if (!input[key]) throw invalid(`${key} is required for this cluster`);
  return input[key] as Fields;
}

const createIn =
  (list: 'digests' | 'ownDigests') =>
  ({ input }: Digests, context: Context) => {
    const state = stateFor(context, 'MANAGE_DL_EMAIL_SETTINGS');
    for (const one of input.digests)
      state[list].push({
        ...one,
        digestId: ++state.lastDigestId,
        frequency: one.frequencyHours,
        creatorEmailAddress: context.user.email,
      });
    return null;
  };

const modifyIn =
  (list: 'digests' | 'ownDigests') =>
  ({ input }: Digests, context: Context) => {
    const digests = stateFor(context, 'MANAGE_DL_EMAIL_SETTINGS')[list];
    for (const one of input.digests) {
      const old = digests.find(({ digestId }) => digestId === one.digestId);
      Object.assign(found(old, 'Digest', String(one.digestId)), one, { frequency: one.frequencyHours });
    }
    return null;
  };

export default definePart({
  queries: {
    allWebhooksV2: (_, context) => stateFor(context, 'VIEW_WEBHOOKS').hooks,
    webhookById: ({ input }: { input: number }, context) =>
      stateFor(context, 'VIEW_WEBHOOKS').hooks.find(({ id }) => id === input),
    allWebhookMessageTemplates({ input }: { input: { recordType: string } }, context) {
      requires(context, 'VIEW_WEBHOOKS');
      if (input.recordType !== 'DEFAULT') return [];
      return [
        { id: 1, name: 'Default event', msgType: 'EVENT' },
        { id: 2, name: 'Default audit', msgType: 'AUDIT' },
      ].map((one) => ({
        ...one,
        recordType: 'DEFAULT',
        docFormat: 'JSON',
        templateData: '{"summary": "{{.Message}}"}',
      }));
    },
    allDistributionListDigests: (_, context) => stateFor(context, 'VIEW_DL_EMAIL_SETTINGS').digests,
    allEventDigests: ({ input }: Recipients, context) =>
      stateFor(context, 'VIEW_DL_EMAIL_SETTINGS').ownDigests.filter((one) => isFor(input, one)),
    snmpConfigurations: (args: OnCluster, context) => snmpOf(args, context),
    syslogExportRules: (args: OnCluster, context) => ({ data: rulesOf(args, context, 'VIEW_SYSLOG') }),
  },
  mutations: {
    createWebhookV2({ input: { payload } }: { input: { payload: Fields & { authInfo?: Fields } } }, context) {
      const state = stateFor(context, 'MANAGE_WEBHOOKS');
      const { authInfo, ...rest } = payload;
      const webhook = {
        ...rest,
        id: ++state.lastHookId,
        status: 'ENABLED',
        authType: authInfo?.authType ?? 'AUTH_TYPE_UNSPECIFIED',
        createdAt: iso(context.now),
        createdBy: context.user.email,
      };
      state.hooks.push(webhook);
      return { webhook };
    },
    updateWebhookV2(args: HookUpdate, context) {
      const { authInfo, ...rest } = args.input.payload;
      const auth = args.input.updateAuthInfo ? { authType: authInfo?.authType } : {};
      return { webhook: Object.assign(hookFor(args, context), rest, auth) };
    },
    deleteWebhookV2(args: Id, context) {
      const { hooks } = notifications(context.world);
      hooks.splice(hooks.indexOf(hookFor(args, context)), 1);
      return null;
    },
    updateWebhookStatus(args: { input: { id: number; status: string } }, context) {
      hookFor(args, context).status = args.input.status;
      return { isSuccessful: true };
    },
    sendTestMessageToExistingWebhook(args: Id, context) {
      const errorInfo = hookFor(args, context).lastFailedErrorInfo;
      return { isSuccessful: !errorInfo, errorInfo };
    },
    sendTestMessageToWebhook({ input }: { input: { url: string } }, context) {
      const known = stateFor(context, 'MANAGE_WEBHOOKS').hooks.find(({ url }) => url === input.url);
      return { isSuccessful: !known?.lastFailedErrorInfo, errorInfo: known?.lastFailedErrorInfo };
    },
    generatePreviewMessageForWebhookTemplate({ input }: { input: { templateData: string } }, context) {
      requires(context, 'MANAGE_WEBHOOKS');
      const previewMessage = input.templateData.replaceAll('{{.Message}}', 'Backup of app-01 succeeded');
      return previewMessage.includes('{{')
        ? { errorInfo: { errorMessage: 'The template names an unknown field', statusCode: 400 } }
        : { previewMessage };
    },
    createDistributionListDigestBatch: createIn('digests'),
    createEventDigestBatch: createIn('ownDigests'),
    modifyDistributionListDigestBatch: modifyIn('digests'),
    modifyEventDigestBatch: modifyIn('ownDigests'),
    deleteEventDigest({ input }: Recipients, context) {
      const state = stateFor(context, 'MANAGE_DL_EMAIL_SETTINGS');
      state.ownDigests = state.ownDigests.filter((one) => !isFor(input, one));
      return null;
    },
    deleteDistributionListDigestBatch({ input }: { input: { digestIds: number[] } }, context) {
      const state = stateFor(context, 'MANAGE_DL_EMAIL_SETTINGS');
      state.digests = state.digests.filter(({ digestId }) => !input.digestIds.includes(digestId));
      return null;
    },
    updateSnmpConfig(args: OnCluster, context) {
      const config = forRelease('snmpConfig', args, context);
      const users = ((config.users ?? []) as Fields[]).map(({ username }) => username);
      return { output: Object.assign(snmpOf(args, context, 'MANAGE_SNMP'), config, { users }) };
    },
    updateSyslogExportRule(args: OnCluster, context) {
      const output = ruleFor(args, context);
      Object.assign(output.syslogExportRuleFull as Fields, forRelease('syslogSettings', args, context));
      return { output };
    },
    testSyslogExportRule(args: OnCluster, context) {
      requires(context, 'MANAGE_SYSLOG');
      const { hostname } = forRelease('syslogExportRule', args, context);
      return { output: { message: `A test message was sent to ${String(hostname)}.` } };
    },
    addSyslogExportRule(args: OnCluster, context) {
      const rules = rulesOf(args, context);
      const output = {
        id: context.newId(),
        syslogExportRuleFull: forRelease('syslogExportRule', args, context),
      };
      rules.push(output);
      return { output };
    },
    deleteSyslogExportRule(args: OnCluster, context) {
      const rules = rulesOf(args, context);
      rules.splice(rules.indexOf(ruleFor(args, context)), 1);
      return null;
    },
  },
});

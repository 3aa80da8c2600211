import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import {
  bool,
  change,
  defineAction,
  defineEnum,
  defineResource,
  defineUntargetedAction,
  asSent,
} from '#core/model';
import { mutation, num, opaque, query, str, type Data, type Session } from '#core/model';
import { checkHost } from '#core/resources/data-protection/cluster/addresses';
import { clusterNoun, whyUnreachable } from '#core/resources/data-protection/cluster/shared';
import {
  acrossClusters,
  allClusters,
  reachableCluster,
  versionedKey,
  type Cluster,
} from './system/per-cluster';

const prefixed = (prefix: string, words: string) =>
  Object.fromEntries(
    words.split(' ').map((word) => [prefix + word.toUpperCase().replace('-', '_'), { label: word }]),
  );
const protocol = defineEnum(
  'protocol',
  prefixed('TRANSPORT_LAYER_PROTOCOL_', 'TCP UDP'),
  'TransportLayerProtocol',
);
const severity = defineEnum(
  'syslog severity',
  prefixed('SYSLOG_SEVERITY_', 'all emergency alert critical error warning notice informational debug'),
  'SyslogSeverity',
);
const facility = defineEnum(
  'syslog facility',
  prefixed(
    'SYSLOG_FACILITY_',
    'all auth clock cron daemon ftp kernel log-alert log-audit lpr mail news ntp ' +
      'rubrik-app rubrik-cli rubrik-event rubrik-ssh security syslog user uucp',
  ),
  'SyslogFacility',
);

const settings = {
  hostname: str,
  port: num,
  protocol: str,
  facility: str,
  severity: str,
  enableTls: bool,
  certificateId: str,
  permittedPeers: str,
};
const rules = query(
  'syslogExportRules',
  { input: 'GetSyslogExportRulesInput!' },
  { data: [{ id: str, syslogExportRuleFull: settings }] },
);
const addRule = mutation(
  'addSyslogExportRule',
  { input: 'AddSyslogExportRuleInput!' },
  { output: { id: str } },
);
const updateRule = mutation(
  'updateSyslogExportRule',
  { input: 'UpdateSyslogExportRuleInput!' },
  { output: { id: str } },
);
const testRule = mutation(
  'testSyslogExportRule',
  { input: 'TestSyslogExportRuleInput!' },
  { output: { message: str } },
);
const deleteRule = mutation('deleteSyslogExportRule', { input: 'DeleteSyslogExportRuleInput!' }, opaque);

/** A disconnected cluster has one row with no id, since its rules are unknown rather than none. */
type Rule = Data<typeof settings> & { id?: string | null; cluster: Cluster };

async function rulesOf({ api }: Session, cluster: Cluster): Promise<Rule[]> {
  if (whyUnreachable(cluster)) return [{ cluster }];
  const reply = await api.send(rules, { input: { clusterUuid: cluster.id } });
  return present(reply?.data).map(({ id, syslogExportRuleFull }) => ({
    ...syslogExportRuleFull,
    id,
    cluster,
  }));
}

const factsOf = (rule: Partial<Data<typeof settings>>) => ({
  Server: `${rule.hostname}:${rule.port} (${rule.enableTls ? 'TLS' : protocol.describe(rule.protocol ?? '').label})`,
  Facility: facility.describe(rule.facility ?? '').label,
  Severity: severity.describe(rule.severity ?? '').label,
});

const add = defineUntargetedAction({
  summary: "Send a cluster's log to a syslog server",
  examples: ['syslog-rule add logs2.acme.example --cluster london-01 --severity warning --yes'],
  risk: 'disruptive',
  access: 'syslogManage',
  inputs: {
    host: { type: 'text', required: true, positional: true, help: 'The syslog server' },
    cluster: { type: 'reference', to: clusterNoun, required: true, help: 'The cluster that sends' },
    port: { type: 'integer', min: 1, max: 65535, help: 'Its port (default: 514, or 6514 with --tls)' },
    protocol: { type: 'choice', of: protocol, default: 'tcp', help: 'The transport' },
    facility: { type: 'choice', of: facility, default: 'all', help: 'Which messages' },
    severity: { type: 'choice', of: severity, default: 'all', help: 'Of which severity' },
    tls: { type: 'boolean', help: 'Encrypt the connection' },
    certificateId: { type: 'text', help: "The cluster's id for the server's certificate" },
  },
  async plan(session, { host, tls = false, certificateId, ...inputs }) {
    if (tls && inputs.protocol.endsWith('UDP')) throw usageError('--tls cannot be used with --protocol udp.');
    if (certificateId && !tls) throw usageError('--certificate-id needs --tls.');
    const rule = {
      hostname: checkHost('<host>', host),
      port: inputs.port ?? (tls ? 6514 : 514),
      protocol: inputs.protocol,
      facility: inputs.facility,
      severity: inputs.severity,
      enableTls: tls,
    };
    const cluster = await reachableCluster(session, inputs.cluster.id);
    const target = { id: null, name: host };
    const facts = factsOf(rule);
    if (
      (await rulesOf(session, cluster)).some((old) => JSON.stringify(factsOf(old)) === JSON.stringify(facts))
    )
      return { unchanged: `${cluster.name} already has this rule.`, target };
    return change(
      addRule,
      {
        input: {
          clusterUuid: cluster.id,
          [versionedKey('syslogExportRule', cluster)]: { ...asSent(rule), certificateId },
        },
      },
      {
        summary: `Send the log of ${cluster.name} to ${host}`,
        target,
        facts,
        warnings: tls ? [] : ['Without --tls the log travels unencrypted.'],
        outcome(reply) {
          if (reply?.output?.id) return { data: { ruleId: reply.output.id } };
          throw new RsctlError('outcome-unknown', 'The console named no new rule.', {
            hint: 'Before you repeat it, look with: rsctl syslog-rule list',
          });
        },
      },
    );
  },
});

const settingsOf = ({
  hostname,
  port,
  protocol,
  facility,
  severity,
  enableTls,
  certificateId,
  permittedPeers,
}: Rule) => ({
  hostname,
  port,
  protocol,
  facility,
  severity,
  enableTls,
  certificateId: certificateId || undefined,
  permittedPeers: permittedPeers || undefined,
});
const isSame = (one: Rule, other: Rule) =>
  JSON.stringify(settingsOf(one)) === JSON.stringify(settingsOf(other));

const edit = defineAction<Rule>()({
  summary: 'Change a syslog rule, keeping what you do not name',
  examples: ['syslog-rule edit logs.acme.example --cluster london-01 --severity error --yes'],
  risk: 'disruptive',
  access: 'syslogManage',
  inputs: {
    host: { type: 'text', help: 'The syslog server' },
    port: { type: 'integer', min: 1, max: 65535, help: 'Its port' },
    protocol: { type: 'choice', of: protocol, help: 'The transport' },
    facility: { type: 'choice', of: facility, help: 'Which messages' },
    severity: { type: 'choice', of: severity, help: 'Of which severity' },
    tls: { type: 'boolean', negatable: true, help: 'Encrypt the connection' },
    certificateId: { type: 'text', help: "The cluster's id for the server's certificate" },
  },
  prefill: (rule: Rule) => ({ host: rule.hostname ?? undefined, tls: !!rule.enableTls }),
  plan(_, old, inputs) {
    const next = {
      ...old,
      hostname: inputs.host === undefined ? old.hostname : checkHost('--host', inputs.host),
      port: inputs.port ?? old.port,
      protocol: inputs.protocol ?? old.protocol,
      facility: inputs.facility ?? old.facility,
      severity: inputs.severity ?? old.severity,
      enableTls: inputs.tls ?? old.enableTls,
      certificateId: inputs.certificateId ?? old.certificateId,
    };
    if (next.enableTls && next.protocol?.endsWith('UDP'))
      throw usageError('TLS cannot be used with UDP.', 'Give --no-tls or --protocol tcp.');
    if (inputs.certificateId && !next.enableTls) throw usageError('--certificate-id needs --tls.');
    if (isSame(old, next)) return { unchanged: 'It is already set so.' };
    const { cluster, id } = old;
    return change(
      updateRule,
      {
        input: {
          clusterUuid: cluster.id,
          id,
          [versionedKey('syslogSettings', cluster)]: asSent(settingsOf(next)),
        },
      },
      {
        summary: `Change the syslog rule from ${cluster.name} to ${old.hostname}`,
        facts: factsOf(next),
        warnings: next.enableTls ? [] : ['Without --tls the log travels unencrypted.'],
        verify: {
          shows: async (after) =>
            (await rulesOf(after, cluster)).some((now) => now.id === id && isSame(now, next)),
          lookWith: 'syslog-rule list',
        },
      },
    );
  },
});

const test = defineAction<Rule>()({
  summary: 'Have the cluster send a test message',
  examples: ['syslog-rule test logs.acme.example --cluster london-01'],
  risk: 'reversible',
  access: 'syslogManage',
  plan: (_, rule) =>
    change(
      testRule,
      {
        input: {
          clusterUuid: rule.cluster.id,
          [versionedKey('syslogExportRule', rule.cluster)]: asSent(settingsOf(rule)),
        },
      },
      {
        summary: `Send a test message from ${rule.cluster.name} to ${rule.hostname}`,
        facts: factsOf(rule),
        outcome(reply) {
          if (reply?.output?.message) return { message: `The cluster says: ${reply.output.message}` };
          throw new RsctlError('failed', 'The cluster gave no result for the test.');
        },
      },
    ),
});

const remove = defineAction<Rule>()({
  summary: 'Delete a syslog rule',
  examples: ['syslog-rule delete logs.acme.example --cluster london-01 --yes'],
  risk: 'destructive',
  access: 'syslogManage',
  plan(_, rule) {
    return change(
      deleteRule,
      { input: { clusterUuid: rule.cluster.id, id: rule.id } },
      {
        summary: `Delete the syslog rule from ${rule.cluster.name} to ${rule.hostname}`,
        facts: factsOf(rule),
        verify: {
          shows: async (after) => !(await rulesOf(after, rule.cluster)).some(({ id }) => id === rule.id),
          lookWith: 'syslog-rule list',
        },
      },
    );
  },
});

export default defineResource<Rule>()({
  name: 'syslog-rule',
  room: 'settings',
  summary: 'Where each cluster sends its log',
  examples: ['syslog-rule list', 'syslog-rule get c3710248-80db-4f34-8cea-46a7de030933'],
  access: 'syslog',
  route: 'settings/notifications/syslog',
  filters: { cluster: { type: 'reference', to: clusterNoun, help: 'Only on this cluster' } },
  narrowBy: ['cluster'],
  async *list(session, { filters: { cluster } }) {
    const chosen = cluster ? [await reachableCluster(session, cluster.id)] : await allClusters(session);
    yield* acrossClusters(chosen, (one) => rulesOf(session, one));
  },
  fields: {
    id: (rule) => rule.id,
    name: {
      label: 'Server',
      value: (rule) => rule.hostname,
      show: (rule, { t }) => (rule.id ? undefined : t('Unknown (disconnected)')),
    },
    cluster: (rule) => rule.cluster.name,
    clusterId: (rule) => rule.cluster.id,
    clusterStatus: (rule) => rule.cluster.status,
    port: { kind: 'number', value: (rule) => rule.port, show: (rule) => rule.port?.toString() },
    protocol: { kind: 'enum', of: protocol, value: (rule) => rule.protocol },
    isTls: { kind: 'boolean', label: 'TLS', value: (rule) => rule.enableTls },
    facility: { kind: 'enum', of: facility, value: (rule) => rule.facility },
    severity: { kind: 'enum', of: severity, value: (rule) => rule.severity },
  },
  columns: ['name', 'cluster', 'port', 'isTls', 'severity', 'facility'],
  actions: { add, edit, test, delete: remove },
});

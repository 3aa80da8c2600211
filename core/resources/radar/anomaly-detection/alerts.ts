import { usageError } from '#core/base/errors';
import { bool, change, defineAction, defineSummary, defineUntargetedAction } from '#core/model';
import { mutation, noun, num, query, type Data, type Session } from '#core/model';
import { workloadArgument } from '#core/workloads/filters';

const shape = { anomalyThreshold: num, ransomwareThreshold: num, isAnomalyAlertEnabled: bool };
const current = query('lambdaSettings', {}, shape);
const update = mutation(
  'updateLambdaSettings',
  { anomalyThreshold: 'Float', ransomwareThreshold: 'Float', isAnomalyAlertEnabled: 'Boolean' },
  shape,
);
const alertSetting = query(
  'workloadAlertSetting',
  { clusterUuid: 'UUID!', workloadId: 'UUID!' },
  { enabled: bool },
);
const setAlert = mutation(
  'setWorkloadAlertSetting',
  { input: 'SetWorkloadAlertSettingInput!' },
  { enabled: bool },
);

export const manage = { anyOf: ['MANAGE_ANOMALY_DETECTION'] } as const;

const read = async ({ api }: Session) => (await api.send(current, {})) ?? {};
const percentOf = (share: number | null | undefined) => (share == null ? null : Math.round(share * 100));
const shareOf = (percent: number | undefined) => (percent === undefined ? undefined : percent / 100);
const factsOf = (one: Data<typeof shape>) => ({
  'Anomaly threshold': `${percentOf(one.anomalyThreshold) ?? '?'}%`,
  'Ransomware threshold': `${percentOf(one.ransomwareThreshold) ?? '?'}%`,
  Alerts: one.isAnomalyAlertEnabled == null ? 'unknown' : one.isAnomalyAlertEnabled ? 'on' : 'off',
});
const isSame = (a: Data<typeof shape>, b: Data<typeof shape>) =>
  JSON.stringify(factsOf(a)) === JSON.stringify(factsOf(b));

export const settings = defineSummary<Data<typeof shape>>()({
  summary: "The account's thresholds, and whether anomalies raise alerts",
  examples: ['anomaly-detection settings'],
  access: 'radar',
  load: (session) => read(session),
  fields: {
    anomalyThreshold: { kind: 'percent', value: (one) => percentOf(one.anomalyThreshold) },
    ransomwareThreshold: { kind: 'percent', value: (one) => percentOf(one.ransomwareThreshold) },
    isAlerting: { kind: 'boolean', value: (one) => one.isAnomalyAlertEnabled },
  },
});

const percent = { type: 'integer', min: 1, max: 100 } as const;

export const set = defineUntargetedAction({
  summary: "Change the account's thresholds or alerts, and keep the rest",
  examples: ['anomaly-detection set --anomaly-threshold 60 --yes'],
  risk: 'disruptive',
  access: manage,
  inputs: {
    anomalyThreshold: { ...percent, help: 'The probability, in percent, that counts as an anomaly' },
    ransomwareThreshold: { ...percent, help: 'The probability, in percent, that counts as ransomware' },
    alerting: { type: 'boolean', negatable: true, help: 'Whether anomalies raise alerts' },
  },
  async plan(session, { anomalyThreshold, ransomwareThreshold, alerting }) {
    if ((anomalyThreshold ?? ransomwareThreshold ?? alerting) === undefined)
      throw usageError('Nothing to set.', 'Give --anomaly-threshold, --ransomware-threshold or --alerting.');
    const target = { id: null, name: 'Anomaly detection' };
    const old = await read(session);
    const next = {
      anomalyThreshold: shareOf(anomalyThreshold) ?? old.anomalyThreshold,
      ransomwareThreshold: shareOf(ransomwareThreshold) ?? old.ransomwareThreshold,
      isAnomalyAlertEnabled: alerting ?? old.isAnomalyAlertEnabled,
    };
    if (isSame(old, next)) return { target, unchanged: 'It is already set so.' };
    return change(update, next, {
      target,
      summary: 'Change the settings of anomaly detection',
      facts: factsOf(next),
      warnings: ['This applies to the whole account. A higher threshold may miss an attack.'],
      verify: {
        shows: async (after) => isSame(await read(after), next),
        lookWith: 'anomaly-detection settings',
      },
    });
  },
});

interface Alerted {
  id?: string | null;
  name?: string | null;
  cluster?: { id?: string | null } | null;
}

function idsFor({ id, name, cluster }: Alerted) {
  if (!id || !cluster?.id) throw usageError(`${name} is on no cluster, so it has no alert setting.`);
  return { clusterUuid: cluster.id, workloadId: id };
}

const isAlerting = async ({ api }: Session, workload: Alerted) =>
  (await api.send(alertSetting, idsFor(workload)))?.enabled;

export const alerts = defineSummary<Alerted & { enabled?: boolean | null }>()({
  summary: "Whether a workload's anomalies raise alerts",
  examples: ['anomaly-detection alerts app-01'],
  access: 'radar',
  filters: workloadArgument,
  load: async (session, { workload: { row } }) => ({ ...row, enabled: await isAlerting(session, row) }),
  fields: {
    id: (one) => one.id,
    name: (one) => one.name,
    isAlerting: { kind: 'boolean', value: (one) => one.enabled },
  },
});

export function turnAlerts(enabled: boolean) {
  const word = enabled ? 'on' : 'off';
  const off = 'anomaly-detection disable-alerts app-01 --yes';
  return defineAction<Alerted>()({
    summary: enabled ? 'Raise alerts for the anomalies of workloads' : 'Stop the anomaly alerts of workloads',
    examples: [enabled ? `${off} && rsctl anomaly-detection enable-alerts app-01` : off],
    on: noun('workload'),
    risk: enabled ? 'reversible' : 'disruptive',
    access: manage,
    async plan(session, workload) {
      const { clusterUuid, workloadId } = idsFor(workload);
      if ((await isAlerting(session, workload)) === enabled)
        return { unchanged: `Alerts are already ${word}.` };
      return change(
        setAlert,
        { input: { clusterId: clusterUuid, workloadFid: workloadId, enabled } },
        {
          summary: `Turn anomaly alerts ${word} for ${workload.name}`,
          warnings: enabled ? [] : ['Nobody is alerted if it is attacked.'],
          verify: {
            shows: async (after) => (await isAlerting(after, workload)) === enabled,
            lookWith: `anomaly-detection alerts ${workloadId}`,
          },
        },
      );
    },
  });
}

import type { CheckResult } from '#core/overview/check/checks';
import { groupBy } from '#core/base/collections';
import { humanize, plainText } from '#core/base/text';
import { PLUGIN_CODES } from '../../exit-codes';

interface Sample {
  name: string;
  value: number;
  labels: Record<string, string | undefined>;
}

const HELP: Record<string, string> = {
  workloads_late: 'Workloads whose backup is late by their own SLA',
  workloads_lateness_unknown: 'Workloads that could not be judged by their SLA',
  longest_lateness_seconds: 'How late the latest backup is',
  check_status: 'How a check went: 0 ok, 1 warning, 2 critical, 3 unknown',
  check_timestamp_seconds: 'When the checks ran',
};

function labelText(labels: Sample['labels']): string {
  const pairs = Object.entries(labels).flatMap(([key, value]) =>
    value === undefined ? [] : [`${key}="${plainText(value).replace(/["\\]/g, '\\$&')}"`],
  );
  return pairs.length > 0 ? `{${pairs.join(',')}}` : '';
}

/** Prometheus's text format. A figure that could not be read is left out, never zero. */
export function prometheusText(results: readonly CheckResult[], now: number): string {
  const samples: Sample[] = [
    ...results.map(({ profile, check, status }) => ({
      name: 'check_status',
      value: PLUGIN_CODES[status],
      labels: { profile, check },
    })),
    ...results.flatMap(({ profile, metrics }) =>
      metrics.map(({ name, value, cluster }) => ({
        name,
        value,
        labels: { profile, cluster: cluster?.name, cluster_id: cluster?.id },
      })),
    ),
    { name: 'check_timestamp_seconds', value: Math.floor(now / 1000), labels: {} },
  ];
  const lines = [...groupBy(samples, ({ name }) => name)].flatMap(([name, group]) => [
    `# HELP rsctl_${name} ${HELP[name] ?? humanize(name)}`,
    `# TYPE rsctl_${name} gauge`,
    ...group.map(({ labels, value }) => `rsctl_${name}${labelText(labels)} ${value}`),
  ]);
  return `${lines.join('\n')}\n`;
}

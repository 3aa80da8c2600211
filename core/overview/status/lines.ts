import { withTrace } from '#core/base/errors';
import type { Page } from '#core/console/api/paging';
import { present } from '#core/base/collections';
import type { Display } from '#core/base/display';
import { bar, fitLine, heading, span, type Line, type Tone } from '#core/format/lines';
import { tableLines } from '#core/engine/show/table';
import { formatCount, formatPercent } from '#core/format/units';
import type { Resource } from '#core/model/resource';
import cluster, { byUrgency, type Cluster } from '#core/resources/data-protection/cluster';
import event from '#core/resources/data-protection/event';
import type { Compliance, Status, StatusPart } from './load';

export interface StatusLayout {
  display: Display;
  width: number;
  /** The most lines to use. Lists are cut to fit. */
  height: number;
}

const indented = (line: Line): Line => [{ text: '  ' }, ...line];

function rowsOf(
  resource: Resource,
  keys: string[],
  rows: unknown[],
  { display, width }: StatusLayout,
): Line[] {
  const fields = present(keys.map((key) => resource.rows?.fields.find((field) => field.key === key)));
  return tableLines({ fields, display }, rows, width - 2).map(indented);
}

function complianceLines(counts: Compliance, { display: { t } }: StatusLayout): Line[] {
  const figure = (count: number, text: string, tone?: Tone) =>
    span(`${t(text, { count: formatCount(count) })}   `, count > 0 ? tone : 'muted');
  const tone = counts.outOfCompliance > 0 ? 'warning' : 'success';
  const gauge =
    counts.percent === null
      ? [span(t('No workload is under an SLA'), 'muted')]
      : [...bar(counts.percent, 30, tone), span(` ${formatPercent(counts.percent)}`)];
  return [
    [heading(t('Compliance')), { text: '  ' }, ...gauge],
    indented([
      figure(counts.inCompliance, '{count} in compliance', 'success'),
      figure(counts.outOfCompliance, '{count} out of compliance', 'critical'),
      figure(counts.noSla, '{count} with no SLA', 'warning'),
    ]),
  ];
}

function jobLines(
  title: string,
  jobs: Page<unknown>,
  keys: string[],
  room: number,
  layout: StatusLayout,
): Line[] {
  const total = jobs.total ?? jobs.rows.length;
  const rows = jobs.rows.slice(0, room);
  const cut = rows.length < total ? layout.display.t('newest {count} shown', { count: rows.length }) : '';
  const head = [heading(`${layout.display.t(title)}: ${formatCount(total)}`), span(`  ${cut}`, 'muted')];
  return [head, ...(rows.length > 0 ? rowsOf(event, keys, rows, layout).slice(1) : [])];
}

function clusterLines(clusters: Cluster[], room: number, layout: StatusLayout): Line[] {
  const rows = byUrgency(clusters).slice(0, room);
  const cut =
    rows.length < clusters.length
      ? layout.display.t('most urgent {count} shown', { count: rows.length })
      : '';
  const keys = ['name', 'status', 'health', 'usedPercent', 'capacityBytes', 'runwayDays', 'healthMessage'];
  const head = [heading(`${layout.display.t('Clusters')}: ${clusters.length}`), span(`  ${cut}`, 'muted')];
  return [head, ...(rows.length > 0 ? rowsOf(cluster, keys, rows, layout) : [])];
}

/** The lines that are always there: two of compliance, three headings, the table's header and three gaps. */
const FIXED_LINES = 9;

/** Compliance, jobs and clusters on one screen. */
export function statusLines(status: Status, layout: StatusLayout): Line[] {
  const { compliance, failedJobs, runningJobs, clusters } = status;
  const spare = Math.max(3, layout.height - FIXED_LINES);
  const clusterRoom = Math.min(clusters?.length ?? 0, Math.ceil(spare / 2));
  const runningRoom = Math.min(
    runningJobs?.rows.length ?? 0,
    Math.max(1, Math.floor((spare - clusterRoom) / 3)),
  );
  const failedRoom = Math.max(1, spare - clusterRoom - runningRoom);
  const unknown = (title: string, part: StatusPart): Line[] => [
    [
      heading(`${layout.display.t(title)}: `),
      span(`${layout.display.t('unknown')}. ${withTrace(status.errors[part] ?? { message: '' })}`, 'warning'),
    ],
  ];
  const blocks = [
    compliance ? complianceLines(compliance, layout) : unknown('Compliance', 'compliance'),
    failedJobs
      ? jobLines(
          'Failed jobs, past 24 hours',
          failedJobs,
          ['object', 'type', 'updatedAt', 'errorMessage'],
          failedRoom,
          layout,
        )
      : unknown('Failed jobs, past 24 hours', 'failedJobs'),
    runningJobs
      ? jobLines(
          'Running jobs',
          runningJobs,
          ['object', 'type', 'startedAt', 'progress'],
          runningRoom,
          layout,
        )
      : unknown('Running jobs', 'runningJobs'),
    clusters ? clusterLines(clusters, clusterRoom, layout) : unknown('Clusters', 'clusters'),
  ];
  return blocks
    .flatMap((block, index) => (index > 0 ? [[], ...block] : block))
    .map((line) => fitLine(line, layout.width));
}

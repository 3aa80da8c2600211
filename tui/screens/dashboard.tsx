import { JOB_EVENT_TYPES, UNDER_WAY } from '#core/enums/activity';
import type { RawInputs } from '#core/model/input';
import { statusLines } from '#core/status/lines';
import { loadStatus } from '#core/status/load';
import { useApp, usePane } from '../context';
import { useLoad } from '../data/use-load';
import { POLL } from '../data/use-polling';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../keys/use-keys';
import { indent, Lines } from '../widgets/lines';
import { absentLines, staleLines } from '../widgets/states';
import type { Screen } from './screen';

const KEYS = defineKeys('Dashboard', {
  outOfCompliance: { keys: ['o', 'enter'], label: 'Out of compliance', hint: true },
  failed: { keys: ['f'], label: 'Failed', hint: true },
  running: { keys: ['r'], label: 'Running', hint: true },
  workloads: { keys: ['w'], label: 'Workloads', hint: true },
  clusters: { keys: ['c'], label: 'Clusters', hint: true },
  noSla: { keys: ['n'], label: 'No SLA', hint: true },
  slas: { keys: ['s'], label: 'SLA domains', hint: true },
  events: { keys: ['e'], label: 'Events', hint: true },
});

function Dashboard() {
  const { session, navigator } = useApp();
  const { display } = session;
  const { width, height } = usePane();
  const loaded = useLoad(loadStatus, POLL.normal);
  const open = (resource: string, title?: string, filters?: RawInputs) => () =>
    navigator.push({ screen: 'view', resource, filters, title: title && display.t(title) });
  // Each list holds just the rows that its figure counts.
  useKeys(KEYS, {
    outOfCompliance: open('workload', 'Out of compliance', {
      compliance: ['OUT_OF_COMPLIANCE'],
      state: 'active',
    }),
    noSla: open('workload', 'No SLA', { protection: ['NoSla'], state: 'active' }),
    failed: open('event', 'Failed jobs', { status: ['FAILURE'], type: JOB_EVENT_TYPES }),
    running: open('event', 'Running jobs', { status: UNDER_WAY, type: JOB_EVENT_TYPES, since: 'all' }),
    workloads: open('workload'),
    clusters: open('cluster'),
    slas: open('sla'),
    events: open('event'),
  });
  if (!loaded.value) return <Lines lines={absentLines(loaded, display, width)} />;
  const stale = staleLines(loaded, display);
  const lines = statusLines(loaded.value, { display, width: width - 2, height: height - stale.length });
  return <Lines lines={[...stale, ...lines.map((line) => indent(line))]} />;
}

export const dashboardScreen: Screen = {
  title: (_, { session }) => session.display.t('Dashboard'),
  Component: Dashboard,
};

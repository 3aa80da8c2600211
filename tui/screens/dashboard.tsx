import { HOME_PANELS } from '#core/overview/home';
import { useApp } from '#tui/app/context';
import { Board } from '#tui/dashboard/board';
import { labelOf, listAt } from '#tui/dashboard/parts';
import { POLL } from '#tui/kit/data/use-polling';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import type { Screen } from './screen';

const KEYS = defineKeys('Dashboard', {
  workloads: { keys: ['w'], label: 'Workloads', hint: true },
  failed: { keys: ['f'], label: 'Failed', hint: true },
  running: { keys: ['r', 'u'], label: 'Running', hint: true },
  clusters: { keys: ['c'], label: 'Clusters', hint: true },
  noSla: { keys: ['n'], label: 'No SLA', hint: true },
  slas: { keys: ['s'], label: 'SLA domains', hint: true },
  events: { keys: ['e'], label: 'Events', hint: true },
});

function Dashboard() {
  const { session, navigator } = useApp();
  const list = (resource: string) => () => navigator.push({ screen: 'view', resource });
  const figure = (key: 'noSla' | 'failedJobCount' | 'runningJobCount') => () =>
    navigator.push(
      listAt(HOME_PANELS.figures[key].opens, labelOf(key, { panels: HOME_PANELS, display: session.display })),
    );
  useKeys(KEYS, {
    noSla: figure('noSla'),
    failed: figure('failedJobCount'),
    running: figure('runningJobCount'),
    workloads: list('workload'),
    clusters: list('cluster'),
    slas: list('sla'),
    events: list('event'),
  });
  return <Board panels={HOME_PANELS} interval={POLL.normal} />;
}

export const dashboardScreen: Screen = {
  title: (_, { session }) => session.display.t('Dashboard'),
  Component: Dashboard,
};

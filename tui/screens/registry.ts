import { actionScreen } from './action';
import { commandScreen } from './command';
import { dashboardScreen } from './dashboard';
import { detailScreen } from './detail';
import { helpScreen } from './help';
import type { Screen } from './screen';
import { trayScreen } from './tray';
import { viewScreen } from './view';
import { yamlScreen } from './yaml';

/** By `Location.screen`. */
export const SCREENS: Record<string, Screen> = {
  action: actionScreen,
  command: commandScreen,
  dashboard: dashboardScreen,
  detail: detailScreen,
  help: helpScreen,
  tray: trayScreen,
  view: viewScreen,
  yaml: yamlScreen,
};

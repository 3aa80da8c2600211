import { aboutScreen } from './about';
import { accountScreen, settingScreen } from './account';
import { actionScreen } from './action';
import { commandScreen } from './command';
import { dashboardScreen } from './dashboard';
import { detailScreen } from './detail';
import { helpScreen } from './help';
import { historyScreen } from './history';
import { noticeScreen } from './notice';
import { pictureScreen } from './picture';
import { pagesScreen, roomsScreen } from './rooms';
import type { Screen } from './screen';
import { logoutScreen, otherConsoleScreen, profilesScreen, signInScreen } from './sign-in';
import { trayScreen } from './tray';
import { viewScreen } from './view';
import { yamlScreen } from './yaml';

/** By `Location.screen`. */
export const SCREENS: Record<string, Screen> = {
  about: aboutScreen,
  account: accountScreen,
  action: actionScreen,
  command: commandScreen,
  dashboard: dashboardScreen,
  detail: detailScreen,
  help: helpScreen,
  history: historyScreen,
  logout: logoutScreen,
  notice: noticeScreen,
  'other-console': otherConsoleScreen,
  pages: pagesScreen,
  picture: pictureScreen,
  profiles: profilesScreen,
  rooms: roomsScreen,
  setting: settingScreen,
  'sign-in': signInScreen,
  tray: trayScreen,
  view: viewScreen,
  yaml: yamlScreen,
};

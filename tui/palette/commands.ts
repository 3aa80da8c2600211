import { usageError } from '#core/base/errors';
import { accountsOf, setLandingPage } from '#tui/account/choices';
import type { App } from '#tui/app/app';
import { showCommand } from '#tui/equivalent/command-key';
import { keyGroups } from '#tui/kit/keys/dispatcher';
import { openPlaceInBrowser } from '#tui/app/browser';
import { isPlace, type Location } from '#tui/navigation/location';

export interface UiCommand {
  /** In English. It is translated where it is shown. */
  label: string;
  aliases?: readonly string[];
  /** Whether words may follow it. */
  takesText?: boolean;
  run(app: App, text: string): void;
}

const MENUS = ['rooms', 'history', 'account', 'profiles', 'setting', 'about', 'help'];

/** One menu takes the place of another, so that a single Esc leads back to work. */
export function showMenu({ navigator }: App, location: Location): void {
  const { current } = navigator;
  (!isPlace(current) && MENUS.includes(current.screen) ? navigator.replace : navigator.push)(location);
}

export const search = ({ navigator, session }: App, text: string) =>
  navigator.jump({
    screen: 'view',
    resource: 'search',
    ...(text && { filters: { text }, title: session.display.t('Search: {text}', { text }) }),
  });

/** For the keys that work just now. */
export const showHelp = (app: App) =>
  app.navigator.push({ screen: 'help', row: keyGroups(app.keys.layers.get()) });

const menu = (screen: string, id?: string) => (app: App) => showMenu(app, { screen, id });

const ofAccounts = (screen: string) => (app: App) => {
  accountsOf(app);
  showMenu(app, { screen });
};

/** Words that are not nouns. Each Ctrl chord has one, since tmux may keep the chord for itself. */
export const COMMANDS: Record<string, UiCommand> = {
  dashboard: {
    label: 'Dashboard',
    aliases: ['status', 'home', 'data-protection'],
    run: (app) => app.navigator.jump(),
  },
  rooms: { label: 'Rooms', run: menu('rooms') },
  search: { label: 'Search everything by name', takesText: true, run: search },
  history: { label: 'History', run: menu('history') },
  tray: { label: 'Jobs started here', run: (app) => app.navigator.push({ screen: 'tray' }) },
  profile: {
    label: 'Switch profile',
    aliases: ['ctx', 'context', 'profiles'],
    takesText: true,
    run: (app, name) => (name ? void accountsOf(app).switchTo(name) : ofAccounts('profiles')(app)),
  },
  account: { label: 'Account menu', run: menu('account') },
  theme: { label: 'Theme', run: menu('setting', 'theme') },
  language: { label: 'Language', run: menu('setting', 'language') },
  landing: { label: 'Start on this page from now on', run: setLandingPage },
  about: { label: 'About', aliases: ['whoami'], run: menu('about') },
  login: { label: 'Sign in', run: ofAccounts('sign-in') },
  logout: { label: 'Sign out', run: ofAccounts('logout') },
  open: { label: 'Open in the browser', run: openPlaceInBrowser },
  command: { label: 'The equivalent command', run: showCommand },
  // Once the palette has closed, the keys are those of the screen again.
  help: { label: 'Help', run: (app) => void app.keys.idle().then(() => showHelp(app)) },
  refresh: { label: 'Refresh', run: (app) => app.refresh() },
  redraw: { label: 'Redraw', run: (app) => app.repaint?.() },
  suspend: { label: 'Suspend', run: (app) => app.suspend?.() },
  quit: { label: 'Quit', aliases: ['q', 'q!', 'qa', 'exit'], run: (app) => app.quit() },
};

/** What the text would do, where its first word is a command. */
export function commandIn(text: string): ((app: App) => void) | undefined {
  const [, first = '', rest = ''] = /^(\S+)\s*(.*)$/s.exec(text) ?? [];
  const word = first.toLowerCase();
  const [, command] =
    Object.entries(COMMANDS).find(([name, { aliases }]) => name === word || aliases?.includes(word)) ?? [];
  if (!command) return undefined;
  return (app) => {
    if (rest && !command.takesText)
      throw usageError(app.session.display.t(':{word} takes no more words.', { word }));
    command.run(app, rest);
  };
}

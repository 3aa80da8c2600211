import type { App } from '#tui/app/app';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { openPlaceInBrowser } from '#tui/app/browser';
import { isPlace } from '#tui/navigation/location';
import { showMenu } from '#tui/palette/commands';

const KEYS = defineKeys('Moving about', {
  rooms: { keys: ['R'], label: 'Rooms', hint: true },
  search: { keys: ['S'], label: 'Search everything' },
  earlier: { keys: ['['], label: 'Previous page' },
  later: { keys: [']'], label: 'Next page' },
  lastView: { keys: ['-'], label: 'Last view' },
  history: { keys: ['H'], label: 'History' },
  account: { keys: ['U'], label: 'Account menu' },
  browser: { keys: ['o'], label: 'Open in the browser' },
});

export function useMovingKeys(app: App, onSearch: () => void): void {
  const { navigator } = app;
  const toggle = (screen: string) => () =>
    navigator.current.screen === screen ? navigator.back() : showMenu(app, { screen });
  useKeys(
    KEYS,
    {
      rooms: toggle('rooms'),
      search: onSearch,
      earlier: isPlace(navigator.current) ? navigator.earlier : navigator.closeOverlays,
      later: navigator.later,
      lastView: navigator.lastView,
      history: toggle('history'),
      account: toggle('account'),
      browser: () => openPlaceInBrowser(app),
    },
    { level: 'app' },
  );
}

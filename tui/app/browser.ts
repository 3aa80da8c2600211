import { isOverSsh } from '#core/base/host';
import { resolveRoute } from '#core/navigation/resolve';
import type { App } from './app';
import { pathOf } from '#tui/navigation/history';

/** Where no browser can be opened, as over SSH, the address is shown and copied. */
export function openInBrowser(app: App, path: string | undefined): void {
  const { origin, host, display } = app.session;
  const { t } = display;
  if (path === undefined) return app.say(t('The console has no page for this.'), 'warning');
  const url = new URL(`${origin}/${path.replace(/^\//, '')}`).href;
  const doubt = resolveRoute(url)?.route.isInferred ? ` ${t('(this path is inferred)')}` : '';
  const offer = () => {
    app.copy(url);
    app.say(t('Copied: {url}', { url }) + doubt, 'info');
  };
  if (isOverSsh(host.env)) return offer();
  app.say(t('Opening {url}', { url }) + doubt, 'info');
  host.openBrowser(url).catch(offer);
}

/** The console's page for what is showing. A row that has none of its own leads to its list. */
export function openPlaceInBrowser(app: App): void {
  const { place } = app.navigator;
  const resource = app.resources.find(({ name }) => name === place.resource);
  const ofRow = place.row === undefined ? undefined : pathOf({ ...place, screen: 'detail' }, app);
  openInBrowser(app, pathOf(place, app) ?? ofRow ?? resource?.route);
}

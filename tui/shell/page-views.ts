import { useEffect } from 'react';
import { isSignedOut } from '#core/accounts/signed-out';
import { wantsTelemetry } from '#core/telemetry/switch';
import type { Page } from '#core/telemetry/telemetry';
import type { App } from '#tui/app/app';
import { useObserved } from '#tui/kit/observable';

function pageOf({ navigator, resources }: App): Page {
  const { screen, resource: name, verb, id } = navigator.current;
  const resource = resources.find((known) => known.name === name);
  if (!resource) return { name: screen };
  const shown = screen === 'detail' ? 'get' : (verb ?? (screen === 'view' ? 'list' : screen));
  return {
    name: `${resource.name} ${shown}`,
    path: resource.route,
    room: resource.room,
    ids: id ? [id] : [],
  };
}

/** Records each screen that comes to the top, where the user has asked for analytics. */
export function usePageViews(app: App): void {
  const visit = useObserved(app.navigator.stack).at(-1)?.key;
  useEffect(() => {
    if (!wantsTelemetry(app.session.host.env) || isSignedOut(app.session)) return;
    const page = pageOf(app);
    void import('#core/telemetry/telemetry').then(({ telemetryOf }) => telemetryOf(app.session)?.page(page));
  }, [app, visit]);
}

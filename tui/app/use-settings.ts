import { useEffect, useSyncExternalStore } from 'react';
import type { Settings } from '#core/base/display';
import { userSettings } from '#core/settings/user-settings';
import type { App } from './app';

/** The settings in force. The component is drawn again when one changes. */
export const useSettings = ({ session: { display } }: App): Settings =>
  useSyncExternalStore(display.subscribe, () => display.settings);

/** Reads the console's settings behind the first screen, and has every screen follow changes. */
export function useSettingsSync(app: App): void {
  useSettings(app);
  useEffect(() => {
    userSettings(app.session).refresh().catch(app.complain);
    return app.session.display.subscribe(app.refresh);
  }, [app]);
}

import { createContext, useContext, type ReactNode } from 'react';
import { KitContext } from '#tui/kit/context';
import type { App } from './app';

const AppContext = createContext<App | undefined>(undefined);

export const AppProvider = ({ app, children }: { app: App; children: ReactNode }) => (
  <AppContext value={app}>
    <KitContext value={app}>{children}</KitContext>
  </AppContext>
);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('There is no app around this component');
  return app;
}

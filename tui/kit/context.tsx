import { createContext, useContext, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import type { Display, Settings } from '#core/base/display';
import type { SettingName } from '#core/settings/settings';
import type { Session } from '#core/console/session';
import type { Dispatcher } from './keys/dispatcher';
import type { Observable } from './observable';
import type { Size } from './terminal/terminal';

/** All that the kit knows of the app around it. */
export interface Kit {
  /** Its signal aborts when the UI ends. */
  session: Session;
  size: Observable<Size>;
  keys: Dispatcher;
  /** Goes up whenever what is on screen should be read again. */
  revision: Observable<number>;
  quit: () => void;
}

export const KitContext = createContext<Kit | undefined>(undefined);

export function useKit(): Kit {
  const kit = useContext(KitContext);
  if (!kit) throw new Error('There is no app around this component');
  return kit;
}

export const useDisplay = (): Display => useKit().session.display;

/** One setting. The component is drawn again when it changes. */
export function useSetting<Name extends SettingName>(name: Name): Settings[Name] {
  const display = useDisplay();
  return useSyncExternalStore(display.subscribe, () => display.settings[name]);
}

/** The room that a component has. One that is not active keeps its state, but does not draw, poll or hear keys. */
export interface PaneState {
  width: number;
  height: number;
  isActive: boolean;
  /** Off in a pane that stands beside the one with the focus. */
  hearsKeys: boolean;
}

const PaneContext = createContext<PaneState>({ width: 80, height: 23, isActive: true, hearsKeys: true });

export const usePane = () => useContext(PaneContext);

/** Gives its children part of the room. */
export function Pane({ children, ...given }: Partial<PaneState> & { children: ReactNode }) {
  const outer = usePane();
  const width = Math.max(1, given.width ?? outer.width);
  const height = Math.max(1, given.height ?? outer.height);
  const isActive = outer.isActive && (given.isActive ?? true);
  const hearsKeys = isActive && outer.hearsKeys && (given.hearsKeys ?? true);
  const pane = useMemo(() => ({ width, height, isActive, hearsKeys }), [width, height, isActive, hearsKeys]);
  return <PaneContext value={pane}>{children}</PaneContext>;
}

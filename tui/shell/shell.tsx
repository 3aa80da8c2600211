import { Box } from 'ink';
import { memo, useEffect, useState } from 'react';
import { SECOND } from '#core/clock';
import { isUnderWay } from '../acting/tray';
import { trayLines } from '../acting/tray-lines';
import { Pane, useApp, usePane } from '../context';
import { keyGroups } from '../keys/dispatcher';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../keys/use-keys';
import { helpLocation } from '../screens/help';
import { SCREENS } from '../screens/registry';
import type { ScreenProps } from '../screens/screen';
import { useStore } from '../store';
import { Lines, paragraph } from '../widgets/lines';
import { Boundary } from './boundary';
import { CommandPrompt } from './command-prompt';
import { Header } from './header';
import { Hints } from './hints';

const KEYS = defineKeys('Everywhere', {
  back: { keys: ['esc'], label: 'Back', hint: true },
  tray: { keys: ['J'], label: 'Jobs', hint: true },
  dismiss: { keys: ['x'], label: 'Clear ended jobs', hint: true },
  command: { keys: [':'], label: 'Go to', hint: true },
  refresh: { keys: ['ctrl-r'], label: 'Refresh' },
  quit: { keys: ['q'], label: 'Quit', hint: true },
  help: { keys: ['?'], label: 'Help', hint: true },
});

const TERMINAL_KEYS = defineKeys('Terminal', {
  quit: { keys: ['ctrl-c'], label: 'Quit at once' },
  suspend: { keys: ['ctrl-z'], label: 'Suspend' },
  repaint: { keys: ['ctrl-l'], label: 'Redraw' },
});

const MESSAGE_LIFE = 8 * SECOND;
/** The header, the breadcrumbs, the status line and the hints. */
const CHROME_LINES = 4;

const ScreenAt = memo(({ location }: ScreenProps) => {
  const screen = SCREENS[location.screen];
  if (!screen) throw new Error(`There is no screen "${location.screen}"`);
  return <screen.Component location={location} />;
});

function StatusLine() {
  const { message: store } = useApp();
  const message = useStore(store);
  useEffect(() => {
    if (!message) return;
    const timer = setTimeout(() => store.set(undefined), MESSAGE_LIFE);
    return () => clearTimeout(timer);
  }, [store, message]);
  return <Lines lines={message ? paragraph(message.text, Infinity, message.tone) : []} height={1} />;
}

/** What surrounds every screen. */
export function Shell() {
  const app = useApp();
  const { navigator, tray } = app;
  const { width, height } = usePane();
  const stack = useStore(navigator.stack);
  const entries = useStore(tray.entries);
  const [isPrompting, setPrompting] = useState(false);
  const { screen } = navigator.current;
  const hasEnded = entries.some((entry) => !entry.isDismissed && !isUnderWay(entry));
  useKeys(
    TERMINAL_KEYS,
    { quit: app.quit, suspend: app.suspend, repaint: app.repaint },
    { level: 'terminal' },
  );
  useKeys(
    KEYS,
    {
      back: stack.length > 1 && navigator.back,
      tray: entries.length > 0 && screen !== 'tray' && (() => navigator.push({ screen: 'tray' })),
      dismiss: hasEnded && tray.dismissEnded,
      command: () => setPrompting(true),
      refresh: app.refresh,
      quit: app.quit,
      help:
        screen === 'help'
          ? navigator.back
          : () => navigator.push(helpLocation(keyGroups(app.keys.layers.get()))),
    },
    { level: 'app' },
  );

  const jobs = screen === 'tray' ? [] : trayLines(entries, app.session.display, width);
  const room = Math.max(1, height - CHROME_LINES - jobs.length);
  return (
    <>
      <Header />
      <Box flexDirection="column" height={room} flexShrink={0} overflowY="hidden">
        {stack.map((visit) => (
          <Pane key={visit.key} height={room} isActive={visit === stack.at(-1)}>
            <Boundary>
              <ScreenAt location={visit.location} />
            </Boundary>
          </Pane>
        ))}
      </Box>
      <Lines lines={jobs} />
      {isPrompting ? <CommandPrompt onClose={() => setPrompting(false)} /> : <StatusLine />}
      <Hints />
    </>
  );
}

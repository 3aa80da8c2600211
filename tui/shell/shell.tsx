import { Box } from 'ink';
import { memo, useEffect, useMemo, useState } from 'react';
import { SECOND } from '#core/base/clock';
import { isUnderWay } from '#tui/app/tray';
import { trayLines } from '#tui/app/tray-lines';
import { Pane, usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { search, showHelp } from '#tui/palette/commands';
import { Palette } from '#tui/palette/palette';
import { SCREENS } from '#tui/screens/registry';
import type { ScreenProps } from '#tui/screens/screen';
import { useObserved } from '#tui/kit/observable';
import { Lines, paragraph } from '#tui/kit/widgets/lines';
import { Prompt } from '#tui/kit/widgets/prompt';
import { Boundary } from './boundary';
import { Header } from './header';
import { Hints } from '#tui/kit/widgets/hints';
import { useMovingKeys } from './use-moving-keys';

const KEYS = defineKeys('Everywhere', {
  back: { keys: ['esc'], label: 'Back', hint: true },
  tray: { keys: ['J'], label: 'Jobs', hint: true },
  dismiss: { keys: ['x'], label: 'Clear ended jobs', hint: true },
  command: { keys: [':'], label: 'Go to', hint: true },
  refresh: { keys: ['ctrl-r'], label: 'Refresh' },
  quit: { keys: ['q'], label: 'Quit', hint: true },
  help: { keys: ['?'], label: 'Help', hint: true },
});

const MESSAGE_LIFE = 8 * SECOND;
/** The header, the breadcrumbs, the status line and the hints. */
const CHROME_LINES = 4;
const PALETTE_LINES = 8;
const MESSAGE_LINES = 3;

const ScreenAt = memo(({ location }: ScreenProps) => {
  const screen = SCREENS[location.screen];
  if (!screen) throw new Error(`There is no screen "${location.screen}"`);
  return <screen.Component location={location} />;
});

/** What the app last said, until it is old. */
function useMessage() {
  const { message: latest } = useApp();
  const message = useObserved(latest);
  useEffect(() => {
    if (!message) return;
    const timer = setTimeout(() => latest.set(undefined), MESSAGE_LIFE);
    return () => clearTimeout(timer);
  }, [latest, message]);
  return message;
}

/** What surrounds every screen. */
export function Shell() {
  const app = useApp();
  const { navigator, tray } = app;
  const { width, height } = usePane();
  const stack = useObserved(navigator.stack);
  const entries = useObserved(tray.entries);
  const [prompt, setPrompt] = useState<'palette' | 'search'>();
  const message = useMessage();
  const { screen } = navigator.current;
  const hasEnded = entries.some((entry) => !entry.isDismissed && !isUnderWay(entry));
  useMovingKeys(app, () => setPrompt('search'));
  useKeys(
    KEYS,
    {
      back: stack.length > 1 && navigator.back,
      tray: entries.length > 0 && screen !== 'tray' && (() => navigator.push({ screen: 'tray' })),
      dismiss: hasEnded && tray.dismissEnded,
      command: () => setPrompt('palette'),
      refresh: app.refresh,
      quit: app.quit,
      help: screen === 'help' ? navigator.back : () => showHelp(app),
    },
    { level: 'app' },
  );

  const { display } = app.session;
  const ofEntries = useMemo(() => trayLines(entries, display, width), [entries, display, width]);
  const waiting = useObserved(tray.question)
    ? display.t('A run waits for your answer, under Jobs.')
    : undefined;
  const jobs =
    screen === 'tray' ? [] : [...ofEntries, ...(waiting ? paragraph(waiting, width, 'warning') : [])];
  const room = Math.max(1, height - CHROME_LINES - jobs.length);
  const said = message ? paragraph(message.text, width, message.tone).slice(0, MESSAGE_LINES) : [];
  // The palette and a long message cover the foot of the screen, which keeps its layout.
  const wanted = prompt === 'palette' ? PALETTE_LINES : prompt ? 0 : Math.max(0, said.length - 1);
  const covered = Math.min(wanted, room - 1);
  const close = () => setPrompt(undefined);
  const submitSearch = (text: string) => {
    close();
    if (text) search(app, text);
  };
  return (
    <>
      <Header />
      <Box flexDirection="column" height={room - covered} flexShrink={0} overflowY="hidden">
        <Box flexDirection="column" flexShrink={0}>
          {stack.map((visit) => (
            <Pane key={visit.key} height={room} isActive={visit === stack.at(-1)}>
              <Boundary>
                <ScreenAt location={visit.location} />
              </Boundary>
            </Pane>
          ))}
        </Box>
      </Box>
      <Lines lines={jobs} />
      {prompt === 'palette' && <Palette rows={covered} onClose={close} />}
      {prompt === 'search' && (
        <Prompt
          sign={`${app.session.display.t('Search everything')}: `}
          onSubmit={submitSearch}
          onCancel={close}
        />
      )}
      {!prompt && <Lines lines={said} height={covered + 1} />}
      <Hints />
    </>
  );
}

import { Box } from 'ink';
import { useLayoutEffect, useState } from 'react';
import { isSignedOut } from '#core/accounts/signed-out';
import { SignedOut } from '#tui/account/signed-out';
import type { App } from '#tui/app/app';
import { Pane } from '#tui/kit/context';
import { AppProvider } from '#tui/app/context';
import { CommandKey } from '#tui/equivalent/command-key';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { useObserved } from '#tui/kit/observable';
import { SizeGuard } from '#tui/kit/widgets/size-guard';
import { usePageViews } from './page-views';
import { Shell } from './shell';
import { useSettingsSync } from '#tui/app/use-settings';

/** Tells the dispatcher when React has drawn what a key changed: its own update is committed no sooner. */
function Settler({ app }: { app: App }) {
  const [waiting, setWaiting] = useState<{ resolve: () => void }>();
  useLayoutEffect(() => waiting?.resolve(), [waiting]);
  useLayoutEffect(() => app.keys.settleWith(() => new Promise((resolve) => setWaiting({ resolve }))), [app]);
  return null;
}

const TERMINAL_KEYS = defineKeys('Terminal', {
  quit: { keys: ['ctrl-c'], label: 'Quit at once' },
  suspend: { keys: ['ctrl-z'], label: 'Suspend' },
  repaint: { keys: ['ctrl-l'], label: 'Redraw' },
});

function TerminalKeys({ app: { quit, suspend, repaint } }: { app: App }) {
  useKeys(TERMINAL_KEYS, { quit, suspend, repaint }, { level: 'terminal' });
  return null;
}

export function Root({ app }: { app: App }) {
  const { columns, rows } = useObserved(app.size);
  usePageViews(app);
  useSettingsSync(app);
  return (
    <AppProvider app={app}>
      <Settler app={app} />
      <TerminalKeys app={app} />
      {!isSignedOut(app.session) && <CommandKey />}
      {/* A frame as high as the terminal would scroll it. */}
      <Pane width={columns} height={rows - 1}>
        <Box flexDirection="column" width={columns}>
          <SizeGuard>{isSignedOut(app.session) ? <SignedOut /> : <Shell />}</SizeGuard>
        </Box>
      </Pane>
    </AppProvider>
  );
}

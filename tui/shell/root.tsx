import { Box } from 'ink';
import { useLayoutEffect, useState } from 'react';
import { isSignedOut } from '#core/accounts/signed-out';
import { SignedOut } from '#tui/account/signed-out';
import type { App } from '#tui/app';
import { AppContext, Pane } from '#tui/context';
import { CommandKey } from '#tui/equivalent/command-key';
import { defineKeys } from '#tui/keys/key-map';
import { useKeys } from '#tui/keys/use-keys';
import { useStore } from '#tui/store';
import { SizeGuard } from '#tui/terminal/size-guard';
import { usePageViews } from './page-views';
import { Shell } from './shell';
import { useSettingsSync } from './use-settings';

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
  const { columns, rows } = useStore(app.size);
  usePageViews(app);
  useSettingsSync(app);
  return (
    <AppContext value={app}>
      <Settler app={app} />
      <TerminalKeys app={app} />
      {!isSignedOut(app.session) && <CommandKey />}
      {/* A frame as high as the terminal would scroll it. */}
      <Pane width={columns} height={rows - 1}>
        <Box flexDirection="column" width={columns}>
          <SizeGuard>{isSignedOut(app.session) ? <SignedOut /> : <Shell />}</SizeGuard>
        </Box>
      </Pane>
    </AppContext>
  );
}

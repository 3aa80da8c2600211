import { Box } from 'ink';
import { useLayoutEffect, useState } from 'react';
import type { App } from '../app';
import { AppContext, Pane } from '../context';
import { CommandKey } from '../equivalent/command-key';
import { useStore } from '../store';
import { SizeGuard } from '../terminal/size-guard';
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

export function Root({ app }: { app: App }) {
  const { columns, rows } = useStore(app.size);
  usePageViews(app);
  useSettingsSync(app);
  return (
    <AppContext value={app}>
      <Settler app={app} />
      <CommandKey />
      {/* A frame as high as the terminal would scroll it. */}
      <Pane width={columns} height={rows - 1}>
        <Box flexDirection="column" width={columns}>
          <SizeGuard>
            <Shell />
          </SizeGuard>
        </Box>
      </Pane>
    </AppContext>
  );
}

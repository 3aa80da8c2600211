import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Pane, useApp, usePane } from '#tui/context';
import { defineKeys } from '#tui/keys/key-map';
import { useKeys } from '#tui/keys/use-keys';
import { useStore } from '#tui/store';
import { Lines, paragraph } from '#tui/widgets/lines';

const SMALLEST = { columns: 40, rows: 12 };

const KEYS = defineKeys('Small window', { quit: { keys: ['q', 'ctrl-c'], label: 'Quit' } });

function TooSmall() {
  const { session, quit } = useApp();
  const { width } = usePane();
  useKeys(KEYS, { quit }, { level: 'terminal' });
  const text = session.display.t(
    'Too small. Enlarge the window to {columns}x{rows}, or press Ctrl-C.',
    SMALLEST,
  );
  return <Lines lines={paragraph(text, width, 'warning')} />;
}

/** Screens that do not fit keep their state but hear no keys, so that nothing is confirmed unseen. */
export function SizeGuard({ children }: { children: ReactNode }) {
  const { columns, rows } = useStore(useApp().size);
  const fits = columns >= SMALLEST.columns && rows >= SMALLEST.rows;
  return (
    <>
      {!fits && <TooSmall />}
      <Box flexDirection="column" display={fits ? 'flex' : 'none'}>
        <Pane isActive={fits} {...(!fits && { width: SMALLEST.columns, height: SMALLEST.rows - 1 })}>
          {children}
        </Pane>
      </Box>
    </>
  );
}

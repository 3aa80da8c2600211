import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Pane, useKit, usePane } from '../context';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../use-keys';
import { useObserved } from '../observable';
import { Lines, paragraph } from './lines';

const SMALLEST = { columns: 40, rows: 12 };

const KEYS = defineKeys('Small window', { quit: { keys: ['q', 'ctrl-c'], label: 'Quit' } });

function TooSmall() {
  const { session, quit } = useKit();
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
  const { columns, rows } = useObserved(useKit().size);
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

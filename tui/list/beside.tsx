import { setTimeout } from 'node:timers/promises';
import { useEffect, useRef, type ReactNode } from 'react';
import { useKit } from '#tui/kit/context';
import { tracked } from '#tui/kit/data/activity';
import { useObserved, type Observable } from '#tui/kit/observable';
import { SideBySide } from '#tui/kit/widgets/side-by-side';

export const PREVIEW_FROM = 140;
/** Longer than a held key takes to repeat. */
const REST = 120;

export type PreviewOf = (row: unknown) => ReactNode;

/** The row on which the cursor last rested. Only the preview listens, so the list is not drawn again for it. */
type Rested = Observable<unknown>;

export function Follow({ row, rested }: { row: unknown; rested: Rested }) {
  const { session } = useKit();
  const cursor = useRef<'new' | 'resting' | 'moving'>('new');
  useEffect(() => {
    if (row === undefined || cursor.current === 'new') {
      cursor.current = row === undefined ? 'new' : 'resting';
      return rested.set(row);
    }
    // A terminal scrolls only whole lines, so under a held key the preview would have every line written again.
    if (cursor.current === 'moving') rested.set(undefined);
    cursor.current = 'moving';
    let isCurrent = true;
    void tracked(session, setTimeout(REST)).then(() => {
      if (!isCurrent) return;
      cursor.current = 'resting';
      rested.set(row);
    });
    return () => {
      isCurrent = false;
    };
  }, [row, rested, session]);
  return null;
}

function Rest({ rested, preview }: { rested: Rested; preview: PreviewOf }) {
  const row = useObserved(rested);
  return row === undefined ? null : preview(row);
}

interface Props {
  rested: Rested;
  preview: PreviewOf | undefined;
  children: ReactNode;
}

/** A list, with a preview beside it if given. The list keeps its state when that comes or goes. */
export function Beside({ rested, preview, children }: Props) {
  const side = preview ? [{ content: <Rest rested={rested} preview={preview} /> }] : [];
  return <SideBySide sides={[{ content: children, share: 2 }, ...side]} />;
}

import { setTimeout } from 'node:timers/promises';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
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

/** `top` is the first row in view. */
export function Follow({ row, top, rested }: { row: unknown; top: number; rested: Rested }) {
  const { session } = useKit();
  const cursor = useRef<'new' | 'resting' | 'moving'>('new');
  const topBefore = useRef(top);
  useLayoutEffect(() => {
    const hasScrolled = top !== topBefore.current;
    topBefore.current = top;
    if (row === undefined || cursor.current === 'new') {
      cursor.current = row === undefined ? 'new' : 'resting';
      return rested.set(row);
    }
    // A terminal scrolls only whole lines, so the preview would be written again with each step.
    if (hasScrolled || cursor.current === 'moving') rested.set(undefined);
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
  }, [row, top, rested, session]);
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

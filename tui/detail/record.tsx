import { useMemo } from 'react';
import type { Link } from '#core/model/links';
import type { ViewBase } from '#core/model/view';
import { Pane, useKit, usePane } from '#tui/kit/context';
import type { Loaded } from '#tui/kit/data/reading';
import { cardLines } from './cards';
import { indent, Lines } from '#tui/kit/widgets/lines';
import { Scroller } from '#tui/kit/widgets/scroller';
import { absentLines, staleLines } from '#tui/kit/widgets/states';

const NO_LINKS: readonly Link[] = [];

interface Props {
  view: Pick<ViewBase, 'fields' | 'sections'>;
  loaded: Loaded<unknown>;
  /** The fields to mark as leading somewhere. */
  links?: readonly Link[];
}

/** One row or summary in full. */
export function RecordView({ view, loaded, links = NO_LINKS }: Props) {
  const { display, clock } = useKit().session;
  const { width, height } = usePane();
  const { value } = loaded;
  const lines = useMemo(
    () =>
      value === undefined
        ? undefined
        : cardLines(view, value, { links, display, now: clock.now() }, width - 2).map((line) => indent(line)),
    [view, value, links, display, clock, width],
  );
  if (!lines) return <Lines lines={absentLines(loaded, display, width)} />;
  const stale = staleLines(loaded, display);
  return (
    <>
      <Lines lines={stale} />
      <Pane height={height - stale.length}>
        <Scroller lines={lines} />
      </Pane>
    </>
  );
}

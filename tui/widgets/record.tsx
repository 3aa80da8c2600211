import { useMemo } from 'react';
import { detailLines } from '#core/format/detail';
import type { ViewBase } from '#core/model/view';
import { Pane, useDisplay, usePane } from '../context';
import type { Loaded } from '../data/reading';
import { indent, Lines } from './lines';
import { Scroller } from './scroller';
import { absentLines, staleLines } from './states';

/** One row or summary in full. */
export function RecordView({
  view,
  loaded,
}: {
  view: Pick<ViewBase, 'fields' | 'sections'>;
  loaded: Loaded<unknown>;
}) {
  const display = useDisplay();
  const { width, height } = usePane();
  const { value } = loaded;
  const lines = useMemo(
    () =>
      value === undefined
        ? undefined
        : detailLines(view, value, display, width - 2).map((line) => indent(line)),
    [view, value, display, width],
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

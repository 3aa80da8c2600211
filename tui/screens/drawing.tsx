import { useCallback } from 'react';
import { allRows } from '#core/api/paging';
import { readList } from '#core/engine/listing';
import type { RawInputs } from '#core/model/input';
import type { ListView } from '#core/model/view';
import type { Session } from '#core/session';
import { useDisplay, usePane } from '../context';
import { useLoad } from '../data/use-load';
import { POLL } from '../data/use-polling';
import { indent, Lines } from '../widgets/lines';
import { Scroller } from '../widgets/scroller';
import { absentLines, staleLines } from '../widgets/states';

/** A list that draws itself, such as a calendar. */
export function Drawing({ view, filters }: { view: ListView; filters?: RawInputs }) {
  const display = useDisplay();
  const { width } = usePane();
  const load = useCallback(
    (session: Session) => allRows(readList(session, view, { filters })),
    [view, filters],
  );
  const loaded = useLoad(load, POLL.slow);
  const lines = loaded.value && view.draw?.(loaded.value, display, width - 2);
  if (!lines) return <Lines lines={absentLines(loaded, display, width)} />;
  return <Scroller lines={[...staleLines(loaded, display), ...lines.map((line) => indent(line))]} />;
}

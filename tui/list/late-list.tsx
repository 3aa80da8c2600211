import { useCallback, type ReactNode } from 'react';
import { resolveView } from '#core/engine/read/listing';
import type { RawInputs } from '#core/model/input';
import type { ListView } from '#core/model/view';
import type { Session } from '#core/console/session';
import { useDisplay, usePane } from '#tui/kit/context';
import { useLoad } from '#tui/kit/data/use-load';
import { Lines } from '#tui/kit/widgets/lines';
import { absentLines } from '#tui/kit/widgets/states';

interface Props {
  view: ListView;
  /** Must keep its identity between renders. */
  filters?: RawInputs;
  children: (resolved: ListView) => ReactNode;
}

/** Holds a list back until the console has said which fields it has. */
export function LateList({ view, filters, children }: Props) {
  const display = useDisplay();
  const { width, height } = usePane();
  const loaded = useLoad(
    useCallback((session: Session) => resolveView(session, view, filters), [view, filters]),
  );
  return loaded.value ? (
    children(loaded.value)
  ) : (
    <Lines lines={absentLines(loaded, display, width)} height={height} />
  );
}

import { useCallback, useMemo } from 'react';
import { explainRefusal } from '#core/access/refusal';
import { loadPanels, noPanelData } from '#core/engine/dashboards/load';
import type { PanelData, Panels } from '#core/model/panel';
import { span } from '#core/format/lines';
import type { Item } from '#core/model/input';
import type { SummaryView } from '#core/model/view';
import type { Session } from '#core/console/session';
import { useActionKey } from '#tui/acting/use-action-key';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import type { Location } from '#tui/navigation/location';
import { Observable, useObserved } from '#tui/kit/observable';
import { noteFailure } from '#tui/kit/data/activity';
import { indent, Lines, paragraph } from '#tui/kit/widgets/lines';
import { absentLines, staleLines } from '#tui/kit/widgets/states';
import { bottomOf, drawBoxes, layOut, MOST_ROWS, stopsOf } from './layout';
import { useStop } from './use-stop';

const KEYS = defineKeys('Figures', { open: { keys: ['enter'], label: 'Open', hint: true } });

interface BoardProps {
  panels: Panels;
  interval: number;
  /** Of a room's landing, for its actions and for explaining a refusal. */
  landing?: { view: SummaryView; location: Location };
}

function ActionKey({ location, item }: { location: Location; item?: Item }) {
  useActionKey(location, item);
  return null;
}

/** The first reading shows part by part. Later ones replace it whole, so that nothing blinks. */
function usePanels(panels: Panels, view: SummaryView | undefined, interval: number) {
  const { session: current } = useApp();
  const { parts, load } = useMemo(() => {
    const parts = new Observable(noPanelData());
    const progress = { isFirst: true };
    async function load(session: Session) {
      const onPart = progress.isFirst ? (data: PanelData) => parts.set(data) : undefined;
      try {
        const data = await loadPanels(session, panels, { rows: MOST_ROWS, withTrends: true, onPart });
        progress.isFirst = false;
        const broken = Object.values(data.errors).find((error) => error.kind !== 'forbidden');
        noteFailure(
          session,
          broken?.reword(`Part of this could not be read. ${broken.message}`, { kind: 'partial' }),
        );
        return data;
      } catch (error) {
        throw await explainRefusal(current, view?.access, error, view?.room);
      }
    }
    return { parts, load };
  }, [current, panels, view]);
  const arrived = useObserved(parts);
  const loaded = useLoad(load, interval);
  return { loaded, data: loaded.value ?? (loaded.error ? undefined : arrived) };
}

/** Any dashboard: cards of figures and rows, with a cursor that opens what is behind each. */
export function Board({ panels, interval, landing }: BoardProps) {
  const { session, navigator } = useApp();
  const { display } = session;
  const { settings } = display;
  const now = useCallback(() => session.clock.now(), [session]);
  const { width, height } = usePane();
  const { loaded, data } = usePanels(panels, landing?.view, interval);
  const stale = staleLines(loaded, display);
  const note = panels.note ? paragraph(display.t(panels.note), width, 'muted') : [];
  const room = height - stale.length;
  const boxesRoom = room - note.length;
  const boxes = useMemo(
    () => (data ? layOut({ panels, data, display: { ...display, settings }, now }, width, boxesRoom) : []),
    [panels, data, display, settings, now, width, boxesRoom],
  );

  const lineCount = bottomOf(boxes) + note.length;
  const shown = lineCount > room ? Math.max(1, room - 1) : room;
  const { stop, top } = useStop(stopsOf(boxes), lineCount, shown);
  const opens = stop?.opens;
  useKeys(KEYS, { open: opens && (() => navigator.push(opens)) }, { level: 'widget' });
  if (!data) return <Lines lines={absentLines(loaded, display, width)} />;

  const below = lineCount - top - shown;
  const rest =
    below > 0 ? display.t('↓ {count} more', { count: below }) : display.t('↑ {count} more', { count: top });
  const lines = [...drawBoxes(boxes, stop?.id), ...note].slice(top, top + shown);
  const subject = stop?.item ? opens : landing?.location;
  return (
    <>
      <Lines lines={[...stale, ...lines, ...(lineCount > shown ? [indent([span(rest, 'info')])] : [])]} />
      {subject && <ActionKey location={subject} item={stop?.item} />}
    </>
  );
}

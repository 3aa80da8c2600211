import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { present } from '#core/base/collections';
import { formatCount } from '#core/format/units';
import { useApp } from '#tui/app/context';
import { MAX_ROWS, type LoadedRows } from '#tui/kit/data/use-rows';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { clamp, useMoveKeys } from '#tui/kit/widgets/use-cursor';
import type { ListRow, ShownRows } from './row-index';

const KEYS = defineKeys('Cursor and marks', {
  resume: { keys: ['down', 'j', 'up', 'k'], label: 'Choose a row', hint: true },
  end: { keys: ['G', 'end'], label: 'Load all and go to the bottom' },
  mark: { keys: ['space'], label: 'Mark' },
  markAll: { keys: ['*'], label: 'Mark all or none' },
  stop: { keys: ['esc'], label: 'Stop loading', hint: true },
  unmark: { keys: ['esc'], label: 'Clear marks', hint: true },
});

/** What waits for the rest of the list to load. */
export type Goal = 'end' | 'mark';

interface Place {
  row?: ListRow;
  index: number;
  top: number;
  /** The last marks have gone, and what was meant for them must not reach the cursor's row. */
  isParked?: boolean;
}

const NONE: ReadonlySet<string> = new Set();

/**
 * The cursor and the marks, both by key. When its row goes the cursor is on no row until it is moved, so that a key
 * pressed just then cannot reach a neighbour.
 */
export function useSelection(
  shown: ShownRows,
  loaded: LoadedRows,
  height: number,
  canMark: boolean,
  startsOn?: (row: unknown) => boolean,
) {
  const { say, session } = useApp();
  const { t } = session.display;
  const { rows, places } = shown;
  const { value: page, error, more, hold } = loaded;
  const [marks, setMarks] = useState(NONE);
  const [goal, setGoal] = useState<Goal>();
  const [, setMoves] = useState(0);
  const place = useRef<Place>({ index: 0, top: 0 });
  const marked = useMemo(() => {
    const found = present([...marks].map((key) => places.get(key)));
    return present(found.sort((a, b) => a - b).map((at) => rows[at]));
  }, [marks, rows, places]);

  const before = place.current;
  const isParked = before.isParked || (marks.size > 0 && marked.length === 0);
  const start = startsOn && !before.row ? rows.findIndex(({ row }) => startsOn(row)) : before.index;
  const isSeeking = start < 0;
  const unmoved = isSeeking ? undefined : start;
  const found = goal === 'end' ? rows.length - 1 : before.row ? places.get(before.row.key) : unmoved;
  const index = clamp(found ?? before.index, rows.length - 1);
  const top = clamp(Math.min(Math.max(before.top, index - height + 1), index), rows.length - height);
  const current = found === undefined || isParked ? undefined : rows[index];
  useLayoutEffect(() => {
    place.current = { row: current ?? before.row, index, top, isParked };
    hold(() => [...marked, ...present([current])].map((row) => row.id));
  });
  const moveTo = (to: number) => {
    place.current = { row: rows[to], index: to, top };
    setMoves((moves) => moves + 1);
    if (goal === 'end') setGoal(undefined);
  };

  useLayoutEffect(() => {
    if (marked.length === marks.size) return;
    const count = formatCount(marks.size - marked.length);
    say(t('Marked rows that have left the list: {count}.', { count }), 'warning');
    setMarks(new Set(marked.map((row) => row.key)));
  }, [marks, marked, say, t]);

  const isWhole = page?.last === true;
  const isStuck = error !== undefined || (page?.rows.length ?? 0) >= MAX_ROWS;
  useLayoutEffect(() => {
    if (!goal || !(isWhole || isStuck)) return;
    if (goal === 'mark' && isWhole) setMarks(new Set(places.keys()));
    if (goal === 'mark' && !isWhole) {
      place.current.isParked = true;
      say(t('Nothing was marked: the whole list could not be loaded.'), 'warning');
    }
    setGoal(undefined);
  }, [goal, isWhole, isStuck, places, say, t]);

  const isHungry = goal !== undefined || isSeeking || top + 2 * height > rows.length;
  const wantsAll = goal !== undefined || rows.length < (page?.rows.length ?? 0);
  useEffect(() => {
    if (isHungry) more(wantsAll);
  }, [isHungry, wantsAll, more, page]);

  function toggle({ key }: ListRow) {
    const next = new Set(marks);
    if (!next.delete(key)) next.add(key);
    setMarks(next);
    // Unmarking the last one stays put, so that the cursor is where the eye is.
    if (next.size > 0) moveTo(clamp(index + 1, rows.length - 1));
  }
  const hasRows = rows.length > 0;
  useMoveKeys(index, rows.length - 1, height, moveTo, 'widget', isWhole);
  useKeys(
    KEYS,
    {
      resume: hasRows && !current && (() => moveTo(index)),
      end: hasRows && !isWhole && (() => (moveTo(rows.length - 1), setGoal('end'))),
      mark: canMark && current && goal !== 'mark' && (() => toggle(current)),
      markAll: canMark && hasRows && (() => (marks.size > 0 ? setMarks(NONE) : setGoal('mark'))),
      stop: goal && (() => setGoal(undefined)),
      unmark: marks.size > 0 && (() => setMarks(NONE)),
    },
    { level: 'widget' },
  );
  const gone = hasRows && found === undefined ? before.row : undefined;
  return { index, top, current, gone, marks, marked, goal };
}

export type Selection = ReturnType<typeof useSelection>;

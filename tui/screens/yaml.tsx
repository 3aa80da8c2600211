import { useCallback, useMemo, useState } from 'react';
import { span } from '#core/format/lines';
import { yamlWriter } from '#core/format/yaml';
import { recordOf } from '#core/model/field';
import type { Session } from '#core/console/session';
import { Pane, usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { POLL } from '#tui/kit/data/use-polling';
import { readRow, rowViewAt } from '#tui/detail/read-row';
import { patternOf, yamlLines } from '#tui/detail/yaml-lines';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { resourceAt } from '#tui/navigation/location';
import { indent, Lines } from '#tui/kit/widgets/lines';
import { Prompt } from '#tui/kit/widgets/prompt';
import { absentLines, staleLines } from '#tui/kit/widgets/states';
import { clamp, useMoveKeys } from '#tui/kit/widgets/use-cursor';
import type { Screen, ScreenProps } from './screen';

const KEYS = defineKeys('YAML', {
  search: { keys: ['/'], label: 'Find', hint: true },
  next: { keys: ['n'], label: 'Next match', hint: true },
  previous: { keys: ['N'], label: 'Previous match' },
  clear: { keys: ['esc'], label: 'Stop finding', hint: true },
  copy: { keys: ['c'], label: 'Copy', hint: true },
});

function Text({ text }: { text: string }) {
  const { session, copy } = useApp();
  const { t } = session.display;
  const { width, height } = usePane();
  const [wanted, setWanted] = useState(0);
  const [{ needle, match }, setSearch] = useState({ needle: '', match: 0 });
  const [isTyping, setTyping] = useState(false);
  const { lines, starts, sources } = useMemo(() => {
    const sources = text.trimEnd().split('\n');
    const blocks = sources.map((source) => yamlLines(source, needle, width - 2));
    const starts = [0];
    for (const block of blocks) starts.push((starts.at(-1) ?? 0) + block.length);
    return { lines: blocks.flat(), starts, sources };
  }, [text, needle, width]);
  const placesOf = (sought: string) => {
    const pattern = patternOf(sought);
    return sources.flatMap((source, index) => (source.search(pattern) < 0 ? [] : [starts[index] ?? 0]));
  };
  const places = placesOf(needle);
  const room = Math.max(1, height - 1);
  const top = clamp(wanted, lines.length - room);
  const show = (sought: string, index: number) => {
    const place = placesOf(sought)[index];
    setSearch({ needle: sought, match: index });
    if (place !== undefined && (place < top || place >= top + room)) setWanted(place - Math.floor(room / 3));
  };
  const step = (by: number) =>
    places.length > 0 && (() => show(needle, (match + by + places.length) % places.length));
  useMoveKeys(top, lines.length - room, room, setWanted, 'widget');
  useKeys(KEYS, {
    search: () => setTyping(true),
    next: step(1),
    previous: step(-1),
    clear: needle !== '' && (() => show('', 0)),
    copy: () => copy(text),
  });

  const submit = (typed: string) => {
    setTyping(false);
    show(typed, 0);
  };
  const shown = lines.slice(top, top + room);
  const range = t('Lines {from}-{to} of {total}', {
    from: top + 1,
    to: top + shown.length,
    total: lines.length,
  });
  const found =
    places.length > 0
      ? span(`/${needle}  ${t('{row} of {total}', { row: match + 1, total: places.length })}`, 'info')
      : span(needle && t('Nothing matches "{text}".', { text: needle }), 'warning');
  return (
    <>
      <Lines
        lines={shown.map((line, row) => [{ text: top + row === places[match] ? '›' : ' ' }, ...line])}
        height={room}
      />
      {isTyping ? (
        <Prompt sign="/" onSubmit={submit} onCancel={() => setTyping(false)} />
      ) : (
        <Lines lines={[indent([span(`${range}  `, 'muted'), found])]} />
      )}
    </>
  );
}

/** The record that `--output yaml` prints. Its location is that of a detail, or of a summary view. */
function Yaml({ location }: ScreenProps) {
  const { resources, session } = useApp();
  const { width, height } = usePane();
  const load = useCallback(
    async (reader: Session) => {
      const resource = resourceAt(location, resources);
      const [toYaml, row] = await Promise.all([yamlWriter(), readRow(reader, resource, location)]);
      return toYaml(recordOf(rowViewAt(location, resources).fields, row));
    },
    [location, resources],
  );
  const loaded = useLoad(load, POLL.normal);
  if (loaded.value === undefined) return <Lines lines={absentLines(loaded, session.display, width)} />;
  const stale = staleLines(loaded, session.display);
  return (
    <>
      <Lines lines={stale} />
      <Pane height={height - stale.length}>
        <Text text={loaded.value} />
      </Pane>
    </>
  );
}

export const yamlScreen: Screen = { title: () => 'YAML', Component: Yaml };

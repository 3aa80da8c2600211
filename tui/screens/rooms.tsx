import { heading, span } from '#core/format/lines';
import { fit, widthOf } from '#core/format/width';
import { ROOMS, type Room } from '#core/access/rooms';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { nounLocation } from '#tui/navigation/destination';
import { HOME } from '#tui/navigation/location';
import { noticeLocation } from '#tui/navigation/notice';
import { landingOf, readClosures, ROOM_NAMES, roomAt } from '#tui/navigation/rooms';
import { wordFor } from '#tui/palette/entries';
import { indent, Lines, paragraph, selectable } from '#tui/kit/widgets/lines';
import { Menu } from '#tui/kit/widgets/menu';
import { useCursor } from '#tui/kit/widgets/use-cursor';
import type { Screen, ScreenProps } from './screen';

const KEYS = defineKeys('Rooms', {
  open: { keys: ['enter'], label: 'Open', hint: true },
  pages: { keys: ['right', 'l'], label: 'Its pages', hint: true },
});

function Rooms() {
  const { navigator, resources, session } = useApp();
  const { t } = session.display;
  const { width, height } = usePane();
  const closures = useLoad(readClosures).value;
  const { index, top } = useCursor(ROOM_NAMES, height);
  const room = ROOM_NAMES[index] ?? 'data-protection';
  const closure = closures?.get(room);
  const open = () => {
    const onward = landingOf(room, resources);
    navigator.jump(closure ? noticeLocation({ kind: 'closed', error: closure.error, room, onward }) : onward);
  };
  useKeys(KEYS, { open, pages: () => navigator.push({ screen: 'pages', id: room }) }, { level: 'widget' });
  const here = roomAt([navigator.place], resources);
  const column = Math.max(...ROOM_NAMES.map((name) => widthOf(t(ROOMS[name])))) + 2;
  const rows = ROOM_NAMES.slice(top, top + height).map((name) => {
    const closed = closures?.get(name);
    const summary = resources.find((resource) => resource.name === name)?.summary;
    const note = closed
      ? span(t(closed.label), 'warning')
      : span(summary ? t(summary) : t('Workloads, snapshots, SLA domains and clusters'), 'muted');
    const label = fit(t(ROOMS[name]), column);
    return selectable(
      [name === here ? heading(label) : span(label, closed && 'muted'), note],
      name === room,
      width,
    );
  });
  const nouns = resources.filter((resource) => resource.room === room && resource.name !== room);
  const foot = closure
    ? paragraph(`${closure.error.message} ${closure.error.hint ?? ''}`, width - 1, 'warning')
    : paragraph(nouns.map((noun) => `:${wordFor(noun)}`).join(' '), width - 1, 'info');
  return <Lines lines={[...rows, [], ...foot.map((line) => indent(line))]} />;
}

export const roomsScreen: Screen = {
  title: (_, { session }) => session.display.t('Rooms'),
  Component: Rooms,
};

function Pages({ location }: ScreenProps) {
  const { navigator, resources, session } = useApp();
  const { t } = session.display;
  const items = resources
    .filter(({ room, name }) => room === location.id && name !== room)
    .map((resource) => ({ id: resource.name, label: t(resource.title), note: t(resource.summary) }));
  const dashboard = { id: '', label: t('Dashboard') };
  const open = ({ id }: { id: string }) =>
    navigator.jump(id ? (nounLocation(id, resources) ?? HOME) : landingOf(location.id as Room, resources));
  return <Menu items={[dashboard, ...items]} onChoose={open} />;
}

export const pagesScreen: Screen = {
  title: ({ id }, { session }) => session.display.t(ROOMS[id as Room]),
  Component: Pages,
};

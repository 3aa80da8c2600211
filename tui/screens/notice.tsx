import { useEffect } from 'react';
import { heading } from '#core/format/lines';
import { useApp, usePane } from '#tui/context';
import { defineKeys } from '#tui/keys/key-map';
import { useKeys } from '#tui/keys/use-keys';
import { openPlaceInBrowser } from '#tui/navigation/browser';
import type { Notice } from '#tui/navigation/notice';
import { noteFailure } from '#tui/snapshot/activity';
import { indent, paragraph } from '#tui/widgets/lines';
import { Scroller } from '#tui/widgets/scroller';
import type { Screen, ScreenProps } from './screen';

const KEYS = defineKeys('Notice', {
  browser: { keys: ['enter'], label: 'Open in the browser', hint: true },
});

const CLOSED_KEYS = defineKeys('Closed room', {
  onward: { keys: ['enter'], label: 'Try anyway', hint: true },
});

const KINDS: Record<Notice['kind'], { label: string }> = {
  'not-found': { label: 'Page not found' },
  closed: { label: 'No access' },
  'browser-only': { label: 'Browser only' },
};

function NoticePage({ location: { row, path } }: ScreenProps) {
  const app = useApp();
  const { session, navigator } = app;
  const { t } = session.display;
  const { width } = usePane();
  const { kind, error, onward } = row as Notice;
  useEffect(() => noteFailure(session, error), [session, error]);
  useKeys(KEYS, { browser: path !== undefined && (() => openPlaceInBrowser(app)) });
  // What closes a room is judged here, by name. The console has the last word.
  useKeys(CLOSED_KEYS, { onward: onward && (() => navigator.jump(onward)) });
  const lines = [
    [],
    indent([{ ...heading(t(KINDS[kind].label)), tone: 'warning' as const }]),
    ...paragraph(error.message, width),
    ...(error.hint ? paragraph(error.hint, width) : []),
    ...(path ? [[], ...paragraph(session.origin + path.replace(/[?#].*/s, ''), width, 'info')] : []),
    [],
    ...paragraph(t('Esc goes back, and : goes anywhere else.'), width, 'muted'),
  ];
  return <Scroller lines={lines} />;
}

export const noticeScreen: Screen = {
  title: ({ row }, { session }) => session.display.t(KINDS[(row as Notice).kind].label),
  Component: NoticePage,
};

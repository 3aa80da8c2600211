import { useEffect } from 'react';
import { heading } from '#core/format/lines';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { openPlaceInBrowser } from '#tui/app/browser';
import type { Notice } from '#tui/navigation/notice';
import { noteFailure } from '#tui/kit/data/activity';
import { indent, paragraph } from '#tui/kit/widgets/lines';
import { Scroller } from '#tui/kit/widgets/scroller';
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
  'command-only': { label: 'Command line' },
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

import { useCallback } from 'react';
import { truncate } from '#core/format/width';
import { readHistory } from '#core/navigation/history';
import type { Session } from '#core/console/session';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { goTo } from '#tui/app/go-to';
import { Lines, paragraph } from '#tui/kit/widgets/lines';
import { Menu } from '#tui/kit/widgets/menu';
import { absentLines } from '#tui/kit/widgets/states';
import type { Screen } from './screen';

const LONGEST_TITLE = 36;

function History() {
  const app = useApp();
  const { display } = app.session;
  const { width } = usePane();
  const loaded = useLoad(
    useCallback(async (session: Session) => app.historySaved().then(() => readHistory(session)), [app]),
  );
  if (!loaded.value) return <Lines lines={absentLines(loaded, display, width)} />;
  if (loaded.value.length === 0)
    return <Lines lines={paragraph(display.t('No pages yet.'), width, 'muted')} />;
  const items = loaded.value.map(({ to, title }) => ({
    id: to.pathname + to.search,
    label: truncate(display.t(title), LONGEST_TITLE),
    note: to.pathname + to.search,
  }));
  return <Menu items={items} onChoose={({ id }) => goTo(app, id)} />;
}

export const historyScreen: Screen = {
  title: (_, { session }) => session.display.t('History'),
  Component: History,
};

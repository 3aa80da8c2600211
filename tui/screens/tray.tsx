import { present } from '#core/collections';
import { entryLine } from '../acting/tray-lines';
import { useApp, usePane } from '../context';
import { useStore } from '../store';
import { indent, paragraph } from '../widgets/lines';
import { Scroller } from '../widgets/scroller';
import { errorLines } from '../widgets/states';
import type { Screen } from './screen';

function TrayScreen() {
  const { tray, session } = useApp();
  const { display } = session;
  const { width } = usePane();
  const lines = useStore(tray.entries)
    .toReversed()
    .flatMap((entry) => {
      const { error, message, job, data = {} } = entry.result ?? {};
      const facts = present([
        job && display.t('Job: {job}', { job }),
        ...Object.entries(data).map(
          ([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
        ),
      ]);
      const told = error
        ? errorLines(error, display, width - 2)
        : message
          ? paragraph(message, width - 2)
          : [];
      const more = [...told, ...facts.flatMap((fact) => paragraph(fact, width - 2, 'muted'))];
      return [entryLine(entry, display), ...more.map((line) => indent(line, 2)), []];
    });
  const nothing = paragraph(display.t('Nothing has been started here yet.'), width, 'muted');
  return <Scroller lines={lines.length > 0 ? lines : [[], ...nothing]} />;
}

export const trayScreen: Screen = {
  title: (_, { session }) => session.display.t('Jobs'),
  Component: TrayScreen,
};

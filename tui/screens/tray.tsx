import { present } from '#core/base/collections';
import type { Display } from '#core/base/display';
import { span } from '#core/format/lines';
import { isLost, type TrayEntry } from '#tui/app/tray';
import { entryLine, tallyOf } from '#tui/app/tray-lines';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { useObserved } from '#tui/kit/observable';
import { indent, Lines, paragraph, selectable } from '#tui/kit/widgets/lines';
import { errorLines } from '#tui/kit/widgets/states';
import { useCursor } from '#tui/kit/widgets/use-cursor';
import type { Screen } from './screen';

const KEYS = defineKeys('Jobs', {
  open: { keys: ['enter'], label: 'Open', hint: true },
  follow: { keys: ['r'], label: 'Follow again', hint: true },
  copy: { keys: ['c'], label: 'Copy the job handle', hint: true },
});

/** All that is known of how one target went. */
function outcomeLines({ result }: TrayEntry, display: Display, width: number) {
  const { error, message, job, target, data = {} } = result ?? {};
  const facts = present([
    target?.id && `${display.t('ID')}: ${target.id}`,
    job && display.t('Job: {job}', { job }),
    ...Object.entries(data).map(
      ([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
    ),
  ]);
  const outcome = error ? errorLines(error, display, width) : message ? paragraph(message, width) : [];
  return [...outcome, ...facts.flatMap((fact) => paragraph(fact, width, 'muted'))];
}

function TrayScreen() {
  const { tray, session, navigator, copy } = useApp();
  const { display } = session;
  const { width, height } = usePane();
  const entries = useObserved(tray.entries).toReversed();
  const room = Math.max(1, Math.min(entries.length, Math.floor((height - 2) / 2)));
  const { index, top } = useCursor(
    entries.map(({ key }) => String(key)),
    room,
  );
  const current = entries[index];
  const job = current?.result?.job;
  useKeys(KEYS, {
    open: job !== undefined && (() => navigator.push({ screen: 'detail', resource: 'job', id: job })),
    follow: current && isLost(current) && (() => void tray.followAgain(current)),
    copy: job !== undefined && (() => copy(job)),
  });
  if (!current)
    return (
      <Lines lines={[[], ...paragraph(display.t('Nothing has been started here yet.'), width, 'muted')]} />
    );
  const place = display.t('{row} of {total}', { row: index + 1, total: entries.length });
  return (
    <Lines
      lines={[
        ...entries
          .slice(top, top + room)
          .map((entry) => selectable(entryLine(entry, display), entry === current, width)),
        indent([span(`${place}  ${tallyOf(entries, display)}`, 'muted')], 3),
        [],
        ...outcomeLines(current, display, width),
      ]}
    />
  );
}

export const trayScreen: Screen = {
  title: (_, { session }) => session.display.t('Jobs'),
  Component: TrayScreen,
};
